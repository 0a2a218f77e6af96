"""A deck of cards."""

import re
from typing import Annotated, Literal

from pydantic import AliasChoices, Field, field_validator

from generator.blocks.picture import Picture
from generator.documents import Audience
from generator.entries import Emblem, Entry, Many, Name
from generator.names import fold
from generator.problems import InvalidValueError

MOST_CARDS = 5000
HALF_SHEET = "half-sheet"
CARD_MM = {
    "poker": (63.5, 88.9),
    "bridge": (57.2, 88.9),
    "tarot": (69.9, 120.7),
    "index": (76.2, 127.0),
}
SMALLEST_SIDE_MM = 40
_MEASURED = re.compile(r"(\d{1,4}(?:[.,]\d+)?) ?(?:mm)? ?[x×] ?(\d{1,4}(?:[.,]\d+)?) ?mm")


def card_mm(size: str) -> tuple[float, float] | None:
    """A size's width and height, or None where it has none of its own."""
    if measured := _MEASURED.fullmatch(size):
        width, height = (float(side.replace(",", ".")) for side in measured.groups())
        return width, height
    return CARD_MM.get(size)


class Card(Entry):
    """One card. A title alone will do."""

    shorthand = "title"

    title: str = ""
    """Its heading."""
    subtitle: str = ""
    """A line under the heading."""
    text: str = ""
    """What it says."""
    picture: Picture | None = None
    """A picture above the text."""
    back: str = ""
    """What its back says."""
    count: int = Field(default=1, ge=0, le=MOST_CARDS)
    """Copies of it."""


class Deck(Entry):
    """Cards to cut out."""

    distinct_names = True

    name: Name = Field(validation_alias=AliasChoices("deck", "name"))
    """What it is called."""
    size: str = "poker"
    """poker, bridge, tarot, index, half-sheet, or a size such as 63x88mm."""
    audience: Audience = "players"
    """Who may see it. A deck of enemies is always the GM's."""
    back: str = ""
    """The back of each card that has none of its own."""
    emblem: Annotated[Picture | None, Emblem] = None
    """Printed on its cards. The default is the game's."""
    lists: Many[Literal["moves", "gear", "enemies"]] = Field(default=(), alias="from")
    """Make a card of each of the game's moves, gear or enemies."""
    cards: Many[Card] = Field(default=(), max_length=MOST_CARDS)
    """Its cards."""

    @field_validator("size")
    @classmethod
    def _known_size(cls, size: str) -> str:
        size = fold(size)
        sides = card_mm(size)
        if sides is None and size != HALF_SHEET:
            raise InvalidValueError(
                f"Use {', '.join(CARD_MM)}, {HALF_SHEET}, or a size such as 63x88mm."
            )
        if sides and min(sides) < SMALLEST_SIDE_MM:
            raise InvalidValueError(f"A card needs at least {SMALLEST_SIDE_MM} mm each way.")
        return size
