"""The blocks that sheets, screens and playbook layouts are composed of."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from generator.model.base import Boxes, Count, Entry, Many, Name
from generator.model.rules import Term, Timer, Track
from generator.model.theme import Picture
from generator.names import slug

Width = Annotated[int, Field(ge=1, le=20)]


class Step(Entry):
    """One step of a procedure. Its text alone will do."""

    shorthand = "text"

    text: Name
    """What to do."""
    steps: Many[str] = ()
    """Lettered steps within it."""


class Blank(Entry):
    """Something to fill in. A name alone gives one writing line."""

    shorthand = "name"

    name: Name
    """Its label."""
    lines: Boxes = 1
    """Writing lines."""
    options: Many[str] = ()
    """Pick one of these, in place of a line."""
    boxes: Boxes | None = None
    """This many tick boxes, in place of a line."""
    value: str = ""
    """Text to print in it, or the option to mark."""
    width: Width = 1
    """Its share of the row's width."""


class Column(Entry):
    """A table's column. A name alone will do."""

    shorthand = "name"

    name: str = ""
    """Its heading."""
    width: Width | None = None
    """Its share of the table's width."""
    options: Many[str] = ()
    """Its empty cells offer one of these."""
    boxes: Boxes | None = None
    """Its empty cells hold this many tick boxes."""
    lines: Annotated[int, Field(ge=1, le=10)] = 1
    """Its empty cells are this many writing lines tall."""
    blank: bool = False
    """Put a line under its heading, for the table to name the column on."""


class Table(Entry):
    """Rows and columns. A cell that is empty or left out is a blank to fill in."""

    columns: Many[Column] = Field(default=(), max_length=20)
    """The columns."""
    rows: Many[Many[str]] = ()
    """Each row, as a list of cells."""
    blank_rows: Count = 0
    """Empty rows after those."""
    numbered: bool = False
    """Number the rows."""


class Grid(Entry):
    """Squares to sketch on, or numbered boxes to tick."""

    columns: Annotated[int, Field(ge=1, le=40)] = 10
    """Squares across."""
    rows: Annotated[int, Field(ge=1, le=40)] = 10
    """Squares down."""
    numbered: bool = False
    """Number each square and make it a tick box."""


class Block(Entry):
    """A piece of a page. Its keys combine, and print in the order of this list."""

    shorthand = "text"

    name: str = ""
    """What `show:` and form fields call it. The default is its title."""
    title: str = ""
    """Its heading."""
    aside: str = ""
    """A few words at the right of the heading."""
    text: str = ""
    """Markdown."""
    picture: Picture | None = None
    """A picture, as wide as the column."""
    show: str = ""
    """One of the game's own lists, or the name of one of its `rules` or `tracks`."""
    terms: Many[Term] = ()
    """Names with their meanings."""
    steps: Many[Step] = ()
    """A numbered procedure."""
    table: Table | None = None
    """A table."""
    checklist: Many[str] = ()
    """Lines with a tick box each."""
    fields: Many[Blank] = ()
    """Labelled blanks, side by side."""
    track: Track | None = None
    """A track."""
    timer: Timer | None = None
    """A timer."""
    threshold: Timer | None = None
    """A threshold."""
    clock: Annotated[int, Field(ge=2, le=24)] | None = None
    """A clock of this many segments."""
    grid: Grid | None = None
    """A grid."""
    lines: Count = 0
    """Writing lines."""
    space: Annotated[int, Field(ge=0, le=150)] = 0
    """An empty frame this many millimetres tall, for dice, tokens or a drawing."""
    blocks: Many["Block"] = ()
    """Blocks within this one."""
    columns: Many[Many["Block"]] = Field(default=(), max_length=4)
    """Lists of blocks, side by side."""
    note: str = ""
    """Markdown after all the rest."""

    start: Count = 1
    """The first number of `steps`."""
    widths: Many[Width] = ()
    """Each of `columns`' share of the width."""
    cross_out: bool = False
    """Give each writing line or blank row a box to tick when it is crossed out."""
    brief: bool = False
    """Print the short form of what `show:` names."""
    stretch: bool = True
    """Let lines, blank rows and spaces grow to fill the page."""
    style: Literal["plain", "note", "boxed", "typed", "large", "ruled"] = "plain"
    """Set it as a tinted note, in a frame, as an in-world document, in large type, or with
    its terms or moves as a table."""

    @property
    def key(self) -> str:
        return self.name or self.title

    @property
    def inner(self) -> tuple["Block", ...]:
        """The blocks directly within it, column by column."""
        return (*self.blocks, *(block for column in self.columns for block in column))

    def walk(self) -> Iterator["Block"]:
        """This block, and every block within it."""
        yield self
        for block in self.inner:
            yield from block.walk()


class Page(Entry):
    """One side of a sheet. What does not fit continues on another."""

    title: str = ""
    """Its heading. The default is the sheet's."""
    subtitle: str = ""
    """A line above the heading."""
    columns: Annotated[int, Field(ge=1, le=4)] = 1
    """Pour the blocks into this many even columns."""
    portrait_columns: Annotated[int, Field(ge=1, le=4)] | None = None
    """Columns when it is printed upright. The default is `columns`, but on a screen at most two.
    1 also puts its blocks' own `columns` one under another."""
    picture: Picture | None = None
    """A picture across the top."""
    across: Many[Block] = ()
    """Blocks that run across the page, above its columns."""
    blocks: Many[Block] = ()
    """What is on it."""
    notes: bool = False
    """End with writing lines across the page, if there is room left for them."""


def shows(pages: Iterable[Page], name: str) -> bool:
    """Whether any block of these pages has `show:` with this name."""
    blocks = (each for page in pages for top in (*page.across, *page.blocks) for each in top.walk())
    return any(slug(block.show) == slug(name) for block in blocks)
