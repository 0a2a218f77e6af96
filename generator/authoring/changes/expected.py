"""What the model expects at a place in a file, which tells what a short form stands for."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.authoring.changes.tree import Value
from generator.entries import Entry, Numbers, OneOrMoreLists, OrPairs
from generator.model.file_kinds import kind_of, model_of
from generator.model.game import Game
from generator.model.path import Mission
from generator.names import fold, key_name
from generator.shapes import ByName, Key, Keyed, ListOf, Shape, keys_of, spellings_of


@dataclass(frozen=True)
class Expected:
    shape: Shape | None = None
    """None where the model has nothing to say."""
    key: Key | None = None

    @classmethod
    def of_file(cls, names: Iterable[str]) -> "Expected":
        return cls(Keyed(model_of(kind_of(names))))

    @property
    def model(self) -> type[Entry] | None:
        return self.shape.model if isinstance(self.shape, Keyed) else None

    def under(self, step: str | int) -> "Expected":
        match self.shape:
            case ListOf(item):
                inner = Expected(item, self.key)
                return inner if isinstance(step, int) else inner.under(step)
            case ByName(value):
                return Expected(value, self.key)
            case Keyed(model) if isinstance(step, int):
                word = self.list_word
                return self.under(word).under(step) if word else self
            case Keyed(model) if model is Game and key_name(str(step)) == "missions":
                return Expected(ListOf(Keyed(Mission)))  # Only house rules have these.
            case Keyed(model):
                key = spellings_of(model).get(key_name(str(step)))
                return Expected(key.shape, key) if key else Expected()
        return Expected()

    @property
    def list_word(self) -> str | None:
        model = self.model
        return keys_of(model)[model.list_shorthand].word if model and model.list_shorthand else None

    def word(self, name: str) -> str:
        """The usual spelling of a key."""
        if isinstance(self.shape, ListOf):
            return self.under(0).word(name)
        key = spellings_of(self.model).get(key_name(name)) if self.model else None
        return key.word if key else name

    def find(self, name: str, written: Iterable[str]) -> str | None:
        """The written key that the loader takes for this one."""
        written = list(written)
        wanted = fold(self.word(name))
        alike = (each for each in written if fold(self.word(each)) == wanted)
        return name if name in written else next(alike, None)

    def implied_step(self, value: Value) -> str | int | None:
        """The key that a short form leaves out, or 0 for a list of one without its dash."""
        if value == "":
            return None
        if isinstance(self.shape, ListOf):
            if not isinstance(value, list):
                return None if self._is_pairs(value) else 0
            is_flat = bool(value) and all(isinstance(each, str) for each in value)
            return 0 if self.holds_lists and is_flat else None
        if self.model and self.model.shorthand and isinstance(value, str):
            return keys_of(self.model)[self.model.shorthand_for(value)].word
        return self.list_word if isinstance(value, list) else None

    @property
    def holds_lists(self) -> bool:
        """Whether a plain list here is the first of several, as a playbook's `look` is."""
        is_nested = isinstance(self.shape, ListOf) and isinstance(self.shape.item, ListOf)
        return is_nested and self.key is not None and self.key.has(OneOrMoreLists)

    @property
    def takes_numbers(self) -> bool:
        return isinstance(self.shape, ListOf) and self.key is not None and self.key.has(Numbers)

    def _is_pairs(self, value: Value) -> bool:
        mark = self.key.mark(OrPairs) if self.key else None
        return bool(mark and value and isinstance(value, dict) and all(map(mark.accepts, value)))

    def shortened(self, value: Value) -> Value:
        """With each entry that holds only its shorthand's key written as that value alone."""
        if isinstance(value, list):
            return [self.under(n).shortened(each) for n, each in enumerate(value)]
        if isinstance(value, str):
            return value
        pairs = {name: self.under(name).shortened(each) for name, each in value.items()}
        if self.model and len(pairs) == 1:
            ((name, only),) = pairs.items()
            return only if self.implied_step(only) == name else pairs
        return pairs

    def spelt_out(self, value: Value) -> Value:
        if (step := self.implied_step(value)) is not None:
            inner = self.under(step).spelt_out(value)
            return {step: inner} if isinstance(step, str) else [inner]
        if isinstance(value, list):
            items = [self.under(n).spelt_out(each) for n, each in enumerate(value)]
            return items[0] if self.model and len(items) == 1 else items
        if isinstance(value, str):
            return value
        pairs: dict[str, Value] = {}
        for before, (name, each) in zip(["", *value], value.items(), strict=False):
            numbers = pairs.get(self.word(before)) if self.under(before).takes_numbers else None
            if isinstance(numbers, list) and name[:1].isdigit() and each == "":
                numbers.append(name)  # YAML reads the 40 of `{at: 30, 40}` as a key.
            else:
                pairs.setdefault(self.word(name), self.under(name).spelt_out(each))
        return pairs
