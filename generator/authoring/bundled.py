"""What the bundled games hold, as it is written in their files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from generator.authoring import changes
from generator.authoring.changes.expected import Expected
from generator.entries import Entry
from generator.load.find.sources import files_under, is_yaml_file
from generator.load.report import Report
from generator.model.file_kinds import PAPER_LISTS, kind_of
from generator.model.game import Game
from generator.resources import bundled_games
from generator.shapes import Keyed, keys_of


@dataclass(frozen=True)
class BundledEntry:
    """A named entry of a bundled game."""

    game: str
    key: str
    """The game's list that it is in, such as paths, playbooks, sheets or moves."""
    name: str
    file: Path = field(compare=False)
    value: dict[str, Any] = field(compare=False, repr=False)
    """Spelt out."""

    @property
    def expected(self) -> Expected:
        return Expected(Keyed(Game)).under(self.key).under(0)


@cache
def bundled_entries(game: str) -> tuple[BundledEntry, ...]:
    """In the order of their files. Nothing, for a game that is not bundled."""
    folder = bundled_games().get(game)
    files = filter(is_yaml_file, files_under(folder, Report()) if folder else ())
    return tuple(thing for file in files for thing in _things_in(file, game))


def _things_in(file: Path, game: str) -> Iterator[BundledEntry]:
    data = changes.spelt_out(file.read_text(encoding="utf-8"))
    kind = kind_of(data)
    for key, entries in ({PAPER_LISTS[kind]: [data]} if kind else data).items():
        model = Expected(Keyed(Game)).under(key).under(0).model
        for entry in entries if model and isinstance(entries, list) else ():
            if model and (word := naming_word(entry, model)):
                yield BundledEntry(game, key, entry[word], file, entry)


def naming_word(entry: object, model: type[Entry]) -> str | None:
    """The key by which house rules find this spelt-out entry."""
    keys = keys_of(model)
    words = (keys[each].word for each in model.naming_fields if each in keys)
    return next((x for x in words if isinstance(entry, dict) and entry.get(x)), None)


def bundled_mission_titles(game: str) -> list[str]:
    paths = (thing.value for thing in bundled_entries(game) if thing.key == "paths")
    return [mission["title"] for path in paths for mission in path.get("missions", ())]
