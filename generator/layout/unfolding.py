"""A table whose cells stand one above another needs its headings beside them."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element, SubElement

from generator.layout.markup import clone, has

_FIELD_ATTRIBUTES = ("data-field", "data-kind", "title", "class", "style")


def move_headings_to_cells(table: Element) -> None:
    """A heading stays at the top only if it has a blank of its own, or no cell to go to."""
    head = table.find("thead")
    if head is None or has(table, "data-headed"):
        return
    headings: dict[int, list[Element]] = defaultdict(list)
    for row in head:
        for columns, heading in _cells(row):
            for column in columns:
                headings[column].append(heading)
    labels = {each: _label(each, min(columns) + 1) for row in head for columns, each in _cells(row)}
    moved: set[Element] = set()
    for row in table.iterfind("tbody/tr"):
        for columns, cell in _cells(row):
            own = dict.fromkeys(each for column in columns for each in headings[column])
            if shown := [label for each in own if (label := labels[each]) is not None]:
                _put_beside(cell, shown)
                moved.update(own if "data-spare" not in row.attrib else ())
    for row in head:
        row[:] = [
            each
            for each in row
            if has(each, "data-field") or not (each in moved or labels[each] is None)
        ]
    if not any(map(len, head)):
        table.remove(head)


def _cells(row: Element) -> Iterator[tuple[range, Element]]:
    column = 0
    for cell in row:
        span = cell.get("colspan", "")
        end = column + (max(int(span[:3]), 1) if span.isdecimal() else 1)
        yield range(column, end), cell
        column = end


def _label(heading: Element, number: int) -> Element | None:
    """The heading's words, without its blank. A column that players name goes by its number."""
    is_named_by_players = has(heading, "data-field")
    if is_named_by_players and not (heading.text or "").strip():
        heading.text = str(number)
    label = Element("span")
    label.text = heading.text
    label.extend(deepcopy(child) for child in heading if not has(child, "data-field"))
    return label if len(label) or (label.text or "").strip() else None


def _put_beside(cell: Element, labels: list[Element]) -> None:
    pair = Element("div", {"data-headed": ""})
    heading = SubElement(pair, "div")
    for label in labels:
        heading.append(clone(label))
        heading[-1].tail = " "
    value = SubElement(pair, "div")
    value.text, cell.text = cell.text, None
    value.extend(cell)
    if "data-field" in cell.attrib:
        for name in _FIELD_ATTRIBUTES:
            if name in cell.attrib:
                value.set(name, cell.attrib.pop(name))
    cell[:] = [pair]
