"""The templates and stylesheets that came with a user's files, and their checks."""

import re
from collections.abc import Callable, Sequence, Sized
from functools import cache, cached_property
from pathlib import Path

from generator.documents import STYLESHEET_MARK
from generator.html.environment import Sandbox
from generator.html.layers import is_bundled, text_of
from generator.html.mistakes import explained, never_printed, users_mistake
from generator.html.own_markup import markup_problems
from generator.html.own_styles import style_problems
from generator.problems import KitbagError, Position, Problem, refusal
from generator.resources import TEMPLATES
from generator.worker_limits import OverLimitError, limited_to

# What drafting one paper may take: a fixed amount, and more for each character of its game.
SECONDS, SECONDS_A_CHARACTER = 3.0, 2e-5
MEGABYTES, MEGABYTES_A_CHARACTER = 200, 1e-4
LETTERS, LETTERS_A_CHARACTER = 300_000, 20
LETTERS_A_FIELD, MOST_FIELDS = 500, 100_000

_PICTURE = re.compile(r";base64,[\w+/=]+")


class OwnDesign:
    def __init__(self, sandbox: Sandbox, themes: Sequence[Path], named_at: Position | None) -> None:
        self._sandbox, self._themes = sandbox, themes
        self._is_stock_look = bool(named_at and is_bundled(named_at.file))
        self._folders = [folder for folder in sandbox.layers.folders if not is_bundled(folder)]
        self.stylesheets: list[Path] = []
        self._style_problems: list[Problem] = []
        self._unprinted = cache(lambda name: list(never_printed(sandbox, name)))

    def read_stylesheet(self, name: str) -> str:
        files = self._sandbox.layers.cascade(name, self._themes)
        # A user's theme.css replaces a bundled game's look, but adds to a theme that they chose.
        if self._is_stock_look and name == "css/theme.css" and not is_bundled(files[-1]):
            files = files[-1:]
        return "\n".join(map(self._read, files))

    def _read(self, file: Path) -> str:
        css = text_of(file)
        if is_bundled(file):
            return css
        self._style_problems += style_problems(css, file)
        self.stylesheets.append(file)
        return (
            f"{STYLESHEET_MARK.format(len(self.stylesheets) - 1)}{css}{STYLESHEET_MARK.format('')}"
        )

    @property
    def used(self) -> list[Path]:
        """The user's templates that the last paper was drafted with."""
        return [file for file in self._sandbox.used.values() if self._is_users(file)]

    def draft(self, work: Callable[[], str], data: object, sources: Sized) -> str:
        """The HTML that `work` makes from `data`."""
        self._sandbox.used.clear()
        if not self._folders:
            return work()
        try:
            html = self._within_limits(work, len(repr(data))) if self.templates else work()
            problems = self._problems_of(html, len(sources))
        except KitbagError as error:
            problems = list(error.problems)
        except Exception as error:
            problem = users_mistake(error, self._is_users)
            if not problem and not self.used:
                raise
            problems = [problem or explained(error, Position(self.used[-1]))]
        if problems := [*self._style_problems, *self._unread_stylesheets, *problems]:
            raise KitbagError(problems)
        return html

    def blame(self, error: OverLimitError, names: Sequence[str]) -> KitbagError:
        """The error for a worker that was ended while it ran the templates of these names."""
        if running := error.innermost(f for each in self._folders for f in each.rglob("*")):
            file, line = running
            at = Position(
                file, self._sandbox.from_string(text_of(file)).get_corresponding_lineno(line)
            )
        else:
            at = Position(max(self.templates, key=lambda file: file.name in names))
        return KitbagError([*self._style_problems, *self._unread_stylesheets, explained(error, at)])

    def _is_users(self, file: Path) -> bool:
        return any(file.is_relative_to(folder) for folder in self._folders)

    @cached_property
    def templates(self) -> list[Path]:
        """All of the user's templates, used or not."""
        return [file for folder in self._folders for file in sorted(folder.rglob("*.html"))]

    def _within_limits(self, work: Callable[[], str], size: int) -> str:
        seconds = SECONDS + SECONDS_A_CHARACTER * size
        with limited_to(seconds, MEGABYTES + MEGABYTES_A_CHARACTER * size):
            html = work()
        fields = min(html.count("data-field="), MOST_FIELDS)
        most = LETTERS + LETTERS_A_CHARACTER * size + LETTERS_A_FIELD * fields
        if self.used and len(_PICTURE.sub("", html)) > most:
            message = "in this template: it prints far more than its files hold, and was stopped"
            raise refusal(message, "Check its loops.", Position(self.used[-1]))
        return html

    def _problems_of(self, html: str, sources: int) -> list[Problem]:
        problems = markup_problems(html, self.used, sources) if self.used else []
        names = [name for name, file in self._sandbox.used.items() if self._is_users(file)]
        return [each for name in names for each in self._unprinted(name)] or problems

    @cached_property
    def _unread_stylesheets(self) -> list[Problem]:
        known = [file.relative_to(TEMPLATES).as_posix() for file in TEMPLATES.glob("css/**/*.css")]
        return [
            Problem(
                "Kitbag reads no stylesheet of this name, so this one would do nothing",
                Position(file),
                "Put your rules in templates/css/custom.css.",
            )
            for folder in self._folders
            for place in ("", "css/", "css/props/")
            for file in sorted(folder.glob(f"{place}[!._]*.css"))
            if file.relative_to(folder).as_posix() not in known and not file.is_symlink()
        ]
