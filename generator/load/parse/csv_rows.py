"""Splits a spreadsheet's text into cells that know their place.

The csv module tells neither where a cell starts nor which quote was left open.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from generator.decoding import position_in
from generator.load.nodes import Scalar
from generator.load.parse.yaml_tree import tidy
from generator.problems import KitbagError, Position, Problem

MOST_COLUMNS = 1024


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    between = re.escape(separator)
    return re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+|(?!")([^{between}\n]*+))({between}|\n|\Z)?')


def rows_of(text: str, separator: str, file: Path) -> Iterator[list[Scalar]]:
    """Each row that has anything in it, without its trailing empty cells."""
    pattern = _cell_pattern(separator)
    words_start = re.compile(rf"[^ \n{re.escape(separator)}]|\Z")
    index, line, line_start, next_words, next_row = 0, 1, 0, -1, 0
    row: list[Scalar] = []
    while index < len(text):
        # Empty cells and rows come by the thousand, so they are passed in one step.
        if next_words < index and (found := words_start.search(text, index)):
            next_words = found.start()
            next_row = next_words if not found[0] else text.rfind("\n", index, next_words) + 1
        if index < next_row:
            end, ends_row = next_row, True
        else:
            cell = pattern.match(text, index)
            if cell is None or cell[3] is None:
                raise _bad_quote(text, index, cell, file)
            words = cell[2] if cell[1] is None else cell[1].replace('""', '"')
            row.append(Scalar(file, line, index - line_start + 1, tidy(words)))
            end, ends_row = cell.end(), cell[3] != separator
        if len(row) > MOST_COLUMNS:
            message = f"this row has more than the limit of {MOST_COLUMNS:,} cells"
            raise KitbagError(Problem(message, Position(file, line), "Put each card on a row."))
        if breaks := text.count("\n", index, end):
            line, line_start = line + breaks, text.rfind("\n", index, end) + 1
        index = end
        if ends_row or index == len(text):
            if any(each.text for each in row):
                yield row
            row = []


def _bad_quote(text: str, index: int, cell: re.Match[str] | None, file: Path) -> KitbagError:
    # A quote left open runs on to the next cell's opening quote, some lines down.
    if cell is None or "\n" in cell[1]:
        message, hint = "this quote is never closed", 'Put a " at the end of the cell.'
    else:
        message = "this cell goes on after its closing quote"
        hint = "Put quotes around the whole cell."
    hint += ' Inside a quoted cell, write "" for one quote.'
    return KitbagError(Problem(message, position_in(text, text.index('"', index), file), hint))
