"""Reads a JSON list of records as a table, with a column for each key."""

import re
from collections import defaultdict
from collections.abc import Iterator

from generator.load import limits
from generator.load.nodes import Items, Node, Pairs, Scalar
from generator.load.parse.spreadsheets.cells import (
    CellColumn,
    CellRow,
    CellTable,
    SpreadsheetCell,
    refuse,
)
from generator.load.parse.spreadsheets.headings import is_marked, is_secret, says_only_secret
from generator.load.parse.spreadsheets.tables import label_columns

_LONGEST_IN_A_LINE = 30
"""A list with a longer item than this gets a line for each."""
_WHOLE = re.compile(r"(-?\d+)\.0+")

Keys = tuple[str, ...]
Value = tuple[Keys, Node, str]


def table_of(records: Items) -> CellTable:
    columns: dict[Keys, CellColumn] = {}
    rows = []
    for record in records.items:
        if not isinstance(record, Pairs):
            hint = 'Write each card like {"name": "Oar", "cost": 2}.'
            refuse(record.position, "this is not a record of keys and values", hint)
        cells: dict[int, SpreadsheetCell] = {}
        for keys, node, text in _values(record, ()):
            if keys not in columns:
                columns[keys] = _column(len(columns), keys, node)
            if len(columns) > limits.SHEET_COLUMNS:
                message = f"these records have more than the limit of {limits.SHEET_COLUMNS:,} keys"
                refuse(node.position, message, "Leave some out.")
            if text and not (column := columns[keys]).skipped:
                if column.index in cells:
                    cells[column.index].text += f"\n{text}"
                else:
                    cells[column.index] = SpreadsheetCell(*node.place, text)
        if cells:
            rows.append(CellRow(dict(sorted(cells.items()))))
    label_columns(list(columns.values()))
    return CellTable(list(columns.values()), rows)


def _column(index: int, keys: Keys, node: Node) -> CellColumn:
    label = " ".join(keys[1:] if keys[0] == "facts" and keys[1:] else keys)
    skipped = any(map(is_marked, keys))
    secret = any(map(is_secret, keys))
    return CellColumn(index, node, " ".join(keys), label, secret, "marked" if skipped else "")


def _values(node: Node, keys: Keys) -> Iterator[Value]:
    """The texts in a value, each with the keys that lead to it."""
    if isinstance(node, Scalar):
        whole = _WHOLE.fullmatch(node.text)
        unquoted = whole[1] if whole else "" if node.text == "null" else node.text
        yield keys, node, node.text if node.quoted else unquoted
    elif isinstance(node, Pairs):
        keys = (*keys, "GM") if keys and _is_flagged_secret(node) else keys
        for key, value in node.pairs:
            yield from _values(value, (*keys, key.text))
    else:
        yield from _listed(node, keys)


def _is_flagged_secret(node: Pairs) -> bool:
    """Whether it has such as `"secret": true` or `"audience": "gm"`."""
    texts = [(key.text, value.text) for key, value in node.pairs if isinstance(value, Scalar)]
    return any(says_only_secret(key if text == "true" else text) for key, text in texts)


def _listed(node: Items, keys: Keys) -> Iterator[Value]:
    """A list as one text, but for its secret or skipped keys, which get columns of their own."""
    lines: dict[int, list[str]] = defaultdict(list)
    for index, item in enumerate(node.items):
        for inner, place, text in _values(item, keys):
            own = inner[len(keys) :]
            if any(is_secret(key) or is_marked(key) for key in own):
                yield inner, place, text
            elif text:
                lines[index].append(f"{' '.join(own)}: {text}" if own else text)
    texts = [", ".join(parts) for parts in lines.values()]
    is_short = all(len(text) <= _LONGEST_IN_A_LINE and not {",", ":"} & set(text) for text in texts)
    yield keys, node, (", " if is_short else "\n").join(texts)
