"""Reads a deck from a spreadsheet's CSV file, as the nodes that its YAML would have."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from generator.load.nodes import Items, Node, Pairs, Scalar
from generator.load.parse.csv_rows import rows_of
from generator.load.parse.text import read_text
from generator.load.report import Report, report_twice
from generator.model.deck import MOST_CARDS, Card
from generator.names import key_name
from generator.numbers import whole_number
from generator.problems import KitbagError, Position
from generator.shapes import keys_of
from generator.wording import listing, meant, quote

SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADINGS = 20
_COLUMNS = tuple(keys_of(Card))


def read_csv(file: Path, report: Report) -> Pairs | None:
    text = read_text(file, report)
    if text is None:
        return None
    try:
        rows = _from_headings_on(text, file, report)
        cards = _cards(next(rows), rows, report) if rows else None
    except KitbagError as refusal:
        report.extend(refusal.problems)
        return None
    if cards is None:
        return None
    top = file, 1, 1
    name = unicodedata.normalize("NFC", " ".join(re.split(r"[\s_-]+", file.stem))).strip()
    title = Scalar(*top, name[:1].upper() + name[1:] or "Cards")
    return Pairs(*top, [(Scalar(*top, "deck"), title), (Scalar(*top, "cards"), Items(*top, cards))])


def _from_headings_on(text: str, file: Path, report: Report) -> Iterator[list[Scalar]] | None:
    """The rows, under the separator that gives the most headings. Rows above those are a title."""
    best, separator, skipped = 0, "", 0
    for candidate in SEPARATORS:
        with suppress(KitbagError):
            for index, row in enumerate(
                islice(rows_of(text, candidate, file), ROWS_ABOVE_HEADINGS)
            ):
                known = {key_name(cell.text) for cell in row}.intersection(_COLUMNS)
                if len(known) > best and known & {"title", "text"}:
                    best, separator, skipped = len(known), candidate, index
                if known & {"title", "text"} and len(row) > 1:
                    break
    if best:
        return islice(rows_of(text, separator, file), skipped, None)
    if not text.strip():
        report.error(Position(file), "this file is empty", "Write some cards in it, or delete it.")
        return None
    next(rows_of(text, max(SEPARATORS, key=text.count), file), None)  # An open quote explains more.
    hint = (
        "Add a row above the cards that names the columns: title, text, and maybe back and count."
    )
    report.error(Position(file), "this file has no `title` or `text` column", hint)
    return None


def _cards(headings: list[Scalar], rows: Iterator[list[Scalar]], report: Report) -> list[Node]:
    columns = _columns(headings, report)
    names = [key_name(cell.text) for cell in headings]
    cards: list[Pairs] = []
    for row in rows:
        if len(row) > 1 and [key_name(cell.text) for cell in row] == names:
            continue
        stray = (c for n, c in enumerate(row) if c.text and not (n < len(names) and names[n]))
        if cell := next(stray, None):
            hint = (
                "Give its column a heading. If it is the end of the cell before it, "
                'put "double quotes" around that whole cell.'
            )
            report.error(cell, f"{quote(cell.text)} is in a column with no heading", hint)
        pairs = [(columns[n], cell) for n, cell in enumerate(row) if n in columns]
        cards.append(Pairs(*row[0].place, [*pairs]))
        if len(cards) > MOST_CARDS:
            break
    return _without_total(cards, report)


def _without_total(cards: list[Pairs], report: Report) -> list[Node]:
    """A last row such as `Total,,54` would otherwise print 54 cards called Total."""
    cells = [{key_name(k.text): getattr(v, "text", "") for k, v in c.pairs} for c in cards]
    counts = [whole_number(row.get("count") or "1") or 0 for row in cells]
    last = {key: text.casefold() for key, text in cells[-1].items() if text} if cells[1:] else {}
    is_called_total = last.pop("title", "total").rstrip("s:") in ("total", "sum")
    if is_called_total and list(last) == ["count"] and counts[-1] == sum(counts[:-1]):
        hint = "If it is a card, give it a text."
        report.add(cards[-1], "this row adds up the counts, so it is not a card", hint, "note")
        return [*cards[:-1]]
    return [*cards]


def _columns(headings: list[Scalar], report: Report) -> dict[int, Scalar]:
    """The headings that are a card's keys, by their column."""
    found: dict[str, int] = {}
    for index, cell in enumerate(headings):
        name = key_name(cell.text)
        if name in found:
            report_twice(cell, headings[found[name]], report)
        elif name in _COLUMNS:
            found[name] = index
    for cell in headings:
        if not cell.text or key_name(cell.text) in _COLUMNS:
            continue
        if guess := meant(cell.text, (name for name in _COLUMNS if name not in found)):
            report.error(cell, f"unknown column {quote(cell.text)}", f"Did you mean '{guess}'?")
        else:
            hint = f"A card's columns are {listing(_COLUMNS)}."
            report.warn(cell, f"the column {quote(cell.text)} is not printed", hint)
    return {index: headings[index] for index in found.values()}
