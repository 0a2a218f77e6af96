"""Fixes the parts of a flow that stick out, are too narrow to read, or are taller than a face.

It sets attributes on those parts, and css/plain.css styles them.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.layout.geometry import Extent, Geometry
from generator.layout.markup import add_style

WRAPPED = "data-wrapped"
"""Its text may break anywhere, and it is as tall as that needs."""
UNFOLDED = "data-unfolded"
"""Its columns or cells stand one above another."""
BARE = "data-bare"
"""All within it is wrapped and unfolded, and loses its indents."""

ONE_LETTER_EMS = 1.2
NARROW_EMS = 4
READABLE_EMS = 9
MOST_NARROW_LINES = 7
SHRUNK = 0.7
"""The share of a face that a picture or frame gets, if it was taller than the face."""
_TABLE_PARTS = ("thead", "tbody", "tr")


def fix_overflow(main: Element, geometry: Geometry, room: float) -> bool:
    """Applies the mildest fix not yet tried to each such part. Returns whether it applied any."""
    room = max(room, 0)
    parents = {child: parent for parent in main.iter() for child in parent}
    marks: set[tuple[Element, str]] = set()
    shrunk = False
    for element in main.iter():
        if extent := geometry.get(element):
            shrunk |= _shrink(element, extent, room)
            if extent.spills or _is_cramped(extent):
                around = [element]
                while around[-1] in parents:
                    around.append(parents[around[-1]])
                marks.update(_marks_for([each for each in around if each in geometry], geometry))
    for element, mark in marks:
        element.set(mark, "")
        if mark == UNFOLDED:
            element.attrib.pop("data-pour", None)
        elif mark == BARE:
            strip_layout(element)
    return shrunk or bool(marks)


def strip_layout(element: Element) -> None:
    element.set(BARE, "")
    for each in element.iter():
        each.attrib.pop("data-pour", None)


def _is_cramped(extent: Extent) -> bool:
    most = MOST_NARROW_LINES if extent.ems > ONE_LETTER_EMS else 2
    return extent.ems < NARROW_EMS and len(extent.lines) > most


def _marks_for(around: list[Element], geometry: Geometry) -> Iterator[tuple[Element, str]]:
    """`around` is the element to fix, followed by its ancestors."""
    element, extent = around[0], geometry[around[0]]
    if extent.spills and WRAPPED not in element.attrib:
        yield element, WRAPPED
        if extent.ems >= NARROW_EMS:
            return
    for holder in around:
        if geometry[holder].has_cells and UNFOLDED not in holder.attrib:
            yield holder, UNFOLDED
        elif geometry[holder].ems >= READABLE_EMS and not extent.spills:
            if holder.tag in _TABLE_PARTS:
                continue
            if BARE not in holder.attrib:
                yield holder, BARE
        else:
            continue
        if geometry[holder].ems >= READABLE_EMS:
            return


def _shrink(element: Element, extent: Extent, room: float) -> bool:
    if extent.lines:
        too_tall = max(line.bottom - line.top for line in extent.lines) > room
        solids = list(element.iter("img")) if too_tall else []
    else:
        solids = [element] if extent.height > room and not len(element) else []
    style = f"min-height:0;max-height:{room * SHRUNK:.0f}px"
    if solids == [element] and element.tag != "img":
        style += f";height:{room * SHRUNK:.0f}px"
    solids = [solid for solid in solids if not solid.get("style", "").endswith(style)]
    for solid in solids:
        add_style(solid, style)
    return bool(solids)
