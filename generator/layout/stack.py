"""Pieces one above another."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from xml.etree.ElementTree import Element

from generator.blocks.field_names import ROW_NUMBER
from generator.layout.geometry import TOLERANCE
from generator.layout.markup import add_style, clone, empty_copy
from generator.layout.pieces import Cut, Piece, Solid

OWN_SHARE = 0.5
"""Of the room that fillers leave, this much may go to what stands above them."""


@dataclass(frozen=True)
class SpareRow:
    """A writing line or blank row that repeats to fill the page."""

    element: Element
    height: float
    next_number: int

    def row(self, offset: int) -> Piece:
        number = str(self.next_number + offset)
        row = clone(self.element)
        del row.attrib["data-spare"]
        for each in row.iter():
            for name in ("data-field", "title"):
                if ROW_NUMBER in (value := each.get(name, "")):
                    each.set(name, number.join(value.rsplit(ROW_NUMBER, 1)))
            if each.text == ROW_NUMBER:
                each.text = number
        return Solid(element=row, size=self.height)


@dataclass(frozen=True, kw_only=True)
class Stack(Piece):
    element: Element
    children: tuple[Piece, ...]
    frame: float = 0.0
    """Its padding and borders, and the height of what `repeats`."""
    repeats: tuple[Element, ...] = ()
    """A table's headings, which stand above each part of it."""
    floats: tuple[tuple[int, Element], ...] = ()
    """Floated and positioned children, with their places. They stay with the first part."""
    spare: SpareRow | None = None
    fillers: tuple[Piece, ...] = ()
    """Extras to end it with, each if there is still room."""
    spread: float = 0.0
    """How far each gap may widen, once the children have grown all they can."""
    added_gap: float = 0.0
    continued: bool = False

    @cached_property
    def height(self) -> float:
        gaps = sum(child.gap for child in self.children[1:]) + self._open_gaps * self.added_gap
        return self.frame + gaps + sum(child.height for child in self.children)

    @property
    def max_growth(self) -> float:
        if self.spare or self.fillers:
            return inf
        return sum(child.max_growth for child in self.children) + self._gap_growth

    def plus(self, child: Piece) -> "Stack":
        return replace(self, children=(*self.children, child))

    @property
    def _open_gaps(self) -> int:
        """The gaps that may widen. A heading stays close to what follows it."""
        return sum(not child.keep_with_next for child in self.children[:-1])

    @property
    def _gap_growth(self) -> float:
        return self._open_gaps * (self.spread - self.added_gap)

    def _split(self, room: float, must: bool) -> Cut:
        children = self.children
        if not children:
            return super()._split(room, must)
        left = room - self.frame
        index = 0
        while index + 1 < len(children) and children[index].height <= left + TOLERANCE:
            left -= children[index].height + children[index + 1].gap
            index += 1
        head, tail = children[index].cut(left, must and index == 0)
        if head is None:
            stop = index
            while stop and children[stop - 1].keep_with_next:
                stop -= 1
            if stop or not must:
                return self._parts(children[:stop], children[stop:]) if stop else (None, self)
            # Only headings fit, on an empty page: keep what can be kept with them.
            head, tail = children[index].cut(left, must=True)
            if head is None or head.height > left + TOLERANCE:
                return self._parts(children[:index], children[index:])
        rest = children[index + 1 :]
        return self._parts((*children[:index], head), (tail, *rest) if tail else rest)

    def _parts(self, head: tuple[Piece, ...], tail: tuple[Piece, ...]) -> Cut:
        if not tail:
            return replace(self, children=head), None
        return (
            replace(self, children=head, spare=None, fillers=()),
            replace(self, children=tail, floats=(), continued=True),
        )

    def fill(self, extra: float) -> Piece:
        if self.spare:
            count = int((extra + TOLERANCE) // self.spare.height)
            rows = tuple(self.spare.row(offset) for offset in range(count))
            return replace(self, children=self.children + rows, spare=None)
        if self.fillers:
            return self._with_fillers(extra)
        shared = replace(self, children=self._share(extra))
        left = extra - (shared.height - self.height)
        if left <= TOLERANCE or not self._gap_growth:
            return shared
        return replace(
            shared, added_gap=self.added_gap + min(left, self._gap_growth) / self._open_gaps
        )

    def _with_fillers(self, extra: float) -> Piece:
        bare, added = replace(self, fillers=()), list[Piece]()
        for filler in self.fillers:
            needed = filler.gap + filler.height
            if needed <= extra and not (filler.max_growth == bare.max_growth == inf):
                added.append(filler)
                extra -= needed
        # Writing lines would take all the room, and leave what stands above them cramped.
        own = min(bare.max_growth, extra * OWN_SHARE) if added else 0
        grown = bare._share(own) if own else bare.children
        longer = replace(bare, children=(*grown, *added))
        return longer.fill(extra - (replace(bare, children=grown).height - bare.height))

    def _share(self, extra: float) -> tuple[Piece, ...]:
        """Writing room comes first. Failing that, each child grows in proportion to its limit."""
        limits = [child.max_growth for child in self.children]
        if inf in limits:
            weights = [float(max_growth == inf) for max_growth in limits]
            wanted = sum(weights)
        else:
            weights, wanted = limits, self.max_growth
        filled = []
        for child, weight in zip(self.children, weights, strict=True):
            grown = child.fill(max(extra, 0) * weight / wanted if weight else 0)
            extra -= grown.height - child.height
            wanted -= weight
            filled.append(grown)
        return tuple(filled)

    def build(self) -> list[Element]:
        element = empty_copy(self.element, self.continued)
        element.extend(clone(each) for each in self.repeats)
        for index, child in enumerate(self.children):
            built = child.build()
            for each in built:
                if index and self.added_gap and not self.children[index - 1].keep_with_next:
                    add_style(each, f"margin-top:{child.gap + self.added_gap:.2f}px")
                elif self.continued and not index:
                    add_style(each, "margin-top:0")
            element.extend(built)
        for place, floated in self.floats:
            element.insert(place, clone(floated))
        return [element]
