"""Places cards of one size on sheets, in each of the ways that `--cards` offers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from generator.documents import Edge
from generator.layout.flows import Flow
from generator.layout.grid import (
    CROSS_ARM_MM,
    ROUNDING_MM,
    Box,
    CardGrid,
    cut_marks,
    dividing_lines,
    grid_for,
    misfit,
    printable,
)
from generator.layout.sheets import Mark, PlacedFace, PrintSheet, Size, as_reverse
from generator.options import UNPRINTABLE_MM, PrintOptions
from generator.problems import KitbagError
from generator.units import MM_PER_INCH

BLEED_MM = MM_PER_INCH / 8

Side = tuple[Flow, Element]
Leaf = tuple[PrintSheet, PrintSheet | None]
"""One piece of paper: its front, and its back if it has one."""


@dataclass(frozen=True)
class Cutout:
    """One physical card."""

    number: int
    front: Side
    back: Side | None

    @property
    def size(self) -> Size:
        return self.front[0].size

    def front_at(self, x: float, y: float) -> PlacedFace:
        return PlacedFace(*self.front, x, y, self.number)

    def back_at(self, x: float, y: float, upside_down: bool = False) -> list[PlacedFace]:
        return [PlacedFace(*self.back, x, y, self.number, True, upside_down)] if self.back else []


def card_leaves(cards: list[Cutout], options: PrintOptions, edge: Edge | None) -> Iterator[Leaf]:
    flow, has_backs = cards[0].front[0], any(card.back for card in cards)
    if not flow.follows_paper and (problem := misfit(flow.title, flow.size, has_backs, options)):
        raise KitbagError(problem)
    if options.cards == "shop":
        yield from (_for_shop(card, has_backs) for card in cards)
        return
    folded = has_backs and options.cards == "fold"
    margin = 0 if flow.follows_paper else UNPRINTABLE_MM
    grid = grid_for(flow.size, options, folded, margin)
    if grid is None:
        # A card as big as the paper cannot be folded. Its two sheets are put back to back.
        sides = (side for card in cards for side in (card.front_at(0, 0), *card.back_at(0, 0)))
        yield from ((PrintSheet(flow.size, [side]), None) for side in sides)
        return
    for start in range(0, len(cards), grid.count):
        batch = cards[start : start + grid.count]
        cuts = _cuts(batch, grid, is_precut=bool(options.grid) and not folded)
        if folded:
            yield _to_fold(batch, grid, cuts), None
        else:
            backs = _backs(batch, grid, edge, options.back_offset) if has_backs and edge else None
            fronts = [card.front_at(*grid.corner(slot)) for slot, card in enumerate(batch)]
            yield PrintSheet(grid.sheet, fronts, cuts), backs


def _cuts(cards: list[Cutout], grid: CardGrid, is_precut: bool) -> list[Mark]:
    if cards[0].front[0].follows_paper:
        return dividing_lines(grid)
    if is_precut and grid.fits(UNPRINTABLE_MM + CROSS_ARM_MM):
        # No knife takes the marks off pre-cut cards, so none touches one, even an unused one.
        return cut_marks([grid.box(slot) for slot in range(grid.count)], grid.sheet, along=0)
    pieces = (_pieces(grid.box(slot), card.size) for slot, card in enumerate(cards))
    return cut_marks([piece for each in pieces for piece in each], grid.sheet)


def _pieces(cell: Box, card: Size) -> list[Box]:
    """What is cut out of a cell: all of it, or each side if they fold together across a gap."""
    (left, top, right, bottom), (width, height) = cell, card
    if max(right - left - 2 * width, bottom - top - 2 * height) < ROUNDING_MM:
        return [cell]
    return [
        (left, top, left + width, top + height),
        (right - width, bottom - height, right, bottom),
    ]


def _backs(
    cards: list[Cutout], grid: CardGrid, edge: Edge, offset: tuple[float, float]
) -> PrintSheet:
    """With no marks: a printer that misses by a little would leave them on the cards."""
    sheet = PrintSheet(grid.sheet)
    for slot, card in enumerate(cards):
        x, y = grid.corner(slot)
        sheet.placed += card.back_at(grid.sheet[0] - x - grid.cell[0], y)
    # The offset is the printer's, so it follows the page, whichever way up the cards are.
    turned = as_reverse(sheet, edge).placed
    sheet.placed = [replace(p, x=p.x + offset[0], y=p.y + offset[1]) for p in turned]
    return sheet


def _to_fold(cards: list[Cutout], grid: CardGrid, cuts: list[Mark]) -> PrintSheet:
    sheet = PrintSheet(grid.sheet, cuts=cuts)
    for slot, card in enumerate(cards):
        (left, top, right, bottom), (width, height) = grid.box(slot), card.size
        if grid.cell[0] > width:
            sheet.placed += card.front_at(left, top), *card.back_at(right - width, top)
            fold = ((left + right) / 2, top, (left + right) / 2, bottom)
        else:
            # Head to head, like a tent: both sides are upright once it is folded.
            back = card.back_at(left, top, upside_down=True)
            sheet.placed += card.front_at(left, bottom - height), *back
            fold = (left, (top + bottom) / 2, right, (top + bottom) / 2)
        sheet.folds.append(printable(fold, grid.sheet))
    return sheet


def _for_shop(card: Cutout, has_backs: bool) -> Leaf:
    size = (card.size[0] + 2 * BLEED_MM, card.size[1] + 2 * BLEED_MM)
    front = PrintSheet(size, [card.front_at(BLEED_MM, BLEED_MM)], bleed=BLEED_MM)
    back = PrintSheet(size, card.back_at(BLEED_MM, BLEED_MM), bleed=BLEED_MM)
    return front, back if has_backs else None
