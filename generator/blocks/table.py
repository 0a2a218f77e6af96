"""A table to read, to fill in, or to roll on."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys, template_filter, template_helper
from generator.blocks.scope import Scope
from generator.blocks.table_dice import (
    DICE_HINT,
    Die,
    Numbering,
    is_roll,
    number_rows,
    read_die,
    roll_within_text,
    run_through,
)
from generator.entries import (
    Boxes,
    Count,
    Entry,
    KeepBlanks,
    Many,
    Numbers,
    OrPairs,
    Width,
    Written,
)
from generator.names import fold, slug
from generator.wording import quote, short

MOST_COLUMNS = 20
NOTHING = "–"
"""For an empty cell of a spreadsheet, which would otherwise be a blank to fill in."""
_ROWS_FOR_MORE_PARTS = (12, 30, 48)
_BLANK_LETTERS = 40
_PROSE_EMS = 17.5

Cells = tuple[str, ...]


class Column(Entry):
    """A table's column. A name alone will do."""

    shorthand = "name"

    name: str = ""
    """Its heading."""
    width: Width | None = None
    """Its share of the table's width."""
    options: Many[str] = ()
    """Its empty cells offer one of these."""
    boxes: Boxes | None = None
    """Its empty cells hold this many tick boxes."""
    lines: Annotated[int, Field(ge=1, le=10)] = 1
    """Its empty cells are this many writing lines tall."""
    blank: bool = False
    """Put a line under its heading, for the table to name the column on."""


class Row(Entry):
    """A table's row. Its text alone will do, or a list of its cells."""

    shorthand = "text"
    list_shorthand = "cells"
    secret_hint = 'Write the secret in the row\'s text, in double quotes: "A pedlar [gm: a spy]".'

    roll: Annotated[Many[str], Numbers] = ()
    """In a random table, the results that give it: `3`, `1-2`, `96-00` or `5+`."""
    weight: Annotated[int, Field(ge=1, le=1000)] = 1
    """In a random table, its share of the die, if it has no `roll`."""
    text: str = ""
    """Its first or only cell."""
    cells: Annotated[Many[str], KeepBlanks] = ()
    """Its cells, after any `text`."""

    @property
    def all_cells(self) -> Cells:
        return (self.text, *self.cells) if "text" in self.model_fields_set else self.cells

    @property
    def has_odds(self) -> bool:
        return bool(self.model_fields_set & {"roll", "weight"})


class Table(Entry):
    """Rows and columns. A cell that is empty or left out is a blank to fill in."""

    roll: str = ""
    """A die, such as `d6`, `d100`, `2d6` or `d66`, which makes it a random table."""
    written_columns: Many[Column] = Field((), max_length=MOST_COLUMNS, validation_alias="columns")
    """The columns."""
    written_rows: Annotated[Many[Row], KeepBlanks, OrPairs("roll", is_roll)] = Field(
        (), validation_alias="rows"
    )
    """The rows. In a random table, one may also be written as `1-2: Rain`."""
    blank_rows: Count = 0
    """Empty rows after those."""
    numbered: bool = False
    """Number the rows."""

    @property
    def columns(self) -> tuple[Column, ...]:
        """As printed: a random table's first is its die."""
        die = read_die(self.roll)
        if not (die and self.written_columns) or self._has_die_column:
            return self.written_columns
        return (Column(name=die.name), *self.written_columns)

    @property
    def rows(self) -> tuple[Cells, ...]:
        """Each row's cells as printed: in a random table, the first is its roll."""
        if die := read_die(self.roll):
            return self.rolled_rows(die)[: len(self.written_rows)]
        return tuple(row.all_cells for row in self.written_rows)

    def rolled_rows(self, die: Die) -> tuple[Cells, ...]:
        """With the blank rows too."""
        labels, skipped = self._numbering(die).labels, self._starts_with_rolls(die)
        rows = [row.all_cells[skipped:] for row in self.written_rows] + [()] * len(labels)
        return tuple((label, *cells) for label, cells in zip(labels, rows, strict=False))

    @property
    def _has_die_column(self) -> bool:
        heading = fold(self.written_columns[0].name) if self.written_columns else ""
        return heading in ("roll", "die", "dice", "#") or read_die(heading) == read_die(self.roll)

    def _starts_with_rolls(self, die: Die) -> bool:
        """Whether each row's first cell is its roll, as in a spreadsheet."""
        rows, count = [row.all_cells for row in self.written_rows], len(self.written_columns)
        if not rows or any(row.has_odds for row in self.written_rows):
            return False
        firsts, longest = [row[0] if row else "" for row in rows], max(map(len, rows))
        if self._has_die_column:
            return longest >= max(count, 2)
        return longest > max(count, 1) and run_through(die, firsts)

    def _numbering(self, die: Die) -> Numbering:
        rolls = [", ".join(row.roll) for row in self.written_rows]
        if self._starts_with_rolls(die):
            firsts = ("".join(row.all_cells[:1]) for row in self.written_rows)
            rolls = ["" if first == NOTHING else first for first in firsts]
        blanks = self.blank_rows or (0 if rolls else len(die.results))
        weights = [row.weight for row in self.written_rows]
        return number_rows(die, rolls + [""] * blanks, weights + [1] * blanks)

    @classmethod
    def outdated_fields(cls, old: Written, new: Written) -> Iterable[str]:
        return ["written_columns"] if {"written_columns", "written_rows"} <= new.keys() else []

    def check(self, scope: Scope) -> None:
        if scope.is_flawed(self):
            return
        most = len(self.columns) or MOST_COLUMNS + bool(self.roll)
        for row, cells in zip(self.written_rows, self.rows, strict=True):
            if (excess := len(cells) - most) > 0:
                own = len(row.all_cells)
                message = f"this row has {own} cells, and the table has room for {own - excess}"
                hint = 'Add a column, or put "double quotes" around a cell that holds a comma.'
                where = scope.at(row, "cells", max(len(row.cells) - excess, 0))
                scope.error(where, message, hint)
        if die := read_die(self.roll):
            self._check_rolls(die, scope)
        elif self.roll:
            message = f"a table cannot be rolled with {quote(self.roll)}"
            scope.error(scope.at(self, "roll"), message, DICE_HINT)
        elif odd := [row for row in self.written_rows if row.has_odds]:
            message = "this row has a roll or a weight, but the table has no die"
            hint = 'Add one, such as `roll: d6`. If the row is only text, put it in "quotes".'
            scope.error(odd[0].source, message, hint)

    def _check_rolls(self, die: Die, scope: Scope) -> None:
        rows = self.written_rows
        for row in rows:
            if scope.is_flawed(row):
                return
            if {"roll", "weight"} <= row.model_fields_set:
                message = "this row has its own `roll`, so its `weight` would change nothing"
                scope.error(scope.at(row, "weight"), message, "Keep one of the two.")
        texts = ["".join(row.all_cells[:1]) for row in rows if not row.has_odds]
        if len(texts) == len(rows) and (meant := roll_within_text(die, texts)):
            message = "these rows start with rolls, but they are read as text and numbered again"
            hint = f"Write each as `{short(meant)}`, with any quotes after the colon."
            scope.warn(rows[0].source, message, hint)
        for fault in self._numbering(die).faults:
            where = scope.at(self, "roll")
            if fault.row is not None and fault.row < len(rows):
                where = scope.at(rows[fault.row], "roll")
            (scope.error if fault.is_error else scope.warn)(where, fault.message, fault.hint)

    def box_count(self) -> int:
        columns, die = self.written_columns, read_die(self.roll)
        across = sum(column.boxes or len(column.options) or 1 for column in columns) or 1
        down = len(self.written_rows) + self.blank_rows
        return across * (down or len(die.results if die else ()))


