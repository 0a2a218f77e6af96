"""A table to read or to fill in."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys, template_filter, template_helper
from generator.blocks.scope import Scope
from generator.entries import Boxes, Count, Entry, KeepBlanks, Many, Width, Written
from generator.names import slug

MOST_COLUMNS = 20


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


class Table(Entry):
    """Rows and columns. A cell that is empty or left out is a blank to fill in."""

    columns: Many[Column] = Field(default=(), max_length=MOST_COLUMNS)
    """The columns."""
    rows: Annotated[Many[Many[str]], KeepBlanks] = ()
    """Each row, as a list of cells."""
    blank_rows: Count = 0
    """Empty rows after those."""
    numbered: bool = False
    """Number the rows."""

    @classmethod
    def outdated_fields(cls, old: Written, new: Written) -> Iterable[str]:
        return ["columns"] if "columns" in new and "rows" in new else []

    def check(self, scope: Scope) -> None:
        most = len(self.columns) or MOST_COLUMNS
        for index, row in enumerate(self.rows):
            if len(row) > most and not scope.is_flawed(self):
                message = f"this row has {len(row)} cells, and the table has room for {most}"
                hint = 'Add a column, or put "double quotes" around a cell that holds a comma.'
                scope.error(scope.at(self, "rows", index, most), message, hint)

    def box_count(self) -> int:
        across = sum(column.boxes or len(column.options) or 1 for column in self.columns) or 1
        return across * (len(self.rows) + self.blank_rows)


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
    given = [column.width for column in table.columns] + [None] * count
    if any(given):
        return shares([width or 1 for width in given[:count]])
    weights = []
    for index in range(count):
        cells = [row[index] for row in table.rows if index < len(row) and row[index]]
        heading = table.columns[index].name if index < len(table.columns) else ""
        longest = max(len(heading), *map(len, cells)) if cells else 20
        weights.append(min(longest + 5, 50))
    return shares(weights)


@template_filter
def shares(weights: list[int]) -> list[float]:
    """Percentages in proportion to the weights."""
    return [round(100 * weight / sum(weights), 2) for weight in weights]
