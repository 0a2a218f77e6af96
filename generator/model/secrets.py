"""The model as players may see it. Their templates never get anything else."""

from typing import Any, TypeVar

from generator.model.base import Entry, Secret
from generator.model.deck import Deck
from generator.model.path import Mission
from generator.model.sheet import Sheet

HIDDEN_TITLE = "????"

E = TypeVar("E", bound=Entry)


def public(entry: E) -> E:
    """A copy without secret fields, spoiler missions, or the GM's sheets and decks."""
    if isinstance(entry, Mission) and entry.spoiler:
        masked: Any = Mission(title=HIDDEN_TITLE, rating=entry.rating, spoiler=True)
        return masked  # type: ignore[no-any-return]
    changes = {
        name: field.get_default(call_default_factory=True)
        if Secret in field.metadata
        else _public_value(getattr(entry, name))
        for name, field in type(entry).model_fields.items()
        if name in entry.model_fields_set
    }
    return entry.model_copy(update=changes)


def is_for_gm(entry: object) -> bool:
    if isinstance(entry, Deck) and "enemies" in entry.lists:
        return True
    return isinstance(entry, Sheet | Deck) and entry.audience == "gm"


def _public_value(value: object) -> object:
    if isinstance(value, Entry):
        return public(value)
    if isinstance(value, tuple):
        return tuple(_public_value(each) for each in value if not is_for_gm(each))
    if isinstance(value, dict):
        return {key: _public_value(each) for key, each in value.items()}
    return value
