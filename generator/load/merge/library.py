"""The files of one run, each read once, and the game that each belongs to."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.load.find.named_files import Bounds
from generator.load.find.sources import files_under, game_file, game_name
from generator.load.merge.games import GameFinder
from generator.load.merge.neighbours import files_beside, is_called, named_by
from generator.load.merge.unknown_files import (
    has_mistyped_kind,
    report_no_game,
    report_unknown_kind,
)
from generator.load.parse.files import File, read_file
from generator.load.report import Report
from generator.names import file_stem
from generator.problems import Position
from generator.wording import path_name

PLAIN_GAME = "general"


@dataclass
class GameFiles:
    """All the files of one game in this run."""

    folder: Path | None
    """None for the plain game of decks and sheets that name no game."""
    files: list[File] = field(default_factory=list)
    own: set[Path] = field(default_factory=set)
    """Those of its files that lie in its folder."""
    asked: set[Path] = field(default_factory=set)
    """Those of its files that are sources, or lie in one."""
    source_folders: dict[Path, None] = field(default_factory=dict)
    """The folders of the sources that those came from."""
    unreadable: bool = False
    """Whether one of its own files could not be read, so that names may be missing."""

    @property
    def name(self) -> str:
        return file_stem(game_name(self.folder)) if self.folder else PLAIN_GAME

    def asked_for(self, *kinds: str | None) -> list[File]:
        return [file for file in self.files if file.path in self.asked and file.kind in kinds]


class Library:
    def __init__(self, roots: list[Path], report: Report) -> None:
        self.roots = roots
        self.report = report
        self.finder = GameFinder(roots)
        self.games: dict[Path | None, GameFiles] = {}
        self.gameless: list[File] = []
        """Those whose game was not found."""
        self.bounds: Bounds = {}
        self._files: dict[Path, File | None] = {}

    def add_sources(self) -> None:
        """Puts each file of the sources with its game."""
        found = {path: root for root in self.roots for path in self._paths_of(root)}
        homes = (self.finder.home_of(path) for path in found)
        self.finder.in_sources = list(dict.fromkeys(home for home in homes if home))
        for path, root in found.items():
            folder = root if root.is_dir() else root.parent
            self.bounds.setdefault(path, folder)
            file = self.read(path)
            if game := self.add(file) if file else self._home_game(path):
                game.asked.add(path)
                game.source_folders[folder] = None

    def read(self, path: Path) -> File | None:
        if path not in self._files:
            self._files[path] = read_file(path, self.report)
        return self._files[path]

    def add(self, file: File) -> GameFiles | None:
        """Puts a file with its game, whose own files are then read too."""
        if file.kind is None and (not self.finder.home_of(file.path) or has_mistyped_kind(file)):
            report_unknown_kind(file, self.report)
            return None
        folder = self.finder.of(file)
        if folder is None and (file.game or file.kind not in ("deck", "sheet")):
            report_no_game(file, self.finder.near(file), self.report)
            self.gameless.append(file)
            return None
        game = self._game(folder)
        if file not in game.files:
            game.files.append(file)
        return game

    def add_named(self, file: File, game: GameFiles) -> None:
        """Adds the playbooks and path that a character or campaign names, if they lie beside it."""
        missing = [
            (kind, name)
            for kind, name in named_by(file)
            if not any(is_called(known, kind, name, file.path) for known in game.files)
        ]
        for other in files_beside(file) if missing else ():
            wanted = any(is_called(other, kind, name, file.path) for kind, name in missing)
            if wanted and self.finder.of(other) == game.folder and (read := self.read(other.path)):
                self.bounds.setdefault(other.path, self.bounds[file.path])
                self.add(read)

    def report_games_of_one_name(self) -> None:
        named: dict[str, Path | None] = {}
        for folder, game in self.games.items():
            first = named.setdefault(game.name, folder)
            if first != folder:
                one, other = (path_name(f) if f else "gameless files" for f in (first, folder))
                message = f"two games would be written to the output's folder '{game.name}'"
                file = game_file(each) if (each := folder or first) else None
                where = Position(file) if file else None
                message += f": {one} and {other}"
                self.report.error(where, message, "Rename one game's folder.")

    def _paths_of(self, root: Path) -> list[Path]:
        if not root.is_dir():
            return [root]
        paths = files_under(root, self.report)
        if not paths:
            hint = "Kitbag reads .yaml, .yml, .json and .csv files. `kitbag new` starts one."
            self.report.error(None, f"there is nothing to build in {path_name(root)}", hint)
        return paths

    def _home_game(self, path: Path) -> GameFiles | None:
        home = self.finder.home_of(path)
        return self._game(home) if home else None

    def _game(self, folder: Path | None) -> GameFiles:
        if folder not in self.games:
            self.games[folder] = GameFiles(folder)
            if folder:
                self._fill(self.games[folder], folder)
        return self.games[folder]

    def _fill(self, game: GameFiles, folder: Path) -> None:
        self.finder.roots.append(folder)
        for path in files_under(folder, self.report):
            if self.finder.home_of(path) != folder:
                continue
            file = self.read(path)
            if file is None or has_mistyped_kind(file):
                game.unreadable = True
                if file:
                    report_unknown_kind(file, self.report)
            elif self.finder.of(file) == folder:
                self.bounds[path] = folder
                game.files.append(file)
                game.own.add(path)
