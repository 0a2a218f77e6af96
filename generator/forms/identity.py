"""What a form says about itself, so that it can be read without its game's files.

This is part of format 1: keys may be added, but none may change its meaning.
"""

import pikepdf
from pydantic import BaseModel, ConfigDict

from generator.forms.legend import Legend

KEY = "/Kitbag"


class Version(BaseModel):
    """The one key that every format has."""

    model_config = ConfigDict(defer_build=True)

    format: int


class Identity(Version):
    game: str
    paper: str
    kind: str
    playbook: str = ""
    legend: Legend | None = None
    missions_done: int | None = None
    """How far its campaign had come, if a game night made it."""
    fields: int
    """How many it was made with."""
    options: dict[str, list[str]] = {}
    """What each pick-one group's states, which are numbers, stand for."""
    continued: dict[str, tuple[str, str]] = {}
    """For each later part of a cut field: the first part's name, and the space at the cut."""


def stamp(pdf: pikepdf.Pdf, identity: Identity) -> None:
    """Some programs rewrite a document's properties, and others copy only its pages."""
    text = identity.model_dump_json(exclude_defaults=True)
    pdf.docinfo[KEY] = pdf.pages[0].obj[KEY] = pikepdf.String(text)


def stamp_of(pdf: pikepdf.Pdf) -> str | None:
    places = (pdf.trailer.get("/Info"), *(page.obj for page in pdf.pages))
    found = (place.get(KEY) for place in places if isinstance(place, pikepdf.Dictionary))
    return next((str(text) for text in found if isinstance(text, pikepdf.String)), None)
