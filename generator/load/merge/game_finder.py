"""Which game a file belongs to."""

from collections.abc import Iterator
from pathlib import Path

from generator.load.find.sources import files_under, game_file, game_name, games_in
from generator.load.merge.neighbours import files_beside, is_called, named_by, peek
from generator.load.nodes import text_of
from generator.load.parse.files import File
from generator.load.report import Report
from generator.names import slug
from generator.resources import bundled_games

LEVELS_IN_A_GAME = 3
"""How far above a source its game.yaml is looked for."""


class GameFinder:
    def __init__(self, roots: list[Path]) -> None:
        self.in_sources: list[Path] = []
        self.roots = list(roots)
        """Within these, a file may lie any number of folders below its game.yaml."""
        self._titles: dict[Path, str] = {}

    def home_of(self, path: Path) -> Path | None:
        """The game's folder that a file lies in."""
        tops = (root for root in self.roots if path.is_relative_to(root))
        within = max((len(path.relative_to(top).parts) for top in tops), default=0)
        above = path.parents[: within + LEVELS_IN_A_GAME]
        return next((folder for folder in above if game_file(folder)), None)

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
        yield from games_in(folder)
        if folder.name.lower() == "homebrew":
            yield from games_in(folder.parent)
        yield from bundled_games().values()

    def _title(self, folder: Path) -> str:
        if folder not in self._titles:
            file = peek(path) if (path := game_file(folder)) else None
            self._titles[folder] = slug(text_of(file.body, "title"), "") if file else ""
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
