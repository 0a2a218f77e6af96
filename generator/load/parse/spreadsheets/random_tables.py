"""A sheet whose first column is a die is a table to roll on."""

import re

from generator.blocks.table import NOTHING
from generator.blocks.table_dice import number_rows, read_die
from generator.inline_secrets import as_secret
from generator.load.nodes import Items, Node, Pair, Pairs, Scalar
from generator.load.parse.spreadsheets.cards import warn_of_cells
from generator.load.parse.spreadsheets.cells import (
    CellColumn,
    CellRow,
    CellTable,
    SpreadsheetCell,
    as_typed,
    pairs_at,
    text_at,
)
from generator.load.parse.spreadsheets.headings import is_die, is_secret, is_secret_title
from generator.load.parse.spreadsheets.number_formats import MONTHS
from generator.load.report import Report
from generator.wording import quote

_ROLL = re.compile(r"[<>≤≥]?=? ?\d+(?: ?(?:[-–—−,/]|to|or) ?\d+)* ?(?:[-+–−]|or \w+)?")
_NOT_THE_DIE = re.compile(r"roll:?|result|[()\s]", re.IGNORECASE)
_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}
_DAY_AND_MONTH = re.compile(r"(\d\d?)[- ]([a-z]{3})|([a-z]{3})[- ](\d\d?)")


def is_random_table(table: CellTable) -> bool:
    columns = _printed(table)
    if len(columns) < 2 or not is_die((die := columns[0]).heading):
        return False
    cells = [row.cells[die.index] for row in table.rows if die.index in row.cells]
    return 2 * sum(bool(_ROLL.fullmatch(c.text) or _range_meant(c)) for c in cells) > len(cells)


def table_block(table: CellTable, report: Report) -> Pairs:
    warn_of_cells(table.rows, report)
    columns, at = _printed(table), table.columns[0].place
    # A heading can give a secret away too, so it moves into the cells.
    names: list[Node] = [text_at(c.place, "GM" if c.is_secret else c.label) for c in columns]
    rolls = [_roll(row, columns[0], report) for row in table.rows]
    rows: list[Node] = [
        Items(*roll.place, [roll, *(_cell(row, c) for c in columns[1:])], worksheet=at.worksheet)
        for row, roll in zip(table.rows, rolls, strict=True)
    ]
    lists = {"columns": names, "rows": rows}
    inner: list[Pair] = [
        (text_at(at, k), Items(*at.place, v, worksheet=at.worksheet)) for k, v in lists.items()
    ]
    die = text_at(columns[0].place, _NOT_THE_DIE.sub("", columns[0].heading))
    if _fit_the_die(rolls, die, report):
        names[0] = die
        inner.append((text_at(at, "roll"), die))
    return pairs_at(at, [(text_at(at, "table"), pairs_at(at, inner))])


def _fit_the_die(rolls: list[Scalar], heading: Scalar, report: Report) -> bool:
    """It is checked here so that a faulty workbook, if only found in a folder, is passed by."""
    if not (die := read_die(heading.text)):
        return False
    typed = ["" if roll.text == NOTHING else roll.text for roll in rolls]
    errors = [each for each in number_rows(die, typed, [1] * len(typed)).faults if each.is_error]
    for error in errors:
        report.error(heading if error.row is None else rolls[error.row], error.message, error.hint)
    return not errors


def _printed(table: CellTable) -> list[CellColumn]:
    return [column for column in table.columns if not column.skipped and table.values(column)]


def _roll(row: CellRow, die: CellColumn, report: Report) -> Scalar:
    cell = row.cells.get(die.index)
    if cell and (meant := _range_meant(cell)):
        message = f"the date {quote(cell.text)} is read as the roll {meant}"
        hint = "A spreadsheet turns such a range into a date, unless its column's format is Text."
        report.note(cell, message, hint)
        return text_at(cell, meant)
    return _cell(row, die)


def _range_meant(cell: SpreadsheetCell) -> str | None:
    """1-3 becomes 3 January in some countries and 1 March in others. A range goes upwards."""
    match = _DAY_AND_MONTH.fullmatch(cell.text.lower())
    if match and (month := _MONTH_NUMBERS.get(match[2] or match[3])):
        ends = month, int(match[1] or match[4])
    elif cell.day:
        ends = cell.day.month, cell.day.day
    else:
        return None
    return f"{min(ends)}-{max(ends)}"


def _cell(row: CellRow, column: CellColumn) -> Scalar:
    cell = row.cells.get(column.index)
    text = (cell and as_typed(cell).text) or NOTHING
    if column.is_secret:
        is_label = is_secret(column.label) and not is_secret_title(column.label)
        text = as_secret(text if is_label else f"{column.label}: {text}")
    return text_at(cell or row.first, text)
