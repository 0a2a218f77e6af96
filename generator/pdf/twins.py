"""One layout to a paper's PDF and its fillable twin. An empty paper is also painted only once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pydyf
from weasyprint import Document

from generator.documents import Draft
from generator.pdf.blanks import blanks_of
from generator.pdf.tags import referred_to

Finisher = Callable[[Any, Any], None]


def write_twins(document: Document, draft: Draft, finish: Finisher) -> tuple[bytes, bytes | None]:
    has_fields = draft.form is not None and "data-field" in draft.body
    boxes = blanks_of(document) if has_fields else {}
    if draft.form is None or not boxes:
        return _paint(document, finish), None
    # A paper without fields need not wait for pikepdf.
    from generator.forms.twin import Twin

    twin = Twin(list(boxes), draft.form, draft.options.large_print)
    prefilled = [(blank, box) for blank, box in boxes.items() if twin.draws(blank)]
    printed = _paint(document, finish) if prefilled else None
    for blank, box in prefilled:
        box.erase_text() if blank.is_written else box.erase_mark()

    # WeasyPrint tags a box that has a widget, which tells us where each blank is in the tag tree.
    stand_ins = [pydyf.Dictionary({"Subtype": "/Widget"}) for _ in boxes]
    for box, stand_in in zip(boxes.values(), stand_ins, strict=True):
        box.attach(stand_in)
    tags: list[int] = []

    def finish_and_untag(document: Any, pdf: Any) -> None:
        finish(document, pdf)
        tags.extend(_untag(pdf, stand_ins))

    empty = _paint(document, finish_and_untag)
    return printed or empty, twin.on(empty, tags)


def _paint(document: Document, finish: Finisher) -> bytes:
    # Painting cuts a document's fonts down to the letters used, so each gets a copy.
    return bytes(document.copy().write_pdf(pdf_variant="pdf/ua-1", finisher=finish))


def _untag(pdf: Any, stand_ins: Sequence[Any]) -> list[int]:
    """Takes the stand-ins out of the tag tree, and gives the number of each one's parent."""
    look_up = partial(referred_to, pdf)
    numbers = look_up(look_up(pdf.catalog["StructTreeRoot"])["ParentTree"])["Nums"]
    owners = dict(zip(numbers[::2], numbers[1::2], strict=True))
    parents = []
    for stand_in in stand_ins:
        form = look_up(owners.pop(stand_in["StructParent"]))
        parent = look_up(form["P"])
        parent["K"].remove(form.reference)
        parents.append(parent.number)
        # Objects are numbered by their place, so these two can only be emptied.
        look_up(form["K"][0]).clear()
        form.clear()
    numbers[:] = [item for pair in owners.items() for item in pair]
    return parents
