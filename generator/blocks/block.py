"""A block, which may hold any of the other things here, and a page of blocks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from generator.blocks.base import BlockKeys, subclasses_of, template_filter, template_helper
from generator.blocks.picture import Picture, filling_its_page, is_only_picture, side_of
from generator.entries import Entry, Many, Width

if TYPE_CHECKING:
    from generator.blocks.scope import Scope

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


@template_filter
def stacked(block: Block) -> Block:
    """A block with its columns one under another."""
    changed: Block = block.model_copy(update={"blocks": block.inner, "columns": (), "widths": ()})
    return changed
