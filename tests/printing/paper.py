"""A physical model of printed paper, which knows only the PDF. Lengths are millimetres."""

import io
import re
from dataclasses import dataclass, replace
from math import atan2, degrees

import pdfplumber
from pdfminer.utils import apply_matrix_pt

from tests.pdfs import MM

PAPERS = {
    "letter": (215.9, 279.4),
    "a4": (210, 297),
    "a5": (148, 210),
    "half-letter": (139.7, 215.9),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
}
PRINTABLE = 6.35
CAPITAL = 0.7


@dataclass(frozen=True)
class Ink:
    """A word or a shape, with the direction that it reads in. The origin is at the top left."""

    left: float
    top: float
    right: float
    bottom: float
    text: str = ""
    angle: int = 0

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def holds(self, other, margin=0.0):
        gaps = (other.left - self.left, other.top - self.top)
        return min(*gaps, self.right - other.right, self.bottom - other.bottom) >= margin - 0.01

    def touches(self, other):
        apart = self.right < other.left or other.right < self.left
        return not (apart or self.bottom < other.top or other.bottom < self.top)

    def spun(self, x, y):
        """Turned half-way round that point, on the table."""
        edges = 2 * x - self.right, 2 * y - self.bottom, 2 * x - self.left, 2 * y - self.top
        return Ink(*edges, self.text, (self.angle + 180) % 360)

    def mirrored(self, x):
        return replace(self, left=2 * x - self.right, right=2 * x - self.left)


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    words: list[Ink]
    cuts: list[Ink]
    folds: list[Ink]
    frames: list[Ink]

    @property
    def whole(self):
        return Ink(0, 0, self.width, self.height)

    def find(self, pattern):
        return [word for word in self.words if re.fullmatch(pattern, word.text)]

    def card_at(self, word):
        """The piece that holds this word, after cutting along every mark."""
        xs = [0, self.width, *(cut.left for cut in self.cuts if cut.size[0] < 0.01)]
        ys = [0, self.height, *(cut.top for cut in self.cuts if cut.size[1] < 0.01)]
        x, y = word.middle
        return Ink(
            max(at for at in xs if at < x),
            max(at for at in ys if at < y),
            min(at for at in xs if at > x),
            min(at for at in ys if at > y),
        )


def reverse(back, edge, inks=None):
    """What is behind each point of the front, as it looks when turned over like a book's page.

    The printer turned the sheet about its long or short edge before printing the second page. If
    that edge was the top, a reader who turns it sideways sees that page spun half-way round.
    """
    top_edge = "long" if back.width > back.height else "short"
    seen = back.words if inks is None else inks
    if edge == top_edge:
        seen = [ink.spun(back.width / 2, back.height / 2) for ink in seen]
    return [ink.mirrored(back.width / 2) for ink in seen]


def read(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [_page(page) for page in document.pages]


def _page(page):
    def ink(shape):
        return Ink(*(shape[key] / MM for key in ("x0", "top", "x1", "bottom")))

    grey = {0x33: [], 0x77: []}
    for line in page.lines:
        tones = {round(255 * tone) for tone in line["stroking_color"]}
        if len(tones) == 1:
            grey.get(tones.pop(), []).append(ink(line))
    frames = [ink(shape) for shape in page.rects + page.curves + page.lines]
    return Page(page.width / MM, page.height / MM, _words(page), *grey.values(), frames)


def _words(page):
    """In the order of drawing, which holds for letters that stand on their heads too."""
    words, end = [], None
    for letter in page.chars:
        a, b, *_ = letter["matrix"]
        start = letter["matrix"][4:]
        # From the baseline to the height of a capital: fonts' own boxes are far taller.
        line = (page.height - start[1]) / MM
        capital = line - CAPITAL * letter["size"] / MM * (1 if a > 0 else -1)
        box = Ink(letter["x0"] / MM, min(line, capital), letter["x1"] / MM, max(line, capital))
        if not letter["text"].strip():
            end = None
            continue
        if end and abs(start[0] - end[0]) + abs(start[1] - end[1]) < 1.5:
            last = words.pop()
            left, top = min(last.left, box.left), min(last.top, box.top)
            right, bottom = max(last.right, box.right), max(last.bottom, box.bottom)
            words.append(Ink(left, top, right, bottom, last.text + letter["text"], last.angle))
        else:
            words.append(replace(box, text=letter["text"], angle=round(degrees(atan2(b, a))) % 360))
        end = apply_matrix_pt(letter["matrix"], (letter["adv"], 0))
    return words
