"""Walks a file's values and the model together, whether or not a value is written yet."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from generator.authoring import changes
from generator.entries import Entry, Many, OrPairs, Steps
from generator.model.file_kinds import kind_of, model_of
from generator.model.game import Game
from generator.model.path import Mission
from generator.names import fold, key_name
from generator.problems import Problem
from generator.shapes import ByName, Key, Keyed, ListOf, Shape, Text, keys_of

MOST_CELLS = 20
"""A table's row has a place for each column, whether or not its cell is written."""


class AboutFile(Entry):
    """The keys that stand beside a file's own."""

    game: str = ""
    """It lends its look and its words."""
    extends: str = ""
    """The game that these rules change."""
    missions: Many[Mission] = ()
    """Changes to the game's missions, by title."""


@dataclass(frozen=True, eq=False)
class Place:
    shape: Shape
    value: Any
    """With short forms written out. None if it is not written."""
    key: Key | None = None
    """The model's key that it stands under."""
    parent: "Place | None" = None
    address: Steps = ()
    """What the page knows it by: fields and indexes."""
    keys: Steps = ()
    """What `changes` knows it by."""

    @property
    def model(self) -> type[Entry] | None:
        return self.shape.model if isinstance(self.shape, Keyed) else None

    @property
    def is_written(self) -> bool:
        return self.value is not None

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def is_secret(self) -> bool:
        return any(each.key and each.key.secret for each in self.upward())

    @property
    def is_item(self) -> bool:
        return bool(self.parent and isinstance(self.parent.shape, ListOf))

    @property
    def is_key(self) -> bool:
        """Whether it is the whole value of one of the model's keys."""
        return bool(self.parent and self.parent.model)

    @property
    def is_offered(self) -> bool:
        """Whether it is a name that the form gives, such as a stat's, and not the user's own."""
        is_named = self.parent and isinstance(self.parent.shape, ByName)
        return bool(is_named) and isinstance(self.address[-1], str)

    @property
    def fits(self) -> bool:
        """Whether what is written is the kind of thing that the model expects."""
        kinds = {Keyed: dict, ByName: dict, ListOf: list}
        return not self.value or isinstance(self.value, kinds.get(type(self.shape), str))

    @cached_property
    def model_keys(self) -> dict[str, Key]:
        """The keys that it may have, by field."""
        own, about = keys_of(self.model) if self.model else {}, keys_of(AboutFile)
        if self.parent:
            return own
        if self.model is not Game:
            return own | {"game": about["game"]}
        is_rules = kind_of(self.value) == "extends"
        return own | {name: about[name] for name in ("extends", "missions") if is_rules}

    @property
    def unknown_keys(self) -> list[str]:
        known = {key.word for key in self.model_keys.values()}
        about = () if self.parent else ("format", "$schema", "x_", "game")
        words = (word for word in self._inner if key_name(word) not in known)
        return [word for word in words if not key_name(word).startswith(about)]

    @property
    def _inner(self) -> Any:
        return self.value if self.value and self.fits else {}

    def __getitem__(self, step: str | int) -> "Place":
        """Raises LookupError if there can be no such place."""
        inner, key = self._inner, self.key
        written: str | int
        match self.shape:
            case Keyed():
                key = self.model_keys[str(step)]
                spelt = (word for word in inner if key_name(word) == key.word)
                shape, written = key.shape, next(spelt, key.word)
                value = inner.get(written)
            case ListOf(shape) if isinstance(step, int) and step >= 0:
                is_blank = key and key.field == "cells" and len(inner) <= step < MOST_CELLS
                written, value = step, None if is_blank else inner[step]
            case ByName(shape):
                # By its index, a name that is being retyped keeps its address.
                same = (name for name in inner if fold(name) == fold(str(step)))
                written = list(inner)[step] if isinstance(step, int) else next(same, step)
                value = inner.get(written)
            case _:
                raise LookupError(step)
        shape = _as_written(shape, value, key)
        return Place(shape, value, key, self, (*self.address, step), (*self.keys, written))

    def at(self, address: Steps) -> "Place":
        place = self
        for step in address:
            place = place[step]
        return place

    def nearest_to(self, address: Steps) -> "Place":
        """As far along an address as can be gone, since the file may have changed."""
        try:
            return self[address[0]].nearest_to(address[1:])
        except LookupError:
            return self

    def items(self) -> list["Place"]:
        """Those of a list, or of a mapping of the user's own names."""
        return [self[index] for index in range(len(self._inner))]

    def upward(self) -> Iterator["Place"]:
        place: Place | None = self
        while place:
            yield place
            place = place.parent

    def within(self, model: type[Entry]) -> "Place | None":
        return next((p for p in self.upward() if p.model and issubclass(p.model, model)), None)

    @property
    def naming(self) -> "Place | None":
        """The key that says what this entry is called."""
        if not self.model:
            return None
        fields = (*self.model.naming_fields, self.model.shorthand)
        places = [self[field] for field in fields if field and field in self.model_keys]
        return next((each for each in places if each.text), places[0] if places else None)

    @property
    def name(self) -> str:
        return naming.text if (naming := self.naming) else self.text


def _as_written(shape: Shape, value: Any, key: Key | None) -> Shape:
    """A table's rows may be pairs, as in `1-2: Rain`, and a label may have plural forms."""
    if not (key and value) or isinstance(value, str):
        return shape
    pairs = key.mark(OrPairs)
    if isinstance(value, dict) and pairs and all(map(pairs.accepts, value)):
        return ByName(Text())
    if shape == Text() and isinstance(value, list) and pairs:
        return ListOf(shape)
    is_forms = shape == Text() and isinstance(value, dict) and key.field == "labels"
    return ByName(shape) if is_forms else shape


def root_of(text: str) -> Place:
    """Raises ChangeError unless the text is YAML that holds keys and values."""
    data = changes.spelt_out(text) or {}
    if not isinstance(data, dict):
        raise changes.ChangeError(Problem("a file must hold keys and values"))
    return Place(Keyed(model_of(kind_of(data))), data)
