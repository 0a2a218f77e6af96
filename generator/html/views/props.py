"""A prop's possible sizes, its line breaks, and its small variations."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import Any

from generator.inline_secrets import BAR, redacted
from generator.model.handout import Handout

LARGE_POINTS = 16
WHOLE_PAGE_MM = 999
PICTURE_MARGINS_MM = 20
SHORT_LINE = 56
"""Nobody wraps their text this narrow, so a line that ends sooner was ended on purpose."""
_LABELLED = re.compile(r"[*_]*+[^\W\d_][\w .'’-]{0,20}+[*_]*+:[*_]*+(?:\s|$)")
_WORD = re.compile(rf"[\w{BAR}]")
_LENGTH = re.compile(r"([\d.]+)(mm|cm|in)")
_MM_IN = {"mm": 1, "cm": 10, "in": 25.4}


@dataclass(frozen=True)
class Shape:
    """What a style's `shape` may say. docs/look-up/templates.md explains each."""

    widths: tuple[float, ...] = (93, 126, 160, 190)
    heights: tuple[float, float] = (50, 235)
    tallest: float = 1.4
    flattest: float = 0
    type: tuple[float, float, float] = (10, 12, 12)
    centred: bool = False
    titled: bool = True
    edge: str = "M 0 0 H w V h H 0 Z"
    paper: str = "none"
    variant: str = ""


def prop_shape(handout: Handout, wanted: Mapping[str, Any], large_print: bool) -> Shape:
    """A style's shape, with room for large print and for the handout's picture."""
    shape = Shape(**wanted)
    if large_print:
        scale = max(LARGE_POINTS / shape.type[1], 1)
        least, usual, most = (max(points, LARGE_POINTS) for points in shape.type)
        shape = replace(
            shape,
            widths=tuple(round(width * scale) for width in shape.widths),
            heights=(round(shape.heights[0] * scale), round(shape.heights[1] * scale)),
            type=(least, usual, most),
        )
    picture = handout.picture.printed if handout.picture else None
    if handout.fills_page or (picture and picture.size.lower() == "page"):
        heights = (shape.heights[0], WHOLE_PAGE_MM)
        return replace(shape, widths=(WHOLE_PAGE_MM,), heights=heights, flattest=0)
    if picture and (length := _LENGTH.fullmatch(picture.width)):
        needed = min(float(length[1]) * _MM_IN[length[2]] + PICTURE_MARGINS_MM, WHOLE_PAGE_MM)
        return replace(shape, widths=tuple(max(each, round(needed)) for each in shape.widths))
    return shape


def chance_of(handout: Handout, what: str) -> float:
    """From 0 up to 1. Only the title that players see decides it, so it tells them nothing."""
    return Random(f"{what} {redacted(handout.title)}").random()


def with_meant_breaks(text: str) -> str:
    """Markdown joins lines. On a prop, those of an address, a verse or a form stay apart."""
    lines = text.split("\n")
    for index, (line, after) in enumerate(pairwise(each.strip() for each in text.split("\n"))):
        if line and after:
            is_short = len(f"{line} {after.split()[0]}") <= SHORT_LINE
            runs_on = after.lstrip("*_")[:1].islower()
            is_label = not runs_on and _LABELLED.match(after) and _LABELLED.match(line)
            if is_label or (is_short and (not runs_on or line[-1] in ",.;:!?")):
                lines[index] = lines[index].rstrip() + "  "
    return "\n".join(lines)


def word_count(text: str) -> int:
    """A secret is one word, however long it is."""
    return sum(bool(_WORD.search(word)) for word in redacted(text).split())
