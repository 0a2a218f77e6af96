"""Reads an Excel workbook.

calamine gives the values. The XML is read for what it leaves out: formats, errors, formulas and
what is hidden. That comes first, since calamine sets memory aside for every cell up to the last.
"""

import io
import posixpath
import re
import zipfile
from datetime import date, datetime, time, timedelta
from pathlib import Path
from xml.etree.ElementTree import Element

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from generator.load import limits
from generator.load.parse.spreadsheets.cells import Worksheet
from generator.load.parse.spreadsheets.number_formats import (
    BUILT_IN,
    EPOCH,
    OLD_MAC_EPOCH,
    shown_day,
    shown_number,
    shown_text,
)
from generator.load.parse.spreadsheets.workbooks import Parts, SheetBuilder, xml_of

_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_TRUE = ("1", "true")


class Xlsx:
    def __init__(self, parts: Parts, file: Path) -> None:
        self._parts, self._file = parts, file
        self._workbook = xml_of(parts["xl/workbook.xml"])
        self._values = CalamineWorkbook.from_filelike(_packed(parts))
        self.is_visible = {
            sheet.name: sheet.visible == SheetVisibleEnum.Visible
            for sheet in self._values.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }

    def read(self, name: str) -> Worksheet:
        builder = SheetBuilder(self._file, name)
        elements = self._survey(xml_of(self._part_of(name)), builder)
        sheet = self._values.get_sheet_by_name(name)
        values, codes = sheet.to_python(skip_empty_area=False), self._format_codes()
        # Programs that cannot calculate write 0, and ask whoever opens the file to do it.
        is_stale = any(c.get("fullCalcOnLoad") in _TRUE for c in self._workbook.iter("calcPr"))
        is_old_mac = any(e.get("date1904") in _TRUE for e in self._workbook.iter("workbookPr"))
        epoch = OLD_MAC_EPOCH if is_old_mac else EPOCH
        for (row, column), element in elements.items():
            value = values[row][column] if row < len(values) and column < len(values[row]) else ""
            saved, kind = element.findtext("v"), element.get("t")
            code = codes.get(element.get("s", "0"), "General")
            has_no_result = (not saved and kind != "str") or (is_stale and saved == "0")
            is_uncalculated = has_no_result and element.find("f") is not None
            text = saved or "" if kind == "e" else _shown(value, code, epoch)
            builder.reach(row, column, max(0, len(text) - len(str(value))))
            day = shown_day(value, code, epoch) if isinstance(value, int | float) else None
            builder.add(row, column, text, day, is_uncalculated=is_uncalculated)
        for start, end in sheet.merged_cell_ranges or ():
            builder.merge(*start, *end)
        return builder.finish()

    def _survey(self, sheet: Element, builder: SheetBuilder) -> dict[tuple[int, int], Element]:
        """Each cell that holds something, within the limits. Notes what is hidden."""
        strings = xml_of(self._parts.get("xl/sharedstrings.xml", b"<sst/>"))
        lengths = [sum(map(len, each.itertext())) for each in strings.iter("si")]
        for each in sheet.iter("col"):
            if each.get("hidden") in _TRUE or float(each.get("width", 1)) == 0:
                last = min(int(each.attrib["max"]), limits.SHEET_COLUMNS)
                builder.hidden_columns.update(range(max(int(each.attrib["min"]), 1) - 1, last))
        if len(sheet.findall("sheetData//c")) != len(sheet.findall("sheetData/row/c")):
            raise ValueError("a cell lies outside the rows, where only calamine would find it")
        found, row = {}, -1
        for each in sheet.iterfind("sheetData/row"):
            row, column = int(each.get("r", row + 2)) - 1, -1
            if each.get("hidden") in _TRUE:
                builder.hidden_rows.add(row)
            for cell in each.iterfind("c"):
                at = _indexes(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                column = at[1]
                if len(cell):
                    shared = cell.findtext("v") if cell.get("t") == "s" else None
                    size = lengths[int(shared)] if shared else sum(map(len, cell.itertext()))
                    builder.reach(*at, size)
                    found[at] = cell
        return found

    def _part_of(self, name: str) -> bytes:
        link = next(e.get("id") for e in self._workbook.iter("sheet") if e.get("name") == name)
        links = xml_of(self._parts["xl/_rels/workbook.xml.rels"])
        target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
        return self._parts[posixpath.normpath(posixpath.join("/xl", target)).lstrip("/").lower()]

    def _format_codes(self) -> dict[str, str]:
        """By a cell's style."""
        styles = xml_of(self._parts.get("xl/styles.xml", b"<styleSheet/>"))
        own = styles.iterfind("numFmts/numFmt")
        codes = BUILT_IN | {int(e.attrib["numFmtId"]): e.get("formatCode", "") for e in own}
        return {
            str(index): codes.get(int(style.get("numFmtId", 0)), "General")
            for index, style in enumerate(styles.iterfind("cellXfs/xf"))
        }


def _packed(parts: Parts) -> io.BytesIO:
    """Only parts of a checked size. Given the styles, calamine panics at an impossible time."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, part in parts.items():
            if name != "xl/styles.xml":
                archive.writestr(name, part)
    data.seek(0)
    return data


def _indexes(reference: str) -> tuple[int, int]:
    """The row and column of C7, from 0."""
    match = _REFERENCE.fullmatch(reference.upper())
    if not match or not int(match[2]):
        raise ValueError(reference)
    column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(match[1])))
    return int(match[2]) - 1, column - 1


def _shown(value: object, code: str, epoch: datetime) -> str:
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return shown_number(value, code, epoch)
        case datetime():
            span = value - EPOCH
        case date():
            span = value - EPOCH.date()
        case time():
            span = datetime.combine(EPOCH, value) - EPOCH
        case timedelta():
            span = value
        case _:
            return shown_text(str(value), code) if value else ""
    return shown_number(span / timedelta(days=1), BUILT_IN[14] if code == "General" else code)
