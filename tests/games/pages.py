"""Building a game, and reading back what it printed."""

import re
from pathlib import Path

import pypdfium2

import generator

ROOT = Path(__file__).parents[2]
EXAMPLE = re.compile(r"^`([\w./-]+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def write_examples(doc, folder):
    """Saves each code block of a doc that stands under a file's name."""
    examples = EXAMPLE.findall((ROOT / "docs" / doc).read_text(encoding="utf-8"))
    assert examples
    for name, text in examples:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def build(source, out, *only):
    """The papers' PDFs by name. A warning fails."""
    result = generator.build(source, out=out, only=only, jobs=1, strict=True)
    return {document.pdf.stem: document.pdf for document in result.documents}


def pages_of(pdf):
    """Each page's text on one line, with hyphenated words made whole."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(re.sub("[\u2010\ufffe\x02]\\s*", "", text).split()) for text in texts]


def text_of(pdf):
    return " ".join(pages_of(pdf))