class TableKeys(BlockKeys):
    order = 50

    table: Table | None = None
    """A table."""


@template_helper
def column_keys(table: Table) -> list[str]:
    """What each column's fields are called. A row longer than the headings adds columns."""
    count = max(len(table.columns), *map(len, table.rows), 1)
    names = [slug(column.name, "") for column in table.columns] + [""] * count
    return [
        name if name and names.index(name) == index else f"column-{index + 1}"
        for index, name in enumerate(names[:count])
    ]


@template_helper
def cell_field(table: str, row: object, column: str) -> str:
    return f"{table}-{row}-{column}"


@template_helper
def has_blanks(table: Table) -> bool:
    count = len(column_keys(table))
    return any(len(row) < count or not all(row) for row in table.rows)


@template_helper
def column_shares(table: Table, count: int) -> list[float]:
    """Each column's share of the width: as set, or else by how much it holds."""
    return _column_shares(table.columns, table.rows, count)


def _column_shares(columns: Sequence[Column], rows: Sequence[Cells], count: int) -> list[float]:
    given = [column.width for column in columns] + [None] * count
    if any(given):
        return shares([width or 1 for width in given[:count]])
    weights = []
    for index in range(count):
        cells = [row[index] for row in rows if index < len(row) and row[index]]
        heading = columns[index].name if index < len(columns) else ""
        longest = max(len(heading), *map(len, cells)) if cells else 20
        weights.append(min(longest + 5, 50))
    return shares(weights)


@template_filter
def shares(weights: list[int]) -> list[float]:
    """Percentages in proportion to the weights."""
    return [round(100 * weight / sum(weights), 2) for weight in weights]


@dataclass(frozen=True)
class RandomTable:
    """A random table as it is set. Its columns, rows and shares leave out the rolls."""

    die: str
    rolls: list[str]
    rows: list[Cells]
    columns: tuple[Column, ...]
    shares: list[float]
    roll_ems: float
    """The width of the column of rolls."""
    most_parts: int
    """How many parts of it may stand side by side."""
    part_ems: float
    """The least width of each."""


@template_helper
def random_table(table: Table) -> RandomTable | None:
    if not (die := read_die(table.roll)):
        return None
    whole, columns = table.rolled_rows(die), table.columns[1:]
    rolls = [re.sub("(?<=[0-9])-(?=[0-9])", "–", row[0]) for row in whole]
    rows = [row[1:] for row in whole]
    count = max(len(columns), *map(len, rows), 1)
    roll_ems = round(min(max(map(len, (*rolls, die.name))), 9) * 0.56 + 1.1, 2)
    text_ems = sum(_ems([row[index : index + 1] for row in rows]) for index in range(count))
    most = 1 + sum(len(rows) >= least for least in _ROWS_FOR_MORE_PARTS)
    widths = _column_shares(columns, rows, count)
    return RandomTable(die.name, rolls, rows, columns, widths, roll_ems, most, roll_ems + text_ems)


def _ems(cells: list[Cells]) -> float:
    """The width at which nearly all of a column's cells take one line, up to that of prose."""
    lengths = sorted(len("".join(cell)) or _BLANK_LETTERS for cell in cells)
    return round(min(lengths[int(0.85 * len(lengths))] * 0.49 + 1.4, _PROSE_EMS), 2)
