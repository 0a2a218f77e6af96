"""Decides what each column is, and makes a card of each row."""

import re
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from generator.load.find.named_files import find_file, named_file
from generator.load.nodes import Node, Pair, Scalar
from generator.load.parse.spreadsheets.cells import (
    CellColumn,
    CellRow,
    CellTable,
    SpreadsheetCell,
    as_typed,
    is_number,
    pairs_at,
    text_at,
)
from generator.load.parse.spreadsheets.headings import (
    USUAL_HEADINGS,
    is_title_or_text,
    meaning,
    words_of,
)
from generator.load.parse.spreadsheets.totals import without_totals
from generator.load.report import Report
from generator.model.deck import MOST_CARDS
from generator.names import fold, key_name
from generator.numbers import whole_number
from generator.resources import PICTURE_SUFFIXES
from generator.wording import counted, quote, short

MOST_WARNINGS = 20
PICTURE_FOLDERS = ("", "img/", "images/", "art/", "pictures/")
_PICTURE_NAME = (*PICTURE_SUFFIXES, ".psd", ".heic", ".pdf")
_NAMING = re.compile(r"card|item|spell|monster|creature|npc|character|move|event|.* (?:name|title)")
_TIMES = re.compile(r"^[x×] ?(?=\d)|(?<=\d) ?[x×]$", re.IGNORECASE)
_DICE = re.compile(r"\d*d\d|\d ?[-–] ?\d", re.IGNORECASE)
_ERROR = re.compile(
    r"#(?:NAME\?|N/A|DIV/0!|(?:REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED)!)|Err:\d{3}"
)
_FLAGS = {"true", "false", "yes", "no", "y", "n", "x"}

CARD_KEYS = tuple(USUAL_HEADINGS)
FACT = "fact"
SECRET = "gm"
"""With `CARD_KEYS`, what a deck's `columns` may say that a column is."""
KeyColumns = dict[str, CellColumn]


def chosen_uses(table: CellTable, uses: Mapping[str, str]) -> dict[CellColumn, str]:
    """Marks the secret ones as such. `uses` is by folded label."""
    said = ((column, uses.get(fold(column.label), "")) for column in table.columns)
    chosen = {column: use for column, use in said if use in (*CARD_KEYS, FACT, SECRET)}
    for column, use in chosen.items():
        column.is_secret = use == SECRET
    return chosen


def keys_of_columns(table: CellTable, bound: Path, chosen: Mapping[CellColumn, str]) -> KeyColumns:
    """The column that gives each of a card's keys. Any other is a fact."""
    public = [c for c in table.columns if not c.is_secret and not c.skipped and table.values(c)]
    public = [column for column in public if column not in chosen]
    usual = [(found, column) for column in public if (found := meaning(column.heading))]
    keys = {use: c for c, use in chosen.items() if use in USUAL_HEADINGS and not c.skipped}
    for (key, _), column in sorted(usual, key=lambda each: each[0][1]):
        if key not in keys and _suits(key, column, table, bound):
            keys[key] = column
    rest = [column for column in public if column not in keys.values()]
    worded = [c for c in rest if _most([not is_number(text) for text in table.values(c)])]
    named = [column for column in worded if _NAMING.fullmatch(words_of(column.heading))]
    if "text" in keys:
        # Cards may be all text, so only a column before it can be their title.
        others = [] if _is_own_word(keys["text"]) else worded
        titles = [c for c in (*named, *others) if c.index < keys["text"].index]
    else:
        is_unfilled = any(
            is_title_or_text(c.heading) and not table.values(c) for c in table.columns
        )
        titles = named if is_unfilled else worded or rest
    if titles:
        keys.setdefault("title", titles[0])
    return keys


def _is_own_word(column: CellColumn) -> bool:
    """Whether its heading is exactly a card's key, such as `count`, and no synonym."""
    return key_name(column.heading) in USUAL_HEADINGS


def _most(tests: list[bool]) -> bool:
    return 2 * sum(tests) >= len(tests)


def _copies(text: str) -> int | None:
    return whole_number(_TIMES.sub("", text))


def _suits(key: str, column: CellColumn, table: CellTable, bound: Path) -> bool:
    values = [text for text in table.values(column) if not _ERROR.fullmatch(text)]
    if key == "picture":
        folder = column.place.file.parent
        return any(
            text.lower().endswith(_PICTURE_NAME)
            or (_is_own_word(column) and find_file(folder, text, bound))
            for text in values
        )
    if key == "count":
        if any(map(_DICE.match, values)):
            return False
        if _is_own_word(column):
            return _most([is_number(text) or _copies(text) is not None for text in values])
        counts = [_copies(text) for text in values]
        is_possible = any(counts) or len(values) < len(table.rows)
        return is_possible and _most([n is not None and 0 <= n <= MOST_CARDS for n in counts])
    return True


