"""What .xlsx and .ods files share: a zip of XML, and worksheets that must stay within limits."""

import io
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

from generator.decoding import composed
from generator.load import limits
from generator.load.parse.spreadsheets.cells import CellRow, SpreadsheetCell, Worksheet, refuse
from generator.load.parse.text import CONTROL, TOO_MANY_ACCENTS, piled_accents, plain, trimmed_value
from generator.problems import Position
from generator.units import MEGABYTE

SMALLER = "Copy the cards alone to a new workbook, or save their worksheet as CSV."
SAVE_AGAIN = "Open it in your spreadsheet program, and save a copy as .xlsx, .ods or CSV."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

Parts = dict[str, bytes]


def unpack(data: bytes, file: Path) -> Parts:
    """A workbook's XML files, by their names in lower case."""
    where = Position(file)
    locked = "this workbook is locked with a password", "Save a copy that has no password."
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            refuse(where, *locked)
        refuse(where, "this is an old .xls workbook under another name", SAVE_AGAIN)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // MEGABYTE
            refuse(where, f"unpacked, this workbook is larger than the limit of {most} MB", SMALLER)
        if any(member.flag_bits & 1 for member in members):
            refuse(where, *locked)
        parts = {}
        for member in members:
            if (name := member.filename.replace("\\", "/").lower()).endswith((".xml", ".rels")):
                with archive.open(member) as stream:
                    parts[name] = stream.read(member.file_size)  # No more than it owned up to.
    if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
        refuse(where, *locked)
    if sum(part.count(b"<") for part in parts.values()) > limits.WORKBOOK_TAGS:
        message = f"this workbook holds more than the limit of {limits.WORKBOOK_TAGS:,} XML tags"
        refuse(where, message, SMALLER)
    return parts


def xml_of(part: bytes) -> ElementTree.Element:
    """Without namespaces, which differ between the programs that write workbooks."""
    if b"<!DOCTYPE" in part.replace(b"\0", b""):
        raise ValueError("no workbook has one, and its entities could expand without end")
    root = ElementTree.fromstring(part)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return root


@dataclass
class SheetBuilder:
    """Collects a worksheet's cells. Rows and columns count from 0."""

    file: Path
    name: str
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    height: int = 0
    width: int = 0
    _rows: dict[int, dict[int, SpreadsheetCell]] = field(default_factory=lambda: defaultdict(dict))
    _characters: int = 0
    _merged: int = 0

    def reach(self, row: int, column: int, characters: int = 0) -> None:
        """Refuses a cell that would take the worksheet past a limit."""
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
        self._characters += characters
        if self.height > limits.SHEET_ROWS or self.width > limits.SHEET_COLUMNS:
            limit = f"{limits.SHEET_ROWS:,} rows and {limits.SHEET_COLUMNS:,} columns"
        elif self.height * self.width > limits.SHEET_CELLS:
            limit = f"{limits.SHEET_CELLS:,} cells"
        elif self._characters > limits.CHARACTERS:
            limit = f"{limits.CHARACTERS // MEGABYTE} MB of text"
        else:
            return
        message = f"this cell takes the worksheet past the limit of {limit}"
        refuse(self.position(row, column), message, f"Delete it if it is a stray. {SMALLER}")

    def position(self, row: int, column: int) -> Position:
        return Position(self.file, row + 1, column + 1, self.name)

    def add(
        self, row: int, column: int, text: str, day: date | None, *, is_uncalculated: bool
    ) -> None:
        text = CONTROL.sub(" ", plain(text))
        if piled_accents(text) is not None:
            refuse(self.position(row, column), TOO_MANY_ACCENTS, "Type this word again.")
        if (text := trimmed_value(composed(text))) or is_uncalculated:
            place = self.file, row + 1, column + 1
            self._rows[row][column] = SpreadsheetCell(
                *place, text, day=day, is_uncalculated=is_uncalculated, worksheet=self.name
            )

    def merge(self, top: int, left: int, bottom: int, right: int) -> None:
        """Call it once all cells are added. What a merged cell covers is not shown."""
        rows = range(top, min(bottom + 1, self.height))
        columns = range(left, min(right + 1, self.width))
        self._merged += len(rows) * len(columns)
        if self._merged > limits.SHEET_CELLS:
            raise ValueError("merged cells overlap")
        cell = self._rows[top].get(left)
        for row, column in product(rows, columns):
            if cell:
                self._rows[row][column] = cell
            else:
                self._rows[row].pop(column, None)

    def finish(self) -> Worksheet:
        rows = [
            CellRow(dict(sorted(cells.items())), number in self.hidden_rows)
            for number, cells in sorted(self._rows.items())
            if cells
        ]
        return Worksheet(rows, self.hidden_columns)
