"""Turns measured HTML into pieces. It goes by geometry alone, so it works for any template."""

from dataclasses import dataclass, replace
from math import inf
from xml.etree.ElementTree import Element

from generator.layout.columns import Poured, Row
from generator.layout.dealing import Dealt
from generator.layout.flows import Flow
from generator.layout.geometry import MM, Geometry, TextLine
from generator.layout.markup import is_filled
from generator.layout.pictures import Wrapped, fitted, is_fitted, least_height
from generator.layout.pieces import Growing, Padded, Paragraph, ParagraphLines, Piece, Solid
from generator.layout.stack import SpareRow, Stack
from generator.options import PAPER_MM

USUAL_SPREAD_MM = 4
LEAST_SPARE_MM = 2
LAST_RANK = 2
MOST_OF_ROOM = 0.85
CENTRED = "centred"
ABOVE_MIDDLE = 0.47
"""The share of the blank above a centred block. With exactly half, it looks too low."""


def optional_rank(element: Element) -> float:
    """`data-optional="1"` is the first to go when room is short, and a bare one is rank 2."""
    rank = element.get("data-optional")
    return inf if rank is None else 1 if rank == "1" else LAST_RANK


@dataclass(frozen=True)
class PieceReader:
    flow: Flow
    geometry: Geometry
    tallest_kept: float
    """Keeping a taller block whole would leave too big a hole behind it."""
    dropped: int = 0
    """Leave out what is optional up to this rank."""
    tallest_picture: float = 0.0
    """For those with `data-fit`, where that is more than their least."""
    room: float = inf
    """The height for text on a later face."""

    @property
    def least_picture(self) -> float:
        """A tall head and foot may leave less than a picture's usual share."""
        return min(least_height(self.flow), MOST_OF_ROOM * max(self.room, 1))

    def piece(self, element: Element) -> Piece:
        extent = self.geometry[element]
        piece = self._structure(element)
        if (most := element.get("data-grow")) is not None:
            step = float(element.get("data-step", 0)) * MM
            piece = Growing(
                inner=piece, most=float(most) * MM * self.flow.give if most else inf, step=step
            )
        if "data-rest" in element.attrib:
            is_centred = CENTRED in element.get("class", "").split()
            fills = element.get("data-rest") == "fill"
            piece = Padded(inner=piece, share_above=ABOVE_MIDDLE * is_centred, fills=fills)
        return replace(
            piece,
            keep_whole=extent.keep_whole and piece.height <= self.tallest_kept,
            keep_with_next=extent.keep_with_next,
        )

    def _structure(self, element: Element) -> Piece:
        extent = self.geometry[element]
        if is_fitted(element):
            tallest = max(self.tallest_picture, self.least_picture)
            return fitted(element, extent.height, tallest)
        if "data-wrap" in element.attrib and self._is_wrapped(element):
            picture, text = map(self.piece, element)
            return Wrapped(element=element, picture=picture, text=text)
        if extent.lines:
            return self._running_text(element)
        blocks = [
            child
            for child in element
            if child in self.geometry and self.geometry[child].in_flow and child.tag != "colgroup"
        ]
        inline = (child for child in element if child not in self.geometry)
        if any(
            self.geometry[x].lines for child in inline for x in child.iter() if x in self.geometry
        ):
            return self._running_text(element)
        if not blocks:
            return Solid(element=element, size=extent.height)
        if "data-pour" in element.attrib:
            return self._poured(element, blocks)
        bands = self._bands(blocks)
        if len(bands) == 1 and len(element) == len(blocks) > 1:
            return self._row(element, blocks, extent.height)
        return self._stack(element, bands)

    def _is_wrapped(self, element: Element) -> bool:
        in_flow = [each in self.geometry and self.geometry[each].in_flow for each in element]
        return in_flow == [False, True] and element[0] in self.geometry

    def _poured(self, element: Element, columns: list[Element]) -> Piece:
        """The first column holds the content, and the last any fillers."""
        # Columns that wrapped under the first had no room beside it.
        columns = [x for x in columns if self.geometry[x].top < self.geometry[columns[0]].top + 1]
        content, count = self.piece(columns[0]), len(columns)
        last = list(columns[-1]) if count > 1 else []
        gap = self.geometry[last[-1]].margin_top if last else 0
        if element.get("data-pour") != "deal" or not isinstance(content, Stack):
            fillers = tuple(replace(self.piece(filler), gap=gap) for filler in last)
            return Poured(element=element, content=content, count=count, fillers=fillers)
        # The first of several blocks has no gap above it, and a lone spare is a first.
        gap = max([gap, *(block.gap for block in content.children)])
        spares = tuple(replace(self.piece(spare), gap=gap) for spare in last)
        # A4 gets the same spares as Letter, and so the same fields.
        reserved = max(self.flow.size[1] - PAPER_MM["letter"][1], 0) * MM
        return Dealt(
            element=element, content=content, count=count, spares=spares, reserved=reserved
        )

    def _running_text(self, element: Element) -> Piece:
        height = self.geometry[element].height
        blocks = (self.geometry[each] for each in element.iter() if each in self.geometry)
        lines: list[TextLine] = []
        for line in sorted((x for block in blocks for x in block.lines), key=lambda x: x.top):
            if lines and line.top < lines[-1].bottom - 1:
                last = lines.pop()
                line = TextLine(last.top, max(last.bottom, line.bottom), last.text + line.text)
            lines.append(line)
        if len(lines) == 1:
            return Solid(element=element, size=height)
        frame = height - (lines[-1].bottom - lines[0].top)
        return ParagraphLines(
            paragraph=Paragraph(element, tuple(lines), frame), start=0, end=len(lines)
        )

    def _bands(self, blocks: list[Element]) -> list[list[Element]]:
        """Blocks grouped by which stand side by side."""
        bands: list[list[Element]] = []
        bottom = -inf
        for block in blocks:
            extent = self.geometry[block]
            if extent.top < bottom - 1:
                bands[-1].append(block)
            else:
                bands.append([block])
            bottom = max(bottom, extent.bottom)
        return bands

    def _row(self, element: Element | None, cells: list[Element], height: float) -> Row:
        frame = max(height - max(self.geometry[cell].height for cell in cells), 0)
        return Row(element=element, cells=tuple(map(self.piece, cells)), frame=frame)

    def _repeats(self, child: Element) -> bool:
        """Whether it stands above each part of its table. Tall headings would leave no room."""
        if child.tag == "thead" and child in self.geometry:
            return self.geometry[child].height <= self.tallest_kept / 2
        return child.tag == "colgroup"

    def _stack(self, element: Element, bands: list[list[Element]]) -> Stack:
        children: list[Piece] = []
        fillers: list[Piece] = []
        spare = None
        frame = self.geometry[element].height
        above = None
        repeats = tuple(filter(self._repeats, element))
        for band in bands:
            first = band[0]
            top = min(self.geometry[each].top for each in band)
            bottom = max(self.geometry[each].bottom for each in band)
            gap = 0.0 if above is None else top - above
            above = bottom
            if first in repeats:
                continue
            # A lone table cell is drawn taller than it is, and the rest belongs to its row.
            frame -= gap + (bottom - top if len(band) > 1 else self.geometry[first].height)
            if (number := first.get("data-spare")) is not None:
                spare = SpareRow(first, max(gap + bottom - top, LEAST_SPARE_MM * MM), int(number))
            elif "data-filler" in first.attrib and not is_filled(first):
                fillers.append(replace(self.piece(first), gap=gap))
            elif len(band) > 1:
                children.append(replace(self._row(None, band, bottom - top), gap=gap))
            elif optional_rank(first) > self.dropped or is_filled(first):
                children.append(replace(self.piece(first), gap=gap))
        placed = {each for band in bands for each in band}
        return Stack(
            element=element,
            children=tuple(children),
            frame=frame,
            repeats=repeats,
            floats=tuple(
                (place, child)
                for place, child in enumerate(element)
                if child not in placed and child not in repeats
            ),
            spare=spare,
            fillers=tuple(fillers),
            spread=float(element.get("data-spread") or USUAL_SPREAD_MM) * MM * self.flow.give
            if "data-spread" in element.attrib
            else 0,
        )
