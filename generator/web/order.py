"""The order of the papers on the page: the user's newest file first, and bundled games last."""

from contextlib import suppress
from pathlib import Path

from generator.model.kit import Kit
from generator.pipeline.drafting import Planned
from generator.resources import bundled_games


class PageOrder:
    """A file keeps the age that it had when first seen, so that saving it moves nothing."""

    def __init__(self) -> None:
        self._ages: dict[Path, float] = {}
        self._game_ages: dict[str, float] = {}
        self._apart: set[Path] = set()
        self._bundled = list(bundled_games().values())

    def note(self, planned: Planned) -> None:
        """Call it with each plan, before asking about its papers."""
        origins = dict.fromkeys(paper.origin for _, papers in planned for paper in papers)
        new = {origin: _saved_at(origin) for origin in origins if origin not in self._ages}
        files = [origin for origin in new if origin.is_file()]
        if not self._ages:
            # A game's files stay together, but for the one that was being worked on.
            own = (file for file in files if not self._is_bundled(file))
            files = sorted(own, key=new.__getitem__)[-1:]
        self._apart.update(files)
        self._ages |= new
        for kit, papers in planned:
            shared = (each.origin for each in papers if not self.has_own_section(kit, each.origin))
            ages = [self._ages[origin] for origin in shared if not self._is_bundled(origin)]
            self._game_ages.setdefault(kit.name, max(ages, default=0))

    def has_own_section(self, kit: Kit, origin: Path) -> bool:
        """Otherwise its papers stand among their game's."""
        game = kit.game.source
        return origin in self._apart or not (game and origin.is_relative_to(game.file.parent))

    def key(self, kit: Kit, origin: Path) -> tuple[float, bool, str]:
        if self.has_own_section(kit, origin):
            return -self._ages[origin], False, str(origin)
        return -self._game_ages[kit.name], True, kit.name

    def _is_bundled(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._bundled))


def _saved_at(file: Path) -> float:
    with suppress(OSError):
        return file.stat().st_mtime
    return 0
