"""How many cards of a size go on a sheet, and where they lie and are cut."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from generator.layout.sheets import LINE_MM, Mark, Size
from generator.options import PAPER_MM, PAPER_NAMES, UNPRINTABLE_MM, PrintOptions
from generator.problems import Position, Problem
from generator.wording import counted

ROUNDING_MM = 1e-6
LARGEST_SHOP_CARD_MM = 1000
CROSS_ARM_MM = 2.0
OUTER_ARM_MM = 8.0

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass(frozen=True)
class CardGrid:
    """Cells in columns and rows, centred on the sheet. With no gap, one cut parts two cards."""

    sheet: Size
    cell: Size
    across: int
    down: int
    gap: Size = (0.0, 0.0)
    shift: Size = (0.0, 0.0)
    """From the centre, where folded cards leave a column or row of a deck's own grid unused."""

    @property
    def count(self) -> int:
        return self.across * self.down

    @property
    def extent(self) -> Size:
        return (
            self.across * (self.cell[0] + self.gap[0]) - self.gap[0],
            self.down * (self.cell[1] + self.gap[1]) - self.gap[1],
        )

    def fits(self, margin: float = UNPRINTABLE_MM) -> bool:
        """Whether it leaves that much free at each edge of the sheet."""
        return all(self.extent[n] + 2 * margin <= self.sheet[n] + ROUNDING_MM for n in (0, 1))

    def x(self, column: int) -> float:
        return self._start(0, column)

    def y(self, row: int) -> float:
        return self._start(1, row)

    def corner(self, slot: int) -> tuple[float, float]:
        row, column = divmod(slot, self.across)
        return self.x(column), self.y(row)

    def box(self, slot: int) -> Box:
        x, y = self.corner(slot)
        return x, y, x + self.cell[0], y + self.cell[1]

    def _start(self, axis: int, index: int) -> float:
        first = (self.sheet[axis] - self.extent[axis]) / 2 + self.shift[axis]
        return first + index * (self.cell[axis] + self.gap[axis])


def grid_for(
    card: Size, options: PrintOptions, folded: bool, margin: float = UNPRINTABLE_MM
) -> CardGrid | None:
    """The deck's own grid, or the fullest sheet, upright if that is as good. None if none fits.

    A folded card's cell holds both its sides: beside each other, or failing that one on the other.
    """
    paper, (width, height) = PAPER_MM[options.paper], card
    if options.grid:
        own = CardGrid(paper, card, *options.grid, options.gap)
        if not own.fits(margin):
            return None
        return _in_pairs(own) if folded else own
    for cell in [(2 * width, height), (width, 2 * height)] if folded else [card]:
        grids = [_filled(sheet, cell, options.gap, margin) for sheet in (paper, paper[::-1])]
        if (best := max(grids, key=lambda grid: grid.count)).count:
            return best
    return None


def _filled(sheet: Size, cell: Size, gap: Size, margin: float) -> CardGrid:
    across, down = (
        int((sheet[n] - 2 * margin + gap[n] + ROUNDING_MM) / (cell[n] + gap[n])) for n in (0, 1)
    )
    return CardGrid(sheet, cell, across, down, gap)


def _in_pairs(grid: CardGrid) -> CardGrid | None:
    """Cells of two neighbours each, which stay where the stock has them."""
    (width, height), (gap_x, gap_y) = grid.cell, grid.gap
    beside = replace(
        grid,
        cell=(2 * width + gap_x, height),
        across=grid.across // 2,
        shift=(-(grid.across % 2) * (width + gap_x) / 2, 0),
    )
    above = replace(
        grid,
        cell=(width, 2 * height + gap_y),
        down=grid.down // 2,
        shift=(0, -(grid.down % 2) * (height + gap_y) / 2),
    )
    best = max(beside, above, key=lambda pairs: pairs.count)
    return best if best.count else None


