"""The order of the papers on the page: the user's newest file first, and bundled games last."""

from contextlib import suppress
from pathlib import Path

from generator.load.find.sources import is_game_file
from generator.model.kit import Kit
from generator.pipeline.drafting import Planned
from generator.resources import bundled_games

AT_ONCE_SECONDS = 1
"""Files saved within this of their game's own were copied or started with it."""


class PageOrder:
    """A file keeps the time that it had when first seen, so that saving it moves nothing."""

    def __init__(self) -> None:
        self._times: dict[Path, float] = {}
        self._game_times: dict[str, float] = {}
        self._apart: set[Path] = set()
        self._bundled = list(bundled_games().values())

    def note(self, planned: Planned) -> None:
        """Call it with each plan, before asking about its papers."""
        known = set(self._times)
        for kit, papers in planned:
            new = {paper.origin for paper in papers} - known
            self._times |= {origin: _saved_at(origin) for origin in new}
            if kit.name in self._game_times:
                self._apart.update(filter(Path.is_file, new))
            else:
                self._note_game(kit, [each for each in new if not self.has_own_section(kit, each)])

    def _note_game(self, kit: Kit, origins: list[Path]) -> None:
        """A game's files stay together, but for one of the user's that was being worked on."""
        game = _game_file(kit)
        if not game or any(map(game.is_relative_to, self._bundled)):
            self._game_times[kit.name] = 0
            return
        self._game_times[kit.name] = started = _saved_at(game)
        newest = max(filter(Path.is_file, origins), key=self._times.__getitem__, default=None)
        if newest and self._times[newest] > started + AT_ONCE_SECONDS:
            self._apart.add(newest)
            self._game_times[kit.name] = self._times[newest]

    def has_own_section(self, kit: Kit, origin: Path) -> bool:
        """Otherwise its papers stand among their game's."""
        game = _game_file(kit)
        return origin in self._apart or not (game and origin.is_relative_to(game.parent))

    def key(self, kit: Kit, origin: Path) -> tuple[float, bool, str]:
        if self.has_own_section(kit, origin):
            return -self._times[origin], False, str(origin)
        return -self._game_times[kit.name], True, kit.name


def _game_file(kit: Kit) -> Path | None:
    """None for the papers that belong to no game."""
    source = kit.game.source
    return source.file if source and is_game_file(source.file) else None


def _saved_at(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_mtime
    return 0
