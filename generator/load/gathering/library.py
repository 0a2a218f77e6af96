"""The files of one run, each read once, and the game that each belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from generator.load.gathering.belongings import Belongings
from generator.load.gathering.files import File, read_file
from generator.load.gathering.finding import files_under
from generator.load.gathering.games import Games
from generator.load.gathering.neighbours import files_beside, is_called, named_by
from generator.load.gathering.strays import has_mistyped_kind, report_no_game, report_unknown_kind
from generator.load.report import Report
from generator.wording import path_name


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
    def __init__(self, roots: list[Path], report: Report) -> None:
        self.roots = roots
        self.report = report
        self.games = Games(roots)
        self.shelves: dict[Path | None, Shelf] = {}
        self._files: dict[Path, File | None] = {}

    def shelve_sources(self) -> None:
        """Puts each file of the sources with its game."""
        found = {path: root for root in self.roots for path in self._paths_of(root)}
        homes = (self.games.home_of(path) for path in found)
        self.games.in_sources = list(dict.fromkeys(home for home in homes if home))
        for path, root in found.items():
            folder = root if root.is_dir() else root.parent
            self.report.folders.setdefault(path, folder)
            file = self.read(path)
            if shelf := self.shelve(file) if file else self._home_shelf(path):
                shelf.asked.add(path)
                shelf.source_folders[folder] = None
        for shelf in list(self.shelves.values()):
            for file in [file for file in shelf.files if file.path in shelf.asked]:
                if file.kind == "campaign" and self.roots == [file.path]:
                    self._shelve_belongings(file, shelf)
                else:
                    self.shelve_named(file, shelf)

    def read(self, path: Path) -> File | None:
        if path not in self._files:
            self._files[path] = read_file(path, self.report)
        return self._files[path]

    def shelve(self, file: File) -> Shelf | None:
        """Puts a file with its game, whose own files are then read too."""
        if file.kind is None and (not self.games.home_of(file.path) or has_mistyped_kind(file)):
            report_unknown_kind(file, self.report)
            return None
        folder = self.games.of(file)
        if folder is None and (file.game or file.kind not in ("deck", "sheet")):
            report_no_game(file, self.games.near(file), self.report)
            return None
        shelf = self._shelf(folder)
        if file not in shelf.files:
            shelf.files.append(file)
        return shelf

    def shelve_named(self, file: File, shelf: Shelf) -> None:
        """Adds the playbooks and path that a character or campaign names, if they lie beside it."""
        missing = [
            (kind, name)
            for kind, name in named_by(file)
            if not any(is_called(known, kind, name, file.path) for known in shelf.files)
        ]
        for other in files_beside(file) if missing else ():
            wanted = any(is_called(other, kind, name, file.path) for kind, name in missing)
            if wanted and self.games.of(other) == shelf.folder and (read := self.read(other.path)):
                self.report.folders.setdefault(other.path, self.report.folders[file.path])
                self.shelve(read)

    def _shelve_belongings(self, campaign: File, shelf: Shelf) -> None:
        """A campaign that is the only source brings its own homebrew, house rules and all."""
        near = Belongings(campaign, self.report)
        self.games.in_sources += filter(None, [shelf.folder])

        def ours(files: list[File]) -> list[Path]:
            return [file.path for file in files if self.games.of(file) == shelf.folder]

        def bring(paths: Iterable[Path]) -> None:
            for path in paths:
                self.report.folders.setdefault(path, path.parent)
                shelf.source_folders[path.parent] = None
                file = self.read(path)
                if file is None:
                    shelf.unreadable = True
                elif self.shelve(file) not in (shelf, None):
                    message = f"{path_name(campaign.path)} lists this file, but plays another game"
                    self.report.error(file.game, message, "Take it out of `house_rules`.")

        rules = near.listed_house_rules()
        if rules is None:
            game = campaign.game.text if campaign.game else ""
            rules = [*ours(near.house_rules()), *near.unreadable("extends", game)]
        bring([*rules, *ours(near.nightly_sheets())])
        for kind, name in near.needs([file for file in shelf.files if file.kind == "extends"]):
            if not any(near.holds(known, kind, name) for known in shelf.files):
                bring(ours(near.holders(kind, name))[:1] or near.unreadable(kind, name))

    def _paths_of(self, root: Path) -> list[Path]:
        if not root.is_dir():
            return [root]
        paths = files_under(root, self.report)
        if not paths:
            hint = "Kitbag reads .yaml, .yml, .json and .csv files. `kitbag new` starts one."
            self.report.error(None, f"there is nothing to build in {path_name(root)}", hint)
        return paths

    def _home_shelf(self, path: Path) -> Shelf | None:
        home = self.games.home_of(path)
        return self._shelf(home) if home else None

    def _shelf(self, folder: Path | None) -> Shelf:
        if folder not in self.shelves:
            self.shelves[folder] = Shelf(folder)
            if folder:
                self._fill(self.shelves[folder], folder)
        return self.shelves[folder]

    def _fill(self, shelf: Shelf, folder: Path) -> None:
        self.games.roots.append(folder)
        for path in files_under(folder, self.report):
            if self.games.home_of(path) != folder:
                continue
            file = self.read(path)
            if file is None or has_mistyped_kind(file):
                shelf.unreadable = True
                if file:
                    report_unknown_kind(file, self.report)
            elif self.games.of(file) == folder:
                self.report.folders[path] = folder
                shelf.files.append(file)
                shelf.own.add(path)
