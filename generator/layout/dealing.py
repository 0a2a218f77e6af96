"""Deals blocks that are to be cut out, such as timers, into columns by their heights."""

from dataclasses import dataclass, replace
from math import inf
from xml.etree.ElementTree import Element

from generator.blocks.field_names import FieldNames
from generator.layout.columns import Row
from generator.layout.geometry import TOLERANCE
from generator.layout.markup import CONTINUED
from generator.layout.pieces import Cut, Piece
from generator.layout.stack import Stack

FIELDS = "data-fields"
"""On a dealt block: the words that `form.name` was given for its fields."""
_GIVEN_NAME = "data-given-name"


@dataclass(frozen=True, kw_only=True)
class DealtRow(Row):
    """One face of dealt blocks. Spares fill the room left, and none repeats until all are used."""

    spares: tuple[Piece, ...]
    reserved: float

    @property
    def max_growth(self) -> float:
        return inf

    def fill(self, extra: float) -> Piece:
        room, unused, columns = self.height + extra, list(self.spares), []
        for column in self.cells:
            assert isinstance(column, Stack)
            limit = room - self.reserved
            while spare := next((x for x in unused if column.plus(x).height <= limit), None):
                column = column.plus(spare)
                unused = [x for x in unused if x is not spare] or list(self.spares)
            columns.append(self._in_order(column))
        row = Row(element=self.element, cells=tuple(columns), gap=self.gap)
        return row.fill(room - row.height)

    def _in_order(self, column: Stack) -> Stack:
        """Blank cards go from the longest to the shortest, below any others."""
        ranks = {_fields_of(spare): rank for rank, spare in enumerate(self.spares)}
        cards = sorted(column.children, key=lambda card: -ranks.get(_fields_of(card), inf))
        # The first has no gap above it, and so none may have been measured.
        gap = max((card.gap for card in cards), default=0)
        return replace(column, children=tuple(replace(card, gap=gap) for card in cards))


def _fields_of(card: Piece) -> str | None:
    return card.build()[0].get(FIELDS)


@dataclass(frozen=True, kw_only=True)
class Dealt(Piece):
    """The children of `content`, in order, each into the shortest column."""

    element: Element
    content: Stack
    count: int
    spares: tuple[Piece, ...] = ()
    reserved: float = 0.0
    """Height that spares may not use."""

    @property
    def height(self) -> float:
        """It takes all the rest of a face, so it is always cut."""
        return inf

    def _split(self, room: float, must: bool) -> Cut:
        columns = [replace(self.content, children=())] * self.count
        waiting = list(self.content.children)
        while waiting:
            # Of level columns, the first is taken, but the last block ends the last column.
            order = -1 if len(waiting) == 1 and columns[-1].children else 1
            index = min(range(self.count), key=lambda n: (round(columns[n].height), order * n))
            column, tail = columns[index], None
            if column.children:
                fits = column.plus(waiting[0]).height <= room + TOLERANCE
                head = waiting[0] if fits else None
            else:
                head, tail = waiting[0].cut(room - column.height, must and not index)
            if head is None:
                break
            columns[index] = column.plus(head)
            waiting[:1] = [tail] if tail else []
            if tail and index == self.count - 1:
                break
        if waiting and not columns[0].children:
            return None, self
        row = DealtRow(
            element=self.element,
            cells=tuple(columns),
            spares=self.spares,
            reserved=self.reserved,
            gap=self.gap,
        )
        rest = replace(self, content=replace(self.content, children=tuple(waiting)))
        return row, rest if waiting else None


def note_field_names(main: Element) -> None:
    """Records the name that the template gave each dealt block, for `rename_fields`."""
    names = FieldNames()
    for block in main.iterfind(f".//*[@{FIELDS}]"):
        block.set(_GIVEN_NAME, names.name(*block.attrib[FIELDS].split()))


def rename_fields(faces: list[Element]) -> None:
    """Letters the blocks that share a name in their printed order. A spare may be printed twice."""
    names, renamed = FieldNames(), {}
    for block in (each for face in faces for each in face.iterfind(f".//*[@{_GIVEN_NAME}]")):
        given = block.attrib.pop(_GIVEN_NAME)
        if CONTINUED not in block.attrib:
            renamed[given] = names.name(*block.attrib[FIELDS].split())
        for field in block.iterfind(".//*[@data-field]") if renamed[given] != given else ():
            field.set("data-field", renamed[given] + field.attrib["data-field"].removeprefix(given))
