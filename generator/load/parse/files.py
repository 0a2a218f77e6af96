"""Reads one of the user's files, and tells what kind it is."""

from dataclasses import dataclass
from pathlib import Path

from generator.entries import FORMAT
from generator.load.find.sources import is_game_file
from generator.load.nodes import Items, Pair, Pairs, Scalar, is_empty
from generator.load.parse.spreadsheets.reading import Spreadsheet
from generator.load.parse.yaml_files import read_yaml
from generator.load.report import Report, report_twice
from generator.model.file_kinds import kind_of
from generator.names import key_name
from generator.numbers import whole_number
from generator.wording import quote

_ABOUT_THE_FILE = ("game", "extends", "format", "$schema")


@dataclass(frozen=True, eq=False)
class File:
    path: Path
    kind: str | None
    """One of KINDS, or None for keys of `game.yaml`."""
    game: Scalar | None
    """The game that it names."""
    body: Pairs
    """Its keys, without those that are about the file itself."""


def paper_of(sheet: Spreadsheet, report: Report) -> File:
    """The deck or sheet that a spreadsheet makes alone."""
    body = sheet.as_paper(report)
    return File(sheet.file, body.pairs[0][0].text, None, body)


def read_file(path: Path, report: Report) -> File | None:
    """Reads YAML or JSON."""
    tree = read_yaml(path, report)
    if tree is None:
        return None
    if not isinstance(tree, Pairs):
        found = "a list" if isinstance(tree, Items) else "plain text"
        hint = "Start with a line such as `path: My Path`, with a space after the colon."
        report.error(tree, f"this file is {found}, where Kitbag expects keys and values", hint)
        return None
    about: dict[str, Pair] = {}
    pairs = []
    for pair in tree.pairs:
        word = key_name(pair[0].text)
        if word in about:
            report_twice(pair[0], about[word][0], report)
        elif word in _ABOUT_THE_FILE:
            about[word] = pair
        elif not word.startswith("x_"):
            pairs.append(pair)
    if not _is_known_format(about.get("format"), report):
        return None
    kind = kind_of(key.text for key, _ in tree.pairs)
    if is_game_file(path):
        kind = None
        if "extends" in about:
            hint = "Give this file another name, such as house-rules.yaml."
            report.error(about["extends"][0], "game.yaml cannot extend another game", hint)
            return None
    return File(path, kind, _game_named(about, report), Pairs(*tree.place, pairs, tree.braces))


def _is_known_format(pair: Pair | None, report: Report) -> bool:
    if pair is None or is_empty(pair[1]):
        return True
    text = getattr(pair[1], "text", "")
    if whole_number(text) == FORMAT:
        return True
    message = f"this version of Kitbag reads format {FORMAT}, not {quote(text)}"
    report.error(pair[1], message, f"Update Kitbag, or write `format: {FORMAT}`.")
    return False


def _game_named(about: dict[str, Pair], report: Report) -> Scalar | None:
    pair = about.get("extends") or about.get("game")
    if pair is None:
        return None
    key, value = pair
    if isinstance(value, Items) and len(value.items) == 1:
        value = value.items[0]
    if not isinstance(value, Scalar):
        hint = f"Write it on one line, as `{key.text}: name`."
        report.error(value, f"`{key.text}` must be the name of one game", hint)
        return None
    return value if value.text else None
