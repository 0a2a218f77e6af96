"""A block, which may hold any of the other things here, and a page of blocks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from generator.blocks.base import BlockKeys, subclasses_of, template_filter, template_helper
from generator.blocks.picture import Picture, filling_its_page, is_only_picture, side_of
from generator.entries import Boxes, Entry, Many, Width

if TYPE_CHECKING:
    from generator.blocks.scope import Scope

NARROWEST_FILLED = 0.22
"""As a share of the page's width."""
KINDS: list[Any] = subclasses_of(BlockKeys)
_OWN_KEYS = [(kind, kind.model_fields.keys() - BlockKeys.model_fields.keys()) for kind in KINDS]


# pydantic lists the keys of the last base first.
class Block(*reversed(KINDS)):  # type: ignore[misc]
    """A piece of a page. Its keys combine, and print in the order of this list."""

    shorthand = "text"

    blocks: Many[Block] = ()
    """Blocks within this one."""
    columns: Many[Many[Block]] = Field(default=(), max_length=4)
    """Lists of blocks, side by side."""
    note: str = ""
    """Markdown after all the rest."""
    repeat: Boxes = 1
    """Print all but its title this many times, with fields of its own each time."""
    widths: Many[Width] = ()
    """Each of `columns`' share of the width."""
    cross_out: bool = False
    """Give each writing line or blank row a box to tick when it is crossed out."""
    stretch: bool = True
    """Let lines, blank rows and spaces grow to fill the page."""
    style: Literal["plain", "note", "boxed", "typed", "large", "ruled"] = "plain"
    """Set it as a tinted note, in a frame, as an in-world document, in large type, or with
    its terms or moves as a table."""

    @property
    def inner(self) -> tuple[Block, ...]:
        """The blocks directly within it, column by column."""
        return (*self.blocks, *(block for column in self.columns for block in column))

    def walk(self) -> Iterator[Block]:
        """This block, and every block within it."""
        yield self
        for block in self.inner:
            yield from block.walk()

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if self.widths and len(self.widths) != len(self.columns):
            message = f"there are {len(self.widths)} `widths` for {len(self.columns)} `columns`"
            scope.error(scope.at(self, "widths"), message, "Give each column one width.")


class Page(Entry):
    """One side of a sheet. What does not fit continues on another."""

    title: str = ""
    """Its heading. The default is the sheet's."""
    subtitle: str = ""
    """A line above the heading."""
    orientation: Literal["portrait", "landscape"] | None = None
    """Which way up. The default is the sheet's, and a playbook's is upright."""
    density: Literal["normal", "compact"] | None = None
    """`compact` has smaller type and boxes, to get more on a side. The default is the sheet's."""
    columns: Annotated[int, Field(ge=1, le=4)] = 1
    """Pour the blocks into this many even columns."""
    portrait_columns: Annotated[int, Field(ge=1, le=4)] | None = None
    """Columns when it is printed upright. The default is `columns`, but on a screen at most two.
    1 also puts its blocks' own `columns` one under another."""
    picture: Picture | None = None
    """A picture across the top, or with a `side`, beside the first blocks."""
    across: Many[Block] = ()
    """Blocks that run across the page, above its columns."""
    blocks: Many[Block] = ()
    """What is on it."""
    notes: bool = False
    """End with writing lines across the page, if there is room left for them."""


@template_helper
def templates_of(block: Block, list_name: str = "") -> list[str]:
    """The template of each kind of thing that the block holds, in order."""
    written = block.model_fields_set | ({"show"} if list_name else set())
    used = (kind for kind, keys in _OWN_KEYS if keys & written)
    return [f"blocks/{kind.__module__.rpartition('.')[2]}.html" for kind in used]


@template_helper
def with_picture_placed(page: Page) -> Page:
    """A picture alone on the page fills it, and one with a `side` joins the first blocks."""
    key, blocks = "across" if page.across else "blocks", (*page.across, *page.blocks)
    changes: dict[str, object] = {}
    if blocks and side_of(page.picture):
        changes = {"picture": None, key: (Block(picture=page.picture), *getattr(page, key))}
    elif not (blocks or page.notes):
        changes = {"picture": filling_its_page(page.picture)}
    elif len(blocks) == 1 and not (page.picture or page.notes):
        (block,) = blocks
        if is_only_picture(block, besides=("title", "aside", "style")):
            filled = block.model_copy(update={"picture": filling_its_page(block.picture)})
            changes = {key: (filled,), "columns": 1, "portrait_columns": 1}
    return page.model_copy(update=changes) if changes else page


@template_helper
def with_fillers(page: Page, dice: bool = False) -> Page:
    """A compact page, with writing lines and perhaps the dice for any room that is left."""
    last = page.blocks[-1] if page.blocks else None
    if page.notes or not (last and last.stretch):
        return page
    if page.columns > 1:
        return page.model_copy(update={"notes": True})
    lists = ["outcomes", "odds"] * dice
    if not last.columns:
        return page.model_copy(update={"blocks": (*page.blocks, _fillers(lists))})
    widths = last.widths or (1,) * len(last.columns)
    wide = [n for n, width in enumerate(widths) if width / sum(widths) >= NARROWEST_FILLED]
    # The last two wide columns get one list each.
    homes = list(zip((wide[-2:][0], wide[-1]), lists, strict=False))
    columns = tuple(
        (*column, _fillers([name for home, name in homes if home == n])) if n in wide else column
        for n, column in enumerate(last.columns)
    )
    changed = last.model_copy(update={"columns": columns})
    return page.model_copy(update={"blocks": (*page.blocks[:-1], changed)})


def _fillers(lists: list[str]) -> Block:
    return Block(show="my_fillers", name=" ".join(lists))


@template_helper
def repeats_of(block: Block, title: str) -> list[Block]:
    """Each has a number in its name, and so in its fields' names."""
    names = ({"name": f"{block.key or 'notes'} {n}", "title": f"{title} {n}"} for n in count(1))
    return [block.model_copy(update=each) for each in islice(names, block.repeat)]


@template_filter
def stacked(block: Block) -> Block:
    """A block with its columns one under another."""
    changed: Block = block.model_copy(update={"blocks": block.inner, "columns": (), "widths": ()})
    return changed
