"""What every kind of spreadsheet is read into: rows of cells, and then columns with headings."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, NoReturn

from generator.load.nodes import Located, Pair, Pairs, Scalar
from generator.problems import Position, refusal

_LINE_END = re.compile(r"(?<=\S) *\n(?= *\S)")
_NUMBER = re.compile(r"[-+−(]?[$€£¥]? ?\d[\d,. ']{0,30}[%$€£)]?")


@dataclass(slots=True, eq=False)
class SpreadsheetCell(Scalar):
    """A cell's text, as the sheet shows it."""

    day: date | None = None
    """The date that it holds, if it does."""
    is_uncalculated: bool = False
    """Whether it is a formula that was saved without its result."""


@dataclass(slots=True, eq=False)
class CellRow:
    cells: dict[int, SpreadsheetCell]
    """Those that hold something, by column from 0. A merged cell is in each place it covers."""
    is_hidden: bool = False
    length: int | None = None
    """In a text file, how many cells were written, empty ones too."""

    @property
    def distinct(self) -> list[SpreadsheetCell]:
        return list(dict.fromkeys(self.cells.values()))

    @property
    def first(self) -> SpreadsheetCell:
        return next(iter(self.cells.values()))

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""


@dataclass
class Worksheet:
    rows: list[CellRow]
    """Those that hold something."""
    hidden_columns: set[int] = field(default_factory=set)


@dataclass(eq=False)
class CellColumn:
    index: int
    place: Located
    heading: str
    """Its own heading, which says what it holds."""
    label: str
    """What it is called as a fact: with the heading of its group, and like no other column."""
    is_secret: bool = False
    skipped: Literal["", "hidden", "marked"] = ""


@dataclass
class CellTable:
    columns: list[CellColumn]
    rows: list[CellRow]
    """Those below the headings."""
    rows_above: int = 0
    """How many rows lie above them, such as a title."""

    def values(self, column: CellColumn) -> list[str]:
        return [text for row in self.rows if (text := row.text(column.index))]


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def text_at(where: Located, text: str) -> Scalar:
    return Scalar(*where.place, text, worksheet=where.worksheet)


def pairs_at(where: Located, pairs: list[Pair]) -> Pairs:
    return Pairs(*where.place, pairs, worksheet=where.worksheet)


def as_typed(cell: SpreadsheetCell) -> SpreadsheetCell:
    """Markdown joins lines, but nobody breaks a line in a spreadsheet's cell without meaning it."""
    return replace(cell, text=_LINE_END.sub("  \n", cell.text)) if "\n" in cell.text else cell


def refuse(where: Position, message: str, hint: str) -> NoReturn:
    raise refusal(message, hint, where)
