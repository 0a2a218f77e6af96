"""Where to cut and fold."""

from generator.layout.grid import CardGrid
from generator.layout.sheets import Mark, Size
from generator.options import UNPRINTABLE_MM

LINE_MM = 0.15
CROSS_ARM_MM = 2.0
OUTER_ARM_MM = 8.0


def cut_marks(grid: CardGrid, filled: int) -> list[Mark]:
    """A cross at every corner of every card, whose arms are longer outside the cards.

    Marks in the margin alone would leave with the first strip cut off, and some sheets have no
    margin to spare. Each strip keeps its half of a cross.
    """
    cells = {divmod(slot, grid.across) for slot in range(filled)}
    corners = {(r + down, c + across) for r, c in cells for down in (0, 1) for across in (0, 1)}

    def arm(*beside: tuple[int, int]) -> float:
        return CROSS_ARM_MM if cells.intersection(beside) else OUTER_ARM_MM

    marks = []
    for r, c in sorted(corners):
        x, y = grid.x(c), grid.y(r)
        marks.append((x - arm((r - 1, c - 1), (r, c - 1)), y, x + arm((r - 1, c), (r, c)), y))
        marks.append((x, y - arm((r - 1, c - 1), (r - 1, c)), x, y + arm((r, c - 1), (r, c))))
    return [printable(mark, grid.sheet) for mark in marks]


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
