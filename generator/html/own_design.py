"""The templates and stylesheets that came with a user's files, and all that is checked in them."""

import re
from collections.abc import Callable, Sized
from functools import cached_property
from pathlib import Path

from generator.documents import STYLESHEET_MARK
from generator.html.environment import Sandbox
from generator.html.layers import LayeredLoader, is_bundled, text_of
from generator.html.mistakes import explained, never_printed, users_mistake
from generator.html.own_markup import markup_problems
from generator.html.own_styles import style_problems
from generator.problems import KitbagError, Position, Problem
from generator.resources import TEMPLATES
from generator.watchdog import Runaway, watched

# What drafting one paper may take: a fixed amount, and more for each character of its game.
SECONDS, SECONDS_A_CHARACTER = 3.0, 2e-5
MEGABYTES, MEGABYTES_A_CHARACTER = 200, 1e-4
LETTERS, LETTERS_A_CHARACTER = 300_000, 20
LETTERS_A_FIELD, MOST_FIELDS = 500, 100_000

_PICTURE = re.compile(r";base64,[\w+/=]+")


class OwnDesign:
    def __init__(self, loader: LayeredLoader, templates: Sandbox) -> None:
        self._loader, self._templates = loader, templates
        self._folders = [folder for folder in loader.folders if not is_bundled(folder)]
        self.stylesheets: list[Path] = []
        self._style_problems: list[Problem] = []
        self._unprinted: dict[str, list[Problem]] = {}
        self._stopped: dict[str, Problem] = {}

    def read_stylesheet(self, name: str) -> str:
        file = self._loader.find(name)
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
        return [file for file in self._templates.used.values() if self._is_users(file)]

    def draft(self, key: str, work: Callable[[], str], data: object, sources: Sized) -> str:
        """The HTML that `work` makes from `data`. Papers of one `key` run the same templates."""
        self._templates.used.clear()
        if not self._folders:
            return work()
        if key in self._stopped:
            raise KitbagError(self._stopped[key])
        size = len(repr(data)) if self._has_templates else 0
        try:
            html = self._within_limits(work, size) if self._has_templates else work()
            problems = self._problems_of(html, len(sources))
        except KitbagError as error:
            problems = list(error.problems)
        except (Exception, Runaway) as error:
            problem = users_mistake(error, self._is_users)
            if not problem and not self.used:
                raise
            problems = [problem or explained(error, Position(self.used[-1]))]
            if isinstance(error, Runaway):
                self._stopped[key] = problems[0]
        if problems := [*self._style_problems, *self._strays, *problems]:
            raise KitbagError(problems)
        return html

    def _is_users(self, file: Path) -> bool:
        return any(file.is_relative_to(folder) for folder in self._folders)

    @cached_property
    def _has_templates(self) -> bool:
        return any(next(folder.rglob("*.html"), None) for folder in self._folders)

    def _within_limits(self, work: Callable[[], str], size: int) -> str:
        seconds = SECONDS + SECONDS_A_CHARACTER * size
        html = watched(work, seconds, MEGABYTES + MEGABYTES_A_CHARACTER * size)
        fields = min(html.count("data-field="), MOST_FIELDS)
        most = LETTERS + LETTERS_A_CHARACTER * size + LETTERS_A_FIELD * fields
        if self.used and len(_PICTURE.sub("", html)) > most:
            message = "in this template: it prints far more than its files hold, and was stopped"
            raise KitbagError(Problem(message, Position(self.used[-1]), "Check its loops."))
        return html

    def _problems_of(self, html: str, sources: int) -> list[Problem]:
        problems = markup_problems(html, self.used, sources) if self.used else []
        for name, file in self._templates.used.items():
            if self._is_users(file) and name not in self._unprinted:
                self._unprinted[name] = list(never_printed(self._templates, name))
        silent = [each for name in self._templates.used for each in self._unprinted.get(name, ())]
        return silent or problems

    @cached_property
    def _strays(self) -> list[Problem]:
        """Stylesheets under a name that nothing reads."""
        known = [f"css/{file.name}" for file in (TEMPLATES / "css").glob("*.css")]
        return [
            Problem(
                "Kitbag reads no stylesheet of this name, so this one would do nothing",
                Position(file),
                "Put your rules in templates/css/custom.css.",
            )
            for folder in self._folders
            for file in sorted((*folder.glob("[!._]*.css"), *folder.glob("css/[!._]*.css")))
            if file.relative_to(folder).as_posix() not in known and not file.is_symlink()
        ]
