"""Reads the characters that a campaign lists: written there, in a YAML file, or in a filled PDF."""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from generator.load.disk import file_version
from generator.load.find.named_files import Bounds, find_in_output, named_file
from generator.load.nodes import (
    Items,
    Node,
    Pairs,
    PlayerText,
    Scalar,
    is_empty,
    items_under,
    text_of,
)
from generator.load.parse.files import File, read_file
from generator.load.report import Report
from generator.model.campaign import Character
from generator.names import key_name
from generator.problems import KitbagError
from generator.resources import YAML_SUFFIXES
from generator.wording import listing, quote

MOST_CHARACTERS = 30
_ABOUT_THE_FILE = ("game", "format")


@dataclass(frozen=True)
class Listed:
    """A listed character's keys, wherever they are kept, and what their file says of itself."""

    keys: Node
    game: str = ""
    missions_done: int | None = None
    sheet: Path | None = None


def listed_in(campaign: File) -> list[Node]:
    return [node for node in items_under(campaign.body, "characters") if not is_empty(node)]


def read_listed(node: Node, bounds: Bounds, report: Report) -> Listed | None:
    if not isinstance(node, Scalar):
        return _without_game(node)
    if node.text.lower().endswith(".pdf"):
        path = _in_an_output(node) or named_file(node, "character file", bounds, report)
        return _read_form(path, node, report) if path else None
    if node.text.lower().endswith(YAML_SUFFIXES):
        return _read_yaml(node, bounds, report)
    hint = "Write `character:` and `playbook:`, or the name of a .yaml or .pdf file."
    report.error(node, f"{quote(node.text)} alone is not a character", hint)
    return None


def sheet_mark(character: Character) -> str:
    """Tells which listed PDF a new sheet carries on, without telling a player the GM's folders."""
    if not (sheet := character.sheet) or not character.source:
        return ""
    with suppress(ValueError):  # On another Windows drive.
        sheet = Path(os.path.relpath(sheet, character.source.file.parent))
    return hashlib.sha256(os.fsencode(sheet.as_posix())).hexdigest()[:16]


def _without_game(node: Node) -> Listed:
    """What `kitbag read` writes also says which game and format it is."""
    if not isinstance(node, Pairs):
        return Listed(node)
    pairs = [pair for pair in node.pairs if key_name(pair[0].text) not in _ABOUT_THE_FILE]
    return Listed(replace(node, pairs=pairs), text_of(node, "game"))


def _read_yaml(name: Scalar, bounds: Bounds, report: Report) -> Listed | None:
    path = named_file(name, "character file", bounds, report)
    file = read_file(path, report) if path else None
    if file and file.kind not in ("character", "playbook"):
        hint = "List a file that starts with `character:` and `playbook:`."
        report.error(name, f"{quote(name.text)} is not a character's file", hint)
        return None
    return Listed(file.body, file.game.text if file.game else "") if file else None


def _in_an_output(name: Scalar) -> Path | None:
    """A sheet in an output folder, which seldom lies below the campaign's own."""
    written = name.text.replace("\\", "/")
    if PureWindowsPath(written).anchor.startswith("\\\\"):  # Never touch a network share.
        return None
    for start in (name.file.parent, Path.cwd()):
        path, is_output = find_in_output(start, written)
        if path:
            return path if is_output else None
    return None


def _read_form(path: Path, name: Scalar, report: Report) -> Listed | None:
    """A PDF has no lines, so all of it stands where the campaign names it."""
    from generator.forms.reading import read_character, read_form

    file_version(path)
    try:
        form = read_form(path)
        entry = read_character(path)
    except KitbagError as error:
        report.extend(error.problems, name)
        return None
    fields: dict[str | bool, list[str]] = {}
    for field, value in form.values.items():
        fields.setdefault(value, []).append(quote(field))

    def typed(text: str) -> PlayerText:
        field = f"the field {listing(fields[text], 'and')} of " if text in fields else ""
        return PlayerText(*name.place, text, quoted=True, field=f"{field}{path.name}")

    identity = form.identity
    return Listed(_as_node(entry, name, typed), identity.game, identity.missions_done, path)


def _as_node(value: object, at: Scalar, typed: Callable[[str], Scalar]) -> Node:
    if isinstance(value, Mapping):
        pairs = [(typed(key), _as_node(each, at, typed)) for key, each in value.items()]
        return Pairs(*at.place, pairs)
    if isinstance(value, list | tuple):
        return Items(*at.place, [_as_node(each, at, typed) for each in value])
    return typed(("no", "yes")[value] if isinstance(value, bool) else str(value))
