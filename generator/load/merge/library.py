"""The files of one run, each read once, and the game that each belongs to."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from generator.load.find.named_files import Bounds
from generator.load.find.sources import files_under, game_file, game_name
from generator.load.merge.found_workbooks import FoundWorkbooks
from generator.load.merge.game_finder import GameFinder
from generator.load.merge.named_spreadsheets import NamedSpreadsheets
from generator.load.merge.neighbours import files_beside, is_called, named_by
from generator.load.merge.unknown_files import (
    has_mistyped_kind,
    report_no_game,
    report_unknown_kind,
)
from generator.load.parse.files import File, paper_of, read_file
from generator.load.parse.spreadsheets.reading import is_spreadsheet, read_spreadsheet
from generator.load.report import Report
from generator.model.game import PLAIN_GAME
from generator.names import file_stem
from generator.problems import Position
from generator.resources import is_workbook
from generator.wording import path_name


@dataclass
class GameFiles:
    """All the files of one game in this run."""

    folder: Path | None
    """None for the plain game of decks, sheets and handouts that name no game."""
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


def _needs_no_game(file: File) -> bool:
    if file.kind == "form":
        return not file.game or file.game.text == PLAIN_GAME
    return not file.game and file.kind in ("deck", "sheet", "handout")


class Library:
    def __init__(self, roots: list[Path], report: Report) -> None:
        self.roots = roots
        self.report = report
        self.finder = GameFinder(roots)
        self.games: dict[Path | None, GameFiles] = {}
        self.gameless: list[File] = []
        """The files whose game was not found."""
        self.bounds: Bounds = {}
        self._files: dict[Path, File | None] = {}
        self._spreadsheets = NamedSpreadsheets(self.bounds, report)
        self._is_spreadsheet = cache(is_spreadsheet)
        self._workbooks = FoundWorkbooks(report)

    def add_sources(self) -> None:
        """Puts each file of the sources with its game."""
        found = {path: root for root in self.roots for path in self._paths_of(root)}
        homes = (self.finder.home_of(path) for path in found)
        self.finder.in_sources = list(dict.fromkeys(home for home in homes if home))
        for path, root in found.items():
            self.bounds.setdefault(path, root if root.is_dir() else root.parent)
        self._read_all_but_spreadsheets(list(found))
        for path, root in found.items():
            folder = root if root.is_dir() else root.parent
            if self._is_spreadsheet(path):
                self._home_game(path)  # One of its game's files may take its cards from it.
            file = self.read(path)
            if game := self.add(file) if file else self._home_game(path):
                game.asked.add(path)
                game.source_folders[folder] = None
                if path == root:
                    game.asked.update(self._spreadsheets.named_by.get(path, ()))
        for root in self.roots:
            inside = [path for path in found if path != root and path.is_relative_to(root)]
            if inside and all(self._is_found_workbook(p) and not self.read(p) for p in inside):
                self._report_nothing_in(root)

    def read(self, path: Path) -> File | None:
        """None if it has a mistake, is passed by, or only holds another file's cards."""
        if path not in self._files:
            self._files[path] = self._read(path)
        return self._files[path]

    def _read(self, path: Path) -> File | None:
        bound = self.finder.home_of(path) or self.bounds.get(path, path.parent)
        if not self._is_spreadsheet(path):
            file = read_file(path, self.report)
            return file and self._spreadsheets.filled_in(file, bound)
        if path in self._spreadsheets.named_by:
            return None
        if self._is_found_workbook(path):
            return self._workbooks.read(path, bound)
        sheet = read_spreadsheet(path, bound, self.report)
        return paper_of(sheet, self.report) if sheet else None

    def _read_all_but_spreadsheets(self, paths: list[Path]) -> None:
        """These come first, since a spreadsheet that one of them names is not built alone."""
        for path in paths:
            if not self._is_spreadsheet(path):
                self.read(path)

    def _is_found_workbook(self, path: Path) -> bool:
        return is_workbook(path) and path not in self.roots

    def settle_workbooks(self) -> None:
        """Call it once every file is with its game."""
        for game in self.games.values():
            game.files = self._workbooks.settle(game.files)

    def add(self, file: File) -> GameFiles | None:
        """Puts a file with its game, whose own files are then read too."""
        if file.kind is None and (not self.finder.home_of(file.path) or has_mistyped_kind(file)):
            report_unknown_kind(file, self.report)
            return None
        folder = self.finder.of(file)
        if folder is None and not _needs_no_game(file):
            report_no_game(file, self.finder.near(file), self.report)
            self.gameless.append(file)
            return None
        game = self._game(folder)
        if file not in game.files:
            game.files.append(file)
        return game

    def add_named(self, file: File, game: GameFiles) -> None:
        """Adds what a character, form or campaign names, if that lies beside it."""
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
        # Numbers can save a workbook as a folder.
        if not root.is_dir() or root.suffix == ".numbers":
            return [root]
        paths = files_under(root, self.report)
        if not paths:
            self._report_nothing_in(root)
        return paths

    def _report_nothing_in(self, root: Path) -> None:
        hint = "Kitbag reads .yaml, .yml, .json, .csv, .xlsx and .ods. `kitbag new` starts a file."
        self.report.error(None, f"there is nothing to build in {path_name(root)}", hint)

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
        paths = [p for p in files_under(folder, self.report) if self.finder.home_of(p) == folder]
        self._read_all_but_spreadsheets(paths)
        for path in paths:
            file = self.read(path)
            if file is None and self._is_spreadsheet(path):
                continue  # It holds no names that other files could miss.
            if file is None or has_mistyped_kind(file):
                game.unreadable = True
                if file:
                    report_unknown_kind(file, self.report)
            elif self.finder.of(file) == folder:
                self.bounds[path] = folder
                game.files.append(file)
                game.own.add(path)
