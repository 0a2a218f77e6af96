"""WeasyPrint only logs what it cannot draw. This turns its log into problems."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

from weasyprint import LOGGER

from generator.documents import STYLESHEET_MARK
from generator.problems import Position, Problem

LONGEST_QUOTE = 160
MOST_COMPLAINTS = 200
# The loader reports these itself, with their lines.
_REPORTED_ELSEWHERE = (".notdef glyph", "Using fontTools instead")
MARKS = re.compile(re.escape(STYLESHEET_MARK).replace(r"\{\}", r"(\d*)"))
_PLACE = re.compile(r" at (\d+):(\d+)")


@dataclass(frozen=True)
class Complaint:
    said: str
    is_error: bool

    def problem(self, title: str, css: str, sources: Sequence[Position]) -> Problem:
        """`css` is the stylesheet that its line numbers count in."""
        if self.is_error:
            return Problem(
                f"part of '{title}' could not be drawn: {self.said[:LONGEST_QUOTE]}",
                hint="Templates and stylesheets cannot load files or web addresses. "
                "Name pictures and fonts in the YAML.",
            )
        position = self._position(css, sources)
        where = "Check its spelling; not all that a browser knows works on paper."
        return Problem(
            f"a style was not understood: {_PLACE.sub('', self.said)[:LONGEST_QUOTE]}",
            position,
            where if position else "Look for it in your own templates and pictures.",
            "warning",
        )

    def _position(self, css: str, sources: Sequence[Position]) -> Position | None:
        if not (place := _PLACE.search(self.said)):
            return None
        line, column = int(place[1]), int(place[2])
        marks = list(MARKS.finditer(css))
        for start, end in pairwise(marks):
            first, last = (css.count("\n", 0, mark.start()) + 1 for mark in (start, end))
            if start[1] and int(start[1]) < len(sources) and first <= line <= last:
                column -= len(start[0]) if line == first else 0
                return Position(sources[int(start[1])].file, line - first + 1, column)
        return None


@contextmanager
def complaints() -> Iterator[list[Complaint]]:
    heard: list[Complaint] = []

    def listen(record: logging.LogRecord) -> bool:
        complaint = Complaint(record.getMessage(), record.levelno >= logging.ERROR)
        has_room = complaint.is_error or len(heard) < MOST_COMPLAINTS
        is_new = has_room and record.levelno >= logging.WARNING and complaint not in heard
        if is_new and not any(phrase in complaint.said for phrase in _REPORTED_ELSEWHERE):
            heard.append(complaint)
        return True

    LOGGER.addFilter(listen)
    try:
        yield heard
    finally:
        LOGGER.removeFilter(listen)
