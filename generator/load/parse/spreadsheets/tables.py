"""Finds the headings in a worksheet, and so its columns and the rows below them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from generator.load.parse.spreadsheets.cells import (
    CellColumn,
    CellRow,
    CellTable,
    SpreadsheetCell,
    Worksheet,
    is_number,
)
from generator.load.parse.spreadsheets.headings import (
    is_die,
    is_marked,
    is_secret,
    is_secret_title,
    is_title_or_text,
    meaning,
    says_only_secret,
    words_of,
)
from generator.load.report import Report
from generator.names import fold
from generator.problems import column_letters
from generator.wording import counted, quote

ROWS_SEARCHED = 20
"""For the headings."""
_LONGEST_HEADING = 6
"""In words. Anything longer reads as a card's text."""
_TITLE = re.compile(r"\b(?:of|deck|cards)\b", re.IGNORECASE)
_ONLY = re.compile(r"\b(?:only|not)\b", re.IGNORECASE)
_CARD_NAMES = ("secret", "secrets", "the secret", "top secret")
_SIGIL = re.compile(r"^[@$*!&](?=[^\W\d])")


def keys_named(row: CellRow) -> set[str]:
    """The keys of a card that a row's cells are the usual headings of."""
    found = {each[0] for cell in row.distinct if (each := meaning(cell.text))}
    return found | {"die"} if is_die(row.first.text) else found


def heading_index(rows: list[CellRow]) -> int:
    """Which row holds the headings. Those above it are a title, or name groups of columns."""
    rows = rows[:ROWS_SEARCHED]
    widths = [len(row.distinct) for row in rows]
    keys = [keys_named(row) for row in rows]
    wide = [index for index, width in enumerate(widths) if 2 * width > max(widths)]
    for index, named in enumerate(keys):
        is_plain = any(is_title_or_text(cell.text) for cell in rows[index].distinct)
        if is_plain and (index == wide[0] or max(widths) == 1) and widths[index] == max(widths):
            return index
        if len(named) > 1 and named & {"title", "text", "die"}:
            return index
    first = next((index for index in wide if _reads_as_headings(rows[index])), wide[0])
    first = first if first in wide[:2] and len(rows) > first + 1 else wide[0]
    for index, named in enumerate(keys):
        # One usual word may be a card's value, such as the type Effect.
        is_widest = widths[index] >= max(widths[index:])
        if named and index <= first and (is_widest or index == first):
            return index
        if named and is_widest and (widths[index] > widths[first] or named & {"title", "die"}):
            return index
    names_groups = widths[first] < len(rows[first].cells) or any(
        says_only_secret(cell.text) and index + 1 not in rows[first].cells
        for index, cell in rows[first].cells.items()
    )
    below = first + 1
    if names_groups and rows[below + 1 :] and widths[below] > widths[first]:
        return below if _reads_as_headings(rows[below]) else first
    return first


def _reads_as_headings(row: CellRow) -> bool:
    texts = [cell.text for cell in row.distinct]
    return not any(
        is_number(text) or len(text.split()) > _LONGEST_HEADING or re.search(r"\w{5}[.!]$", text)
        for text in texts
    )


def tables_in(sheet: Worksheet, report: Report) -> Iterator[CellTable]:
    """One table, and another wherever other headings start lower down."""
    rows, start = sheet.rows, heading_index(sheet.rows)
    if not keys_named(rows[start]) and not _reads_as_headings(rows[start]):
        message = "this row is taken as the headings, but it looks like a card"
        report.warn(rows[start].first, message, "If it is one, add a row of headings above it.")
    if hidden := [row for row in rows[start + 1 :] if row.is_hidden]:
        message = f"the sheet hides {counted(len(hidden), 'row')}, which Kitbag leaves out"
        hint = "To print them, show the rows or clear the filter."
        report.note(hidden[0].first, message, hint)
    above = rows[:start]
    for row in above:
        if min(row.cells) <= min(rows[start].cells):
            _warn_if_divider(row, report)
    while start < len(rows):
        headings = rows[start : start + 2]
        if not (headings[1:] and _continues_headings(*rows[start : start + 3])):
            headings = headings[:1]
        end = start = start + len(headings)
        known = {_texts(row) for row in (*above, *headings)}
        while end < len(rows) and not _starts_table(rows[end], headings[0], rows[end - 1], known):
            end += 1
        repeated = {_texts(row) for row in headings if len(row.cells) > 1}
        repeated |= {_texts(row) for row in above if len(row.cells) > 1 or _has_marker(row)}
        body = [row for row in rows[start:end] if _texts(row) not in repeated]
        groups = [rows[end - 1]] if start < end < len(rows) and _has_marker(rows[end - 1]) else []
        body = [row for row in body if not row.is_hidden and not _only_markers(row, groups)]
        _report_overlong(body, headings, report)
        columns = _columns(above, headings, body, sheet.hidden_columns)
        yield CellTable(columns, _card_rows(body, columns, report), len(above))
        above, start = groups, end


