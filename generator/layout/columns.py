"""Pieces side by side."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from xml.etree.ElementTree import Element

from generator.layout.geometry import TOLERANCE
from generator.layout.markup import empty_copy
from generator.layout.pieces import Cut, Piece
from generator.layout.stack import Stack

TALLER_THAN_ANY_PAGE = 2000


@dataclass(frozen=True, kw_only=True)
class Row(Piece):
    """Columns or table cells. Each is cut by itself, and continues in its own column."""

    element: Element | None
    """None for one row of a wrapping container, whose cells go straight into it."""
    cells: tuple[Piece, ...]
    frame: float = 0.0
    continued: bool = False

    @cached_property
    def _tallest(self) -> float:
        return max(cell.height for cell in self.cells)

    @property
    def height(self) -> float:
        return self.frame + self._tallest

    @property
    def max_growth(self) -> float:
        reaches = [cell.height + cell.max_growth for cell in self.cells]
        if inf in reaches:
            return inf
        return max(reaches) - self._tallest

    def _split(self, room: float, must: bool) -> Cut:
        heads, tails = [], []
        for cell in self.cells:
            head, tail = cell.cut(room - self.frame, must)
            if head is None:
                return None, self
            heads.append(head)
            tails.append(tail)
        if not any(tails):
            return replace(self, cells=tuple(heads)), None
        rest = tuple(
            tail or _empty_cell(cell) for cell, tail in zip(self.cells, tails, strict=True)
        )
        return replace(self, cells=tuple(heads)), replace(self, cells=rest, continued=True)

    def fill(self, extra: float) -> Piece:
        target = self._tallest + extra
        return replace(self, cells=tuple(cell.fill(target - cell.height) for cell in self.cells))

    def build(self) -> list[Element]:
        cells = [element for cell in self.cells for element in cell.build()]
        if self.element is None:
            return cells
        element = empty_copy(self.element, self.continued)
        element.extend(cells)
        return [element]


def _empty_cell(cell: Piece) -> Piece:
    """An empty cell in place of a finished one, without repeating its picture or field."""
    element = cell.element if isinstance(cell, Stack) else cell.build()[0]
    kept = {key: value for key, value in element.items() if key in ("class", "style", "colspan")}
    place = Element("div" if element.tag == "img" else element.tag, kept)
    return Stack(element=place, children=(), continued=True)


@dataclass(frozen=True, kw_only=True)
class Poured(Piece):
    """One run of content, measured at a column's width and poured through even columns."""

    element: Element
    content: Piece
    count: int
    fillers: tuple[Piece, ...] = ()
    """For each column, something to write on if there is room at its foot."""

    @cached_property
    def _balanced(self) -> Row:
        short, tall = self.content.height / self.count - 1, self.content.height
        best = self._row([self.content])
        while tall - short > 1:
            middle = (short + tall) / 2
            row, rest = self._pour(middle, must=False)
            if row and not rest:
                best, tall = row, middle
            else:
                short = middle
        return best

    def _pour(self, room: float, must: bool) -> tuple[Row | None, Piece | None]:
        cells: list[Piece] = []
        rest: Piece | None = self.content
        while rest and len(cells) < self.count:
            head, rest = rest.cut(room, must)
            if head is None:
                break
            cells.append(head)
        return self._row(cells) if cells else None, rest

    def _row(self, cells: list[Piece]) -> Row:
        empty = [_empty_cell(self.content)] * (self.count - len(cells))
        return Row(element=self.element, cells=(*cells, *empty), gap=self.gap)

    @property
    def height(self) -> float:
        # Balancing all that is left, for each page of a long text, would take quadratic time.
        even = self.content.height / self.count
        return even if even > TALLER_THAN_ANY_PAGE else self._balanced.height

    @property
    def max_growth(self) -> float:
        return inf if self.fillers else self._balanced.max_growth

    def _split(self, room: float, must: bool) -> Cut:
        row, rest = self._pour(room, must)
        if row is None or (row.height > room + TOLERANCE and not must):
            return None, self
        return row, rest and replace(self, content=rest)

    def fill(self, extra: float) -> Piece:
        row = self._balanced
        target = row.height + extra
        cells = list(row.cells)
        for index, (cell, filler) in enumerate(zip(row.cells, self.fillers, strict=False)):
            if isinstance(cell, Stack):
                longer = cell.plus(filler)
                cells[index] = longer if longer.height <= target else cell
        filled = replace(row, cells=tuple(cells))
        return filled.fill(target - filled.height)

    def build(self) -> list[Element]:
        return self._balanced.build()
