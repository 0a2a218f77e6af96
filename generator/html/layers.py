"""Where templates and stylesheets are looked for."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound
from jinja2.loaders import split_template_path

from generator.decoding import decode, with_plain_line_ends
from generator.problems import Position, refusal
from generator.resources import TEMPLATES, bundled_games
from generator.units import MEGABYTE
from generator.wording import CLOSE_IT

BENEATH = "!"
"""`{% extends "!playbook.html" %}` names the template that this one replaces."""
MOST_BYTES = MEGABYTE


@lru_cache(maxsize=256)
def is_bundled(file: Path) -> bool:
    return any(file.is_relative_to(folder) for folder in (TEMPLATES, *bundled_games().values()))


class LayeredLoader(BaseLoader):
    """Looks in the user's folder, then the game's, then the themes', then Kitbag's."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = (*folders, TEMPLATES)

    def files(self, name: str) -> list[Path]:
        parts = split_template_path(name.lstrip(BENEATH))
        return [file for folder in self.folders if (file := _file_in(folder, parts))]

    def find(self, name: str) -> Path:
        files, skipped = self.files(name), len(name) - len(name.lstrip(BENEATH))
        if skipped >= len(files):
            raise TemplateNotFound(name)
        return files[skipped]

    def cascade(self, name: str, themes: Sequence[Path]) -> list[Path]:
        """The stylesheets of a name, weakest first. A theme's adds, where another's replaces."""
        files = self.files(name)
        added = [theme / name for theme in themes]
        whole = next((file for file in files if file not in added), None)
        return [file for file in reversed(files) if file in added or file == whole]

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        file = self.find(template)
        return text_of(file), str(file), None


def _file_in(folder: Path, parts: list[str]) -> Path | None:
    file = folder.joinpath(*parts)
    if not file.is_file():
        return None
    if folder != TEMPLATES and not file.resolve().is_relative_to(
        folder.parent.resolve() / folder.name
    ):
        # With no position, for a problem's line is shown, and this one is not ours to read.
        message = f"{folder.name}/{'/'.join(parts)} is a link to somewhere outside {folder}"
        raise refusal(message, "Put a copy of the file there instead.")
    return file


def text_of(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
    except OSError as error:
        message = f"this file cannot be read: {error.strerror}"
        raise refusal(message, CLOSE_IT, Position(file)) from None
    if len(data) > MOST_BYTES:
        message = "this file is larger than the limit of 1 MB for a template or stylesheet"
        raise refusal(message, "Name pictures in the YAML instead.", Position(file))
    return with_plain_line_ends(decode(data, file)[0])
