"""The names that a game gives to its stats, reactions, tracks, lists and rules, and their uses."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.authoring import changes
from generator.authoring.changes import Keys
from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.show import GAME_LISTS
from generator.names import fold

_USED_UNDER = {
    "stats": ("stat", "stats"),
    "reactions": ("reaction",),
    "tracks": ("show", "tracks"),
    "lists": ("show", "from"),
    "rules": ("show",),
}
"""The key under which a game gives each kind of name, and those under which it is used."""
GIVEN_UNDER = (*_USED_UNDER, "gm")
_OWN_WORDS = ("facts", "labels")
"""Mappings whose keys are the user's, whatever they look like."""


class GameName(NamedTuple):
    kind: str
    text: str


@dataclass(frozen=True)
class Use:
    keys: Keys
    text: str
    is_key: bool = False


def names_given(game: Any) -> dict[Keys, GameName]:
    """By a place that stays the same while the name is retyped."""
    found: dict[Keys, GameName] = {}
    for kind in ("tracks", "lists"):
        for index, name in enumerate(_mapping(_mapping(game).get(kind))):
            found[kind, index] = GameName(kind, name)
    entries = [each for kind in ("stats", "reactions", "rules") for each in _listed(game, kind)]
    entries += ((("gm", *keys), x) for keys, x in _listed(_mapping(game).get("gm"), "rules"))
    for keys, entry in entries:
        kind = str(keys[-2])
        for inner, each in (((), entry), *_listed(entry, "names")):
            name = each.get("name") or each.get("title", "")
            found[*keys, *inner] = GameName(kind, name if isinstance(name, str) else "")
    return found


def rivals(kind: str, games: list[Any]) -> list[str]:
    """Folded, once for each thing that a use of this kind could mean."""
    word = _USED_UNDER[kind][0]
    given = (name for game in games for name in names_given(game).values())
    stock = (*GAME_LISTS, *PLAYBOOK_LISTS) if word == "show" else ()
    return [*stock, *(fold(name.text) for name in given if word in _USED_UNDER[name.kind])]


def uses_of(name: GameName, data: Any, is_game: bool) -> list[Use]:
    found = _uses(data, _USED_UNDER[name.kind], ())
    # A game's own `tracks` are where their names are given.
    used = (use for use in found if not (is_game and use.is_key and len(use.keys) == 2))
    return [use for use in used if fold(use.text) == fold(name.text)]


def renamed(text: str, uses: list[Use], new: str) -> str:
    for use in reversed(uses):
        text = (changes.rename_key if use.is_key else changes.set_value)(text, use.keys, new)
    return text


def without(text: str, uses: list[Use]) -> str:
    """A block that only shows the thing goes whole."""
    for use in reversed(uses):
        is_block = use.keys[-1] == "show" and not use.is_key
        text = changes.prune(text, use.keys[:-1] if is_block else use.keys)
    return text


def _uses(data: Any, words: tuple[str, ...], keys: Keys) -> Iterator[Use]:
    for step, value in enumerate(data) if isinstance(data, list) else _mapping(data).items():
        here = (*keys, step)
        if step in words and step in ("stats", "tracks"):
            yield from (Use((*here, name), name, is_key=True) for name in _mapping(value))
        elif step in words and step == "from":
            items = enumerate(value if isinstance(value, list) else ())
            yield from (Use((*here, n), each) for n, each in items if isinstance(each, str))
        elif step in words and isinstance(value, str):
            yield Use(here, value)
        if step not in _OWN_WORDS:
            yield from _uses(value, words, here)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _listed(holder: Any, word: str) -> list[tuple[Keys, dict[str, Any]]]:
    items = _mapping(holder).get(word)
    return [
        ((word, n), _mapping(x)) for n, x in enumerate(items if isinstance(items, list) else ())
    ]
