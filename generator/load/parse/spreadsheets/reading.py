"""Reads a spreadsheet of any kind: as cards, or as a deck or a random table of its own."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from generator.load import limits
from generator.load.find.sources import is_game_file
from generator.load.memo import reused
from generator.load.nodes import Items, Node, Pairs, Scalar
from generator.load.parse.spreadsheets.cards import (
    KeyColumns,
    cards_of,
    chosen_uses,
    how_taken,
    keys_of_columns,
    needs_explaining,
)
from generator.load.parse.spreadsheets.cells import CellTable, Worksheet, pairs_at, refuse, text_at
from generator.load.parse.spreadsheets.csv_files import read_csv
from generator.load.parse.spreadsheets.headings import is_title_or_text, meaning
from generator.load.parse.spreadsheets.ods import Ods
from generator.load.parse.spreadsheets.random_tables import is_random_table, table_block
from generator.load.parse.spreadsheets.records import table_of
from generator.load.parse.spreadsheets.tables import tables_in
from generator.load.parse.spreadsheets.workbooks import SAVE_AGAIN, unpack
from generator.load.parse.text import read_bytes, read_text
from generator.load.parse.yaml_files import read_yaml
from generator.load.report import GivenUpError, Report
from generator.model.deck import MOST_CARDS
from generator.names import fold, title_from
from generator.problems import KitbagError, Position
from generator.resources import (
    CSV_SUFFIXES,
    OLD_WORKBOOK_SUFFIXES,
    SPREADSHEET_SUFFIXES,
    WORKBOOK_SUFFIXES,
)
from generator.wording import listing, quote, suggest

if TYPE_CHECKING:
    from generator.load.parse.spreadsheets.xlsx import Xlsx

_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ParseError, LookupError),
    *(ValueError, ArithmeticError, RecursionError, StopIteration),
)
_RECORDS = re.compile(r"(?:\s|//.*)*+\[(?:\s|//.*)*+\{")
HOW_TO_CHANGE = (
    "Rename a heading to change that. One with the word GM is secret, "
    "and one that starts with # is skipped."
)


@dataclass
class Spreadsheet:
    file: Path
    tables: list[CellTable]
    bound: Path
    """The folder that its pictures must lie in."""
    uses: dict[str, str] = field(default_factory=dict)
    """What a deck's `columns` says, by folded heading."""

    @property
    def is_random_table(self) -> bool:
        # A CSV with one of these headings has always been a deck.
        is_plain = any(is_title_or_text(column.heading) for column in self.tables[0].columns)
        was_deck = self.file.suffix.lower() in CSV_SUFFIXES and is_plain
        return not was_deck and all(map(is_random_table, self.tables))

    @property
    def has_usual_headings(self) -> bool:
        found = (meaning(column.heading) for column in self.tables[0].columns)
        return any(each and each[0] in ("title", "text") for each in found)

    def keys_of(self, table: CellTable) -> KeyColumns:
        return keys_of_columns(table, self.bound, chosen_uses(table, self.uses))

    def cards(self, report: Report) -> list[Node]:
        cards: list[Node] = []
        said = []
        for table in self.tables:
            keys = self.keys_of(table)
            cards += cards_of(table, keys, self.bound, report)
            said.append(how_taken(table, keys))
        is_csv = self.file.suffix.lower() in CSV_SUFFIXES
        if not is_csv or any(map(needs_explaining, self.tables)):
            self._note(". Lower down, ".join(dict.fromkeys(said)), report)
        return cards

    def as_paper(self, report: Report) -> Pairs:
        """The deck or sheet that it makes alone, which is named after its file."""
        if self.is_random_table:
            kind, key = "sheet", "blocks"
            items: list[Node] = [table_block(table, report) for table in self.tables]
            taken = how_taken(self.tables[0], {}).replace("facts:", "columns:")
            self._note(f"the first column is a die, so this is a random table; {taken}", report)
        else:
            kind, key, items = "deck", "cards", self.cards(report)
        worksheet = self.tables[0].columns[0].place.worksheet
        top = Scalar(self.file, 1, 1, title_from(self.file.stem) or "Cards", worksheet=worksheet)
        inner = Items(*top.place, items, worksheet=worksheet)
        return pairs_at(top, [(text_at(top, kind), top), (text_at(top, key), inner)])

    def _note(self, message: str, report: Report) -> None:
        report.note(self.tables[0].columns[0].place, message, HOW_TO_CHANGE)


def is_spreadsheet(file: Path) -> bool:
    """A JSON file is one if it holds a list of records."""
    if file.suffix.lower() != ".json":
        return file.suffix.lower() in SPREADSHEET_SUFFIXES
    return not is_game_file(file) and bool(_RECORDS.match(read_text(file, Report()) or ""))


