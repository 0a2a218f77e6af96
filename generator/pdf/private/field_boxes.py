"""The boxes of blanks: where they lie, and emptying them for the fillable twin."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import Document
from weasyprint.formatting_structure import boxes
from weasyprint.matrix import Matrix

from generator.forms.blanks import Colour
from generator.layout.geometry import OBJECT
from generator.pdf.private.measuring import children, is_generated, leaves, own_padding

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class FieldBox:
    """The box of an element with `data-field`. Lengths are CSS pixels, from the top left."""

    def __init__(self, box: Any, page: int, matrix: Matrix, background: Colour) -> None:
        self._box, self._matrix = box, matrix
        self.page, self.background = page, background
        self.element: Element = box.element
        self.font_size: float = box.style["font_size"]
        self.align: str = box.style["text_align_all"]
        x, y = box.border_box_x(), box.border_box_y()
        self.outside: Edges = x, y, x + box.border_width(), y + box.border_height()
        x, y = box.padding_box_x(), box.padding_box_y()
        self.inside: Edges = x, y, x + box.padding_width(), y + box.padding_height()
        self.padding = own_padding(box, "top"), own_padding(box, "bottom")

    def on_page(self, x: float, y: float) -> tuple[float, float]:
        """A point after every transform, from the bottom left of the page."""
        x, y = self._matrix.transform_point(x, y)
        return x, y

    def shown_text(self) -> str:
        return "".join(getattr(leaf, "text", OBJECT) for leaf in leaves(self._box))

    def attach(self, widget: object) -> None:
        box = self._box
        is_table = box.is_table_wrapper and box.element_tag == "table"
        (box.get_wrapped_table() if is_table else box).widget_annotation = widget

    def erase_mark(self) -> None:
        self._box.background = None

    def erase_text(self) -> None:
        _erase_text(self._box)


def field_boxes(document: Document) -> Iterator[FieldBox]:
    """In the order of the tag tree."""
    for number, page in enumerate(document.pages):
        for box in children(page._page_box):
            yield from _field_boxes(box, number, Matrix(d=-1, f=page.height), (1, 1, 1))


def _field_boxes(box: Any, page: int, matrix: Matrix, background: Colour) -> Iterator[FieldBox]:
    if isinstance(box, boxes.TextBox) or box.element is None or is_generated(box):
        return
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix
    if box.background and box.background.color.alpha == 1:
        background = box.background.color.to("srgb").coordinates
    if "data-field" not in box.element.attrib:
        for child in children(box):
            yield from _field_boxes(child, page, matrix, background)
    elif box.style["visibility"] == "visible":
        yield FieldBox(box, page, matrix, background)


def _erase_text(box: Any) -> None:
    for child in children(box):
        _erase_text(child)
    if getattr(box, "children", None):
        box.children = [child for child in box.children if not isinstance(child, boxes.TextBox)]
