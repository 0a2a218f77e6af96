"""Writes a finished layout as a PDF, its fillable twin, and an HTML file."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

import pydyf
from weasyprint import Document

from generator.documents import DUPLEX_PREFERENCES, FONTS_FOLDER, Draft
from generator.icons.icon import CREDIT
from generator.layout.imposition import Imposed
from generator.layout.markup import clone
from generator.pdf.browser_icons import icon_rules
from generator.pdf.complaints import MARKS
from generator.pdf.private.blanks import attach, blanks_of, erase_mark, erase_text
from generator.pdf.tags import mend_tags, untag
from generator.pdf.typesetter import font_rules
from generator.units import POINTS_PER_MM

# A stranger's template may hold a script or a link, and must not run it in the user's browser.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src 'self' file:"
_KEEP_FILLS = "\nhtml{print-color-adjust:exact;-webkit-print-color-adjust:exact}\n"


def write_twins(document: Document, draft: Draft, imposed: Imposed) -> tuple[bytes, bytes | None]:
    """The PDF and its fillable twin. A paper with nothing filled in is painted only once."""
    has_fields = draft.form is not None and "data-field" in draft.body
    boxes = blanks_of(document) if has_fields else {}
    if draft.form is None or not boxes:
        return _paint(document, draft, imposed)[0], None
    # A paper without fields need not wait for pikepdf.
    from generator.forms.twin import Twin

    twin = Twin(list(boxes), draft.form, draft.options.large_print)
    prefilled = list(filter(twin.draws, boxes))
    printed = _paint(document, draft, imposed)[0] if prefilled else None
    for blank in prefilled:
        (erase_text if blank.is_written else erase_mark)(boxes[blank])

    # WeasyPrint tags a box that has a widget, which tells us where each blank is in the tag tree.
    stand_ins = [pydyf.Dictionary({"Subtype": "/Widget"}) for _ in boxes]
    for box, stand_in in zip(boxes.values(), stand_ins, strict=True):
        attach(box, stand_in)
    empty, tags = _paint(document, draft, imposed, stand_ins)
    return printed or empty, twin.on(empty, tags)


def _paint(
    document: Document, draft: Draft, imposed: Imposed, stand_ins: Sequence[Any] = ()
) -> tuple[bytes, list[int]]:
    """The PDF with its duplex edge, trim boxes and mended tags, and each stand-in's parent tag."""
    parents: list[int] = []

    def finish(document: Any, pdf: Any) -> None:
        preferences = pdf.catalog.setdefault("ViewerPreferences", pydyf.Dictionary())
        preferences.update(PrintScaling="/None", Duplex=DUPLEX_PREFERENCES[imposed.duplex])
        pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        for page, sheet in zip(pages, imposed.sheets, strict=False):
            if bleed := sheet.bleed * POINTS_PER_MM:
                left, bottom, right, top = page["MediaBox"]
                page["BleedBox"] = pydyf.Array(page["MediaBox"])
                page["TrimBox"] = pydyf.Array(
                    (left + bleed, bottom + bleed, right - bleed, top - bleed)
                )
        if any(icon.needs_credit for icon in draft.icons):
            pdf.info["Icons"] = pydyf.String(CREDIT)
        mend_tags(pdf, pages, imposed.sheets)
        if stand_ins:
            parents.extend(untag(pdf, stand_ins))

    # Painting cuts a document's fonts down to the letters used, so each gets a copy.
    return bytes(document.copy().write_pdf(pdf_variant="pdf/ua-1", finisher=finish)), parents


def standalone_html(root: Element, draft: Draft) -> str:
    page = clone(root)
    for element in page.iter():
        if isinstance(element.tag, str):
            element.tag = element.tag.rpartition("}")[2]
    fonts = font_rules(draft.fonts, lambda font: f"../../../{FONTS_FOLDER}/{quote(font.path.name)}")
    style = Element("style")
    style.text = _KEEP_FILLS + fonts + icon_rules(page, draft.icons)
    style.text += MARKS.sub("", draft.css).replace("</", "<\\/")
    head = page[0]
    head.insert(1, Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}))
    head.insert(2, style)
    return f"<!DOCTYPE html>\n{tostring(page, encoding='unicode', method='html')}\n"
