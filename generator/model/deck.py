"""A deck of cards."""

import re
from typing import Annotated

from pydantic import AliasChoices, Field, field_validator

from generator.blocks.block import Block
from generator.blocks.picture import Picture
from generator.documents import Audience
from generator.entries import Emblem, Entry, Facts, Many, Name, Secret
from generator.model.icons import OwnIcon
from generator.names import fold
from generator.problems import InvalidValueError

MOST_CARDS = 5000
STOCK_LISTS = ("moves", "gear", "enemies")
"""What `from:` can make cards of in any game."""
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


class CardSecrets(Entry):
    """More of a card, printed only in the GM's edition. A text alone will do."""

    shorthand = "text"
    called = "a card's `gm`"

    title: str = Field(default="", validation_alias=AliasChoices("title", "name"))
    """What it is really called."""
    subtitle: str = ""
    """A few words after that."""
    text: str = ""
    """What the GM knows about it."""
    picture: Picture | None = None
    """A picture for the GM alone."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Worth: 40`. An empty one is a blank."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold."""
    back: str = ""
    """More about its back, printed with the rest of these."""


class Card(Entry):
    """One card, or one entry of a game's `lists`. A title alone will do."""

    shorthand = "title"

    title: str = Field(default="", validation_alias=AliasChoices("title", "name"))
    """Its heading."""
    subtitle: str = ""
    """A line under the heading."""
    text: str = ""
    """What it says."""
    picture: Picture | None = None
    """A picture above the text."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Cost: 2`. An empty one is a blank."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold."""
    back: str = ""
    """What its back says."""
    count: int = Field(default=1, ge=0, le=MOST_CARDS)
    """Copies of it."""
    gm: Annotated[CardSecrets | None, Secret] = None
    """What only the GM sees."""

    @property
    def name(self) -> str:
        return self.title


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
    icons: dict[str, OwnIcon] = Field(default_factory=dict)
    """Names for pictures or built-in icons, as in a game. These come before the game's."""
    lists: Many[str] = Field(default=(), alias="from")
    """Make a card of each entry of the game's `lists` of these names, or of its moves, gear
    or enemies."""
    cards: Many[Card] = Field(default=(), max_length=MOST_CARDS)
    """Its cards."""

    @field_validator("lists")
    @classmethod
    def _stock_lists_in_lower_case(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(fold(name) if fold(name) in STOCK_LISTS else name for name in names)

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
