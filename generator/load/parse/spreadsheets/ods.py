"""Reads an OpenDocument spreadsheet.

Its XML holds each cell's text as it is shown. calamine gives neither that nor what is hidden.
"""

from collections.abc import Iterator
from datetime import date
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element

from generator.load import limits
from generator.load.parse.spreadsheets.cells import Worksheet
from generator.load.parse.spreadsheets.workbooks import Parts, SheetBuilder, xml_of

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_VALUES = ("string-value", "value", "date-value", "boolean-value")


class Ods:
    def __init__(self, parts: Parts, file: Path) -> None:
        self._file = file
        content = xml_of(parts["content.xml"])
        hidden = {
            style.get("name")
            for style in content.iter("style")
            if style.find("table-properties[@display='false']") is not None
        }
        self._tables = {t.attrib["name"]: t for t in content.iterfind("body/spreadsheet/table")}
        self.is_visible = {n: t.get("style-name") not in hidden for n, t in self._tables.items()}

    def read(self, name: str) -> Worksheet:
        builder, table = SheetBuilder(self._file, name), self._tables[name]
        for columns, element in _runs(table.iter("table-column"), "columns"):
            if _is_hidden(element):
                builder.hidden_columns.update(columns[: max(0, limits.SHEET_COLUMNS - columns[0])])
        merges = []
        for rows, row in _runs(table.iter("table-row"), "rows"):
            for columns, cell in _runs(iter(row), "columns"):
                text = "\n".join(map(_text, cell.iterfind("p")))
                has_value = any(key in cell.attrib for key in _VALUES)
                is_uncalculated = "formula" in cell.attrib and cell.find("p") is None
                if cell.find("p") is None:
                    text = next((cell.attrib[key] for key in _VALUES if key in cell.attrib), "")
                if cell.tag != "table-cell" or not (text or (is_uncalculated and not has_value)):
                    continue
                builder.reach(rows[-1], columns[-1], len(text) * len(rows) * len(columns))
                day = cell.get("date-value", "")[:10]
                for top, left in product(rows, columns):
                    held = date.fromisoformat(day) if day[:4].isdigit() else None
                    builder.add(top, left, text, held, is_uncalculated=not text)
                down, across = (
                    int(cell.get(f"number-{w}-spanned", 1)) for w in ("rows", "columns")
                )
                if down * across > 1:
                    merges.append(
                        (rows[0], columns[0], rows[0] + down - 1, columns[0] + across - 1)
                    )
            if _is_hidden(row):
                builder.hidden_rows.update(rows[: max(0, builder.height - rows[0])])
        for merge in merges:
            builder.merge(*merge)
        return builder.finish()


def _runs(elements: Iterator[Element], what: str) -> Iterator[tuple[range, Element]]:
    """Each row or column with the places that it stands for, which may be a million."""
    start = 0
    for element in elements:
        end = start + max(1, int(element.get(f"number-{what}-repeated", 1)))
        yield range(start, end), element
        start = end


def _is_hidden(element: Element) -> bool:
    return element.get("visibility", "visible") != "visible"


def _text(element: Element) -> str:
    if element.tag == "annotation":
        return ""
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, element.text or "") + inner
