"""Finds rows of totals. `Total,,54` would otherwise print 54 cards called Total."""

import re
from collections import Counter

from generator.load.parse.spreadsheets.cells import CellRow, is_number
from generator.load.parse.spreadsheets.headings import words_of
from generator.load.report import Report
from generator.numbers import whole_number

_TOTAL = re.compile(r"(?:grand |sub ?|deck )?totals?(?: cards| count)?")
_MAYBE_TOTAL = re.compile(r"sums?|totals? .*|.* (?:sub)?totals?|totale|gesamt|summe|suma|razem")


def without_totals(rows: list[CellRow], keys: dict[str, int], report: Report) -> list[CellRow]:
    """`keys` gives the column of each of a card's keys."""
    kept: list[CellRow] = []
    whole, section = _Sums(), _Sums()
    for row in rows:
        if kept and _is_total(row, row is rows[-1], keys, (whole, section)):
            message = "this row adds up the others, so it is not a card"
            report.note(row.first, message, "If it is a card, give it a text.")
            section = _Sums()
        else:
            kept.append(row)
            whole.add(row)
            section.add(row)
    return kept


class _Sums:
    def __init__(self) -> None:
        self.rows = 0
        self.sums: Counter[int] = Counter()
        self.filled: Counter[int] = Counter()

    def add(self, row: CellRow) -> None:
        self.rows += 1
        for index, cell in row.cells.items():
            self.sums[index] += whole_number(cell.text) or 0
            self.filled[index] += 1

    def is_in(self, row: CellRow, index: int) -> bool:
        """An empty count is one card, though a formula takes it for none."""
        total, empty = self.sums[index], self.rows - self.filled[index]
        number = whole_number(row.text(index).replace(",", ""))
        return bool(number) and number in (total, total + empty)


def _is_total(
    row: CellRow, is_last: bool, keys: dict[str, int], above: tuple[_Sums, _Sums]
) -> bool:
    texts = {index: cell.text for index, cell in row.cells.items() if cell.text}
    labels = [words_of(text) for text in texts.values() if not is_number(text)]
    may_be = _TOTAL.fullmatch(labels[0]) or _MAYBE_TOTAL.fullmatch(labels[0]) if labels else is_last
    if not may_be:
        return False
    numbers = [index for index, text in texts.items() if is_number(text)]
    has_formula = any(cell.is_uncalculated for cell in row.distinct)
    adding_up = {index for index in numbers if any(sums.is_in(row, index) for sums in above)}
    is_bare = not {keys.get(key) for key in ("subtitle", "text", "picture", "back")} & set(texts)
    if not labels:
        has_no_title = keys.get("title") not in texts and is_bare
        is_sum = keys.get("count") in adding_up or (bool(adding_up) and above[0].rows > 1)
        return has_no_title and (is_sum or has_formula)
    if labels[1:]:
        return is_last and is_bare and keys.get("count") in adding_up
    if _TOTAL.fullmatch(labels[0]):
        return bool(adding_up) or has_formula or (bool(numbers) and (is_last or " " in labels[0]))
    # Total Recall is a card, even where its count happens to be the sum.
    is_surely_sum = above[1].rows > 1 and not labels[0].startswith("total ")
    return is_bare and bool(adding_up) and (is_surely_sum or (is_last and " " not in labels[0]))
