"""Building a game, from its folder or from the examples in a doc."""

import re

import generator
from tests.places import DOCS

EXAMPLE = re.compile(r"^`([\w./-]+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def write_examples(doc, folder):
    """Saves each code block of a doc that stands under a file's name."""
    examples = EXAMPLE.findall((DOCS / doc).read_text(encoding="utf-8"))
    assert examples
    for name, text in examples:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def build(source, out, *only):
    """The papers' PDFs by name. A warning fails."""
    result = generator.build(source, out=out, only=only, jobs=1, strict=True)
    return {document.pdf.stem: document.pdf for document in result.documents}