def _texts(row: CellRow) -> frozenset[tuple[int, str]]:
    return frozenset((index, fold(cell.text)) for index, cell in row.cells.items())


def _is_marker(text: str) -> bool:
    """Whether it says such as `GM only`. A card, or its type, may well be called Secret."""
    return says_only_secret(text) and fold(text) not in _CARD_NAMES


def _has_marker(row: CellRow) -> bool:
    return any(says_only_secret(cell.text) for cell in row.distinct)


def _only_markers(row: CellRow, groups: list[CellRow]) -> bool:
    return row in groups and all(says_only_secret(cell.text) for cell in row.distinct)


def _continues_headings(upper: CellRow, lower: CellRow, card: CellRow | None = None) -> bool:
    """Whether `lower` holds such as Attack and Defence below Stats, or kg below Weight."""
    if set(upper.distinct) & set(lower.distinct):
        return True
    titles = {n for n, cell in upper.cells.items() if (meaning(cell.text) or "-")[0] == "title"}
    if (titles or {min(upper.cells)}) & set(lower.cells) or not _reads_as_headings(lower):
        return False
    divides_a_heading = any(
        index - 1 in lower.cells and upper.cells.get(index) in (None, upper.cells[index - 1])
        for index in lower.cells
        if index - 1 in upper.cells
    )
    if titles and card and all(is_number(card.text(index)) for index in lower.cells):
        return True
    is_marker = says_only_secret if titles else _is_marker
    return divides_a_heading or any(is_marker(cell.text) for cell in lower.distinct)


def _starts_table(
    row: CellRow, headings: CellRow, before: CellRow, known: set[frozenset[tuple[int, str]]]
) -> bool:
    if len(row.distinct) < 2:
        return False
    if _texts(row) == _texts(headings):
        return _texts(before) not in known and _only_markers(before, [before])
    if _texts(row) in known or not _reads_as_headings(row):
        return False
    shared = {text for _, text in _texts(row)} & {text for _, text in _texts(headings)}
    starts_alike = fold(row.first.text) == fold(headings.first.text)
    if len(shared) > 1 or (starts_alike and len(keys_named(row)) > 1):
        return starts_alike or bool(keys_named(row) & {"title", "text"})
    may_start = starts_alike or (meaning(row.first.text) or "-")[0] == "title"
    others = (cell.text for cell in row.distinct[1:])
    return may_start and any(_is_marker(t) or (starts_alike and is_secret(t)) for t in others)


def _report_overlong(rows: list[CellRow], headings: list[CellRow], report: Report) -> None:
    """A stray comma moves every later cell along, and might move a secret to a public column."""
    length = headings[-1].length
    for row in rows if length else ():
        if cell := next((c for index, c in row.cells.items() if index >= (length or 0)), None):
            hint = (
                "Give its column a heading. If it is the end of the cell before it, "
                'put "double quotes" around that whole cell.'
            )
            report.error(cell, f"{quote(cell.text)} is in a column with no heading", hint)


