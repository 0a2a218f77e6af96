"""Writes a finished layout as a PDF, its fillable twin, and an HTML file."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

import pydyf
from weasyprint import Document

from generator.documents import FONTS_FOLDER, Draft
from generator.layout.imposition import Imposed
from generator.layout.markup import clone
from generator.pdf.blanks import blanks_of
from generator.pdf.complaints import MARKS
from generator.pdf.tags import mend_tags, referred_to
from generator.pdf.typesetter import font_rules
from generator.units import POINTS_PER_MM

Finisher = Callable[[Any, Any], None]
_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", None: "/Simplex"}
# A stranger's template may hold a script or a link, and must not run it in the user's browser.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src 'self' file:"
_KEEP_FILLS = "\nhtml{print-color-adjust:exact;-webkit-print-color-adjust:exact}\n"


def write_twins(document: Document, draft: Draft, finish: Finisher) -> tuple[bytes, bytes | None]:
    """The PDF and its fillable twin. A paper with nothing filled in is painted only once."""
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


def finisher(imposed: Imposed) -> Callable[[Any, Any], None]:
    """A `write_pdf` hook that sets the duplex edge and trim boxes, and mends the tags."""

    def finish(document: Any, pdf: Any) -> None:
        preferences = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        preferences.update(PrintScaling="/None", Duplex=_DUPLEX[imposed.duplex])
        pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        for page, sheet in zip(pages, imposed.sheets, strict=False):
            if bleed := sheet.bleed * POINTS_PER_MM:
                left, bottom, right, top = page["MediaBox"]
                page["BleedBox"] = pydyf.Array(page["MediaBox"])
                page["TrimBox"] = pydyf.Array(
                    (left + bleed, bottom + bleed, right - bleed, top - bleed)
                )
        mend_tags(pdf, pages, imposed.sheets)

    return finish


def standalone_html(root: Element, draft: Draft) -> str:
    page = clone(root)
    for element in page.iter():
        if isinstance(element.tag, str):
            element.tag = element.tag.rpartition("}")[2]
    fonts = font_rules(draft.fonts, lambda font: f"../../../{FONTS_FOLDER}/{quote(font.path.name)}")
    style = Element("style")
    style.text = _KEEP_FILLS + fonts + MARKS.sub("", draft.css).replace("</", "<\\/")
    head = page[0]
    head.insert(1, Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}))
    head.insert(2, style)
    return f"<!DOCTYPE html>\n{tostring(page, encoding='unicode', method='html')}\n"
