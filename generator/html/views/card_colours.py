"""The colours of a deck's cards: chosen where the user gave none, and always readable."""

from collections.abc import Iterable, Iterator, Mapping
from colorsys import hls_to_rgb
from dataclasses import dataclass
from itertools import count
from math import dist
from zlib import crc32

from generator.model.colours import BLACK, RGB, WHITE, as_hex, contrast, mixed, rgb

LEAST_CONTRAST = 4.6
"""WCAG asks for 4.5."""
LEAST_EDGE_CONTRAST = 1.5
LEAST_TINT_CONTRAST = 1.02
TINT = 0.87
"""The share of white in a colour's tint."""
NEAREST = 55
"""The distance in RGB below which two colours are taken for the same."""
_GOLDEN_TURN = 0.381966

_RED, _BLUE, _GREEN, _PURPLE = (155, 40, 32), (29, 80, 150), (48, 110, 44), (104, 52, 138)
_AMBER, _TEAL, _PINK, _SLATE = (230, 170, 40), (10, 122, 126), (184, 46, 116), (52, 56, 64)
_ORANGE, _BROWN, _SKY = (196, 82, 14), (112, 72, 34), (132, 190, 226)
_BOLD = (_RED, _BLUE, _GREEN, _PURPLE, _AMBER, _TEAL)
_MORE = (_PINK, _SLATE, _ORANGE, _BROWN)
_PALE = (_SKY, (170, 200, 84), (238, 164, 184), (176, 158, 222), (140, 210, 176))
_SUITS = {"hearts": _RED, "diamonds": _RED, "spades": _SLATE, "clubs": _SLATE}
EXPECTED = {
    **_SUITS,
    **dict(zip("♥♦♠♣", _SUITS.values(), strict=True)),
    **{"red": _RED, "blue": _BLUE, "green": _GREEN, "purple": _PURPLE, "yellow": _AMBER},
    **{"orange": _ORANGE, "brown": _BROWN, "pink": _PINK, "black": _SLATE, "white": WHITE},
    **{"fire": _RED, "water": _BLUE, "earth": _BROWN, "air": _SKY, "nature": _GREEN},
    **{"weapon": _RED, "attack": _RED, "armour": _BLUE, "armor": _BLUE, "treasure": _AMBER},
}
"""Values that would look wrong in any other colour."""


@dataclass(frozen=True)
class Shades:
    """What cards.css makes a card from. Each is a hex colour."""

    fill: str
    on_fill: str
    """Text on the fill."""
    main: str
    """Text on white, or on the tint."""
    edge: str
    tint: str


def shades_of(colour: RGB) -> Shades:
    tint, main = mixed(colour, WHITE, TINT), colour
    if contrast(tint, WHITE) < LEAST_TINT_CONTRAST:
        tint = mixed(tint, BLACK, 0.06)
    while contrast(main, tint) < LEAST_CONTRAST:
        main = mixed(main, BLACK, 0.06)
    on_fill = WHITE if contrast(colour, WHITE) >= LEAST_CONTRAST - 0.1 else BLACK
    edge = colour if contrast(colour, WHITE) >= LEAST_EDGE_CONTRAST else main
    return Shades(*map(as_hex, (colour, on_fill, main, edge, tint)))


def colours_for(values: Iterable[str], given: Mapping[str, str]) -> dict[str, RGB]:
    """A colour for each folded value. It follows the value's letters, and not the cards' order."""
    wanted, chosen = sorted(set(values)), {}
    for value in wanted:
        if colour := rgb(given.get(value, value if value.startswith("#") else "")):
            chosen[value] = colour
    users = list(chosen.values())
    for value in wanted:
        if value not in chosen and value in EXPECTED and _is_apart(EXPECTED[value], users):
            chosen[value] = EXPECTED[value]
    for value in wanted:
        if value not in chosen:
            taken = list(chosen.values())
            listed = (each for each in _palette(value) if _is_apart(each, taken))
            chosen[value] = next(listed, None) or next(c for c in _wheel() if c not in taken)
    return chosen


def _palette(value: str) -> Iterator[RGB]:
    for colours in (_BOLD, _MORE, _PALE):
        start = crc32(value.encode()) % len(colours)
        yield from colours[start:] + colours[:start]


def _wheel() -> Iterator[RGB]:
    for n in count():
        tones = hls_to_rgb(n * _GOLDEN_TURN % 1, 0.2 + n * 0.13 % 0.5, 0.6)
        red, green, blue = (round(255 * tone) for tone in tones)
        yield red, green, blue


def _is_apart(colour: RGB, others: Iterable[RGB]) -> bool:
    return all(dist(colour, other) >= NEAREST for other in others)
