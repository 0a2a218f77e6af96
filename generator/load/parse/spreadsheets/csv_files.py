"""Splits a CSV or TSV file into cells that know their place.

The csv module tells neither where a cell starts nor which quote was left open.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from generator.decoding import position_in
from generator.load import limits
from generator.load.parse.spreadsheets.cells import CellRow, SpreadsheetCell, Worksheet
from generator.load.parse.spreadsheets.tables import ROWS_SEARCHED, heading_index, keys_named
from generator.load.parse.text import trimmed_value
from generator.problems import KitbagError, Position, refusal

SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\w\n "])"?[,;\t]*(?=\n)', re.IGNORECASE)


def read_csv(text: str, file: Path) -> Worksheet:
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = max(SEPARATORS, key=lambda each: _fit(text, each, file))
    # One row past the limit is enough to refuse it.
    return Worksheet(list(islice(rows_of(text, separator, file), limits.SHEET_ROWS + 1)))


def _fit(text: str, separator: str, file: Path) -> tuple[int, ...]:
    """How well a separator suits: by the usual headings that it finds, then by even rows."""
    rows: list[CellRow] = []
    with suppress(KitbagError):
        rows.extend(islice(rows_of(text, separator, file), ROWS_SEARCHED))
    if not rows:
        return ()
    rows = rows[heading_index(rows) :]
    length = rows[0].length or 0
    even = sum(row.length == length for row in rows)
    return len(keys_named(rows[0])), length > 1, even, length


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    between = re.escape(separator)
    return re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+|(?!")([^{between}\n]*+))({between}|\n|\Z)?')


def rows_of(text: str, separator: str, file: Path) -> Iterator[CellRow]:
    """Each row that has anything in it."""
    pattern = _cell_pattern(separator)
    words_start = re.compile(rf"[^ \n{re.escape(separator)}]|\Z")
    index, line, line_start, next_words, next_row = 0, 1, 0, -1, 0
    row: list[SpreadsheetCell] = []
    length = 1
    while index < len(text):
        # Empty cells and rows come by the thousand, so they are passed in one step.
        if next_words < index and (found := words_start.search(text, index)):
            next_words = found.start()
            next_row = next_words if not found[0] else text.rfind("\n", index, next_words) + 1
        if index < next_row:
            end, ends_row = next_row, True
            length += text[index:end].partition("\n")[0].count(separator)
        else:
            cell = pattern.match(text, index)
            if cell is None or cell[3] is None:
                raise _bad_quote(text, index, cell, file)
            words = cell[2] if cell[1] is None else cell[1].replace('""', '"')
            row.append(SpreadsheetCell(file, line, index - line_start + 1, trimmed_value(words)))
            end, ends_row = cell.end(), cell[3] != separator
            length += not ends_row
        if len(row) > limits.SHEET_COLUMNS:
            message = f"this row has more than the limit of {limits.SHEET_COLUMNS:,} cells"
            raise refusal(message, "Put each card on a row.", Position(file, line))
        if breaks := text.count("\n", index, end):
            line, line_start = line + breaks, text.rfind("\n", index, end) + 1
        index = end
        if ends_row or index == len(text):
            if cells := {n: each for n, each in enumerate(row) if each.text}:
                yield CellRow(cells, length=length)
            row, length = [], 1


def _bad_quote(text: str, index: int, cell: re.Match[str] | None, file: Path) -> KitbagError:
    # A quote left open runs on to the next cell's opening quote, some lines down.
    if cell is None or "\n" in cell[1]:
        message, hint = "this quote is never closed", 'Put a " at the end of the cell.'
    else:
        message = "this cell goes on after its closing quote"
        hint = "Put quotes around the whole cell."
    hint += ' Inside a quoted cell, write "" for one quote.'
    return refusal(message, hint, position_in(text, text.index('"', index), file))
