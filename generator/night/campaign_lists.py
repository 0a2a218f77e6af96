"""Reads the characters and sheets that a campaign lists: written there, in YAML, or in a PDF."""

import hashlib
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from generator.load.disk import file_version
from generator.load.find.named_files import Bounds, in_an_output, named_file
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
from generator.model.campaign import Character, FilledPaper
from generator.names import key_name
from generator.problems import KitbagError
from generator.resources import YAML_SUFFIXES
from generator.wording import listing, quote

_ABOUT_THE_FILE = ("game", "format")


@dataclass(frozen=True)
class ListedEntry:
    """A listed character's or sheet's keys, and what their file says of itself."""

    keys: Node
    game: str = ""
    missions_done: int | None = None
    sheet: Path | None = None


@dataclass(frozen=True)
class CampaignList:
    """One of a campaign's two lists of what players fill in."""

    key: str
    noun: str
    file_kinds: tuple[str, ...]
    first_keys: str
    hint: str


CHARACTERS = CampaignList(
    "characters",
    "character",
    ("character", "playbook"),
    "`character:` and `playbook:`",
    "Write `character:` and `playbook:`, or the name of a .yaml or .pdf file. "
    "For someone who has not chosen yet, write `player:` and their name.",
)
SHEETS = CampaignList(
    "sheets",
    "filled sheet",
    ("form",),
    "`form:`",
    "Write the name of a filled .pdf file. For an empty copy of a sheet, use `include`.",
)


def listed_in(campaign: File, of: CampaignList = CHARACTERS) -> list[Node]:
    return [node for node in items_under(campaign.body, of.key) if not is_empty(node)]


def read_listed(
    node: Node, bounds: Bounds, report: Report, of: CampaignList = CHARACTERS
) -> ListedEntry | None:
    if not isinstance(node, Scalar):
        return _without_game(node)
    if node.text.lower().endswith(".pdf"):
        path = in_an_output(node.text, node.file.parent, Path.cwd()) or named_file(
            node, f"{of.noun} file", bounds, report
        )
        return _read_form(path, node, report, of) if path else None
    if node.text.lower().endswith(YAML_SUFFIXES):
        return _read_yaml(node, bounds, report, of)
    report.error(node, f"{quote(node.text)} alone is not a {of.noun}", of.hint)
    return None


def waiting_player(node: Node) -> str:
    """The name of a player who is listed with nothing else, and so has yet to choose."""
    pairs = node.pairs if isinstance(node, Pairs) else []
    written = [key_name(key.text) for key, value in pairs if _is_written(value)]
    return text_of(node, "player") if written == ["player"] else ""


def _is_written(value: Node) -> bool:
    return bool(value.text.strip()) if isinstance(value, Scalar) else not is_empty(value)


def sheet_mark(character: Character | FilledPaper) -> str:
    """Tells which listed PDF a new sheet carries on, without telling a player the GM's folders."""
    if not (sheet := character.sheet) or not character.source:
        return ""
    with suppress(ValueError):  # On another Windows drive.
        sheet = Path(os.path.relpath(sheet, character.source.file.parent))
    return hashlib.sha256(os.fsencode(sheet.as_posix())).hexdigest()[:16]


def _without_game(node: Node) -> ListedEntry:
    """What `kitbag read` writes also says which game and format it is."""
    if not isinstance(node, Pairs):
        return ListedEntry(node)
    pairs = [pair for pair in node.pairs if key_name(pair[0].text) not in _ABOUT_THE_FILE]
    return ListedEntry(replace(node, pairs=pairs), text_of(node, "game"))


def _read_yaml(
    name: Scalar, bounds: Bounds, report: Report, of: CampaignList
) -> ListedEntry | None:
    path = named_file(name, f"{of.noun} file", bounds, report)
    file = read_file(path, report) if path else None
    if file and file.kind not in of.file_kinds:
        hint = f"List a file that starts with {of.first_keys}."
        report.error(name, f"{quote(name.text)} is not a {of.noun}'s file", hint)
        return None
    return ListedEntry(file.body, file.game.text if file.game else "") if file else None


def _read_form(path: Path, name: Scalar, report: Report, of: CampaignList) -> ListedEntry | None:
    """A PDF has no lines, so all of it stands where the campaign names it."""
    from generator.forms.reading import entry_of, read_form

    file_version(path)
    try:
        form = read_form(path)
    except KitbagError as error:
        report.extend(error.problems, name)
        return None
    identity = form.identity
    if bool(identity.playbook) != (of is CHARACTERS):
        what, key = f"the form '{identity.paper}', not a playbook", SHEETS.key
        if identity.playbook:
            what, key = "a playbook, not a shared sheet", CHARACTERS.key
        report.error(name, f"{path.name} is {what}", f"List it under `{key}` instead.")
        return None
    fields: dict[str | bool, list[str]] = {}
    for field, value in form.values.items():
        fields.setdefault(value, []).append(quote(field))

    def typed(text: str) -> PlayerText:
        field = f"the field {listing(fields[text], 'and')} of " if text in fields else ""
        return PlayerText(*name.place, text, quoted=True, field=f"{field}{path.name}")

    keys = _as_node(entry_of(form), name, typed)
    return ListedEntry(keys, identity.game, identity.missions_done, path)


def _as_node(value: object, at: Scalar, typed: Callable[[str], Scalar]) -> Node:
    if isinstance(value, Mapping):
        pairs = [(typed(key), _as_node(each, at, typed)) for key, each in value.items()]
        return Pairs(*at.place, pairs)
    if isinstance(value, list | tuple):
        return Items(*at.place, [_as_node(each, at, typed) for each in value])
    return typed(("no", "yes")[value] if isinstance(value, bool) else str(value))
