"""The game that the open file is for, which gives its forms their words and their names."""

from collections.abc import Sequence
from pathlib import Path

from generator.authoring.folder import Folder
from generator.authoring.listing import Listed
from generator.load.disk import has_changed
from generator.model.file_kinds import PAPER_LISTS
from generator.model.game import Game
from generator.resources import bundled_games
from generator.sources import LoadResult, load

_NEEDED_BY_A_CAMPAIGN = ("extends", "path", "playbook")


class Games:
    """Loads each again only when one of its files has changed."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._loaded: dict[tuple[Path, ...], LoadResult] = {}

    def of(self, file: Listed, files: Sequence[Listed]) -> Game:
        """With the folder's house rules. If it has mistakes, as much of it as can be read."""
        kin = [each for each in files if file.game and each.game == file.game]
        own = (self._folder.root / each.name for each in kin if each.kind == "game")
        home = next((each.parent for each in own), None) or bundled_games().get(file.game)
        if not home:
            return Game(title="Plain")
        kinds = _NEEDED_BY_A_CAMPAIGN if file.kind in ("campaign", "character") else ("extends",)
        sources = (home, *(self._folder.root / each.name for each in kin if each.kind in kinds))
        old = self._loaded.get(sources)
        # A form takes a paper's own names from its text, so typing in one needs no new load.
        is_paper = file.kind in PAPER_LISTS
        if not old or has_changed(old.record, self._folder.root / file.name if is_paper else None):
            new = load(sources)
            new.kits = new.kits or (old.kits if old else [])
            self._loaded = {each: x for each, x in self._loaded.items() if each[0] != home}
            old = self._loaded[sources] = new
        return old.kits[0].game if old.kits else Game(title=file.game)
