"""The parts of a form, as the editor's templates are given them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from generator.entries import Steps
from generator.model.path import MissionPath
from generator.names import fold
from generator.problems import Problem
from generator.shapes import YES, Flag, ListOf
from generator.web.editor.designs import KeyDesign
from generator.web.editor.places import Place

LONGEST_BRIEF = 120


@dataclass
class Add:
    """One thing that can be added to a list."""

    label: str
    value: Any
    picture: str = ""
    is_pick: bool = False


@dataclass
class Fieldset:
    """An entry's fields."""

    rows: list[list["FormField"]] = field(default_factory=list)
    more: list["FormField"] = field(default_factory=list)
    """The keys that are neither usual nor written. They are offered, and have no contents."""
    look: str = ""
    is_flat: bool = False


@dataclass
class FormField:
    place: Place
    label: str
    help: str = ""
    widget: str = ""
    design: KeyDesign = field(default_factory=KeyDesign)
    placeholder: str = ""
    noun: str = ""
    """What one of its items is called."""
    options: list[str] = field(default_factory=list)
    form: Fieldset = field(default_factory=Fieldset)
    items: list["FormField"] = field(default_factory=list)
    adds: list[Add] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def is_secret(self) -> bool:
        """Whether secrecy starts here."""
        return self.place.is_key and bool(self.place.key and self.place.key.secret)

    @property
    def default(self) -> Any:
        key = self.place.key if self.place.is_key else None
        return None if not key or key.info.is_required() else key.info.get_default()

    @property
    def is_on(self) -> bool:
        return fold(self.place.text) in YES if self.place.text else self.default is True

    def holds(self, name: str) -> bool:
        """Whether it is this choice, or a list that has it."""
        chosen = self.place.items() if isinstance(self.place.shape, ListOf) else [self.place]
        return any(fold(each.name) == fold(name) for each in chosen)

    @property
    def described_at(self) -> Steps:
        """The screen of the enemy or person that it names."""
        path, pick = self.place.within(MissionPath), self.design.pick
        known = path[pick].items() if path and pick in ("bestiary", "npcs") else ()
        return next((x.address for x in known if x.name and x.name == self.place.text), ())

    @property
    def brief(self) -> str:
        """A few of an entry's other words, for where it is folded."""
        naming = self.place.naming
        inner = (self.place[name] for name in self.place.model_keys)
        written = [x for x in inner if x.value and not (naming and x.address == naming.address)]
        words = (_in_brief(each) for each in written if not (each.key and each.key.secret))
        return " · ".join(filter(None, words))[:LONGEST_BRIEF]

    def everything(self) -> Iterator["FormField"]:
        yield self
        for inner in (*(each for row in self.form.rows for each in row), *self.items):
            yield from inner.everything()

    @property
    def has_error(self) -> bool:
        return any(p.severity == "error" for each in self.everything() for p in each.problems)


@dataclass
class FormSection:
    """A card on a screen. With no title of its own, it is one field under that field's label."""

    rows: list[list[FormField]]
    title: str = ""
    help: str = ""

    @property
    def first(self) -> FormField:
        return self.rows[0][0]

    @property
    def is_secret(self) -> bool:
        return all(each.place.is_secret for row in self.rows for each in row)


def _in_brief(place: Place) -> str:
    word = str(place.keys[-1]).replace("_", " ")
    if isinstance(place.shape, ListOf) and place.fits:
        names = ", ".join(filter(None, (each.name for each in place.items())))
        return names or f"{len(place.value)} {word}"
    if isinstance(place.shape, Flag):
        return word if fold(place.text) in YES else ""
    if place.text.isdigit():
        return f"{word} {place.text}"
    return place.text.replace("*", "") or word * bool(place.model)