def cards_of(table: CellTable, keys: KeyColumns, bound: Path, report: Report) -> list[Node]:
    rows = without_totals(table.rows, {key: each.index for key, each in keys.items()}, report)
    warn_of_cells(rows, report)
    _warn_of_flags(table, report)
    key_at = {column.index: key for key, column in keys.items()}
    columns = {column.index: column for column in table.columns}
    pictures = _pictures(rows, keys["picture"], bound, report) if "picture" in keys else {}
    cards: list[Node] = []
    for row in rows:
        pairs: list[Pair] = []
        facts: dict[bool, list[Pair]] = {False: [], True: []}
        for index, cell in row.cells.items():
            column, key = columns[index], key_at.get(index)
            value: Scalar | None = as_typed(cell) if key in (None, "text", "back") else cell
            if key == "picture":
                value = pictures.get(cell)
            elif key == "count":
                value = _count(cell, column, report)
            if key and value:
                pairs.append((text_at(cell, key), value))
            elif cell.text:
                facts[column.is_secret].append((text_at(column.place, column.label), value or cell))
        pairs += _facts(facts[False])
        if secrets := _facts(facts[True]):
            pairs.append((text_at(row.first, "gm"), pairs_at(secrets[0][1], secrets)))
        if any(cell.text for cell in row.distinct):
            cards.append(pairs_at(row.first, pairs))
    return cards


def _facts(facts: list[Pair]) -> list[Pair]:
    return [(text_at(facts[0][1], "facts"), pairs_at(facts[0][1], facts))] if facts else []


def _count(cell: SpreadsheetCell, column: CellColumn, report: Report) -> Scalar | None:
    """None where the cell is to print as a fact instead."""
    copies = _copies(cell.text)
    if cell.is_uncalculated or _ERROR.fullmatch(cell.text):
        return None
    if copies is not None and copies >= 0:
        return text_at(cell, str(copies))
    if _is_own_word(column):
        return cell
    message = f"{quote(cell.text)} is not a number of copies, so this card prints once"
    report.warn(cell, message, "Write a whole number, such as 3.")
    return None


def _pictures(
    rows: list[CellRow], column: CellColumn, bound: Path, report: Report
) -> dict[SpreadsheetCell, Scalar]:
    """The file of each cell that has one. A deck whose art is still to come prints without it."""
    found: dict[SpreadsheetCell, Scalar] = {}
    missing = []
    folder = column.place.file.parent
    for cell in (row.cells[column.index] for row in rows if row.text(column.index)):
        names = (inner + cell.text for inner in PICTURE_FOLDERS)
        is_printable = cell.text.lower().endswith(PICTURE_SUFFIXES)
        name = next((n for n in names if is_printable and find_file(folder, n, bound)), None)
        if name or _is_own_word(column):
            found[cell] = text_at(cell, name or cell.text)
        else:
            missing.append(cell)
    if missing:
        cell, attempt = missing[0], Report()
        if named_file(cell, "picture", {cell.file: bound}, attempt):
            attempt.error(cell, f"{quote(cell.text)} cannot be printed", "Save it as PNG or JPEG.")
        why = attempt.problems[0]
        more = f", here and in {counted(len(missing) - 1, 'more row')}" if missing[1:] else ""
        report.warn(cell, f"{why.message}, so the name prints in its place{more}", why.hint)
    return found


def warn_of_cells(rows: list[CellRow], report: Report) -> None:
    cells = dict.fromkeys(cell for row in rows for cell in row.distinct)
    faulty = (cell for cell in cells if cell.is_uncalculated or _ERROR.fullmatch(cell.text))
    for number, cell in enumerate(islice(faulty, MOST_WARNINGS), 1):
        if cell.is_uncalculated:
            message = "this formula was saved without its result"
            hint = "Open the workbook in a spreadsheet program, recalculate it, and save it."
        else:
            message = f"this cell shows the error {cell.text}, which will be printed"
            hint = "Mend its formula. If it is text that starts with =, + or -, type a ' first."
        report.warn(cell, message, hint + " Later ones are not listed." * (number == MOST_WARNINGS))


def _warn_of_flags(table: CellTable, report: Report) -> None:
    for column in table.columns:
        values = {fold(text) for text in table.values(column)} if column.is_secret else set()
        is_flag = re.fullmatch("(is ?)?(secret|spoiler|[gd]m( ?only)?)", words_of(column.heading))
        if is_flag and values - {"false", "no", "n"} and values <= _FLAGS:
            message = f"the cards that {quote(column.label)} marks are still printed for players"
            hint = "Only the column is secret. Move those cards to a deck with `audience: gm`."
            report.warn(column.place, message, hint)


def how_taken(table: CellTable, keys: KeyColumns) -> str:
    """Says what became of each column."""
    key_of = {column: key for key, column in keys.items()}
    said = [f"{quote(c.label)} is the {key_of[c]}" for c in table.columns if c in key_of]
    kinds: dict[str, list[str]] = {}
    for column in (column for column in table.columns if column not in key_of):
        if column.skipped:
            kind = "hidden, so skipped" if column.skipped == "hidden" else "skipped"
        elif not table.values(column):
            kind = "empty"
        else:
            kind = "for the GM alone" if column.is_secret else "facts"
        kinds.setdefault(kind, []).append(short(column.label))
    said += (f"{kind}: {', '.join(names)}" for kind, names in kinds.items())
    if table.rows_above:
        said.append(f"not printed: {counted(table.rows_above, 'row')} above the headings")
    return "; ".join(said)


def needs_explaining(table: CellTable) -> bool:
    return not all(map(_is_own_word, table.columns))
