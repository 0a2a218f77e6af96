"""Measured content that can be cut to fit a height, stretched to fill one, and rebuilt as HTML."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from math import inf
from xml.etree.ElementTree import Element

from generator.layout.geometry import MM, TOLERANCE, TextLine
from generator.layout.markup import add_style, clone
from generator.layout.slicing import between_words, excerpt, visible

FEWEST_LINES = 2
"""A paragraph leaves no single line at the foot or head of a column."""
MOST_LINES_GIVEN_UP = 3


@dataclass(frozen=True, kw_only=True)
class Piece:
    gap: float = 0.0
    """The space above it, unless it comes first."""
    keep_whole: bool = False
    keep_with_next: bool = False

    @property
    def height(self) -> float:
        raise NotImplementedError

    @property
    def max_growth(self) -> float:
        """How much taller it can usefully get."""
        return 0.0

    def cut(self, room: float, must: bool = False) -> Cut:
        """What fits in `room`, and the rest. With `must`, the first part is never nothing."""
        if self.height <= room + TOLERANCE:
            return self, None
        if self.keep_whole and not must:
            return None, self
        return self._split(room, must)

    def _split(self, room: float, must: bool) -> Cut:
        return (self, None) if must else (None, self)

    def fill(self, extra: float) -> Piece:
        """This piece, up to `extra` taller."""
        return self

    def build(self) -> list[Element]:
        raise NotImplementedError


Cut = tuple[Piece | None, Piece | None]


@dataclass(frozen=True, kw_only=True)
class Solid(Piece):
    """A picture, a writing line, or anything else that is not cut."""

    element: Element
    size: float

    @property
    def height(self) -> float:
        return self.size

    def build(self) -> list[Element]:
        return [clone(self.element)]


@dataclass(frozen=True, kw_only=True)
class Growing(Piece):
    """A frame or table row that takes up spare height."""

    inner: Piece
    most: float
    step: float = 0.0
    added: float = 0.0

    @property
    def height(self) -> float:
        return self.inner.height + self.added

    @property
    def max_growth(self) -> float:
        return self.most - self.added

    def _split(self, room: float, must: bool) -> Cut:
        head, tail = self.inner.cut(room, must)
        return head and replace(self, inner=head), tail and replace(self, inner=tail)

    def fill(self, extra: float) -> Piece:
        taken = min(extra, self.max_growth)
        return replace(self, added=self.added + (taken - taken % self.step if self.step else taken))

    def build(self) -> list[Element]:
        elements = self.inner.build()
        largest = float(elements[0].get("data-scales", 0)) * MM
        if self.added or largest:
            add_style(elements[0], f"height:{self.height:.2f}px")
        if largest:
            add_style(elements[0], f"font-size:{min(self.height, largest):.2f}px")
        return elements


@dataclass(frozen=True, kw_only=True)
class Padded(Growing):
    """A block that takes all spare height, and leaves blank what its contents cannot use."""

    most: float = inf
    share_above: float
    fills: bool = False
    """Whether it is built that tall, so that what follows it stands at the bottom."""

    def _split(self, room: float, must: bool) -> Cut:
        return Growing._split(self, room, must) if self.fills else self.inner.cut(room, must)

    def fill(self, extra: float) -> Piece:
        inner = self.inner.fill(extra)
        return replace(self, inner=inner, added=max(self.height + extra - inner.height, 0))

    def build(self) -> list[Element]:
        elements = self.inner.build()
        if above := self.added * self.share_above:
            add_style(elements[0], f"padding-top:{above:.1f}px")
        if self.fills and (below := self.added - above) > 1:
            add_style(elements[0], f"padding-bottom:{below - 0.2:.1f}px")
        return elements


@dataclass(frozen=True)
class Paragraph:
    """Running text, and where its lines end."""

    element: Element
    lines: tuple[TextLine, ...]
    frame: float
    """Its padding and borders."""

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(visible(line.text) for line in self.lines[:-1])]

    @cached_property
    def places(self) -> list[int]:
        """Where the text is cut before each line."""
        return between_words(self.element, self._line_starts)

    def starts_word(self, line: int) -> bool:
        return self.places[line] == self._line_starts[line]


@dataclass(frozen=True, kw_only=True)
class ParagraphLines(Piece):
    """Some lines of a paragraph."""

    paragraph: Paragraph
    start: int
    end: int

    @property
    def height(self) -> float:
        return self._height_to(self.end)

    def _height_to(self, end: int) -> float:
        lines = self.paragraph.lines
        return lines[end - 1].bottom - lines[self.start].top + self.paragraph.frame

    def _split(self, room: float, must: bool) -> Cut:
        end = self.start
        while end < self.end - FEWEST_LINES and self._height_to(end + 1) <= room + TOLERANCE:
            end += 1
        if end - self.start < FEWEST_LINES and not must:
            return None, self
        # A cut within a word would move that word, and make all the lines after it wrap anew.
        earliest = max(end - MOST_LINES_GIVEN_UP, self.start + FEWEST_LINES)
        clean = (each for each in range(end, earliest - 1, -1) if self.paragraph.starts_word(each))
        end = max(next(clean, end), self.start + 1)
        if end == self.end:
            return self, None
        return replace(self, end=end), replace(self, start=end)

    def build(self) -> list[Element]:
        paragraph = self.paragraph
        is_last = self.end == len(paragraph.lines)
        if self.start == 0 and is_last:
            return [clone(paragraph.element)]
        end = inf if is_last else paragraph.places[self.end]
        part = excerpt(paragraph.element, paragraph.places[self.start], end)
        if not is_last and paragraph.starts_word(self.end):
            # So that justified text can keep its last line full.
            part.set("data-runs-on", "")
        return [part]
