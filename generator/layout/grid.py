"""How many cards of a size go on a sheet, and where they lie and are cut."""

from dataclasses import dataclass

from generator.layout.sheets import LINE_MM, Mark, Size
from generator.options import PAPER_MM, PAPER_NAMES, UNPRINTABLE_MM, PrintOptions
from generator.problems import Position, Problem

ROUNDING_MM = 1e-6
LARGEST_SHOP_CARD_MM = 1000
CROSS_ARM_MM = 2.0
OUTER_ARM_MM = 8.0


@dataclass(frozen=True)
class CardGrid:
    """Cells that touch, so that one cut parts two cards. It is centred on the sheet."""

    sheet: Size
    cell: Size
    across: int
    down: int

    @property
    def count(self) -> int:
        return self.across * self.down

    def x(self, column: float) -> float:
        return self.sheet[0] / 2 + (column - self.across / 2) * self.cell[0]

    def y(self, row: float) -> float:
        return self.sheet[1] / 2 + (row - self.down / 2) * self.cell[1]

    def corner(self, slot: int) -> tuple[float, float]:
        row, column = divmod(slot, self.across)
        return self.x(column), self.y(row)


def grid_for(
    card: Size, paper: Size, folded: bool, margin: float = UNPRINTABLE_MM
) -> CardGrid | None:
    """The fullest sheet, upright if that is as good. None if not even one card fits.

    A folded card's cell holds both its sides: beside each other, or failing that one on the other.
    """
    width, height = card
    for cell in [(2 * width, height), (width, 2 * height)] if folded else [card]:
        grids = [_filled(sheet, cell, margin) for sheet in (paper, (paper[1], paper[0]))]
        if (best := max(grids, key=lambda grid: grid.count)).count:
            return best
    return None


def _filled(sheet: Size, cell: Size, margin: float) -> CardGrid:
    across, down = (int((sheet[n] - 2 * margin + ROUNDING_MM) / cell[n]) for n in (0, 1))
    return CardGrid(sheet, cell, across, down)


def misfit(
    title: str, card: Size, has_backs: bool, options: PrintOptions, at: Position | None = None
) -> Problem | None:
    """Why cards of this size cannot be printed, if they cannot."""
    paper, name = PAPER_MM[options.paper], PAPER_NAMES[options.paper]
    said = f"the cards of '{title}' are {card[0]:g} × {card[1]:g} mm"
    if max(card) > LARGEST_SHOP_CARD_MM:
        hint = f"Give the size in millimetres, up to {LARGEST_SHOP_CARD_MM} each way."
        return Problem(f"{said}, and do not fit any paper", at, hint)
    if options.cards == "shop":
        return None
    if not grid_for(card, paper, folded=False):
        width, height = (side - 2 * UNPRINTABLE_MM for side in paper)
        hint = f"Make them at most {width:g} × {height:g} mm, or build with --cards shop."
        return Problem(f"{said}, and do not fit on {name} paper", at, hint)
    if options.cards == "fold" and has_backs and not grid_for(card, paper, folded=True):
        hint = "Make them smaller, or build with --cards duplex and turn the paper over by hand."
        return Problem(
            f"{said}, and a front and back do not fit together on {name} paper", at, hint
        )
    return None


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
