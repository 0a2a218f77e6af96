"""Draws a prop's edge and decoration at its final size. See docs/look-up/templates.md."""

import re
from collections.abc import Iterator, Sequence
from math import hypot
from random import Random
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, tostring

from generator.layout.sheets import Size

PATH = "data-path"
TEAR_MM = 1.2
"""How far a torn line strays to each side."""
TEAR_STEP_MM = (5, 13)
"""Scissors cannot follow shorter bends."""
RIM_MM = 0.3
"""Room for the outer half of a line that lies on the edge."""
_PAINT = ("stroke", "stroke-width", "stroke-dasharray", "fill")
_NUMBER = r"(?:\d{1,4}(?:\.\d{0,20})?|\.\d{1,20})"
_LENGTH = re.compile(rf"(?:([wh])(?:([*/])({_NUMBER}))?)?((?:[+-]{{0,2}}{_NUMBER}){{0,4}})")
_TOKEN = re.compile(r"[MLHVCSQTAZmlcsqtaz~]|[^\s,MLHVCSQTAZmlcsqtaz~]+")

Point = tuple[float, float]


def drawing(paths: Sequence[Element], size: Size, seed: str) -> str:
    """The address of one SVG with all these paths."""
    box = f"{-RIM_MM} {-RIM_MM} {size[0] + 2 * RIM_MM:.2f} {size[1] + 2 * RIM_MM:.2f}"
    svg = Element(
        "svg", xmlns="http://www.w3.org/2000/svg", viewBox=box, preserveAspectRatio="none"
    )
    for path in paths:
        paint = {name: value for name in _PAINT if (value := path.get(f"data-{name}"))}
        # Each path starts from the seed, so that one drawn twice is torn alike.
        steps = " ".join(_steps(path.get(PATH, ""), size, Random(seed)))
        SubElement(svg, "path", {"d": steps, "stroke-linejoin": "round", **paint})
    return "data:image/svg+xml," + quote(tostring(svg, "unicode"))


def is_path(text: str) -> bool:
    try:
        list(_steps(text, (100, 100), Random(0)))
    except ValueError:
        return False
    return True


def _steps(path: str, size: Size, chance: Random) -> Iterator[str]:
    commands: list[tuple[str, list[float]]] = []
    for token in _TOKEN.findall(path):
        if token == "~" or (token.isalpha() and token not in "wh"):
            commands.append((token, []))
        elif commands:
            commands[-1][1].append(_length(token, size))
        else:
            raise ValueError("a path starts with a command")
    x = y = 0.0
    for command, numbers in commands:
        if command == "~":
            to_x, to_y = numbers
            yield from _torn((x, y), (to_x, to_y), chance)
        else:
            yield command + " ".join(f"{round(number, 2):g}" for number in numbers)
        if command == "H":
            *_, x = numbers
        elif command == "V":
            *_, y = numbers
        elif command not in "Zz":
            *_, to_x, to_y = numbers
            x, y = (x + to_x, y + to_y) if command.islower() else (to_x, to_y)


def _length(token: str, size: Size) -> float:
    found = _LENGTH.fullmatch(token)
    if not found or (found[2] == "/" and not float(found[3])):
        raise ValueError(f"'{token}' is not a length")
    side, sign, factor, added = found.groups()
    length = size[side == "h"] if side else 0.0
    if sign:
        length *= float(factor) if sign == "*" else 1 / float(factor)
    terms = re.findall(rf"([+-]*)({_NUMBER})", added)
    return length + sum(
        float(number) * (-1 if signs.count("-") % 2 else 1) for signs, number in terms
    )


def _torn(start: Point, end: Point, chance: Random) -> Iterator[str]:
    """A line that wanders slowly, with a small kink now and then."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = min(hypot(across, down), 1000)
    along, aside = chance.uniform(*TEAR_STEP_MM), 0.0
    while along < length - TEAR_STEP_MM[0]:
        aside = max(-TEAR_MM, min(TEAR_MM, -0.2 * aside + chance.uniform(-TEAR_MM, TEAR_MM)))
        x = start[0] + (along * across - aside * down) / length
        y = start[1] + (along * down + aside * across) / length
        yield f"L{x:.2f} {y:.2f}"
        along += chance.uniform(*TEAR_STEP_MM)
    yield f"L{end[0]:.2f} {end[1]:.2f}"
