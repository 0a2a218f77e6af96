"""A deck of cards."""

import re
from typing import Annotated, Literal, Self

from pydantic import AliasChoices, Field, field_validator, model_validator

from generator.blocks.block import Block
from generator.blocks.picture import Picture
from generator.documents import LEAST_POINTS, Audience
from generator.entries import (
    EachPair,
    Emblem,
    Entry,
    Facts,
    Hidden,
    KeepPosition,
    Many,
    Name,
    OneForAll,
    Secret,
    Slots,
    Steps,
)
from generator.model.card_sizes import CARD_MM, HALF_SHEET, card_mm, columns_and_rows, gap_mm, plain
from generator.model.colours import colour_names, rgb
from generator.model.icons import OwnIcon
from generator.names import fold
from generator.options import AnyPaperSize, Stationery
from generator.problems import InvalidValueError, Position
from generator.resources import PICTURE_SUFFIXES
from generator.wording import meant, quote, short

MOST_CARDS = 5000
STOCK_LISTS = ("moves", "gear", "enemies")
"""What `from:` can make cards of in any game."""
SMALLEST_SIDE_MM = 40
WIDEST_GAP_MM = 100
MOST_POINTS = 24
BY = "by"
"""The name in `colour` under which the fact stands."""
SUBTITLE = "subtitle"
"""What `by:` may name, besides a fact."""
ColumnUse = Literal["title", "subtitle", "text", "picture", "back", "count", "fact", "gm"]
_POINTS = re.compile(r"(\d{1,3}(?:\.\d{1,2})?) ?(?:pt|points?)?")


def _checked_colour(name: str, value: str) -> str:
    if fold(name) == BY:
        return BY
    if rgb(value) is None:
        hint = 'Write a name such as red, or a hex colour in quotes, such as "#8a2a1e".'
        if guess := meant(value, colour_names()):
            hint = f"Did you mean '{guess}'?"
        elif name == OneForAll.ALL:
            hint += f" To colour by a fact, write `colour: {{by: {short(value)}}}`."
        message = f"{quote(value)} is not a colour that Kitbag can read"
        raise InvalidValueError(hint, message=message)
    return name


class Back(Entry):
    """The back of a card. A text alone will do, and so will a picture's file name."""

    shorthand = "text"

    picture: Picture | None = None
    """One of the card's own shape fills the back, if there is no text."""
    text: str = ""
    """What it says."""

    @classmethod
    def shorthand_for(cls, text: str) -> str:
        name = text.strip().lower()
        return "picture" if "\n" not in name and name.endswith(PICTURE_SUFFIXES) else "text"

    def __bool__(self) -> bool:
        return bool(self.picture or self.text)


class Layout(Entry):
    """Which fact goes where on a deck's cards. The rest print as labelled lines."""

    called = "a deck's `layout`"

    top_left: str = ""
    """A short value in that corner."""
    top_right: str = ""
    """A short value in that corner, such as a cost."""
    art: str = ""
    """An icon's name, or a sign or number, drawn large."""
    banner: str = ""
    """A band across the card, such as its type."""
    aside: str = ""
    """Italics under the text, such as flavour."""
    stats: Many[str] = ()
    """Short values in a row at the bottom."""
    foot: str = ""
    """Small type in the foot, such as a number or an artist."""

    def placed(self) -> list[tuple[str, Steps]]:
        """Each fact that it names, with the way to where that is written."""
        single = (key for key in type(self).model_fields if key not in ("stats", "source"))
        named: list[tuple[str, Steps]]
        named = [(getattr(self, key), (key,)) for key in single if getattr(self, key)]
        return named + [(name, ("stats", n)) for n, name in enumerate(self.stats) if name]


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
    reverse: Back | None = Field(default=None, alias="back")
    """Its back: a text, a picture, or both."""
    count: int = Field(default=1, ge=0, le=MOST_CARDS)
    """Copies of it."""
    slots: Slots | None = None
    """The room that it takes, as linked boxes. 0 is one dotted box."""
    gm: Annotated[CardSecrets | None, Secret] = None
    """What only the GM sees."""
    monogram: Hidden[str] = ""
    """A person's initials, which stand in for a portrait."""

    @property
    def name(self) -> str:
        return self.title

    @property
    def back(self) -> str:
        """What its back says."""
        return self.reverse.text if self.reverse else ""


