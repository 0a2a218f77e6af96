"""Numbered marks on a picture, and their key."""

import re
from collections.abc import Sequence
from math import ceil, hypot
from typing import Annotated
from unicodedata import normalize

from pydantic import Field

from generator.blocks.base import template_helper
from generator.blocks.scope import Scope
from generator.entries import Entry, Hidden, Many, Mismatch, Numbers
from generator.problems import InvalidValueError
from generator.wording import place, quote

MOST_PINS = 99
"""A mark has room for two digits."""
NEAREST = 1.5
"""Of two marks closer than this percentage of the picture's longer side, one hides the other."""
EDGE = 10
"""A mark within this percentage of an edge may hang over it."""
MOST_KEY_COLUMNS = 4
_LIKE_THIS = "Write percent across, then percent down, from the top left: `at: [18, 40]`."
_NUMBER = re.compile(r"([-+]?(?:[0-9]{1,9}(?:[.,][0-9]{1,20})?|\.[0-9]{1,20}))(%|px)?")


class Pin(Entry):
    """A numbered mark on a picture, and its line in the key."""

    list_shorthand = "at"
    secret_hint = (
        "A secret pin goes in a second `pins:`, under the picture's `gm:`. "
        "For a secret about this one, write [gm: words] in its `text`."
    )

    at: Annotated[Many[str], Numbers, Mismatch("a pin's place", _LIKE_THIS)]
    """Its place, in percent across and down from the top left: `[18, 40]`."""
    name: str = ""
    """What is there."""
    text: str = ""
    """More about it, in the key."""
    is_secret: Hidden[bool] = False

    @property
    def spot(self) -> tuple[float, float]:
        """Percent across and down."""
        return read_spot(self.at)


Pins = Annotated[Many[Pin], Field(max_length=MOST_PINS)]


def read_spot(at: Sequence[str], pixels: tuple[int, int] | None = None) -> tuple[float, float]:
    """The two percentages, or InvalidValueError. `pixels` is the picture's size, for its hint."""
    typed = ", ".join(at)
    text = re.sub(r"\s+(?=%|px)", "", normalize("NFKC", typed[:100]).strip("()[] "))
    # A comma with no space after it is a decimal one, if something else parts the two numbers.
    words = re.split(r"\s*[;/x×]\s*(?=[0-9])|,?\s+", text.replace("px", "PX"))
    words = words[0].split(",") if len(words) == 1 else words
    numbers = [found for word in words if (found := _NUMBER.fullmatch(word.lower()))]
    if len(numbers) != 2 or len(words) != 2:
        hint = _LIKE_THIS + " A decimal takes a point, as in 18.5." * (len(numbers) > 2)
        message = f"`at` must be two numbers, across and down, not {quote(typed)}"
        raise InvalidValueError(hint, message=message)
    x, y = (float(found[1].replace(",", ".")) for found in numbers)
    units = {found[2] for found in numbers}
    if min(x, y) < 0 or max(x, y) > 100 or "px" in units:
        hint = "For pixels, divide by the picture's width and height, and multiply by 100."
        if min(x, y) < 0:
            hint = _LIKE_THIS
        if pixels and 0 <= x <= pixels[0] and 0 <= y <= pixels[1]:
            hint = (
                f"If these are pixels, write {_as_key(100 * x / pixels[0], 100 * y / pixels[1])}."
            )
        message = f"`at` is in percent, from 0 to 100, so it cannot be {quote(typed)}"
        raise InvalidValueError(hint, message=message)
    if max(x, y) <= 1 and (x % 1 or y % 1) and "%" not in units:
        hint = (
            f"Write {_as_key(100 * x, 100 * y)}. If you do mean the top left corner, add % signs."
        )
        message = f"`at` is in percent, but {quote(typed)} looks like fractions of 1"
        raise InvalidValueError(hint, message=message)
    return x, y


def _as_key(x: float, y: float) -> str:
    return f"`at: [{round(x, 1):g}, {round(y, 1):g}]`"


def check_pins(
    pins: Sequence[Pin], aspect: float, pixels: tuple[int, int] | None, scope: Scope
) -> None:
    """`pins` are all that one copy of the picture shows."""
    if len(pins) > MOST_PINS:
        message = f"with this pin the picture passes the limit of {MOST_PINS}, the GM's included"
        scope.error(pins[MOST_PINS].source, message, "Leave some out, or split the map in two.")
    placed: list[tuple[Pin, float, float]] = []
    for pin in pins:
        try:
            x, y = read_spot(pin.at, pixels)
        except InvalidValueError as error:
            scope.error(scope.at(pin, "at"), error.message, error.hint)
            continue
        x, y = x * min(aspect, 1), y / max(aspect, 1)
        if other := next((p for p, px, py in placed if hypot(x - px, y - py) < NEAREST), None):
            message = f"this pin would hide the one {place(other.source, pin.source)}"
            hint = "Move one of them. To add a secret to a pin, write [gm: words] in its `text`."
            scope.warn(scope.at(pin, "at"), f"{message}, which is on the same spot", hint)
        placed.append((pin, x, y))


@template_helper
def pinned_edges(pins: Sequence[Pin]) -> list[str]:
    """The edges of the picture that need room for a mark."""
    across, down = zip(*(pin.spot for pin in pins), strict=True)
    gaps = min(across), 100 - max(across), min(down), 100 - max(down)
    edges = zip(("left", "right", "top", "bottom"), gaps, strict=True)
    return [f"pinned-{edge}" for edge, gap in edges if gap < EDGE]


@template_helper
def key_columns(pins: Sequence[Pin]) -> tuple[int, float]:
    """The most columns that the key is poured into, and the least width of each, in ems."""
    lengths = [len(pin.name) + len(pin.text) for pin in pins if pin.name or pin.text]
    count = len(lengths) if max(lengths) < 30 else ceil(len(lengths) / 2)
    return min(count, MOST_KEY_COLUMNS), min(3 + 0.5 * max(lengths), 19)
