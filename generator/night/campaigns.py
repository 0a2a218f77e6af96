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
from generator.model.campaign import MOST_PLAYERS, Campaign, Character, FilledPaper
from generator.model.path import MissionPath, route_of
from generator.names import fold, slug
from generator.night.campaign_lists import (
    CHARACTERS,
    SHEETS,
    CampaignList,
    ListedEntry,
    listed_in,
    read_listed,
    waiting_player,
)
from generator.night.player_text import read_character, read_filled_paper
from generator.night.progress import Night
from generator.wording import quote, suggest


def read_characters(game: GameFiles, scope: Scope, context: Context) -> tuple[Character, ...]:
    """The characters that have a file of their own among the sources."""
    read = (read_character(file.body, context) for file in game.asked_for("character"))
    characters = tuple(filter(None, read))
    for character in characters:
        check_character(character, scope)
    scope.report_repeats(characters, "a character", slug)
    return characters


def read_forms(game: GameFiles, context: Context) -> tuple[FilledPaper, ...]:
    read = (read_filled_paper(file.body, context) for file in game.asked_for("form"))
    return tuple(filter(None, read))


def read_campaigns(
    game: GameFiles, roots: Collection[Path], scope: Scope, context: Context
) -> list[Night]:
    rules = tuple(file.path for file in game.files if file.kind == "extends")
    nights = (_night(f, scope, context, f.path in roots) for f in game.asked_for("campaign"))
    return [replace(night, house_rules=rules) for night in nights if night]


def _night(file: File, scope: Scope, context: Context, is_source: bool) -> Night | None:
    """A campaign that only lies in a source's folder leaves its listed files unread: a player's
    sheet that has not come back yet must not stop the rest of the folder from printing."""

    def listed(of: CampaignList) -> list[Node]:
        nodes = listed_in(file, of)
        if nodes[MOST_PLAYERS:]:
            message = f"`{of.key}` has more entries than the limit of {MOST_PLAYERS}"
            hint = "Give each table its own campaign."
            context.report.error(nodes[MOST_PLAYERS], message, hint)
            return []
        return [node for node in nodes if is_source or isinstance(node, Pairs)]

    lists = [pair_of(file.body, each.key) for each in (CHARACTERS, SHEETS)]
    others = [pair for pair in file.body.pairs if not any(pair is each for each in lists)]
    campaign = read_entry(Pairs(*file.body.place, others), Campaign, context)
    seats = listed(CHARACTERS)
    squad = _squad([node for node in seats if not waiting_player(node)], scope, context)
    sheets = tuple(filter(None, (_shared_sheet(n, scope, context) for n in listed(SHEETS))))
    if campaign is None:
        return None
    path = _path_of(campaign, file, scope)
    if path:
        _check_titles(campaign, path, scope)
        path = _home_of_next(campaign, path, scope)
    repeatable = _on_loops(scope.game.paths)
    _check_repeats(campaign, repeatable, scope)
    progress = scope.at(campaign, "done")
    words = tuple(
        (word, scope.at(campaign, key, n))
        for key in ("include", "skip")
        for n, word in enumerate(getattr(campaign, key))
    )
    return Night(
        campaign.model_copy(update={"characters": squad, "sheets": sheets}),
        path,
        progress,
        repeatable=repeatable,
        waiting=tuple(filter(None, map(waiting_player, seats))),
        paper_words=words,
    )


def _on_loops(paths: Iterable[MissionPath]) -> frozenset[str]:
    titles: set[str] = set()
    for path in paths:
        route = route_of(path)
        titles.update(fold(m.title) for n, m in enumerate(path.missions) if route.is_on_loop(n))
    return frozenset(titles)


def _squad(nodes: list[Node], scope: Scope, context: Context) -> tuple[Character, ...]:
    squad = tuple(filter(None, (_member(node, scope, context) for node in nodes)))
    hint = "List each character once, and give each a name of their own."
    scope.report_repeats(squad, "a character", hint=hint)
    return squad


def _of_this_game(
    node: Node, of: CampaignList, scope: Scope, context: Context
) -> ListedEntry | None:
    found = read_listed(node, context.bounds, context.report, of)
    if found and _is_another_game(found.game, scope):
        message = f"this {of.noun} is for the game {quote(found.game)}, not {scope.game.title}"
        context.report.error(node, message, f"List a {of.noun} of this campaign's game.")
        return None
    return found


def _shared_sheet(node: Node, scope: Scope, context: Context) -> FilledPaper | None:
    found = _of_this_game(node, SHEETS, scope, context)
    if found and (filled := read_filled_paper(found.keys, context, SHEETS.key)):
        return filled.model_copy(update={"source": node.position, "sheet": found.sheet})
    return None


def _member(node: Node, scope: Scope, context: Context) -> Character | None:
    found = _of_this_game(node, CHARACTERS, scope, context)
    if found is None:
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
        where, advice = scope.at(campaign, "path"), "Or name a path's file beside this one."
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
