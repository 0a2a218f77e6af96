"""Where a PDF keeps its identity.

It stands twice: some programs rewrite a document's properties, and others copy only its pages.
"""

import json
from dataclasses import asdict

import pikepdf

from generator.forms.identity import Identity

KEY = "/Kitbag"


def stamp(pdf: pikepdf.Pdf, identity: Identity) -> None:
    text = json.dumps(asdict(identity), separators=(",", ":"))
    pdf.docinfo[KEY] = pdf.pages[0].obj[KEY] = pikepdf.String(text)


def stamp_of(pdf: pikepdf.Pdf) -> str | None:
    places = (pdf.trailer.get("/Info"), *(page.obj for page in pdf.pages))
    found = (place.get(KEY) for place in places if isinstance(place, pikepdf.Dictionary))
    return next((str(text) for text in found if isinstance(text, pikepdf.String)), None)
