"""What blanks are called. Filled forms hold these names, so they must never change."""

from collections import Counter

from generator.model.blocks import Table
from generator.names import slug

ROW_NUMBER = "{n}"
"""What a spare row has for its number. The layout fills it in."""


class FieldNames:
    """Hands out the names of one template's pages."""

    def __init__(self) -> None:
        self._scopes: Counter[str] = Counter()

    def name(self, *words: object) -> str:
        """A field name that no other on these pages starts with. Repeats get a letter."""
        name = "-".join(slug(str(word), "field") for word in words if word != "")
        self._scopes[name] += 1
        repeat = self._scopes[name]
        return name if repeat == 1 else self.name(name, repeat_letters(repeat))


def column_keys(table: Table) -> list[str]:
    """What each column's fields are called. A row longer than the headings adds columns."""
    count = max(len(table.columns), *map(len, table.rows), 1)
    names = [slug(column.name, "") for column in table.columns] + [""] * count
    return [
        name if name and names.index(name) == index else f"column-{index + 1}"
        for index, name in enumerate(names[:count])
    ]


def repeat_letters(number: int) -> str:
    """b for 2, z for 26, aa for 27. Digits would look like a row's number."""
    higher, last = divmod(number - 1, 26)
    return (repeat_letters(higher) if higher else "") + chr(ord("a") + last)
