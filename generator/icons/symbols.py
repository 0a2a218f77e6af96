"""Symbols and emoji that no bundled font has, as icons that are the same on every machine."""

import re
from functools import cache
from pathlib import Path

from generator.icons.dice import die_face
from generator.icons.icon import Icon, drawn
from generator.icons.library import path_of


def _read_looks() -> dict[str, str]:
    table = Path(__file__).with_suffix(".txt").read_text("utf-8")
    words = re.sub(";.*", "", table).split()
    return {c: look for each, look in zip(words[::2], words[1::2], strict=True) for c in each}


_LOOKS = _read_looks()
_KEYCAPS = {"#": "pound-box*1.2", "*": "asterisk*.8"} | {
    str(n): f"numeric-{n}-box*1.2" for n in range(10)
}
_FACES = "⚀⚁⚂⚃⚄⚅"
_LOOK = re.compile(r"([\w-]+)(?:@(\d+))?(?:\*([\d.]+))?(~)?(#\w+)?")

_ENDINGS = "[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]*(?:\u200d[♀♂]\ufe0f?)?"
SYMBOL = f"[0-9#*]\ufe0f?\u20e3|[{_FACES}{''.join(_LOOKS)}]{_ENDINGS}|[©®™↔↕↖↗↘↙↩↪]\ufe0f"
"""A pattern for one symbol, with its variation selector, skin tone or keycap."""


@cache
def symbol_icon(symbol: str) -> Icon | None:
    """For a match of SYMBOL. None if it is a character of the fonts, asked for as an emoji."""
    if symbol[0] in _FACES:
        return die_face(_FACES.index(symbol[0]) + 1)
    look = _LOOK.fullmatch((_KEYCAPS | _LOOKS).get(symbol[0], ""))
    if not look:
        return None
    name, turn, scale, edge, colour = look.groups()
    style = f' fill="{colour}"' if colour else ""
    if edge:
        style = ' fill="none" stroke="#000" stroke-width="1.3" stroke-linejoin="round"'
    if turn or scale:
        moves = f"translate(12 12) rotate({turn or 0}) scale({scale or 1}) translate(-12 -12)"
        style += f' transform="{moves}"'
    return drawn(f'<path d="{path_of(name)}"{style}/>', one_colour=not colour, needs_credit=True)
