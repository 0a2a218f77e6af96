"""Blanks to fields: each gets a name of its own, and a group's circles come together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from generator.forms.blanks import PlacedBlank


@dataclass(eq=False)
class Field:
    name: str
    blanks: list[PlacedBlank]
    """One, unless it is a pick-one group."""
    continues: tuple[str, str] | None = None
    """If the layout cut it: the name of the first part, and the space at the cut."""


def fields_of(blanks: Sequence[PlacedBlank]) -> list[Field]:
    fields: list[Field] = []
    names = _Names(blanks)
    latest: dict[tuple[str, str], Field] = {}
    for blank in blanks:
        earlier = latest.get((blank.kind, blank.name))
        if earlier and blank.kind == "radio" and not _has_option(earlier, blank.option):
            earlier.blanks.append(blank)
            continue
        if earlier and blank.is_written and blank.continued:
            first = earlier.continues[0] if earlier.continues else earlier.name
            space = _space_between(earlier.blanks[0], blank)
            fields.append(Field(names.after(first, "part"), [blank], (first, space)))
        else:
            fields.append(Field(names.of(blank), [blank]))
        latest[blank.kind, blank.name] = fields[-1]
    return fields


class _Names:
    def __init__(self, blanks: Sequence[PlacedBlank]) -> None:
        self._wanted = {_undotted(blank.name) for blank in blanks}
        self._given: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def of(self, blank: PlacedBlank) -> str:
        name = _undotted(blank.name)
        if name in self._given:
            return self.after(name, "copy")
        self._given.add(name)
        return name

    def after(self, name: str, word: str) -> str:
        """notes-part-2, then notes-part-3, but never a name that another blank asks for."""
        stem = f"{name}-{word}"
        while True:
            self._repeats[stem] += 1
            if (numbered := f"{stem}-{self._repeats[stem] + 1}") not in self._wanted:
                return numbered


def _undotted(name: str) -> str:
    """In a PDF, a dot makes one field the child of another."""
    return name.replace(".", "-") or "field"


def _has_option(group: Field, option: str) -> bool:
    return any(blank.option == option for blank in group.blanks)


def _space_between(head: PlacedBlank, tail: PlacedBlank) -> str:
    if not tail.text.strip():
        return "\n" if tail.kind == "lines" else " "
    return head.text[len(head.text.rstrip()) :] + tail.text[: -len(tail.text.lstrip())]
