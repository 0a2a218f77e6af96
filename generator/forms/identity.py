"""What a form says about itself, so that it can be read without its game's files.

This is part of format 1: keys may be added, but none may change its meaning.
"""

from dataclasses import dataclass, field

PDF_KEY = "/Kitbag"
"""Holds it in both the document's properties and its first page, as programs drop one or other."""
HIDDEN_FIELD = "Kitbag_identity"
"""Holds it too, for the viewers that drop both. No blank's name has a capital or an underscore."""


@dataclass(frozen=True)
class Versioned:
    """The one key that every format has."""

    format: int


@dataclass(frozen=True)
class Identity(Versioned):
    game: str
    paper: str
    kind: str
    fields: int
    """How many it was made with."""
    playbook: str = ""
    legend: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each of a character's keys, the playbook's own names by the names of their fields."""
    missions_done: int | None = None
    """How far its campaign had come, if a game night made it."""
    made_from: str | None = None
    """If a game night made it: a digest of the name of the sheet that it carries on, if any."""
    options: dict[str, list[str]] = field(default_factory=dict)
    """What each pick-one group's states, which are numbers, stand for."""
    continued: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each later part of a cut field: the first part's name, and the space at the cut."""
    start_ticked: list[str] = field(default_factory=list)
    """The boxes that are ticked unless somebody clears them. A cleared one reads as `no`."""
