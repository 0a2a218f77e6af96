"""Reads a campaign file and checks it against its game."""

from dataclasses import dataclass
from pathlib import Path

from generator.load.attachments import named_file
from generator.load.checks.characters import check_character
from generator.load.checks.scope import Scope
from generator.load.entries import read_entry
from generator.load.files import File
from generator.load.finding import YAML_SUFFIXES
from generator.load.neighbours import is_file_named
from generator.load.nodes import Node, Pairs, Scalar, is_empty, items_of, key_name, pair_of
from generator.load.wording import quote, suggest
from generator.model.campaign import Campaign, Character
from generator.model.path import MissionPath
from generator.names import fold, slug


@dataclass(frozen=True)
class CampaignFile:
    campaign: Campaign
    """Without its characters."""
    path: MissionPath | None
    squad: tuple[Character | Path, ...]
    """In order: each character that is written here, or the YAML or PDF file that holds one."""


def read_campaign(file: File, scope: Scope) -> CampaignFile | None:
    listed = pair_of(file.body, "characters")
    others = Pairs(*file.body.place, [pair for pair in file.body.pairs if pair is not listed])
    campaign = read_entry(others, Campaign, scope.report)
    members = [_member(node, scope) for node in items_of(listed[1])] if listed else []
    if campaign is None:
        return None
    path = _path_of(campaign, file, scope)
    if path:
        _check_progress(campaign, path, scope)
    return CampaignFile(campaign, path, tuple(member for member in members if member))


def _member(node: Node, scope: Scope) -> Character | Path | None:
    if isinstance(node, Scalar) and node.text.lower().endswith((*YAML_SUFFIXES, ".pdf")):
        return named_file(node, "character file", scope.report)
    if isinstance(node, Scalar):
        if not is_empty(node):
            hint = "Write `character:` and `playbook:`, or the name of a .yaml or .pdf file."
            scope.report.error(node, f"{quote(node.text)} alone is not a character", hint)
        return None
    if isinstance(node, Pairs):
        # An entry pasted from `kitbag read` still says which game and format it is.
        pairs = [pair for pair in node.pairs if key_name(pair[0].text) not in ("game", "format")]
        node = Pairs(*node.place, pairs, node.braces)
    character = read_entry(node, Character, scope.report, "characters")
    if character:
        check_character(character, scope)
    return character


def _path_of(campaign: Campaign, file: File, scope: Scope) -> MissionPath | None:
    if not campaign.path:
        return None
    paths, wanted = scope.game.paths, campaign.path
    by_name = (path for path in paths if slug(path.name) == slug(wanted))
    by_file = (p for p in paths if p.source and is_file_named(p.source.file, wanted, file.path))
    path = next(by_name, None) or next(by_file, None)
    if path is None:
        where, advice = scope.report.at(campaign, "path"), "Or name a path's file beside this one."
        scope.unknown(where, "path", wanted, (path.name for path in paths), advice)
    return path


def _check_progress(campaign: Campaign, path: MissionPath, scope: Scope) -> None:
    report = scope.report
    titles = [(report.at(campaign, "done", n), title) for n, title in enumerate(campaign.done)]
    if campaign.next:
        titles.append((report.at(campaign, "next"), campaign.next))
    for where, title in titles:
        if fold(title) not in scope.missions and not scope.incomplete:
            hint = suggest(title, (mission.title for mission in path.missions))
            report.error(where, f"{path.name} has no mission called {quote(title)}", hint)
