"""Reading WeasyPrint's box tree. It is private, so no other module looks inside it."""

from collections.abc import Iterator
from math import inf
from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper
from weasyprint import HTML, Document
from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.urls import URLFetcher

from generator.layout.geometry import OBJECT, Extent, Geometry, Line

SIDEWAYS_TOLERANCE = 1.5


def html_of(root: Element, fetcher: URLFetcher) -> HTML:
    """A document of these very elements, so that its boxes lead back to them."""
    html = HTML(string="", url_fetcher=fetcher)
    html.wrapper_element = ElementWrapper.from_html_root(root, content_language=None)
    html.etree_element = root
    return html


def geometry_of(document: Document) -> Geometry:
    geometry: dict[Element, Extent] = {}
    for page in document.pages:
        for box in _children(page._page_box):
            _survey(box, geometry, inf)
    return geometry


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
        right = min(right, box.border_box_x() + box.border_width())
    for child in _children(box):
        if isinstance(child, boxes.LineBox):
            leaves = list(_leaves(child))
            text = "".join(getattr(leaf, "text", OBJECT) for leaf in leaves)
            extent.lines.append(Line(child.position_y, child.position_y + child.height, text))
            extent.spills |= any(_right_edge(leaf) > right + SIDEWAYS_TOLERANCE for leaf in leaves)
        else:
            _survey(child, geometry, right)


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
        in_flow=box.is_in_normal_flow(),
        keep_whole=box.style["break_inside"] == "avoid",
        keep_with_next=box.style["break_after"] == "avoid",
    )


def _cell_height(cell: Any) -> float:
    """WeasyPrint pads a cell out to its row's height, so the padding is read from its style."""
    paddings = (cell.style[f"padding_{side}"] for side in ("top", "bottom"))
    padding = sum(each.value for each in paddings if getattr(each, "unit", "") == "px")
    return float(cell.height + padding + cell.border_top_width + cell.border_bottom_width)
