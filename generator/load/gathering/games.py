"""Which game a file belongs to."""

import os
from collections.abc import Iterator
from pathlib import Path

from generator.load.gathering.files import File
from generator.load.gathering.finding import entries_of, files_under, game_file, game_name
from generator.load.gathering.neighbours import files_beside, is_called, named_by, peek
from generator.load.nodes import Scalar, pair_of
from generator.load.report import Report
from generator.names import slug
from generator.resources import bundled_games

LEVELS_IN_A_GAME = 3
"""How far above a source its game.yaml is looked for."""


class Games:
    def __init__(self, roots: list[Path]) -> None:
        self.in_sources: list[Path] = []
        self.roots = list(roots)
        """Within these, a file may lie any number of folders below its game.yaml."""
        self._is_game: dict[Path, bool] = {}
        self._titles: dict[Path, str] = {}
        self._beside: dict[Path, list[Path]] = {}

    def home_of(self, path: Path) -> Path | None:
        """The game's folder that a file lies in."""
        tops = (root for root in self.roots if path.is_relative_to(root))
        within = max((len(path.relative_to(top).parts) for top in tops), default=0)
        above = path.parents[: within + LEVELS_IN_A_GAME]
        return next((folder for folder in above if self._holds_game(folder)), None)

    def of(self, file: File) -> Path | None:
        """The folder of the game that a file names, or else lies in."""
        if file.game is None or file.kind is None:
            return self.home_of(file.path) or self._with_its_playbook(file)
        wanted = slug(file.game.text)
        by_folder = (folder for folder in self.near(file) if game_name(folder) == wanted)
        by_title = (folder for folder in self.near(file) if self._title(folder) == wanted)
        return next(by_folder, None) or next(by_title, None)

    def near(self, file: File) -> Iterator[Path]:
        """The games that a file can name, the likeliest first."""
        if home := self.home_of(file.path):
            yield home
        yield from self.in_sources
        folder = file.path.parent
        yield from self._games_in(folder)
        if folder.name.lower() == "homebrew":
            yield from self._games_in(folder.parent)
        yield from bundled_games().values()

    def _games_in(self, folder: Path) -> list[Path]:
        if folder not in self._beside:
            inner = (each for each in entries_of(folder) if not os.path.islink(each))  # noqa: PTH114
            self._beside[folder] = [each for each in inner if self._holds_game(each)]
        return self._beside[folder]

    def _holds_game(self, folder: Path) -> bool:
        if folder not in self._is_game:
            self._is_game[folder] = game_file(folder) is not None
        return self._is_game[folder]

    def _title(self, folder: Path) -> str:
        if folder not in self._titles:
            file = peek(path) if (path := game_file(folder)) else None
            pair = pair_of(file.body, "title") if file else None
            title = pair[1].text if pair and isinstance(pair[1], Scalar) else ""
            self._titles[folder] = slug(title, "")
        return self._titles[folder]

    def _with_its_playbook(self, file: File) -> Path | None:
        """For a character that names no game: the one game that has its playbook."""
        if file.kind != "character":
            return None
        ((kind, name),) = named_by(file)
        beside = (other for other in files_beside(file) if is_called(other, kind, name, file.path))
        games = {self.of(other) for other in beside}
        for folder in dict.fromkeys(self.near(file)):
            others = filter(None, map(peek, files_under(folder, Report())))
            if any(is_called(other, kind, name, file.path) for other in others):
                games.add(folder)
        return games.pop() if len(games) == 1 else None
