"""A grid of squares, or of named cells that are joined by lines."""

from dataclasses import dataclass
from itertools import pairwise, product
from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys, template_helper
from generator.blocks.scope import Scope
from generator.entries import MOST_LINKED, Entry, KeepBlanks, Many, OneOrMoreLists
from generator.names import fold
from generator.wording import quote, suggest

MOST_CELLS_ACROSS = 8
MOST_CELLS_DOWN = 12
MOST_LINKS = 400

Place = tuple[int, int]
"""A row and a column."""


class Cell(Entry):
    """One box of a grid. A name alone will do, and an empty one leaves a gap."""

    shorthand = "name"
    called = "a grid's cell"

    name: str = ""
    """Its heading, by which `links` know it."""
    text: str = ""
    """A few words under that."""
    ticked: bool = False
    """Print its box already ticked."""
    boxes: Annotated[int, Field(ge=1, le=MOST_LINKED)] | None = None
    """Tick boxes, whether or not the grid has `ticks`."""

    def __bool__(self) -> bool:
        return bool(self.name or self.text or self.ticked or self.boxes)


class Grid(Entry):
    """Squares to sketch on, numbered boxes to tick, or named cells."""

    columns: Annotated[int, Field(ge=1, le=40)] = 10
    """Squares across."""
    rows: Annotated[int, Field(ge=1, le=40)] = 10
    """Squares down."""
    numbered: bool = False
    """Number each square and make it a tick box."""
    cells: Annotated[Many[Many[Cell]], KeepBlanks, OneOrMoreLists] = Field(
        default=(), max_length=MOST_CELLS_DOWN
    )
    """In place of squares: rows of named cells."""
    links: Annotated[Many[Many[str]], OneOrMoreLists] = Field(default=(), max_length=MOST_LINKS)
    """Pairs, or longer chains, of the names of neighbouring cells to join by a line."""
    ticks: bool = False
    """Give every cell a tick box."""

    def box_count(self) -> int:
        return sum(map(len, self.cells)) or self.columns * self.rows * self.numbered

    @property
    def placed(self) -> dict[Place, Cell]:
        return {(y, x): c for y, row in enumerate(self.cells) for x, c in enumerate(row) if c}

    def ways_between(self, first: str, second: str) -> list[list[Place]]:
        """Each straight line between cells of these names that crosses nothing but gaps."""
        placed = self.placed
        ends = ([p for p, c in placed.items() if fold(c.name) == fold(x)] for x in (first, second))
        pairs = sorted({(min(pair), max(pair)) for pair in product(*ends) if pair[0] != pair[1]})
        ways = (_line(*pair) for pair in pairs)
        return [way for way in ways if way and not any(place in placed for place in way[1:-1])]

    def check(self, scope: Scope) -> None:
        if scope.is_flawed(self):
            return
        for key in ("columns", "rows", "numbered") if self.cells else ("links", "ticks"):
            if key in self.model_fields_set:
                which = "takes its size from them" if self.cells else "needs them"
                message = f"a grid with{'' if self.cells else 'out'} `cells` cannot have `{key}`"
                scope.error(scope.at(self, key), message, f"Remove it: it {which}.")
                return
        for index, row in enumerate(self.cells):
            if len(row) > MOST_CELLS_ACROSS:
                message = f"this row has more cells than the limit of {MOST_CELLS_ACROSS}"
                scope.error(scope.at(self, "cells", index), message, "Start another row.")
                return
        for index, chain in enumerate(self.links):
            self._check_link(chain, index, scope)

    def _check_link(self, chain: tuple[str, ...], index: int, scope: Scope) -> None:
        names, where = [cell.name for cell in self.placed.values()], scope.at(self, "links", index)
        known = set(map(fold, names))
        if unknown := next((name for name in chain if fold(name) not in known), None):
            scope.error(where, f"this grid has no cell {quote(unknown)}", suggest(unknown, names))
        elif len(chain) < 2:
            scope.error(where, "a link needs two cells", "Write it as [First, Second].")
        for first, second in pairwise(() if unknown else chain):
            both, ways = f"{quote(first)} and {quote(second)}", self.ways_between(first, second)
            if not ways:
                hint = "A line runs across, down or corner to corner, and passes no other cell."
                scope.error(where, f"{both} are not neighbours", hint)
            elif ways[1:]:
                hint = "Give the cells names of their own, such as Turf 1 and Turf 2."
                scope.error(where, f"{both} could be joined in {len(ways)} places", hint)


class GridKeys(BlockKeys):
    order = 110

    grid: Grid | None = None
    """A grid."""


def _line(start: Place, end: Place) -> list[Place]:
    """The places from one to the other, if they are in a row, a column or a diagonal."""
    down, across = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(across))
    if down and across and abs(down) != abs(across):
        return []
    return [
        (start[0] + n * down // steps, start[1] + n * across // steps) for n in range(steps + 1)
    ]


@dataclass(frozen=True)
class GridView:
    """Cells stand at even rows and columns, and the gutters between them at odd ones."""

    rows: int
    columns: int
    cells: dict[Place, Cell]
    strokes: dict[Place, list[str]]
    """The lines through each gutter and gap: across, down, falling or rising."""
    neighbours: dict[Place, list[str]]
    """The names of the cells that each is joined to."""


@template_helper
def grid_view(grid: Grid) -> GridView:
    cells = {(2 * y, 2 * x): cell for (y, x), cell in grid.placed.items()}
    strokes: dict[Place, list[str]] = {}
    neighbours: dict[Place, list[str]] = {}
    pairs = (pair for chain in grid.links for pair in pairwise(chain))
    ends = ((way[0], way[-1]) for pair in pairs for way in grid.ways_between(*pair))
    for (top, left), (bottom, right) in dict.fromkeys(ends):
        start, *between, end = _line((2 * top, 2 * left), (2 * bottom, 2 * right))
        slope = "falling" if right > left else "rising"
        for place in between:
            stroke = "across" if top == bottom else "down" if left == right else slope
            strokes.setdefault(place, []).append(stroke)
        neighbours.setdefault(start, []).append(cells[end].name)
        neighbours.setdefault(end, []).append(cells[start].name)
    across = max(map(len, grid.cells))
    return GridView(2 * len(grid.cells) - 1, 2 * across - 1, cells, strokes, neighbours)
