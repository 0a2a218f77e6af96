"""Writes laid-out runs of sheets as a PDF, its fillable twin, and an HTML file."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

import pydyf
from weasyprint import Document

from generator.documents import DUPLEX_PREFERENCES, FONTS_FOLDER, Draft
from generator.icons.icon import CREDIT
from generator.layout.imposition import Imposed
from generator.layout.sheets import PrintSheet
from generator.pdf.browser_pictures import icon_rules, put_pictures_in
from generator.pdf.complaints import MARKS
from generator.pdf.private.blanks import attach, blanks_of, erase_mark, erase_text
from generator.pdf.private.painting import Painter
from generator.pdf.tags import TagMender
from generator.pdf.typesetter import font_rules
from generator.units import POINTS_PER_MM

if TYPE_CHECKING:
    from generator.forms.twin import Twin

# A stranger's template may hold a script or a link, and must not run it in the user's browser.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src 'self' file:"
_KEEP_FILLS = "\nhtml{print-color-adjust:exact;-webkit-print-color-adjust:exact}\n"

MakeTwin = Callable[[], bytes]


class Twins:
    """A paper's PDF and its fillable twin. A paper with nothing filled in is painted only once."""

    def __init__(self, draft: Draft, imposed: Imposed, first: Document, is_filled: bool) -> None:
        self._draft = draft
        self._empty = _TaggedFile(draft, imposed, first)
        self._filled = _TaggedFile(draft, imposed, first) if is_filled else None
        self._twin: Twin | None = None
        self._pages = 0

    def add(self, document: Document, sheets: Sequence[PrintSheet]) -> None:
        """Paints the next run, whose boxes are then of no more use."""
        boxes = blanks_of(document, self._pages) if has_fields(self._draft) else {}
        self._pages += len(document.pages)
        if self._filled:
            self._filled.add(document, sheets)
        if boxes:
            twin = self._twin = self._twin or _new_twin(self._draft)
            twin.add(boxes)
            for blank in filter(twin.draws, boxes if self._filled else ()):
                (erase_text if blank.is_written else erase_mark)(boxes[blank])
        # WeasyPrint tags a box that has a widget, which tells us where each blank is in the tree.
        stand_ins = [pydyf.Dictionary({"Subtype": "/Widget"}) for _ in boxes]
        for box, stand_in in zip(boxes.values(), stand_ins, strict=True):
            attach(box, stand_in)
        self._empty.add(document, sheets, stand_ins)

    def finish(self) -> tuple[bytes, MakeTwin | None]:
        """The PDF, and what makes its twin. That holds no page, so it can wait until they go."""
        empty = self._empty.finish()
        printed = self._filled.finish() if self._filled else empty
        return printed, partial(self._twin.on, empty, self._empty.parents) if self._twin else None


def has_fields(draft: Draft) -> bool:
    return draft.form is not None and "data-field" in draft.body


def _new_twin(draft: Draft) -> "Twin":
    # A paper without fields need not wait for pikepdf.
    from generator.forms.twin import Twin

    return Twin(draft.form or {}, draft.options.large_print)


class _TaggedFile:
    """One PDF, with its duplex edge, trim boxes and mended tags."""

    def __init__(self, draft: Draft, imposed: Imposed, first: Document) -> None:
        self._draft, self._duplex = draft, imposed.duplex
        self._painter = Painter(first)
        self._mender = TagMender(self._painter)
        self._faces_left = sum(len(sheet.placed) for sheet in imposed.sheets)
        self.parents: list[int] = []
        """For each stand-in, the number of the tag that held it."""

    def add(
        self, document: Document, sheets: Sequence[PrintSheet], stand_ins: Sequence[Any] = ()
    ) -> None:
        pages = [self._painter.paint(page) for page in document.pages]
        for page, sheet in zip(pages, sheets, strict=False):
            if bleed := sheet.bleed * POINTS_PER_MM:
                left, bottom, right, top = page.entries["MediaBox"]
                trimmed = left + bleed, bottom + bleed, right - bleed, top - bleed
                page.entries["TrimBox"] = pydyf.Array(trimmed)
        self._faces_left -= sum(len(sheet.placed) for sheet in sheets)
        self._mender.mend(pages, sheets, is_last=not self._faces_left)
        forms = {id(widget): tag for page in pages for tag, widget in page.widgets}
        self.parents += [self._mender.untag(forms[id(each)]) for each in stand_ins]
        self._painter.seal()

    def finish(self) -> bytes:
        pdf = self._painter.pdf
        pdf.catalog["ViewerPreferences"].update(
            PrintScaling="/None", Duplex=DUPLEX_PREFERENCES[self._duplex]
        )
        if any(icon.needs_credit for icon in self._draft.icons):
            pdf.info["Icons"] = pydyf.String(CREDIT)
        return self._painter.finish()


def standalone_html(page: Element, draft: Draft, pictures: Mapping[str, bytes]) -> str:
    """It changes `page`. `pictures` are by the addresses that stand in for them."""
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
    if pictures:
        put_pictures_in(page, style, draft.pictures, pictures)
    return f"<!DOCTYPE html>\n{tostring(page, encoding='unicode', method='html')}\n"
