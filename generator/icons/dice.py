"""Dice, as outlines around a number. The set's own are too small to read in text."""

import re
from functools import cache
from typing import Any

from generator.icons.icon import Icon, drawn
from generator.resources import font_files

USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "d%", "dF")
DICE = re.compile(r"([1-9][0-9]?)?d([1-9][0-9]{0,3}|%|f)", re.IGNORECASE)
MOST_IN_A_ROW = 4
"""More dice than this are drawn as a count and one die."""

_SQUARE = "M4.5 2.5h15a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2z"
_KITE = "M12 1 23 10.5V15L12 23 1 15V10.5z"
# Each outline, with the height of its number's middle and the number's type size.
_SHAPES = {
    "4": ("M12 1.6 23 22H1z", 15, 15),
    "6": (_SQUARE, 12, 18),
    "8": ("M12 1 23 12 12 23 1 12z", 12, 16),
    "10": (_KITE, 12.4, 14),
    "%": (_KITE, 12.4, 14),
    "12": ("M12 1 23.1 9.2 18.9 22.4H5.1L.9 9.2z", 13, 14.5),
    "20": ("M12 .9 22.4 6.4V17.6L12 23.1 1.6 17.6V6.4z", 12, 15),
}
_CORNERS = ((7.5, 16.8), (16.5, 7.2), (7.5, 7.2), (16.5, 16.8), (7.5, 12), (16.5, 12))
_FUDGE = '<path d="M6 8.6h7v2H6zM8.5 6.1h2v7h-2zM11 15h7v2h-7z"/>'


def dice_icon(name: str) -> Icon | None:
    if not (dice := DICE.fullmatch(name)):
        return None
    count, (die, width) = int(dice[1] or 1), _die(dice[2].lower())
    start, shapes = 0.0, ""
    if count > MOST_IN_A_ROW:
        start = _width(f"{count}×", 20) + 1
        count, shapes = 1, _lettering(f"{count}×", start / 2, 12, 20)
    for index in range(count):
        shapes += f'<g transform="translate({start + index * width:g})">{die}</g>'
    return drawn(shapes, start + count * width)


def die_face(pips: int) -> Icon:
    places = [*_CORNERS[: pips - pips % 2], *[(12, 12)] * (pips % 2)]
    dots = "".join(f'<circle cx="{x}" cy="{y}" r="1.9"/>' for x, y in places)
    return drawn(_stroked(_SQUARE) + dots)


def _die(sides: str) -> tuple[str, float]:
    """Its shapes and its width."""
    if sides == "f":
        return _stroked(_SQUARE) + _FUDGE, 24
    if sides in _SHAPES:
        outline, middle, size = _SHAPES[sides]
        return _stroked(outline) + _lettering(sides, 12, middle, size), 24
    width = max(24, round(_width(sides, 15)) + 9)
    rounded = f"M12 1.5H{width - 12}a10.5 10.5 0 0 1 0 21H12a10.5 10.5 0 0 1 0-21z"
    return _stroked(rounded) + _lettering(sides, width / 2, 12, 15), width


def _stroked(outline: str) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="#000" stroke-width="1.5" '
        'stroke-linejoin="round"/>'
    )


@cache
def _font() -> Any:
    # Imported late: most kits draw no die.
    from fontTools.ttLib import TTFont

    return TTFont(next(file.path for file in font_files("Fira Sans Condensed") if file.bold))


def _glyphs(text: str) -> list[Any]:
    names, glyphs = _font().getBestCmap(), _font().getGlyphSet()
    return [glyphs[names[ord(character)]] for character in text]


def _width(text: str, size: float) -> float:
    return float(sum(glyph.width for glyph in _glyphs(text)) * size / _font()["head"].unitsPerEm)


def _lettering(text: str, x: float, y: float, size: float) -> str:
    """Centred on a point. As outlines, since an icon in a browser can load no font."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    pen = SVGPathPen(_font().getGlyphSet(), lambda number: f"{round(number, 2):g}")
    scale = size / _font()["head"].unitsPerEm
    x -= _width(text, size) / 2
    for glyph in _glyphs(text):
        glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, x, y + size / 3)))
        x += glyph.width * scale
    return f'<path d="{pen.getCommands()}"/>'
