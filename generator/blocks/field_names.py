"""Naming form fields, and reading them by name. Filled forms hold the names, so none may change."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import count
from typing import TypeVar

from generator.blocks.base import Values, template_helper
from generator.names import slug, untranslated
from generator.numbers import whole_number
from generator.problems import column_letters

T = TypeVar("T")

LONGEST_SCOPE = 30
ROW_NUMBER = "{n}"
"""What a spare row has for its number. The layout fills it in."""


class FieldNames:
    """Hands out the names of one template's pages."""

    def __init__(self) -> None:
        self._scopes: Counter[str] = Counter()
        self._prefix = ""

    def name(self, *words: object) -> str:
        """A field name that no other on these pages starts with. Repeats get a letter."""
        name = "-".join(slug(str(untranslated(word)), "field") for word in words if word != "")
        if not f"{name}-".startswith(self._prefix):
            name = self._prefix + name
        self._scopes[name] += 1
        repeat = self._scopes[name]
        return name if repeat == 1 else self.name(name, repeat_letters(repeat))

    def within(self, scope: str, caller: Callable[[], T]) -> T:
        """For `{% call form.within(scope) %}`, in which every name starts with the scope's."""
        outer, self._prefix = self._prefix, f"{slug(scope, 'field')[:LONGEST_SCOPE].strip('-')}-"
        try:
            return caller()
        finally:
            self._prefix = outer


@template_helper
def name_apart(scope: str, words: str) -> str:
    """A name that shifts none of `FieldNames`' own, since those never hold an underscore."""
    return f"{slug(scope, 'text')}_{slug(words, 'box')}"


def repeat_letters(number: int) -> str:
    """b for 2, z for 26, aa for 27. Digits would look like a row's number."""
    return column_letters(number).lower()


def take_text(unread: Values, field: str) -> str:
    return str(unread.pop(field)) if isinstance(unread.get(field), str) else ""


def take_tick(unread: Values, field: str) -> bool:
    return unread.get(field) in (True, "yes") and bool(unread.pop(field))


def take_count(unread: Values, field: str) -> str:
    """How many of a row of boxes are ticked before the first empty one, if that says anything."""
    ticked = next(n for n in count() if not take_tick(unread, f"{field}-{n + 1}"))
    # A box that was printed ticked, and then cleared, reads as "no".
    boxes = (f"{field}-{n}" for n in filled_rows(unread, re.escape(field) + "-{}"))
    cleared = [name for name in boxes if unread[name] == "no"]
    for name in cleared:
        del unread[name]
    return str(ticked) if ticked or cleared else ""


def counted_ticks(field: str, value: str, start: int) -> Values:
    """A row of boxes that stands at `value`, where `start` of them are printed ticked."""
    ticked = whole_number(value)
    if ticked is None:
        return {}
    return {f"{field}-{n + 1}": n < ticked or "no" for n in range(max(ticked, start))}


def take_named(unread: Values, names: Mapping[str, str]) -> dict[str, str]:
    """The texts in these fields, each under the name that its field stands for."""
    return {name: text for field, name in names.items() if (text := take_text(unread, field))}


def filled_rows(unread: Values, pattern: str, kind: type = str) -> list[int]:
    """The numbers of the filled fields whose names are the pattern with a number for its {}."""
    filled = (name for name, value in unread.items() if value and isinstance(value, kind))
    matches = (re.fullmatch(pattern.format(r"([1-9]\d{0,3})"), name) for name in filled)
    return sorted(int(match[1]) for match in matches if match)
