"""Finds the writing lines and tick boxes on the laid-out pages, for the fillable twin."""

from collections.abc import Iterator
from itertools import zip_longest
from math import atan2, degrees, inf
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import Document
from weasyprint.formatting_structure import boxes
from weasyprint.matrix import Matrix

from generator.forms.blanks import Area, Colour, PlacedBlank, Style
from generator.icons.icon import ADDRESS
from generator.layout.markup import CONTINUED
from generator.layout.slicing import excerpt, visible
from generator.pdf.private.measuring import children, is_generated, own_padding, shown_text
from generator.units import POINTS_PER_PIXEL

HEADROOM_LEFT_OUT = 0.7
"""Viewers centre a line in its field, so the field starts below most of the room for a pencil."""
RULE_PIXELS = 1.2
_ALIGNMENTS: dict[str, Literal["center", "right"]] = {
    "center": "center",
    "right": "right",
    "end": "right",
}


class _Field(NamedTuple):
    box: Any
    page: int
    matrix: Matrix
    """From CSS pixels to the page, after every transform and from its bottom left."""
    background: Colour


def blanks_of(document: Document, first_page: int) -> dict[PlacedBlank, Any]:
    """Each blank with its box, in the order of the tag tree."""
    fields = [
        field
        for number, page in enumerate(document.pages, first_page)
        for box in children(page._page_box)
        for field in _fields(box, number, Matrix(d=-1, f=page.height), (1, 1, 1))
    ]
    blanks, start = {}, 0
    for field, following in zip_longest(fields, fields[1:]):
        # A blank in a sentence has a box on each line, and each gets its own part of the text.
        element = field.box.element
        goes_on = following is not None and following.box.element is element
        end = start + visible(shown_text(field.box)) if goes_on else inf
        part = excerpt(element, start, end) if start or goes_on else element
        blanks[_blank(field, part)] = field.box
        start = int(end) if goes_on else 0
    return blanks


def is_filled_in(body: Element) -> bool:
    """Whether any blank may have a value that its field will show."""
    return any(
        "data-checked" in each.attrib
        if each.get("data-kind") in ("check", "radio")
        else _text_of(each).strip()
        for each in body.iterfind(".//*[@data-field]")
    )


def attach(box: Any, widget: object) -> None:
    is_table = box.is_table_wrapper and box.element_tag == "table"
    (box.get_wrapped_table() if is_table else box).widget_annotation = widget


def erase_mark(box: Any) -> None:
    box.background = None


def erase_text(box: Any) -> None:
    for child in children(box):
        erase_text(child)
    if getattr(box, "children", None):
        box.children = [
            child
            for child in box.children
            if not isinstance(child, boxes.TextBox) and not _is_icon(child.element)
        ]


def _fields(box: Any, page: int, matrix: Matrix, background: Colour) -> Iterator[_Field]:
    if isinstance(box, boxes.TextBox) or box.element is None or is_generated(box):
        return
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix
    if box.background and box.background.color.alpha == 1:
        background = box.background.color.to("srgb").coordinates
    if "data-field" not in box.element.attrib:
        for child in children(box):
            yield from _fields(child, page, matrix, background)
    elif box.style["visibility"] == "visible":
        yield _Field(box, page, matrix, background)


def _blank(field: _Field, part: Element) -> PlacedBlank:
    box, page, matrix, background = field
    kind = box.element.get("data-kind", "text")
    left, top, right, bottom = _edges(box, kind)
    headroom = max(own_padding(box, "top") - own_padding(box, "bottom"), 0)
    (x, y), (ahead_x, ahead_y) = matrix.transform_point(0, 0), matrix.transform_point(1, 0)
    size = box.style["font_size"] * POINTS_PER_PIXEL
    return PlacedBlank(
        name=box.element.get("data-field", ""),
        kind=kind,
        tooltip=box.element.get("title", ""),
        page=page,
        area=_area(matrix, left, top, right, bottom),
        line=_area(matrix, left, top + headroom * HEADROOM_LEFT_OUT, right, bottom),
        style=Style(size, _ALIGNMENTS.get(box.style["text_align_all"], "left"), background),
        turn=round(degrees(atan2(ahead_y - y, ahead_x - x)) / 90) % 4 * 90,
        text=_text_of(part),
        option=box.element.get("data-value", ""),
        checked="data-checked" in box.element.attrib,
        starts_ticked="data-starts-ticked" in box.element.attrib,
        continued=CONTINUED in part.attrib,
        is_dot="dot" in box.element.get("class", "").split(),
    )


def _text_of(element: Element) -> str:
    """A field holds only text, so an icon in it is given by its name."""
    inner = (_text_of(child) + (child.tail or "") for child in element)
    return (element.get("alt", "") if _is_icon(element) else element.text or "") + "".join(inner)


def _is_icon(element: Element | None) -> bool:
    return element is not None and element.get("src", "").startswith(ADDRESS)


def _edges(box: Any, kind: str) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    if kind in ("check", "radio"):
        left, top = box.border_box_x(), box.border_box_y()
        return left, top, left + box.border_width(), top + box.border_height()
    left, top = box.padding_box_x(), box.padding_box_y()
    right, bottom = left + box.padding_width(), top + box.padding_height()
    if kind != "lines":
        return left, top, right, bottom
    # It will be painted over, so it keeps clear of a frame's round corners and of the last rule.
    inset = min(own_padding(box, "top"), own_padding(box, "bottom")) / 2
    return left + inset, top + inset, right - inset, bottom - max(inset, RULE_PIXELS)


def _area(matrix: Matrix, left: float, top: float, right: float, bottom: float) -> Area:
    corners = [matrix.transform_point(x, y) for x in (left, right) for y in (top, bottom)]
    across, up = ([corner[axis] * POINTS_PER_PIXEL for corner in corners] for axis in (0, 1))
    return Area(min(across), min(up), max(across), max(up))
