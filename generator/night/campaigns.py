"""Reads campaigns and characters, and checks them against their game."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from generator.blocks.playbook import check_character
from generator.blocks.scope import Scope
from generator.load.convert.attachments import Context
from generator.load.convert.entries import read_entry
from generator.load.find.sources import game_name
from generator.load.merge.library import GameFiles
from generator.load.merge.neighbours import is_file_named
from generator.load.nodes import Node, Pairs, pair_of
from generator.load.parse.files import File
from generator.model.campaign import Campaign, Character
from generator.model.path import MissionPath, route_of
from generator.names import fold, slug
from generator.night.members import MOST_CHARACTERS, listed_in, read_listed
from generator.night.player_text import read_character
from generator.night.progress import Night
from generator.wording import quote, suggest


def read_characters(game: GameFiles, scope: Scope, context: Context) -> tuple[Character, ...]:
    """Those that have a file of their own among the sources."""
    read = (read_character(file.body, context) for file in game.asked_for("character"))
    characters = tuple(filter(None, read))
    for character in characters:
        check_character(character, scope)
    scope.report_repeats(characters, "a character", slug)
    return characters


def read_campaigns(
    game: GameFiles, roots: Collection[Path], scope: Scope, context: Context
) -> list[Night]:
    rules = tuple(file.path for file in game.files if file.kind == "extends")
    nights = (_night(f, scope, context, f.path in roots) for f in game.asked_for("campaign"))
    return [replace(night, house_rules=rules) for night in nights if night]


def _night(file: File, scope: Scope, context: Context, is_source: bool) -> Night | None:
    """A campaign that only lies in a source's folder leaves its listed files unread: a player's
    sheet that has not come back yet must not stop the rest of the folder from printing."""
    listed = pair_of(file.body, "characters")
    others = Pairs(*file.body.place, [pair for pair in file.body.pairs if pair is not listed])
    campaign = read_entry(others, Campaign, context)
    squad = _squad(
        [n for n in listed_in(file) if is_source or isinstance(n, Pairs)], scope, context
    )
    if campaign is None:
        return None
    path = _path_of(campaign, file, scope)
    if path:
        _check_titles(campaign, path, scope)
        path = _home_of_next(campaign, path, scope)
    repeatable = _on_loops(scope.game.paths)
    _check_repeats(campaign, repeatable, scope)
    progress = scope.at(campaign, "done")
    campaign = campaign.model_copy(update={"characters": squad})
    return Night(campaign, path, progress, repeatable=repeatable)


def _on_loops(paths: Iterable[MissionPath]) -> frozenset[str]:
    titles: set[str] = set()
    for path in paths:
        route = route_of(path)
        titles.update(fold(m.title) for n, m in enumerate(path.missions) if route.is_on_loop(n))
    return frozenset(titles)


def _squad(nodes: list[Node], scope: Scope, context: Context) -> tuple[Character, ...]:
    if nodes[MOST_CHARACTERS:]:
        message = f"`characters` has more entries than the limit of {MOST_CHARACTERS}"
        context.report.error(nodes[MOST_CHARACTERS], message, "Give each table its own campaign.")
        return ()
    squad = tuple(filter(None, (_member(node, scope, context) for node in nodes)))
    hint = "List each character once, and give each a name of their own."
    scope.report_repeats(squad, "a character", hint=hint)
    return squad


def _member(node: Node, scope: Scope, context: Context) -> Character | None:
    found = read_listed(node, context.bounds, context.report)
    if found is None:
        return None
    if _is_another_game(found.game, scope):
        message = f"this character is for the game {quote(found.game)}, not {scope.game.title}"
        context.report.error(node, message, "List a character of this campaign's game.")
        return None
    character = read_character(found.keys, context, "characters")
    if character is None or check_character(character, scope) is None:
        return None
    # A file that is listed twice has one place of its own, and two here.
    return character.model_copy(
        update={"source": node.position, "missions_done": found.missions_done, "sheet": found.sheet}
    )


def _is_another_game(named: str, scope: Scope) -> bool:
    game = scope.game
    folder = [game_name(game.source.file.parent)] if game.source else []
    return slug(named, "") not in ("", slug(game.title), *folder)


def _path_of(campaign: Campaign, file: File, scope: Scope) -> MissionPath | None:
    if not campaign.path:
        return None
    paths, wanted = scope.game.paths, campaign.path
    by_name = (path for path in paths if slug(path.name) == slug(wanted))
    by_file = (p for p in paths if p.source and is_file_named(p.source.file, wanted, file.path))
    path = next(by_name, None) or next(by_file, None)
    if path is None:
        where, advice = (
            scope.at(campaign, "path"),
            "Or name a path's file beside this one.",
        )
        scope.unknown(where, "path", wanted, (path.name for path in paths), advice)
    return path


def _home_of_next(campaign: Campaign, path: MissionPath, scope: Scope) -> MissionPath:
    """The campaign's path, unless tonight's mission is borrowed from another."""
    wanted = fold(campaign.next)
    paths = (path, *scope.game.paths)
    return next((p for p in paths if any(fold(m.title) == wanted for m in p.missions)), path)


def _check_titles(campaign: Campaign, path: MissionPath, scope: Scope) -> None:
    titles = [(scope.at(campaign, "done", n), title) for n, title in enumerate(campaign.done)]
    if campaign.next:
        titles.append((scope.at(campaign, "next"), campaign.next))
    for where, title in titles:
        if fold(title) not in scope.missions and not scope.incomplete:
            hint = suggest(title, (mission.title for mission in path.missions))
            scope.error(where, f"{path.name} has no mission called {quote(title)}", hint)


def _check_repeats(campaign: Campaign, repeatable: frozenset[str], scope: Scope) -> None:
    done: set[str] = set()
    for n, title in enumerate(campaign.done):
        if fold(title) in done and fold(title) not in repeatable:
            message = f"{quote(title)} is in `done` twice, and counts once"
            scope.warn(scope.at(campaign, "done", n), message, "Remove one of the two.")
        done.add(fold(title))
    wanted = fold(campaign.next)
    # A `next` that was left in from last week names the last mission done.
    if (
        campaign.next
        and wanted in done
        and (wanted not in repeatable or wanted == fold(campaign.done[-1]))
    ):
        message = f"{quote(campaign.next)} is done already, but is tonight's mission again"
        hint = "Remove `next` to go on along the path."
        scope.warn(scope.at(campaign, "next"), message, hint)