def _columns(
    above: list[CellRow], headings: list[CellRow], body: list[CellRow], hidden: set[int]
) -> list[CellColumn]:
    places = {index: c for row in reversed(headings + body) for index, c in row.cells.items()}
    indexes = sorted(places)
    groups = [_groups(row, indexes) for row in (*above, *headings[:-1])]
    own = Counter(fold(cell.text) for cell in headings[-1].cells.values())
    upper = next((row for row in (*headings[:-1], *above[-1:]) if row.distinct[1:]), headings[0])
    columns: list[CellColumn] = []
    for index in indexes:
        heading = headings[-1].text(index)
        over = [group[index].text for group in groups if index in group]
        group = groups[-1][index].text if groups and index in groups[-1] else ""
        if not heading:
            heading, group = upper.text(index), ""
        is_ambiguous = bool(headings[1:]) or own[fold(heading)] > 1
        label = f"{group} {heading}" if group != heading and is_ambiguous else heading
        column = CellColumn(index, places[index], heading, label)
        column.is_secret = any(map(is_secret, (heading, *over)))
        if headings[1:] and meaning(group) and not meaning(heading):
            column.heading = group
        is_skipped = is_marked(heading) or (bool(headings[1:]) and is_marked(group))
        column.skipped = "hidden" if index in hidden else "marked" if is_skipped else ""
        columns.append(column)
    _spread_secrecy(columns)
    label_columns(columns)
    return columns


def _groups(row: CellRow, indexes: list[int]) -> dict[int, SpreadsheetCell]:
    """The cell of a row above the headings that each column lies under, unless it is a title."""
    spans = Counter(row.cells.values())
    if len(spans) == 1 and _TITLE.search(row.first.text) and not _ONLY.search(row.first.text):
        return {}
    found: dict[int, SpreadsheetCell] = {}
    cell = None
    for index in indexes:
        # A text file loses its merges, so a cell that is not merged reaches to the next one.
        cell = row.cells.get(index) or (cell if cell and spans[cell] == 1 else None)
        if cell:
            found[index] = cell
    first = found.get(indexes[0])
    covers_all = sum(cell is first for cell in found.values()) == len(indexes)
    if first and (covers_all or is_secret_title(first.text)):
        return {index: cell for index, cell in found.items() if cell is not first}
    return found


def _spread_secrecy(columns: list[CellColumn]) -> None:
    """A blank or repeated heading beside a secret column is probably more of that column."""
    seen: set[str] = set()
    for before, column in zip([None, *columns], columns, strict=False):
        is_unnamed = not column.heading or words_of(column.label) in seen
        column.is_secret |= bool(before and before.is_secret and is_unnamed)
        seen.add(words_of(column.label))
    for column, after in reversed(list(pairwise(columns[1:]))):
        column.is_secret |= after.is_secret and not column.heading


def label_columns(columns: list[CellColumn]) -> None:
    """Gives each column a label that is on one line, and that no other has."""
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    for column in columns:
        stem = _SIGIL.sub("", " ".join(column.label.split()))
        stem = column.label = stem or f"Column {column_letters(column.index + 1)}"
        while fold(column.label) in taken:
            repeats[fold(stem)] += 1
            column.label = f"{stem} {repeats[fold(stem)] + 1}"
        taken.add(fold(column.label))


def _card_rows(rows: list[CellRow], columns: list[CellColumn], report: Report) -> list[CellRow]:
    """With each merged cell in only its first column, and without skipped columns."""
    printed = {column.index for column in columns if not column.skipped}
    kept: list[CellRow] = []
    seen: set[SpreadsheetCell] = set()
    for row in rows:
        firsts = {cell: index for index, cell in reversed(row.cells.items())}
        cells = {index: cell for cell, index in reversed(firsts.items()) if index in printed}
        is_banner = len(firsts) == 1 < len(printed) and printed <= set(row.cells)
        if cells and len(printed) > 1:
            _warn_if_divider(row, report)
        if is_banner:
            message = f"{quote(row.first.text)} is merged across the sheet, so it is not a card"
            report.note(row.first, message, "If it is one, unmerge it.")
        elif not seen.issuperset(cells.values()):
            kept.append(CellRow(dict(sorted(cells.items()))))
        seen.update(firsts)
    return kept


def _warn_if_divider(row: CellRow, report: Report) -> None:
    cell = row.first
    if not row.distinct[1:] and _is_marker(cell.text):
        message = f"the rows below {quote(cell.text)} are still printed for players"
        hint = "Only a column can be secret. Put these rows in a deck with `audience: gm`."
        report.warn(cell, message, hint)