def read_spreadsheet(
    file: Path, bound: Path, report: Report, worksheet: Scalar | None = None
) -> Spreadsheet | None:
    try:
        tables = _tables(file, worksheet, report)
        if tables is None:
            return None
        if not any(table.rows for table in tables):
            first = next((column.place for table in tables for column in table.columns), None)
            message = "there are no cards below these headings" if first else "this list is empty"
            hint = "Put the headings in one row, and a card in each row below."
            refuse(first.position if first else Position(file), message, hint)
    except GivenUpError:
        raise
    except KitbagError as error:
        report.extend(error.problems)
        return None
    return Spreadsheet(file, [table for table in tables if table.rows], bound)


def _tables(file: Path, worksheet: Scalar | None, report: Report) -> list[CellTable] | None:
    suffix = file.suffix.lower()
    if suffix in OLD_WORKBOOK_SUFFIXES:
        refuse(Position(file), f"Kitbag cannot read {suffix} files", SAVE_AGAIN)
    if suffix in WORKBOOK_SUFFIXES:
        data = read_bytes(file, limits.WORKBOOK_BYTES, Position(file), report)
        sheet = None if data is None else _read_workbook(data, file, worksheet, report)
    elif worksheet:
        refuse(worksheet.position, f"{file.name} has no worksheets", "Remove `worksheet`.")
    elif suffix in CSV_SUFFIXES:
        text = read_text(file, report)
        sheet = None if text is None else read_csv(text, file)
    else:
        records = read_yaml(file, report)
        if records and not isinstance(records, Items):
            hint = 'Write it like [{"name": "Oar"}, {"name": "Net"}].'
            refuse(records.position, "this file is not a list of records", hint)
        return [table_of(records)] if isinstance(records, Items) else None
    if sheet is None:
        return None
    if not sheet.rows:
        what = "worksheet" if suffix in WORKBOOK_SUFFIXES else "file"
        refuse(Position(file), f"this {what} is empty", "Write some cards in it, or delete it.")
    if len(sheet.rows) > limits.SHEET_ROWS:
        message = f"this file has more rows than the limit of {MOST_CARDS:,} cards"
        refuse(sheet.rows[MOST_CARDS].first.position, message, "Split it into several files.")
    return list(tables_in(sheet, report))


def worksheet_names(file: Path) -> list[str]:
    """The visible ones. Empty for any file but a workbook that can be read."""
    if file.suffix.lower() not in WORKBOOK_SUFFIXES:
        return []
    report = Report()
    data = read_bytes(file, limits.WORKBOOK_BYTES, Position(file), report)
    # The editor asks each time that it shows the deck's form.
    return reused("worksheets", file, data, lambda: _visible(data, file), report) if data else []


def _visible(data: bytes, file: Path) -> list[str]:
    with suppress(KitbagError), _opened(data, file) as workbook:
        return [name for name, is_visible in workbook.is_visible.items() if is_visible]
    return []


def _read_workbook(data: bytes, file: Path, wanted: Scalar | None, report: Report) -> Worksheet:
    with _opened(data, file) as workbook:
        return workbook.read(_worksheet_name(workbook.is_visible, file, wanted, report))


@contextmanager
def _opened(data: bytes, file: Path) -> Iterator["Ods | Xlsx"]:
    # Slow to import, and most builds have no workbook.
    from python_calamine import CalamineError

    from generator.load.parse.spreadsheets.xlsx import Xlsx

    try:
        parts = unpack(data, file)
        yield Ods(parts, file) if "content.xml" in parts else Xlsx(parts, file)
    except (CalamineError, *_DAMAGE):
        refuse(Position(file), "this file is damaged, or is not a workbook", SAVE_AGAIN)


def _worksheet_name(
    is_visible: dict[str, bool], file: Path, wanted: Scalar | None, report: Report
) -> str:
    if wanted:
        for name in is_visible:
            if fold(name) == fold(wanted.text):
                return name
        message = f"{file.name} has no worksheet {quote(wanted.text)}"
        refuse(wanted.position, message, suggest(wanted.text, is_visible))
    first = next((name for name in is_visible if is_visible[name]), None)
    if first is None:
        refuse(Position(file), "this workbook has no visible worksheet", "Show one, and save it.")
    if rest := [n if is_visible[n] else f"{n} (hidden)" for n in is_visible if n != first]:
        message = f"the worksheet {quote(first)} is read, and not {listing(rest, 'or')}"
        hint = f"For another, write a deck with `cards: {file.name}` and `worksheet:` its name."
        report.note(Position(file), message, hint)
    return first
