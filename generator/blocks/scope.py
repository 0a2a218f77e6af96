"""What every check is given: the game, its names, and a way to report a mistake at its line."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from generator.entries import Entry, indexed
from generator.names import fold
from generator.problems import Position
from generator.wording import place, quote, suggest

if TYPE_CHECKING:
    from generator.blocks.gear import Item
    from generator.blocks.moves import Move
    from generator.model.game import Game
    from generator.model.path import Mission


class Reporter(Protocol):
    def error(self, where: Position | None, message: str, hint: str = "") -> None: ...
    def warn(self, where: Position | None, message: str, hint: str = "") -> None: ...
    def note(self, where: Position | None, message: str, hint: str = "") -> None: ...


class Places(Protocol):
    def at(self, entry: Entry, *path: str | int) -> Position | None: ...
    def key_at(self, entry: Entry, field: str, name: str) -> Position | None: ...
    def is_flawed(self, entry: Entry) -> bool: ...


class Scope:
    def __init__(
        self,
        game: Game,
        report: Reporter,
        places: Places,
        own_lists: Collection[str] = (),
        incomplete: bool = False,
    ) -> None:
        self.game = game
        self.error, self.warn, self.note = report.error, report.warn, report.note
        self.at, self.key_at, self.is_flawed = places.at, places.key_at, places.is_flawed
        self.own_lists = own_lists
        """The names that a user's `lists/NAME.html` templates add to what `show:` prints."""
        self.incomplete = incomplete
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
        return indexed(self.game.all_items)

    @cached_property
    def missions(self) -> dict[str, list[Mission]]:
        missions: dict[str, list[Mission]] = {}
        for mission in (mission for path in self.game.paths for mission in path.missions):
            missions.setdefault(fold(mission.title), []).append(mission)
        return missions

    def unknown(
        self, where: Position | None, what: str, name: str, known: Iterable[str], advice: str = ""
    ) -> None:
        """Reports a name that the game lacks, unless a mistake already reported explains that."""
        names = list(known)
        if not self.incomplete and (names or not self.is_flawed(self.game)):
            message = f"{self.game.title} has no {what} called {quote(name)}"
            self.error(where, message, suggest(name, names, advice))

    def report_repeats(
        self,
        entries: Iterable[Entry],
        what: str,
        same: Callable[[str], str] = fold,
        hint: str = "Give one of them another name.",
        named_by: str = "name",
    ) -> None:
        """Reports each entry whose name an earlier one has, once both are put through `same`."""
        seen: dict[str, Entry] = {}
        for entry in entries:
            name = getattr(entry, named_by)
            first = seen.setdefault(same(name), entry) if name else entry
            if first is entry:
                continue
            other, there = getattr(first, named_by), place(first.source, entry.source)
            if fold(name) == fold(other):
                message = f"there is already {what} called {quote(name)}, {there}"
            else:
                message = f"{quote(name)} would get the same file name as {quote(other)}, {there}"
            self.error(entry.source, message, hint)
