"""Finds the writing lines and tick boxes on the laid-out pages, for the fillable twin."""

from collections.abc import Iterator
from math import atan2, degrees, inf
from typing import Literal

from weasyprint import Document

from generator.forms.blanks import Area, PlacedBlank, Style
from generator.layout.markup import CONTINUED
from generator.layout.slicing import excerpt, visible
from generator.pdf.private.field_boxes import Edges, FieldBox, field_boxes
from generator.units import POINTS_PER_PIXEL

HEADROOM_LEFT_OUT = 0.7
"""Viewers centre a line in its field, so the field starts below most of the room for a pencil."""
RULE_PIXELS = 1.2
_ALIGNMENTS: dict[str, Literal["center", "right"]] = {
    "center": "center",
    "right": "right",
    "end": "right",
}


def blanks_of(document: Document) -> dict[PlacedBlank, FieldBox]:
    """In reading order."""
    boxes = list(field_boxes(document))
    return {_blank(box, *text): box for box, text in zip(boxes, _texts(boxes), strict=True)}


def _texts(boxes: list[FieldBox]) -> Iterator[tuple[str, bool]]:
    """Each box's text, and whether it follows on. A blank in a sentence has a box on each line."""
    start = 0
    for box, following in zip(boxes, [*boxes[1:], None][: len(boxes)], strict=True):
        goes_on = following is not None and following.element is box.element
        end = start + visible(box.shown_text()) if goes_on else inf
        part = excerpt(box.element, start, end) if start or goes_on else box.element
        yield "".join(part.itertext()), CONTINUED in part.attrib
        start = int(end) if goes_on else 0


def _blank(box: FieldBox, text: str, continued: bool) -> PlacedBlank:
    element = box.element
    kind = element.get("data-kind", "text")
    left, top, right, bottom = edges = _edges(box, kind)
    headroom = max(box.padding[0] - box.padding[1], 0)
    (x, y), (ahead_x, ahead_y) = box.on_page(0, 0), box.on_page(1, 0)
    return PlacedBlank(
        name=element.get("data-field", ""),
        kind=kind,
        tooltip=element.get("title", ""),
        page=box.page,
        area=_area(box, edges),
        line=_area(box, (left, top + headroom * HEADROOM_LEFT_OUT, right, bottom)),
        style=Style(
            box.font_size * POINTS_PER_PIXEL, _ALIGNMENTS.get(box.align, "left"), box.background
        ),
        turn=round(degrees(atan2(ahead_y - y, ahead_x - x)) / 90) % 4 * 90,
        text=text,
        option=element.get("data-value", ""),
        checked="data-checked" in element.attrib,
        continued=continued,
    )


def _edges(box: FieldBox, kind: str) -> Edges:
    if kind != "lines":
        return box.outside if kind in ("check", "radio") else box.inside
    # It will be painted over, so it keeps clear of a frame's round corners and of the last rule.
    left, top, right, bottom = box.inside
    inset = min(box.padding) / 2
    return left + inset, top + inset, right - inset, bottom - max(inset, RULE_PIXELS)


def _area(box: FieldBox, edges: Edges) -> Area:
    left, top, right, bottom = edges
    corners = [box.on_page(x, y) for x in (left, right) for y in (top, bottom)]
    across, up = ([corner[axis] * POINTS_PER_PIXEL for corner in corners] for axis in (0, 1))
    return Area(min(across), min(up), max(across), max(up))
