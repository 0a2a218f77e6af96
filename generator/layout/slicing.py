"""Cutting running text, with its inline markup, between two words.

A place in the text is a count of its visible characters. That count survives what typesetting
does to text: collapsed spaces, capitals and added hyphens.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.layout.geometry import OBJECT
from generator.layout.markup import clone, empty_copy

_INVISIBLE = re.compile("[\\s\u00ad\u200b\u200e\u200f\u2010]+")
_STRIDE = 256
LONGEST_WORD = 30
"""A longer one is cut where its line ends."""


def visible(text: str) -> int:
    return len(_INVISIBLE.sub("", text.casefold()))


def between_words(element: Element, places: list[int]) -> list[int]:
    """Each place, moved back to the start of the word that it falls in."""
    starts = [0]
    for word in "".join(_runs(element)).split():
        starts.append(starts[-1] + visible(word))
    nearest = (starts[bisect_right(starts, place) - 1] for place in places)
    return [s if p - s <= LONGEST_WORD else p for s, p in zip(nearest, places, strict=True)]


def excerpt(element: Element, start: int, end: float) -> Element:
    """A copy with only the text from `start` up to `end`. Adjoining excerpts lose nothing."""
    return _Excerpt(start, end).of(element)


def _is_object(element: Element) -> bool:
    return element.tag != "br" and not len(element) and not element.text


def _runs(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if _is_object(child):
            yield f" {OBJECT} "
        else:
            yield from " " if child.tag == "br" else _runs(child)
        yield child.tail or ""


class _Excerpt:
    def __init__(self, start: int, end: float) -> None:
        self.start, self.end = start, end
        self.place = 0

    def of(self, element: Element) -> Element:
        copy = empty_copy(element, continued=self.place < self.start)
        copy.text = self._text(element.text)
        for child in element:
            kept = self._child(child)
            tail = self._text(child.tail)
            if kept is not None:
                kept.tail = tail
                copy.append(kept)
            elif len(copy):
                copy[-1].tail = (copy[-1].tail or "") + tail
            else:
                copy.text += tail
        return copy

    def _child(self, child: Element) -> Element | None:
        before = self.place
        if child.tag == "br":
            return clone(child) if self.start < before < self.end else None
        if _is_object(child):
            self.place += 1
            return clone(child) if self.start <= before < self.end else None
        kept = self.of(child)
        return kept if before < self.end and self.place > self.start else None

    def _text(self, text: str | None) -> str:
        text, kept = text or "", []
        for offset in range(0, len(text), _STRIDE):
            stretch = text[offset : offset + _STRIDE]
            if self.place >= self.end:
                break
            if (after := self.place + visible(stretch)) < self.start:
                self.place = after
                continue
            for character in stretch:
                if self.start <= self.place < self.end:
                    kept.append(character)
                self.place += visible(character)
        return "".join(kept)
