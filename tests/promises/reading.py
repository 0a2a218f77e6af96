"""Reads a finished PDF letter by letter, knowing only where its faces should lie."""

import re
from collections import defaultdict
from ctypes import create_string_buffer
from dataclasses import dataclass, field
from math import hypot

import pypdfium2
from pypdfium2 import raw

from tests.pdfs import MM
from tests.promises.marking import MARK

KERNING = 0.2
HANDWRITING, SLANT = b"Caveat", 0.5
"""Its tails and loops reach this far under and over their neighbours."""
CELL = 12
"""Points. Only letters that share such a square are compared."""


@dataclass
class Reading:
    sizes: dict = field(default_factory=dict)
    """Each marked word that is there, with its largest type size."""
    faults: list = field(default_factory=list)
    line_ends: set = field(default_factory=set)
    line_starts: set = field(default_factory=set)

    def has(self, word):
        """Whole, or broken between the foot of one column or face and the head of the next."""
        return word in self.sizes or any(
            word[:n] in self.line_ends and word[n:] in self.line_starts for n in range(1, len(word))
        )


def read(printed):
    reading = Reading()
    with pypdfium2.PdfDocument(printed.pdf) as document:
        for number, page in enumerate(document):
            faces = [face for face in printed.faces if face.page == number]
            letters = list(_letters(page))
            reading.faults += [
                f"page {number + 1}: {fault}"
                for fault in (_outside(letters, faces), _overprinted(letters))
                if fault
            ]
            _find_words(letters, reading)
    return reading


def _letters(page):
    """Each letter with its size and inked box, measured from the top left, in drawing order.

    Last comes how far its box may overlap a neighbour's, as a share of its size.
    """
    text, height, matrix = page.get_textpage(), page.get_height(), raw.FS_MATRIX()
    font = create_string_buffer(80)
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if letter.isalnum():
            raw.FPDFText_GetMatrix(text, index, matrix)
            size = raw.FPDFText_GetFontSize(text, index) * hypot(matrix.a, matrix.b)
            left, bottom, right, top = text.get_charbox(index)
            raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
            kerning = SLANT if HANDWRITING in font.value else KERNING
            yield letter.lower()[0], size, (left, height - top, right, height - bottom), kerning


def _around(letters, index):
    return repr("".join(letter for letter, *_ in letters[max(index - 8, 0) : index + 8]))


def _outside(letters, faces):
    frames = [
        (MM * (f.x + 2), MM * (f.y + 2), MM * (f.x + f.width - 2), MM * (f.y + f.height - 2))
        for f in faces
    ]
    for index, (_, _, (x0, y0, x1, y1), _) in enumerate(letters):
        if not any(a <= x0 and b <= y0 and x1 <= c and y1 <= d for a, b, c, d in frames):
            return f"{_around(letters, index)} is off its page or card"
    return None


def _overprinted(letters):
    squares = defaultdict(list)
    for index, (_, size, (x0, y0, x1, y1), kerning) in enumerate(letters):
        for square in {(x // CELL, y // CELL) for x in (x0, x1) for y in (y0, y1)}:
            for other in squares[square]:
                letter, _, (a, b, c, d), _ = letters[other]
                # Neighbours may be kerned into each other, and an f shares a ligature's box.
                allowed = 1 if index - other > 2 else size if letter == "f" else kerning * size
                if min(x1, c) - max(x0, a) > allowed and min(y1, d) - max(y0, b) > 1:
                    return f"{_around(letters, index)} is printed over {_around(letters, other)}"
            squares[square].append(index)
    return None


def _find_words(letters, reading):
    text = "".join(letter for letter, *_ in letters)
    for found in MARK.finditer(text):
        size = letters[found.start()][1]
        reading.sizes[found[0]] = max(size, reading.sizes.get(found[0], 0))
    broken = MARK.sub(" ", text)
    for n in range(5):
        reading.line_ends.update(re.findall(f"(?=(q[a-z]{{{n}}}))", broken))
        reading.line_starts.update(re.findall(f"(?=([a-z]{{{n}}}x))", broken))
