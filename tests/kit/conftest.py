"""Reading finished PDFs with a library that had no part in making them."""

from math import hypot

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageStat

import generator

MM = 72 / 25.4


def text_of(pdf, page=None):
    """In drawing order and lower case, with lines joined."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = document if page is None else [document[page - 1]]
        text = " ".join(each.get_textpage().get_text_range() for each in pages)
    return " ".join(text.lower().split())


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


@pytest.fixture
def build(tmp_path):
    """Builds some papers in this process, and gives them by file name."""

    def some(sources, *only, **options):
        result = generator.build(sources, out=tmp_path / "out", only=only, jobs=1, **options)
        return {document.pdf.stem: document for document in result.documents}

    return some
