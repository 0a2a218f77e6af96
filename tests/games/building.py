"""Building a game, from its folder or from the examples in a doc."""

import generator
from scripts import manual_examples
from tests.places import DOCS


def write_examples(doc, folder):
    assert manual_examples.write_examples((DOCS / doc).read_text("utf-8"), folder)


def build(source, out, *only):
    """The papers' PDFs by name. A warning fails."""
    result = generator.build(source, out=out, only=only, jobs=1, strict=True)
    return {document.pdf.stem: document.pdf for document in result.documents}
