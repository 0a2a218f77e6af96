"""Fixes the parts of a flow that stick out, are too narrow to read, or are taller than a face.

It sets attributes on those parts, and css/plain.css styles them.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.layout.geometry import Extent, Geometry
from generator.layout.markup import FIT, add_style
from generator.layout.unfolding import move_headings_to_cells

WRAPPED = "data-wrapped"
"""Its text may break at any space, and it is as tall as that needs."""
FITTED = "data-fitted"
"""Its columns take the widths that their words need."""
HYPHENATED = "data-hyphenated"
"""A word that is too long for a line of its own gets a hyphen."""
SPLIT = "data-split"
"""Such a word may break anywhere."""
UNFOLDED = "data-unfolded"
"""Its columns or cells stand one above another."""
BARE = "data-bare"
"""All within it is wrapped and unfolded, and loses its indents."""

ONE_LETTER_EMS = 1.2
NARROW_EMS = 4
READABLE_EMS = 9
MOST_NARROW_LINES = 7
FEWEST_LETTERS = 6
"""A title that would keep no more than this, such as "The", is cut within a word."""
SHRUNK = 0.7
"""The share of a face that a picture or frame gets, if it was taller than the face."""
_TABLE_PARTS = ("thead", "tbody", "tr")
_PLAIN_WORD = re.compile(r"(?<![\w/.@=\u00ad])[^\W\d_]{7,59}(?![\w@\u00ad])")
"""A hyphen would mislead in a code or an address."""


def fix_overflow(main: Element, geometry: Geometry, room: float) -> bool:
    """Applies the mildest fix not yet tried to each such part. Returns whether it applied any."""
    room = max(room, 0)
    parents = {child: parent for parent in main.iter() for child in parent}
    marks: dict[tuple[Element, str], None] = {}
    shrunk = False
    for element in main.iter():
        if extent := geometry.get(element):
            shrunk |= _shrink(element, extent, room)
            if WRAPPED not in element.attrib and _has_tall_line(extent, room):
                # A box within a line, such as a very long option, cannot be cut unless wrapped.
                marks[element, WRAPPED] = None
            if extent.spills or _is_cramped(extent):
                around = [element]
                while around[-1] in parents:
                    around.append(parents[around[-1]])
                around = [each for each in around if each in geometry]
                marks |= dict.fromkeys(_marks_for(around, geometry))
    for element, mark in marks:
        element.set(mark, "")
        if mark == UNFOLDED:
            element.attrib.pop("data-pour", None)
            move_headings_to_cells(element)
        elif mark == SPLIT:
            lines = " ".join(geometry[element].too_long).casefold()
            _add_soft_hyphens(element, set(re.findall(r"\w{3,}", lines)))
        elif mark == BARE:
            strip_layout(element)
    return shrunk or bool(marks)


def strip_layout(element: Element) -> None:
    element.set(BARE, "")
    for each in list(element.iter()):
        each.attrib.pop("data-pour", None)
        move_headings_to_cells(each)


def _add_soft_hyphens(element: Element, too_long: set[str]) -> None:
    """For the words that the language's dictionary has no break in. A blank's value stays."""

    def softened(word: re.Match[str]) -> str:
        if not any(part in word[0].casefold() for part in too_long):
            return word[0]
        # Within a ligature such as fl, a soft hyphen would garble the PDF's text.
        return re.sub("(?<=..[^f])(?=...)", "\u00ad", word[0])

    if "data-field" not in element.attrib:
        element.text = element.text and _PLAIN_WORD.sub(softened, element.text)
        for child in element:
            _add_soft_hyphens(child, too_long)
            child.tail = child.tail and _PLAIN_WORD.sub(softened, child.tail)


def _has_tall_line(extent: Extent, room: float) -> bool:
    return any(x.bottom - x.top > room / 2 and len(x.text) > 1 for x in extent.lines)


def _is_cramped(extent: Extent) -> bool:
    most = MOST_NARROW_LINES if extent.ems > ONE_LETTER_EMS else 2
    return extent.ems < NARROW_EMS and len(extent.lines) > most


def _marks_for(around: list[Element], geometry: Geometry) -> Iterator[tuple[Element, str]]:
    """`around` is the element to fix, followed by its ancestors."""
    element, extent = around[0], geometry[around[0]]
    if mark := _mark_for_long_words(around, geometry):
        yield mark
        return
    if extent.spills and not extent.too_wide and WRAPPED not in element.attrib:
        yield element, WRAPPED
        if extent.ems >= NARROW_EMS and not extent.too_long:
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


def _mark_for_long_words(around: list[Element], geometry: Geometry) -> tuple[Element, str] | None:
    """Wider columns, then hyphens. None if there is nothing left but to unfold."""
    element, extent = around[0], geometry[around[0]]
    if extent.too_wide:
        is_new_table = element.tag == "table" and HYPHENATED not in element.attrib
        return (element, HYPHENATED) if is_new_table else None
    if not extent.too_long:
        return None
    row = next((each for each in around[1:] if geometry[each].has_cells), None)
    row = row if row is not None and UNFOLDED not in row.attrib else None
    fits_page = max(extent.too_long.values()) <= geometry[around[-1]].width
    # Columns of blocks keep their widths, so that text can move between them.
    is_cell = row is not None and (row.tag == "table" or row is around[1])
    if row is not None and is_cell and fits_page and FITTED not in row.attrib:
        return row, FITTED
    may_unfold = row is not None and fits_page
    # Where there is no room for two columns of text, one reads better than many hyphens.
    is_roomy = row is None or geometry[row].ems >= 2 * READABLE_EMS
    if HYPHENATED not in element.attrib and (
        (extent.ems >= NARROW_EMS and is_roomy) or extent.ems >= READABLE_EMS or not may_unfold
    ):
        return element, HYPHENATED
    if SPLIT not in element.attrib and (extent.ems >= READABLE_EMS or not may_unfold):
        return element, SPLIT
    return None


def _shrink(element: Element, extent: Extent, room: float) -> bool:
    if extent.lines:
        too_tall = max(line.bottom - line.top for line in extent.lines) > room
        solids = list(element.iter("img")) if too_tall else []
    else:
        is_solid = not len(element) and FIT not in element.attrib
        solids = [element] if extent.height > room and is_solid else []
    style = f"min-height:0;max-height:{room * SHRUNK:.0f}px"
    if solids == [element] and element.tag != "img":
        style += f";height:{room * SHRUNK:.0f}px"
    solids = [solid for solid in solids if not solid.get("style", "").endswith(style)]
    for solid in solids:
        add_style(solid, style)
    return bool(solids)


def shorten_head(header: Element, tallness: float) -> bool:
    """Cuts a running head that is `tallness` times as tall as it may be. Returns whether it did.

    Its title goes last, since that alone says which card a loose one belongs to.
    """
    title = header.find(".//b")
    if tallness <= 1 or title is None or not title.text:
        return False
    if title.tail:
        title.tail = ""
        return True
    start = title.text[: int(len(title.text) / max(tallness, 1.4))]
    start = start.rpartition(" ")[0] if len(start.rpartition(" ")[0]) > FEWEST_LETTERS else start
    title.text = start.rstrip(" ,;:") + "…" if len(start) > 2 else ""
    del title[:]
    return True
