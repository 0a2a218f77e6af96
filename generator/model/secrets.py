"""The model as players may see it. Their templates never get anything else."""

from typing import TypeVar, cast

from generator.entries import Entry, Secret
from generator.model.deck import Deck
from generator.model.path import Mission
from generator.model.sheet import Sheet

HIDDEN_TITLE = "????"

T = TypeVar("T")


def public(value: T) -> T:
    """A copy without secret fields, spoiler missions, or the GM's sheets and decks."""
    return cast(T, _public(value))


def is_for_gm(entry: object) -> bool:
    if isinstance(entry, Deck) and "enemies" in entry.lists:
        return True
    return isinstance(entry, Sheet | Deck) and entry.audience == "gm"


def _public(value: object) -> object:
    if isinstance(value, Mission) and value.spoiler:
        return Mission(title=HIDDEN_TITLE, rating=value.rating, spoiler=True)
    if isinstance(value, Entry):
        changes = {
            name: field.get_default(call_default_factory=True)
            if Secret in field.metadata
            else _public(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if name in value.model_fields_set
        }
        return value.model_copy(update=changes)
    if isinstance(value, tuple | list):
        return tuple(_public(each) for each in value if not is_for_gm(each))
    if isinstance(value, dict):
        return {key: _public(each) for key, each in value.items()}
    return value
