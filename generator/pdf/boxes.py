"""Reading WeasyPrint's box tree. It is private, so no other module looks inside it."""

import re
from collections.abc import Iterator
from math import inf
from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper
from weasyprint import DEFAULT_OPTIONS, HTML, Document
from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.matrix import Matrix
from weasyprint.urls import URLFetcher

from generator.forms.blanks import Colour
from generator.layout.geometry import OBJECT, Extent, Geometry, Line

SIDEWAYS_TOLERANCE = 1.5
_NOT_LETTERS = re.compile(r"[\W_]+")

Edges = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class _StyledDocument(Document):  # type: ignore[misc]
    @classmethod
    def _build_layout_context(cls, html: Any, *arguments: Any) -> Any:
        context = super()._build_layout_context(html, *arguments)
        html.style_for = context.style_for
        return context


class _StyledHTML(HTML):  # type: ignore[misc]
    """Keeps its styles, which alone tell text that is hidden from text that is lost."""

    def render(self, font_config: Any = None, **options: Any) -> Document:
        return _StyledDocument._render(self, font_config, None, None, DEFAULT_OPTIONS | options)


def html_of(root: Element, fetcher: URLFetcher) -> HTML:
    """A document of these very elements, so that its boxes lead back to them."""
    html = _StyledHTML(string="", url_fetcher=fetcher)
    html.wrapper_element = ElementWrapper.from_html_root(root, content_language=None)
    html.etree_element = root
    return html


def geometry_of(document: Document) -> Geometry:
    geometry: dict[Element, Extent] = {}
    for page in document.pages:
        for box in _children(page._page_box):
            _survey(box, geometry, inf)
        for main in _mains(page._page_box):
            wanted = _letters_to_print(main.element, document._html.style_for)
            geometry[main.element].drops_text = _letters_printed(main) < wanted
    return geometry


def _mains(box: Any) -> Iterator[Any]:
    for child in _children(box):
        yield from [child] if child.element_tag == "main" else _mains(child)


def _letters(text: str | None) -> int:
    return len(_NOT_LETTERS.sub("", text.casefold())) if text else 0


def _letters_printed(box: Any) -> int:
    if isinstance(box, boxes.TextBox):
        return _letters(box.text)
    return sum(map(_letters_printed, _children(box)))


def _letters_to_print(element: Element, style_for: Any) -> int:
    style = style_for(element) if isinstance(element.tag, str) else None
    if not style or style["display"] == ("none",) or element.tag.endswith("}svg"):
        return 0
    inner = (_letters_to_print(child, style_for) + _letters(child.tail) for child in element)
    return _letters(element.text) + sum(inner)


def _children(box: Any) -> Iterator[Any]:
    for child in getattr(box, "children", ()):
        yield child._box if isinstance(child, AbsolutePlaceholder) else child


def _is_generated(box: Any) -> bool:
    return "::" in (box.element_tag or "")


def _survey(box: Any, geometry: dict[Element, Extent], right: float) -> None:
    if box.element is None or _is_generated(box):
        return
    # Anonymous boxes share their parent's element, and the outermost box speaks for it.
    if box.element not in geometry:
        geometry[box.element] = _extent(box)
    extent = geometry[box.element]
    if box.element_tag not in ("html", "body"):
        # A negative margin is meant to stick out.
        right = min(right - min(box.margin_right, 0), box.border_box_x() + box.border_width())
    for child in _children(box):
        if isinstance(child, boxes.LineBox):
            leaves = list(_leaves(child))
            text = "".join(getattr(leaf, "text", OBJECT) for leaf in leaves)
            extent.lines.append(Line(child.position_y, child.position_y + child.height, text))
            extent.spills |= any(_right_edge(leaf) > right + SIDEWAYS_TOLERANCE for leaf in leaves)
        else:
            _survey(child, geometry, right)
    if _has_fixed_height(box):
        # Half a line may hang out, for a line is taller than its letters.
        lowest = max((line.position_y + line.height / 2 for line in _lines(box)), default=-inf)
        extent.spills |= lowest > extent.bottom + SIDEWAYS_TOLERANCE


def _has_fixed_height(box: Any) -> bool:
    if not isinstance(box, boxes.BlockBox) or box.element_tag == "article":
        return False
    is_sheet = box.element.get("class", "").startswith("sheet")
    return not is_sheet and (box.style["height"] != "auto" or box.max_height != inf)


def _lines(box: Any) -> Iterator[Any]:
    for child in _children(box):
        yield from [child] if isinstance(child, boxes.LineBox) else _lines(child)


def _leaves(box: Any) -> Iterator[Any]:
    for child in _children(box):
        if _is_generated(child):
            continue
        if getattr(child, "children", None):
            yield from _leaves(child)
        elif not isinstance(child, boxes.InlineBox):
            yield child


def _right_edge(leaf: Any) -> float:
    if not isinstance(leaf, boxes.TextBox):
        return float(leaf.border_box_x() + leaf.border_width())
    if not leaf.text.strip():
        return -inf
    hanging_space = leaf.style["font_size"] * 0.6 if leaf.text.endswith(" ") else 0
    return float(leaf.position_x + leaf.width - hanging_space)


def _extent(box: Any) -> Extent:
    top, height = box.border_box_y(), box.border_height()
    return Extent(
        top=top,
        bottom=top + height,
        height=_cell_height(box) if isinstance(box, boxes.TableCellBox) else height,
        margin_top=box.margin_top,
        ems=box.width / max(box.style["font_size"], 1),
        has_cells=box.is_table_wrapper or isinstance(box, boxes.FlexBox | boxes.GridBox),
        in_flow=box.is_in_normal_flow(),
        keep_whole=box.style["break_inside"] == "avoid",
        keep_with_next=box.style["break_after"] == "avoid",
    )


def _cell_height(cell: Any) -> float:
    """WeasyPrint pads a cell out to its row's height, so the padding is read from its style."""
    padding = _own_padding(cell, "top") + _own_padding(cell, "bottom")
    return float(cell.height + padding + cell.border_top_width + cell.border_bottom_width)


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
        self.padding = _own_padding(box, "top"), _own_padding(box, "bottom")

    def on_page(self, x: float, y: float) -> tuple[float, float]:
        """A point after every transform, from the bottom left of the page."""
        x, y = self._matrix.transform_point(x, y)
        return x, y

    def shown_text(self) -> str:
        return "".join(getattr(leaf, "text", OBJECT) for leaf in _leaves(self._box))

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
        for box in _children(page._page_box):
            yield from _field_boxes(box, number, Matrix(d=-1, f=page.height), (1, 1, 1))


def _field_boxes(box: Any, page: int, matrix: Matrix, background: Colour) -> Iterator[FieldBox]:
    if isinstance(box, boxes.TextBox) or box.element is None or _is_generated(box):
        return
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix
    if box.background and box.background.color.alpha == 1:
        background = box.background.color.to("srgb").coordinates
    if "data-field" not in box.element.attrib:
        for child in _children(box):
            yield from _field_boxes(child, page, matrix, background)
    elif box.style["visibility"] == "visible":
        yield FieldBox(box, page, matrix, background)


def _erase_text(box: Any) -> None:
    for child in _children(box):
        _erase_text(child)
    if getattr(box, "children", None):
        box.children = [child for child in box.children if not isinstance(child, boxes.TextBox)]


def _own_padding(box: Any, side: str) -> float:
    padding = box.style[f"padding_{side}"]
    return float(padding.value) if getattr(padding, "unit", "") == "px" else 0.0
