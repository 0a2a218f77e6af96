"""How many cards of a size go on a sheet, and where."""

from dataclasses import dataclass

from generator.layout.sheets import Size
from generator.options import PAPER_MM, PAPER_NAMES, UNPRINTABLE_MM, PrintOptions
from generator.problems import Position, Problem

ROUNDING_MM = 1e-6
LARGEST_SHOP_CARD_MM = 1000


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
