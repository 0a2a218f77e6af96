"""The files of one run, each read once, and the game that each belongs to."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from generator.load.files import KINDS, File, read_file
from generator.load.finding import entries_of, files_under, game_file, game_name, is_game_file
from generator.load.nodes import Scalar, key_name, pair_of
from generator.load.report import Report
from generator.load.shapes import keys_of
from generator.load.wording import listing, meant, path_name, quote, suggest
from generator.model.game import Game
from generator.names import slug
from generator.resources import bundled_games


@dataclass
class Shelf:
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


class Library:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.shelves: dict[Path | None, Shelf] = {}
        self._files: dict[Path, File | None] = {}
        self._homes: dict[Path, Path | None] = {}
        self._games_in_sources: list[Path] = []

    def add_sources(self, roots: list[Path]) -> None:
        """Shelves each file of the sources with its game."""
        found = {path: root for root in roots for path in self._paths_of(root)}
        homes = (self.home_of(path.parent) for path in found)
        self._games_in_sources = list(dict.fromkeys(home for home in homes if home))
        for path, root in found.items():
            folder = root if root.is_dir() else root.parent
            self.report.folders[path] = self.home_of(path.parent) or folder
        for path, root in found.items():
            file = self.read(path)
            if shelf := self.shelve(file) if file else self._home_shelf(path):
                shelf.asked.add(path)
                shelf.source_folders[root if root.is_dir() else root.parent] = None

    def read(self, path: Path) -> File | None:
        if path not in self._files:
            self._files[path] = read_file(path, self.report)
        return self._files[path]

    def shelve(self, file: File) -> Shelf | None:
        """Puts a file with its game, whose own files are then read too."""
        home = self.home_of(file.path.parent)
        if file.kind is None and (home is None or self._has_mistyped_kind(file)):
            self._report_unknown_kind(file)
            return None
        folder = self._game_of(file)
        if folder is None and (file.game or file.kind not in ("deck", "sheet")):
            self._report_no_game(file)
            return None
        shelf = self._shelf(folder)
        if file.path not in shelf.own and file not in shelf.files:
            shelf.files.append(file)
        return shelf

    def home_of(self, folder: Path) -> Path | None:
        """The game's folder that this folder is, or lies in."""
        if folder not in self._homes:
            above = folder.parent if folder.parent != folder else None
            self._homes[folder] = folder if game_file(folder) else above and self.home_of(above)
        return self._homes[folder]

    def _paths_of(self, root: Path) -> list[Path]:
        if not root.is_dir():
            return [root]
        paths = files_under(root, self.report)
        if not paths:
            hint = "Kitbag reads .yaml, .yml, .json and .csv files. `kitbag new` starts one."
            self.report.warn(None, f"there is nothing to build in {path_name(root)}", hint)
        return paths

    def _home_shelf(self, path: Path) -> Shelf | None:
        home = self.home_of(path.parent)
        return self._shelf(home) if home else None

    def _shelf(self, folder: Path | None) -> Shelf:
        if folder in self.shelves:
            return self.shelves[folder]
        shelf = self.shelves[folder] = Shelf(folder)
        for path in files_under(folder, self.report) if folder else ():
            if folder and self.home_of(path.parent) == folder:
                self.report.folders[path] = folder
                file = self.read(path)
                if file is None or (file.kind is None and self._has_mistyped_kind(file)):
                    shelf.unreadable = True
                    if file:
                        self._report_unknown_kind(file)
                elif self._game_of(file) == folder:
                    shelf.files.append(file)
                    shelf.own.add(path)
        return shelf

    def _game_of(self, file: File) -> Path | None:
        home = self.home_of(file.path.parent)
        if file.game is None or file.kind is None:
            return home
        wanted = slug(file.game.text)
        games = self._games_near(file)
        by_folder = (folder for folder in games if game_name(folder) == wanted)
        by_title = (folder for folder in games if slug(_title_of(folder), "") == wanted)
        return next(by_folder, None) or next(by_title, None)

    def _games_near(self, file: File) -> list[Path]:
        """The games that a file can name, the likeliest first."""
        folder = file.path.parent
        home = self.home_of(folder)
        near = [*entries_of(folder), *entries_of(folder.parent)]
        beside = [
            each
            for each in near
            if os.path.isdir(each) and not each.is_symlink() and self.home_of(each) == each
        ]  # noqa: PTH112
        return [
            *([home] if home else []),
            *self._games_in_sources,
            *beside,
            *bundled_games().values(),
        ]

    def _has_mistyped_kind(self, file: File) -> bool:
        """Whether a file in a game's folder was meant as a playbook, say, and not as more keys."""
        unknown = [k.text for k, _ in file.body.pairs[:2] if key_name(k.text) not in keys_of(Game)]
        known = [*KINDS, *keys_of(Game)]
        return not is_game_file(file.path) and any(meant(k, known) in KINDS for k in unknown)

    def _report_unknown_kind(self, file: File) -> None:
        for key, _ in file.body.pairs[:5]:
            if guess := meant(key.text, KINDS):
                message = f"unknown key {quote(key.text)}, so this file does not say what it is"
                self.report.error(key, message, f"Did you mean '{guess}'?")
                return
        hint = (
            f"Start it with {listing((f'`{kind}:`' for kind in KINDS), 'or')} and a name. "
            "A game's own file is called game.yaml."
        )
        self.report.error(file.body, "this file does not say what it is", hint)

    def _report_no_game(self, file: File) -> None:
        names = list(dict.fromkeys(game_name(folder) for folder in self._games_near(file)))
        if file.game:
            hint = suggest(file.game.text, names, "For a game of your own, build its folder too.")
            self.report.error(file.game, f"there is no game {quote(file.game.text)}", hint)
        else:
            word = "extends" if file.kind == "extends" else "game"
            hint = f"Add a line `{word}: {names[0] if names else 'name'}`, or put it in a game's folder."
            self.report.error(file.body, "this file does not say which game it is for", hint)


def _title_of(folder: Path) -> str:
    path = game_file(folder)
    file = read_file(path, Report()) if path else None
    pair = pair_of(file.body, "title") if file else None
    return pair[1].text if pair and isinstance(pair[1], Scalar) else ""
