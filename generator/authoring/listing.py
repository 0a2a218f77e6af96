"""What each of a folder's files is."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.authoring import changes
from generator.load.find.sources import game_name, is_game_file
from generator.load.merge.game_finder import GameFinder
from generator.load.nodes import text_of
from generator.load.parse.files import read_file
from generator.load.parse.spreadsheets.reading import is_spreadsheet
from generator.load.parse.text import read_text
from generator.load.report import GivenUpError, Report
from generator.model.file_kinds import kind_of
from generator.names import key_name, title_from

_TOP_KEY = re.compile(r"^(\w+) *: *([^#\n]*)", re.MULTILINE)


@dataclass(frozen=True)
class Listed:
    name: str
    """Its path from the folder, with forward slashes."""
    kind: str
    """path, playbook, deck, sheet, handout, campaign, character, extends (house rules), game,
    part (more keys of a game.yaml), spreadsheet or unknown."""
    title: str
    game: str
    """The name that files call its game by, or nothing."""
    is_readable: bool = True
    """False if its YAML has a mistake that stops it from being read at all."""


def listed(path: Path, root: Path, finder: GameFinder) -> Listed:
    name = path.relative_to(root).as_posix()
    home = finder.home_of(path)
    plain_title = title_from(path.stem)
    if is_spreadsheet(path):
        return Listed(name, "spreadsheet", plain_title, game_name(home) if home else "")
    report, file = Report(), None
    with suppress(GivenUpError):
        file = read_file(path, report)
    if file:
        kind, named = file.kind, file.game.text if file.game else ""
        title = text_of(file.body, kind or "title")
        folder = finder.of(file)
    else:
        found = _TOP_KEY.findall(read_text(path, Report()) or "")
        words = {key_name(key): value.strip("\"' ") for key, value in reversed(found)}
        kind = None if is_game_file(path) else kind_of(words)
        named = words.get("extends") or words.get("game", "")
        title = words.get(kind or "title", "") if kind != "extends" else ""
        folder = None if named else home
    kind = kind or ("game" if is_game_file(path) else "part" if home else "unknown")
    game = game_name(folder) if folder else named
    is_readable = file is not None and (not report.problems or _can_be_changed(path))
    return Listed(name, kind, title or plain_title, game, is_readable)


def _can_be_changed(path: Path) -> bool:
    """The loader reads on past some mistakes, but a change cannot."""
    try:
        changes.read(read_text(path, Report()) or "")
    except changes.ChangeError:
        return False
    return True
