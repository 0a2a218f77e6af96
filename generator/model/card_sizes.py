"""Reads a deck's `size`, `grid` and `gap` as people write them. Results are in millimetres."""

import re
from fractions import Fraction

from generator.names import fold
from generator.units import MM_PER_INCH

HALF_SHEET = "half-sheet"
CARD_MM = {
    "poker": (63.5, 88.9),
    "bridge": (57.2, 88.9),
    "tarot": (69.9, 120.7),
    "index": (76.2, 127.0),
    "mini": (44.45, 63.5),
    "square": (63.5, 63.5),
    "business": (88.9, 50.8),
}
_INCHES = ("in", "inch", "inches", '"', "”", "“", "''", "′′")
_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0} | dict.fromkeys(_INCHES, MM_PER_INCH)
_BY = re.compile(r" ?(?:[x×*]|by) ?")
_LENGTH = re.compile(
    r"(?P<number>(?:[0-9]{1,4}[ -])?[0-9]{1,2}/[1-9][0-9]?|[0-9]{0,4}[.,][0-9]{1,9}|[0-9]{1,4})"
    rf" ?(?P<unit>{'|'.join(_MM_PER_UNIT)})?\.?"
)


def plain(text: str) -> str:
    """Folded, with 2½ as 2 1/2. Folding alone would make it 21/2."""
    return fold(re.sub("(?=[¼-¾⅐-⅞])", " ", text)).replace("⁄", "/")


def card_mm(size: str) -> tuple[float, float] | None:
    """A size's width and height, or None where it has none of its own."""
    sides = _lengths(size)
    return (sides[0], sides[1]) if len(sides) == 2 else CARD_MM.get(size)


def gap_mm(gap: str) -> tuple[float, float] | None:
    """The room between columns and between rows. One length stands for both."""
    lengths = (0.0,) if gap in ("", "0") else _lengths(gap)
    return (lengths[0], lengths[-1]) if len(lengths) in (1, 2) else None


def columns_and_rows(grid: str) -> tuple[int, int] | None:
    counts = re.fullmatch(rf"([1-9][0-9]?){_BY.pattern}([1-9][0-9]?)", plain(grid))
    return (int(counts[1]), int(counts[2])) if counts else None


def _lengths(text: str) -> tuple[float, ...]:
    """Lengths with an x between them, or none if it is anything else. One unit serves for all."""
    written = [_LENGTH.fullmatch(each) for each in _BY.split(plain(text))]
    found = [each for each in written if each]
    units = [each["unit"] for each in found if each["unit"]]
    if len(found) < len(written) or not units:
        return ()
    return tuple(
        round(_number(each["number"]) * _MM_PER_UNIT[each["unit"] or units[0]], 3) for each in found
    )


def _number(text: str) -> float:
    return float(sum(map(Fraction, re.split("[ -]", text.replace(",", ".")))))
