"""The kinds of file that users write, and the key by which each says what it is."""

from collections.abc import Iterable

from generator.entries import Entry
from generator.model.campaign import Campaign, Character, FilledPaper
from generator.model.deck import Deck
from generator.model.game import Game
from generator.model.handout import LoneHandout
from generator.model.path import MissionPath
from generator.model.playbook import Playbook
from generator.model.sheet import Sheet
from generator.names import key_name

KINDS: dict[str, type[Entry]] = {
    "campaign": Campaign,
    "character": Character,
    "extends": Game,
    "path": MissionPath,
    "playbook": Playbook,
    "deck": Deck,
    "sheet": Sheet,
    "handout": LoneHandout,
    "form": FilledPaper,
}
"""The first of these keys that a file has says what it is."""
PAPER_LISTS = {
    "path": "paths",
    "playbook": "playbooks",
    "deck": "decks",
    "sheet": "sheets",
    "handout": "handouts",
}
"""The list of its game that a file of each kind joins."""


def kind_of(keys: Iterable[str]) -> str | None:
    """The kind of a file with these keys, or None for keys of `game.yaml`."""
    words = set(map(key_name, keys))
    return next((kind for kind in KINDS if kind in words), None)


def model_of(kind: str | None) -> type[Entry]:
    return KINDS[kind] if kind else Game
