"""What every check needs: the game, its names, and a way to report an unknown one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from generator.load.gathering.finding import entries_of
from generator.load.report import Report
from generator.load.shapes import keys_of, model_in
from generator.model.base import Entry, Named
from generator.model.blocks import Block
from generator.model.game import Game
from generator.model.lists import GAME_LISTS, PLAYBOOK_LISTS
from generator.model.path import Mission
from generator.model.rules import Item, Move
from generator.names import fold
from generator.problems import Position
from generator.wording import place, quote, suggest

E = TypeVar("E", bound=Entry)


def indexed(entries: Iterable[Named]) -> dict[str, Named]:
    """By folded name. Of two with one name the first is kept, as `find` keeps it."""
    found: dict[str, Named] = {}
    for entry in entries:
        found.setdefault(fold(entry.name), entry)
    return found


def children_of(entry: Entry) -> Iterator[Entry]:
    for field, key in keys_of(type(entry)).items():
        if field in entry.model_fields_set and model_in(key.shape):
            yield from _entries_in(getattr(entry, field))


def _entries_in(value: object) -> Iterator[Entry]:
    if isinstance(value, Entry):
        yield value
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _entries_in(each)


def everything_in(entry: Entry) -> list[Entry]:
    """An entry and all the entries within it."""
    found = [entry]
    for each in found:
        found.extend(children_of(each))
    return found


@dataclass
class Scope:
    game: Game
    report: Report
    template_folders: tuple[Path, ...] = ()
    incomplete: bool = False
    """Whether a file of the game could not be read, and might have held any name."""

    @cached_property
    def stats(self) -> dict[str, str]:
        return {fold(stat.name): stat.name for stat in self.game.stats}

    @cached_property
    def tracks(self) -> dict[str, str]:
        return {fold(name): name for name in self.game.tracks}

    @cached_property
    def ratings(self) -> dict[str, str]:
        """Every stat and track that a character can have."""
        own = (name for playbook in self.game.playbooks for name in playbook.tracks)
        return self.stats | self.tracks | {fold(name): name for name in own}

    @cached_property
    def reactions(self) -> dict[str, Move]:
        return indexed(self.game.reactions)

    @cached_property
    def items(self) -> dict[str, Item]:
        return indexed((*self.game.weapons, *self.game.gear, *self.game.vehicles))

    @cached_property
    def secret_rules(self) -> dict[str, Block]:
        return {fold(rule.key): rule for rule in (self.game.gm.rules if self.game.gm else ())}

    @cached_property
    def rules(self) -> dict[str, Block]:
        return self.secret_rules | {fold(rule.key): rule for rule in self.game.rules}

    @cached_property
    def missions(self) -> dict[str, list[Mission]]:
        missions: dict[str, list[Mission]] = {}
        for mission in (mission for path in self.game.paths for mission in path.missions):
            missions.setdefault(fold(mission.title), []).append(mission)
        return missions

    @cached_property
    def list_templates(self) -> list[str]:
        """The names that `lists/NAME.html` templates add to what `show:` prints."""
        files = (file for folder in self.template_folders for file in entries_of(folder / "lists"))
        return [file.stem for file in files if file.suffix == ".html"]

    def shown_list(self, block: Block) -> str:
        name = fold(block.show).replace(" ", "_")
        return name if name in (*GAME_LISTS, *PLAYBOOK_LISTS, *self.list_templates) else ""

    def shown_rule(self, block: Block) -> Block | None:
        return (
            self.rules.get(fold(block.show)) if block.show and not self.shown_list(block) else None
        )

    def unknown(
        self, where: Position | None, what: str, name: str, known: Iterable[str], advice: str = ""
    ) -> None:
        """Reports a name that the game lacks, unless a mistake already reported explains that."""
        names = list(known)
        if not self.incomplete and (names or not self.report.is_flawed(self.game)):
            message = f"{self.game.title} has no {what} called {quote(name)}"
            self.report.error(where, message, suggest(name, names, advice))


def report_repeats(
    entries: Iterable[E],
    what: str,
    name_of: Callable[[E], str],
    report: Report,
    same: Callable[[str], str] = fold,
    hint: str = "Give one of them another name.",
) -> None:
    """Reports each entry whose name an earlier one has, once both are put through `same`."""
    seen: dict[str, E] = {}
    for entry in entries:
        name = name_of(entry)
        first = seen.setdefault(same(name), entry) if name else entry
        if first is entry:
            continue
        there = place(first.source, entry.source)
        if fold(name) == fold(name_of(first)):
            message = f"there is already {what} called {quote(name)}, {there}"
        else:
            message = (
                f"{quote(name)} would get the same file name as {quote(name_of(first))}, {there}"
            )
        report.error(entry.source, message, hint)
