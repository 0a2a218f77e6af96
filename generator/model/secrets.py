"""The model as players may see it. Their papers are planned from nothing else."""

from typing import Any, TypeVar, cast

from generator.entries import Entry, Secret
from generator.inline_secrets import redacted
from generator.model.deck import Deck
from generator.model.path import Mission, MissionPath
from generator.model.sheet import Sheet
from generator.names import fold

HIDDEN_TITLE = "????"

T = TypeVar("T")


def public(value: T, unseal: bool = False) -> T:
    """Without secret keys or words, the GM's papers or, unless `unseal`, spoiler missions.

    Whatever holds no secret is returned itself, not copied.
    """
    if isinstance(value, str):
        return cast(T, redacted(value))
    if isinstance(value, Mission) and value.spoiler and not unseal:
        return cast(T, Mission(title=HIDDEN_TITLE, rating=value.rating, spoiler=True))
    if isinstance(value, MissionPath):
        value = cast(T, _without_secret_npcs(value, unseal))
    if isinstance(value, Entry):
        fields, changes = type(value).model_fields, {}
        for key in value.model_fields_set:
            old = getattr(value, key)
            new = fields[key].default if Secret in fields[key].metadata else public(old, unseal)
            if new is not old and (new or old):
                changes[key] = new
        return value.model_copy(update=changes) if changes else value
    kept: Any = value
    if isinstance(value, tuple):
        kept = tuple(public(each, unseal) for each in value if not is_for_gm(each))
    elif isinstance(value, dict):
        kept = {key: public(each, unseal) for key, each in value.items()}
    return value if kept == value else cast(T, kept)


def _without_secret_npcs(path: MissionPath, unseal: bool) -> MissionPath:
    """One is secret if missions name them, but only under `gm` or while sealed."""
    briefed = (npc for each in path.missions if unseal or not each.spoiler for npc in each.npcs)
    secret = {fold(npc.name) for each in path.missions for npc in each.everyone}
    secret -= {fold(npc.name) for npc in briefed}
    known = tuple(npc for npc in path.npcs if fold(npc.name) not in secret)
    return path if len(known) == len(path.npcs) else path.model_copy(update={"npcs": known})


def is_for_gm(entry: object) -> bool:
    if isinstance(entry, Deck) and "enemies" in entry.lists:
        return True
    return isinstance(entry, Sheet | Deck) and entry.audience == "gm"