def misfit(
    title: str,
    card: Size,
    has_backs: bool,
    options: PrintOptions,
    at: Position | None = None,
    grid_at: Position | None = None,
) -> Problem | None:
    """Why cards of this size cannot be printed, if they cannot."""
    paper, name = PAPER_MM[options.paper], PAPER_NAMES[options.paper]
    said = f"the cards of '{title}' are {card[0]:g} × {card[1]:g} mm"
    if max(card) > LARGEST_SHOP_CARD_MM:
        hint = f"Give the size in millimetres, up to {LARGEST_SHOP_CARD_MM} each way."
        return Problem(f"{said}, and do not fit any paper", at, hint)
    if options.cards == "shop":
        return None
    if not grid_for(card, replace(options, grid=None), folded=False):
        width, height = (side - 2 * UNPRINTABLE_MM for side in paper)
        hint = f"Make them at most {width:g} × {height:g} mm, or build with --cards shop."
        return Problem(f"{said}, and do not fit on {name} paper", at, hint)
    if options.grid and not grid_for(card, options, folded=False):
        return _grid_misfit(title, CardGrid(paper, card, *options.grid, options.gap), name, grid_at)
    if options.cards == "fold" and has_backs and not grid_for(card, options, folded=True):
        by_hand = "or build with --cards duplex and turn the paper over by hand."
        if options.grid:
            message = f"the grid of '{title}' has one card, so there is none to fold behind it"
            return Problem(message, grid_at, f"Leave out `grid`, {by_hand}")
        message = f"{said}, and a front and back do not fit together on {name} paper"
        return Problem(message, at, f"Make them smaller, {by_hand}")
    return None


def _grid_misfit(title: str, grid: CardGrid, paper: str, at: Position | None) -> Problem:
    (width, height), room = grid.extent, [side - 2 * UNPRINTABLE_MM for side in grid.sheet]
    message = (
        f"the grid of '{title}' does not fit on {paper} paper: {counted(grid.across, 'column')} "
        f"and {counted(grid.down, 'row')} take {width:g} × {height:g} mm, "
        f"and a printer reaches {room[0]:g} × {room[1]:g} mm"
    )

    most = _filled(grid.sheet, grid.cell, grid.gap, UNPRINTABLE_MM)
    larger = next(
        (name for name, size in PAPER_MM.items() if replace(grid, sheet=size).fits()), None
    )
    if replace(grid, across=grid.down, down=grid.across).fits():
        hint = f"Columns come first: did you mean `grid: {grid.down}x{grid.across}`?"
    elif replace(grid, cell=grid.cell[::-1]).fits():
        hint = f"If the cards lie the other way, write `size: {grid.cell[1]:g}x{grid.cell[0]:g}mm`."
    else:
        ways = [f"`grid: {most.across}x{most.down}`" if most.count else "no `grid`"]
        ways += ["a smaller `gap`"] * replace(grid, gap=(0, 0)).fits()
        ways += [f"`paper: {larger}`"] * bool(larger)
        hint = f"It would fit with {', or with '.join(ways)}."
    return Problem(message, at, hint)


def cut_marks(cards: Sequence[Box], sheet: Size, along: float = CROSS_ARM_MM) -> list[Mark]:
    """A cross at every corner of every card, whose arms run `along` edges, and further outside.

    Marks in the margin alone would leave with the first strip cut off, and some sheets have no
    margin to spare. Each strip keeps its half of a cross.
    """
    # Cutting along every edge makes cells, each of which is a card, a gap or unused.
    boxes = [[round(edge, 5) for edge in card] for card in cards]
    xs, ys = (sorted({edge for box in boxes for edge in box[n::2]}) for n in (0, 1))
    cells = {(ys.index(top), xs.index(left)) for left, top, _, _ in boxes}
    corners = {(r + down, c + across) for r, c in cells for down, across in product((0, 1), (0, 1))}

    def arm(edges: list[float], index: int, *beside: tuple[int, int]) -> float:
        if cells.intersection(beside):
            return along
        is_between = 0 <= index < len(edges) - 1
        return min(edges[index + 1] - edges[index], OUTER_ARM_MM) if is_between else OUTER_ARM_MM

    marks: list[Mark] = []
    for r, c in sorted(corners):
        left, right = (arm(xs, n, (r - 1, n), (r, n)) for n in (c - 1, c))
        up, down = (arm(ys, n, (n, c - 1), (n, c)) for n in (r - 1, r))
        x, y = xs[c], ys[r]
        marks += (x - left, y, x + right, y), (x, y - up, x, y + down)
    return [printable(mark, sheet) for mark in marks if mark[:2] != mark[2:]]


def dividing_lines(grid: CardGrid) -> list[Mark]:
    """For cards that reach the paper's edge, and have their margins inside them."""
    width, height = grid.sheet
    lines: list[Mark] = [(0, grid.y(row), width, grid.y(row)) for row in range(1, grid.down)]
    lines += [(grid.x(column), 0, grid.x(column), height) for column in range(1, grid.across)]
    return [printable(line, grid.sheet) for line in lines]


def printable(mark: Mark, sheet: Size) -> Mark:
    """A mark cut short at the printable area, with all of its thickness inside."""
    edge = UNPRINTABLE_MM + LINE_MM / 2
    x1, y1, x2, y2 = (min(max(at, edge), sheet[n % 2] - edge) for n, at in enumerate(mark))
    return x1, y1, x2, y2
