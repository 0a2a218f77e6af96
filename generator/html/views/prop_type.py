"""How type is set on props: headlines as large as will go in, columns, and pasted strips."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from generator.inline_secrets import BAR, redacted
from generator.resources import font_files

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

LEAST_SIZE = 4.5
"""In millimetres, like every length here."""
LINE_HEIGHT = 1.14
MOST_ACCENTED = 0.04
"""English with a few foreign names has a smaller share of letters outside A to Z."""
_BAR_WIDTH = 4.5
_UNITS = 200
_SLACK = 1.04
"""For kerning, and for letters that another font must supply."""
_MOST_MEASURED = 600
_PARAGRAPH = re.compile(
    r'(<p>|<p class="subhead">|<li>)((?:(?!</?(?:p|li|ul|ol|div|table|blockquote)\b).)+)', re.DOTALL
)


def in_strips(html: str) -> Markup:
    """Puts each paragraph's words in a span, since only a span is drawn line by line."""

    def wrapped(found: re.Match[str]) -> str:
        words = found[2].strip()
        return f'{found[1]}<span class="strip">{words}</span>' if words else found[0]

    return Markup(_PARAGRAPH.sub(wrapped, str(escape(html))))


def can_hyphenate(text: str, language: str) -> bool:
    """Not if it is plainly in another language than the English that is assumed."""
    letters = [each for each in redacted(text) if each.isalpha()]
    accented = sum(not each.isascii() for each in letters)
    return not language.lower().startswith("en") or accented <= MOST_ACCENTED * len(letters)


def headline_style(
    html: str, family: str, width: float, height: float, most: float, capitals: bool = True
) -> str:
    """CSS for bold type of up to `most`, and side margins that make its lines about even."""
    lines = [
        Markup(line).striptags()
        for line in re.split(r"<br>|</p>", str(escape(html)))[:_MOST_MEASURED]
    ]
    runs = [
        [_ems(word.upper() if capitals else word, family) for word in words]
        for line in lines
        if (words := line[:_MOST_MEASURED].split())
    ]
    space = _ems(" ", family)
    widest = max((word for run in runs for word in run), default=1.0)

    def count(ems: float) -> int:
        return sum(_line_count(run, space, ems) for run in runs)

    size = max(min(most, width / widest), LEAST_SIZE)
    while size > LEAST_SIZE and count(width / size) * size * LINE_HEIGHT > height:
        size = max(size * 0.98, LEAST_SIZE)
    measure = width / size
    while measure * 0.98 > widest and count(measure * 0.98) == count(width / size):
        measure *= 0.98
    margin = max(width - measure * size, 0) / 2
    return f"font-size:{size:.1f}mm;padding-left:{margin:.1f}mm;padding-right:{margin:.1f}mm"


def _line_count(words: Sequence[float], space: float, measure: float) -> int:
    count, used = 1, words[0]
    for word in words[1:]:
        used += space + word
        if used > measure:
            count, used = count + 1, word
    return count


def _ems(word: str, family: str) -> float:
    letters = _bold(family).getlength(word.replace(BAR, "")) / _UNITS
    return max(letters + word.count(BAR) * _BAR_WIDTH, 0.1) * _SLACK


@cache
def _bold(family: str) -> "FreeTypeFont":
    """Of a variable family. The basic layout measures alike on every machine."""
    from PIL import ImageFont

    font = ImageFont.truetype(
        font_files(family)[0].path, _UNITS, layout_engine=ImageFont.Layout.BASIC
    )
    font.set_variation_by_axes([700])
    return font
