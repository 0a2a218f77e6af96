"""How a deck's cards are set. It is estimated, so that most decks are laid out only once.

A wrong estimate loses nothing: the layout checks each face, and measures those that overflow.
"""

import re
from dataclasses import dataclass
from html import unescape
from math import ceil

from generator.model.deck import CARD_MM, card_mm
from generator.options import PAPER_MM, PrintOptions
from generator.units import MM_PER_POINT

LARGE_POINTS = 16
LEADING = 1.24
LETTER_EM, TITLE_LETTER_EM = 0.43, 0.62
# Type sizes on a poker card, each with the share of the card that it may fill.
_STEPS = ((14.5, 0.62), (13, 0.76), (11.5, 0.84), (10, 0.88))
_BACK_STEPS = ((15, 0.3), (12, 0.45), (10, 0.55))
RAGGED_LETTERS = 2
PICTURE_SHARE = 0.4
_SMALLEST = 9
_BREAK = re.compile(r"<br>|</(?:p|li|tr)>")
_RULED = re.compile(r'<li|<table|class="individuals"')
"""What must keep its left edge."""
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class CardSetting:
    points: float
    """The type size of the text."""
    fits: bool
    title_points: float = 0.0
    drop: float = 0.0
    """Millimetres above the text, which bring it to the middle."""
    centred: bool = False
    ornament: bool = False
    picture: float = 0.0
    """The height of a picture that has the card to itself."""


@dataclass(frozen=True)
class CardShape:
    """A deck's size. Lengths are millimetres."""

    name: str
    """As `data-size` takes it."""
    width: float
    height: float
    frame: float
    """From the cut to the frame."""
    large_print: bool

    @property
    def scale(self) -> float:
        """Its ornaments and type, against a poker card's."""
        poker = CARD_MM["poker"]
        return round(min((self.width * self.height / (poker[0] * poker[1])) ** 0.4, 1.9), 2)

    @property
    def lengths(self) -> dict[str, float]:
        """The variables of cards.css. Working them out there, for every card, is slow."""
        pad = 3 * self.scale
        return {
            "unit": self.scale,
            "frame": self.frame,
            "side": self.frame + pad,
            "end": self.frame + 2 * self.scale,
            "gap": 2.4 * self.scale,
            "pad": pad,
            "overhang": -pad,
            "middle": self.inner_height / 2 - pad,
            "picture": PICTURE_SHARE * self.inner_height,
            "label": 7.5 * max(self.scale, 1) * MM_PER_POINT,
        }

    @property
    def inner_height(self) -> float:
        return self.height - 2 * self.frame

    @property
    def _measure(self) -> float:
        return self.width - 2 * (self.frame + 3 * self.scale)

    def front(self, title: str, subtitle: str, html: str, picture: float = 0.0) -> CardSetting:
        """`picture` is the width over the height of its picture, if it has one."""
        title_points = self._title_points(title)
        head = _height([title], title_points, self._measure, TITLE_LETTER_EM) + 3.5 * bool(title)
        room = self.inner_height - head - 4 * bool(subtitle) - 9 * self.scale
        lines = _lines(html)
        if picture and not any(lines):
            tall = min(self._measure / picture, max(room - 6, PICTURE_SHARE * room))
            return CardSetting(_SMALLEST, True, title_points, (room - tall) / 2.5, picture=tall)
        if picture:
            room -= min(self._measure / picture, PICTURE_SHARE * self.inner_height) + 3
        points, height, fits = self._choose(lines, _STEPS, self._measure, room)
        spare = 0 if _RULED.search(html) else room - height
        centred = spare > (0.45 if self.large_print else 0.3) * room
        ornament = 17 * self.scale if spare > 22 * self.scale and centred and not picture else 0
        drop = 0.5 * (spare - ornament) if centred else 0
        return CardSetting(points, fits, title_points, round(drop, 1), centred, bool(ornament))

    def back(self, html: str) -> CardSetting:
        """A short back is `centred` on a pattern. A long one is set to be read."""
        lines, measure, room = _lines(html), self._measure - 6 * self.scale, self.inner_height
        points, height, _ = self._choose(lines, _BACK_STEPS, measure, room, TITLE_LETTER_EM)
        if height < (0.35 if self.large_print else 0.5) * room and not _RULED.search(html):
            return CardSetting(points, True, centred=True, ornament=room - height > 36 * self.scale)
        points, _, fits = self._choose(lines, _STEPS, self._measure, room - 10 * self.scale)
        return CardSetting(points, fits)

    def _choose(
        self,
        lines: list[str],
        steps: tuple[tuple[float, float], ...],
        measure: float,
        room: float,
        letter: float = LETTER_EM,
    ) -> tuple[float, float, bool]:
        """The largest size that suits, the text's height in it, and whether that fits."""
        sizes = [(max(round(2 * size * self.scale) / 2, _SMALLEST), fill) for size, fill in steps]
        sizes = [(LARGE_POINTS, 1)] if self.large_print else [*sizes, (_SMALLEST, 1)]
        longest = _longest_word(" ".join(lines))
        for points, fill in sizes:
            height = _height(lines, points, measure, letter)
            if height <= fill * room and longest * letter * points * MM_PER_POINT <= measure:
                break
        return points, height, height <= 0.92 * room

    def _title_points(self, title: str) -> float:
        if self.large_print:
            return LARGE_POINTS + 1
        usual = (13.5 if len(title) <= 40 else 11) * self.scale
        unbroken = self._measure / (max(_longest_word(title), 1) * 0.7 * MM_PER_POINT)
        return round(max(min(usual, unbroken), 10.5), 1)


def card_shape(size: str, options: PrintOptions) -> CardShape:
    if sides := card_mm(size):
        return CardShape(f"{sides[0]:g}x{sides[1]:g}", *sides, 3.2, options.large_print)
    # A half sheet reaches the paper's edge, so its frame must stand where a printer can print.
    width, height = PAPER_MM[options.paper]
    return CardShape(size, width, height / 2, 9, options.large_print)


def _lines(html: str) -> list[str]:
    return [unescape(_TAG.sub("", line)).strip() for line in _BREAK.split(html)]


def _longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)


def _height(lines: list[str], points: float, measure: float, letter: float) -> float:
    letters = max(measure / (points * MM_PER_POINT * letter) - RAGGED_LETTERS, 1)
    rows = sum(ceil(len(line) / letters) + 0.2 for line in lines if line)
    return rows * points * MM_PER_POINT * LEADING