class Deck(Entry):
    """Cards to cut out."""

    distinct_names = True

    name: Name = Field(validation_alias=AliasChoices("deck", "name"))
    """What it is called."""
    size: str = "poker"
    """poker, bridge, tarot, index, mini, square, business, half-sheet, or width by height, such
    as 63x88mm or 3.5x2in."""
    paper: AnyPaperSize | None = None
    """The paper to print it on, in place of the build's."""
    grid: Annotated[str, KeepPosition] = ""
    """Columns by rows, such as 2x5, centred on upright paper: for pre-cut stock."""
    grid_position: Hidden[Position | None] = Field(default=None, repr=False)
    gap: str = ""
    """Room between cards, such as 3mm. 10x0mm is 10 mm between columns and none between rows."""
    audience: Audience = "players"
    """Who may see it. A deck of enemies is always the GM's."""
    first_night: bool | None = None
    """Whether a first night's print file has it. By default it has the game's own decks."""
    reverse: Back | None = Field(default=None, alias="back")
    """The back of each card that has none of its own: a text, a picture, or both."""
    layout: Layout | None = None
    """Which fact goes where. Without it, places are chosen from the facts."""
    colour: Annotated[dict[str, str], OneForAll, EachPair(_checked_colour)] = Field(
        default_factory=dict, validation_alias=AliasChoices("colour", "color")
    )
    """A colour, such as red or "#8a2a1e". Or `by:` a fact, with a colour for any of its values."""
    smallest_type: str = "9"
    """The points that a full card's type may shrink to, from 6."""
    overflow: Literal["continue", "error"] = "continue"
    """What happens to a card that is too full even then."""
    emblem: Annotated[Picture | None, Emblem] = None
    """Printed on its cards. The default is the game's."""
    icons: dict[str, OwnIcon] = Field(default_factory=dict)
    """Names for pictures or built-in icons, as in a game. These come before the game's."""
    lists: Many[str] = Field(default=(), alias="from")
    """Make a card of each entry of the game's `lists` of these names, or of its moves, gear
    or enemies."""
    cards: Many[Card] = Field(default=(), max_length=MOST_CARDS)
    """Its cards, or the name of a [spreadsheet](files.md#spreadsheets) that holds them."""
    worksheet: str = ""
    """Which worksheet of that workbook. The default is the first that is visible."""
    columns: dict[str, ColumnUse] = Field(default_factory=dict)
    """What a column of that spreadsheet is, by its heading, where Kitbag would guess otherwise."""
    hide: Many[str] = ()
    """Facts not to print, the GM's too."""

    def without_hidden_facts(self) -> "Deck":
        hidden = set(map(fold, self.hide))

        def shown(entry: Card | CardSecrets) -> dict[str, object]:
            return {"facts": {k: v for k, v in entry.facts.items() if fold(k) not in hidden}}

        cards = []
        for card in self.cards if hidden else ():
            secrets = card.gm and card.gm.model_copy(update=shown(card.gm))
            is_left = secrets and any(
                getattr(secrets, k) for k in secrets.model_fields_set - {"source"}
            )
            cards.append(card.model_copy(update=shown(card) | {"gm": secrets if is_left else None}))
        return self.model_copy(update={"cards": tuple(cards)}) if cards else self

    @property
    def back(self) -> str:
        """What its back says."""
        return self.reverse.text if self.reverse else ""

    @property
    def coloured_by(self) -> str:
        return self.colour.get(BY, "")

    @property
    def least_points(self) -> float:
        return float(self.smallest_type)

    @field_validator("smallest_type")
    @classmethod
    def _readable_size(cls, size: str) -> str:
        points = _POINTS.fullmatch(fold(size).replace(",", ".") or "9")
        if not points or not LEAST_POINTS <= float(points[1]) <= MOST_POINTS:
            raise InvalidValueError(f"Use a size in points, from {LEAST_POINTS} to {MOST_POINTS}.")
        return points[1]

    @field_validator("lists")
    @classmethod
    def _stock_lists_in_lower_case(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(fold(name) if fold(name) in STOCK_LISTS else name for name in names)

    @field_validator("size")
    @classmethod
    def _known_size(cls, size: str) -> str:
        size = plain(size)
        sides = card_mm(size)
        if sides is None and size != HALF_SHEET:
            raise InvalidValueError(
                f"Use {', '.join(CARD_MM)}, {HALF_SHEET}, or a size such as 63x88mm or 3.5x2in."
            )
        if sides and min(sides) < SMALLEST_SIDE_MM:
            raise InvalidValueError(f"A card needs at least {SMALLEST_SIDE_MM} mm each way.")
        return size

    @field_validator("grid")
    @classmethod
    def _known_grid(cls, grid: str) -> str:
        if grid and not columns_and_rows(grid):
            raise InvalidValueError("Give the columns and then the rows, such as `grid: 2x5`.")
        return grid

    @field_validator("gap")
    @classmethod
    def _known_gap(cls, gap: str) -> str:
        lengths = gap_mm(gap)
        if lengths is None:
            raise InvalidValueError("Give a length with its unit, such as 3mm or 0.125in.")
        if max(lengths) > WIDEST_GAP_MM:
            raise InvalidValueError(f"A gap can be at most {WIDEST_GAP_MM} mm.")
        return gap

    @model_validator(mode="after")
    def _half_sheets_fill_the_paper(self) -> Self:
        if self.size == HALF_SHEET and (self.grid or any(self.stationery.gap)):
            key = "grid" if self.grid else "gap"
            message = f"two half sheets fill the paper, so they cannot have a `{key}`"
            hint = "Leave it out, or give a size such as 7x5in."
            raise InvalidValueError(hint, message=message, field=key)
        return self

    @property
    def stationery(self) -> Stationery:
        return Stationery(self.paper, columns_and_rows(self.grid), gap_mm(self.gap) or (0, 0))
