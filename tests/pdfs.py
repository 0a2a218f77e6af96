"""Reading finished PDFs with libraries that had no part in laying them out."""

import re
from math import hypot

import pdfplumber
import pypdfium2
from PIL import ImageStat

from generator.forms.reading import entry_of, read_form

MM = 72 / 25.4


def raw_pages_of(pdf):
    """Each page's text in drawing order, from a file or its bytes."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


def pages_of(pdf):
    """Each page's text on one line, with hyphenated words made whole."""
    whole = (re.sub("[\u2010\ufffe\x02]\\s*", "", text) for text in raw_pages_of(pdf))
    return [" ".join(text.split()) for text in whole]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def lower_text_of(pdf, page=None):
    """Of one page, counting from 1, or of all. Lines are joined, and hyphens stay."""
    pages = raw_pages_of(pdf)
    return " ".join(" ".join(pages if page is None else [pages[page - 1]]).lower().split())


def letters_of(pdf):
    """Each page's size in points, and its letters with their type sizes."""
    with pdfplumber.open(pdf) as document:
        for page in document.pages:
            letters = [letter for letter in page.chars if letter["text"].strip()]
            for letter in letters:
                slant = hypot(*letter["matrix"][:2]) / max(map(abs, letter["matrix"][:2]))
                letter["points"] = letter["size"] if slant < 1.0001 else None
            yield (round(page.width), round(page.height)), letters
            page.close()


def pictures_of(pdf, dots_per_inch):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=dots_per_inch / 72).to_pil().convert("RGB") for page in document]


def ink_of(picture):
    """Percent."""
    return 100 * (1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255)


def read_character(form):
    return entry_of(read_form(form))
