"""Fitting a field's text into its area."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.forms.blanks import Area, PlacedBlank
from generator.forms.font import field_font

LEADING = 1.17
INSET = 2.0
"""The room that viewers leave at a field's sides."""
WIDER_FONT = 1.2
"""Browsers show a field in a font of their own, which is this much wider."""
SIZE_STEP = 0.5


@dataclass(frozen=True)
class FittedText:
    area: Area
    size: float
    multiline: bool
    lines: tuple[str, ...] = ()
    """The value as it is drawn. Empty if it cannot be, and then the page's own text stays."""
    inset: float = INSET


def value_of(blank: PlacedBlank) -> str:
    return blank.text.strip()


def fit_text(blank: PlacedBlank, smallest: float) -> FittedText:
    """The largest type that leaves room for a browser's font, or else for ours."""
    value, (width, height) = value_of(blank), blank.size_of(blank.area)
    largest = max(round(min(blank.style.size, height / LEADING), 1), smallest)
    is_tall = blank.kind == "lines" or blank.size_of(blank.line)[1] >= 2 * largest * LEADING + INSET

    def fitted(size: float, multiline: bool, lines: list[str], inset: float) -> FittedText:
        return FittedText(
            blank.area if multiline else blank.line, size, multiline, (*lines,), inset
        )

    if value and all(character in field_font().widths for character in "".join(value.split())):
        for size, widening, inset in _attempts(largest, smallest):
            room = (width - 2 * inset) / size
            needed = len(_wrap(value, room / widening))
            if needed == 1 or needed * size * LEADING <= height + SIZE_STEP:
                return fitted(size, is_tall or needed > 1, _wrap(value, room), inset)
    return fitted(largest, is_tall or "\n" in value, [], INSET)


def _attempts(largest: float, smallest: float) -> Iterator[tuple[float, float, float]]:
    steps = range(int((largest - smallest) / SIZE_STEP) + 1)
    yield from ((largest - SIZE_STEP * step, WIDER_FONT, INSET) for step in steps)
    yield from ((smallest, 1, inset) for inset in (INSET, 0))


def _wrap(text: str, room: float) -> list[str]:
    """Lines of at most `room` ems. Unlike ReportLab's own, this also breaks a long word."""
    width = field_font().width
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in re.findall(r"(?:\S|\xa0)+", paragraph):
            if line and width(f"{line} {word}") <= room:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            line = ""
            for character in word:
                if line and width(line + character) > room:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return lines
