"""Reads the box tree into the geometry that the layout works from."""

import re
from collections.abc import Callable, Iterator
from math import inf
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import Document
from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from generator.layout.geometry import OBJECT, UNBOUNDED, Extent, Geometry, TextLine
from generator.units import POINTS_PER_PIXEL

SIDEWAYS_TOLERANCE = 1.5
_NOT_LETTERS = re.compile(r"[\W_]+")


def geometry_of(document: Document) -> Geometry:
    geometry: dict[Element, Extent] = {}
    for page in document.pages:
        for box in children(page._page_box):
            _measure_box(box, geometry, inf, inf)
        for main in _outermost(page._page_box, lambda box: box.element_tag == "main"):
            wanted = _letters_to_print(main.element, document._html.style_for)
            texts = _outermost(main, lambda box: isinstance(box, boxes.TextBox))
            geometry[main.element].drops_text = sum(_letters(box.text) for box in texts) < wanted
    return geometry


def _outermost(box: Any, is_wanted: Callable[[Any], bool]) -> Iterator[Any]:
    for child in children(box):
        yield from [child] if is_wanted(child) else _outermost(child, is_wanted)


def _letters(text: str | None) -> int:
    return len(_NOT_LETTERS.sub("", text.casefold())) if text else 0


def _letters_to_print(element: Element, style_for: Any) -> int:
    style = style_for(element) if isinstance(element.tag, str) else None
    if not style or style["display"] == ("none",) or element.tag.endswith("}svg"):
        return 0
    inner = (_letters_to_print(child, style_for) + _letters(child.tail) for child in element)
    return _letters(element.text) + sum(inner)


def _measure_box(box: Any, geometry: dict[Element, Extent], right: float, room: float) -> None:
    """`right` is the edge that no text may pass, and `room` the width of the box around."""
    if box.element is None or is_generated(box):
        return
    # Anonymous boxes share their parent's element, and the outermost box is the one measured.
    if box.element not in geometry:
        geometry[box.element] = _extent(box)
    extent = geometry[box.element]
    if box.is_table_wrapper and box.get_wrapped_table().style["table_layout"] == "auto":
        needed = box.get_wrapped_table().border_width() + min(box.margin_left + box.margin_right, 0)
        if needed > room + SIDEWAYS_TOLERANCE:
            # The fault is the table's, and not that of the cells which it pushes out.
            extent.spills = extent.too_wide = True
            extent.ems, right = room / max(box.style["font_size"], 1), inf
    if box.element_tag not in ("html", "body") and UNBOUNDED not in box.element.attrib:
        # A negative margin is meant to stick out.
        right = min(right - min(box.margin_right, 0), box.border_box_x() + box.border_width())
    for child in children(box):
        if isinstance(child, boxes.LineBox):
            top = child.position_y
            extent.lines.append(TextLine(top, top + child.height, shown_text(child)))
            extent.spills |= any(
                _right_edge(x) > right + SIDEWAYS_TOLERANCE for x in _leaves(child)
            )
            if child.width > box.width + SIDEWAYS_TOLERANCE and _may_wrap(child):
                extent.spills, extent.too_long[shown_text(child)] = True, child.width
        else:
            is_block = isinstance(box, boxes.BlockContainerBox)
            _measure_box(child, geometry, right, box.width if is_block else room)
    if _has_fixed_height(box):
        # Half a line may hang out, for a line is taller than its letters.
        lines = _outermost(box, lambda each: isinstance(each, boxes.LineBox))
        lowest = max((line.position_y + line.height / 2 for line in lines), default=-inf)
        extent.spills |= lowest > extent.bottom + SIDEWAYS_TOLERANCE


def _may_wrap(line: Any) -> bool:
    texts = [x for x in _leaves(line) if isinstance(x, boxes.TextBox) and x.text.strip()]
    return bool(texts) and all(x.style["white_space"] not in ("nowrap", "pre") for x in texts)


def _has_fixed_height(box: Any) -> bool:
    if not isinstance(box, boxes.BlockBox) or box.element_tag == "article":
        return False
    is_sheet = box.element.get("class", "").startswith("sheet")
    return not is_sheet and (box.style["height"] != "auto" or box.max_height != inf)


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
        left=box.border_box_x(),
        margin_top=box.margin_top,
        ems=box.width / max(box.style["font_size"], 1),
        points=box.style["font_size"] * POINTS_PER_PIXEL,
        width=box.width,
        has_cells=box.is_table_wrapper or isinstance(box, boxes.FlexBox | boxes.GridBox),
        in_flow=box.is_in_normal_flow(),
        keep_whole=box.style["break_inside"] == "avoid",
        keep_with_next=box.style["break_after"] == "avoid",
    )


def _cell_height(cell: Any) -> float:
    """WeasyPrint pads a cell out to its row's height, so the padding is read from its style."""
    padding = own_padding(cell, "top") + own_padding(cell, "bottom")
    return float(cell.height + padding + cell.border_top_width + cell.border_bottom_width)


def children(box: Any) -> Iterator[Any]:
    for child in getattr(box, "children", ()):
        yield child._box if isinstance(child, AbsolutePlaceholder) else child


def is_generated(box: Any) -> bool:
    return "::" in (box.element_tag or "")


def shown_text(box: Any) -> str:
    return "".join(getattr(leaf, "text", OBJECT) for leaf in _leaves(box))


def _leaves(box: Any) -> Iterator[Any]:
    for child in children(box):
        if is_generated(child):
            continue
        if getattr(child, "children", None):
            yield from _leaves(child)
        elif not isinstance(child, boxes.InlineBox):
            yield child


def own_padding(box: Any, side: str) -> float:
    padding = box.style[f"padding_{side}"]
    return float(padding.value) if getattr(padding, "unit", "") == "px" else 0.0
