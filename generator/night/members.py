"""Reads the characters that a campaign lists: written there, in a YAML file, or in a filled PDF."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from generator.load.disk import file_version
from generator.load.find.named_files import Bounds, find_in_output, named_file
from generator.load.nodes import Items, Node, Pairs, Scalar, is_empty, items_under, text_of
from generator.load.parse.files import File, read_file
from generator.load.report import Report
from generator.names import key_name
from generator.problems import KitbagError
from generator.resources import YAML_SUFFIXES
from generator.wording import quote

MOST_CHARACTERS = 30
_ABOUT_THE_FILE = ("game", "format")


@dataclass(frozen=True)
class Listed:
    """A listed character's keys, wherever they are kept, and what their file says of itself."""

    keys: Node
    game: str = ""
    missions_done: int | None = None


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
        identity = read_form(path).identity
        return Listed(_as_node(read_character(path), name), identity.game, identity.missions_done)
    except KitbagError as error:
        report.extend(error.problems, name)
        return None


def _as_node(value: object, at: Scalar) -> Node:
    if isinstance(value, Mapping):
        pairs = [(Scalar(*at.place, str(key)), _as_node(each, at)) for key, each in value.items()]
        return Pairs(*at.place, pairs)
    if isinstance(value, list | tuple):
        return Items(*at.place, [_as_node(each, at) for each in value])
    text = ("no", "yes")[value] if isinstance(value, bool) else str(value)
    return Scalar(*at.place, text, quoted=True)
