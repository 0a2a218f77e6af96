"""Joins a game's files into one tree, and applies its house rules."""

from generator.load.find.sources import is_game_file
from generator.load.merge.library import GameFiles
from generator.load.merge.overlay import join, name_of, overlay, report_ambiguous
from generator.load.nodes import (
    Items,
    Node,
    Pairs,
    Scalar,
    is_empty,
    items_of,
    items_under,
    pair_of,
)
from generator.load.parse.files import File
from generator.load.report import Report, report_twice
from generator.model.file_kinds import PAPER_LISTS
from generator.model.game import Game
from generator.model.path import Mission
from generator.names import fold, key_name
from generator.shapes import Keyed
from generator.wording import path_name, quote, suggest


def merge_game(game: GameFiles, report: Report) -> Node | None:
    parts = [file for file in game.files if file.kind is None]
    parts.sort(key=lambda file: not is_game_file(file.path))
    if game.folder and not (parts and is_game_file(parts[0].path)):
        if not game.unreadable:
            message = f"the folder {path_name(game.folder)} has no game.yaml that can be read"
            hint = "It must be a file, not a link or a folder."
            report.error(None, message, hint)
        return None
    first = (parts or game.files)[0].body
    node: Node = first if parts else Pairs(*first.place, [])
    for file in parts[1:]:
        node = join(node, file.body, Game, report)
    node = join(node, _papers(first, game.files), Game, report)
    if not game.folder:
        title = Scalar(*first.place, "title"), Scalar(*first.place, game.name.title())
        node = join(node, Pairs(*first.place, [title]), Game, report)
    for file in game.files:
        if file.kind == "extends":
            node = _apply_house_rules(node, file.body, report)
    return node


def _papers(beside: Node, files: list[File]) -> Pairs:
    """The files of playbooks, paths and other papers, as those lists of a game."""
    papers = Pairs(*beside.place, [])
    for kind, field in PAPER_LISTS.items():
        if bodies := [file.body for file in files if file.kind == kind]:
            papers.pairs.append((Scalar(*beside.place, field), Items(*beside.place, [*bodies])))
    return papers


def _apply_house_rules(game: Node, rules: Pairs, report: Report) -> Node:
    """The game with these changes. Their `missions:` are looked for in all of its paths."""
    missions = [pair for pair in rules.pairs if key_name(pair[0].text) == "missions"]
    others = Pairs(*rules.place, [pair for pair in rules.pairs if pair not in missions])
    game = overlay(game, others, Keyed(Game), report)
    for key, _ in missions[1:]:
        report_twice(key, missions[0][0], report)
    if missions:
        game = _with_changed_missions(game, items_of(missions[0][1]), report)
    return game


def _with_changed_missions(game: Node, changes: list[Node], report: Report) -> Node:
    paths = items_under(game, "paths")
    lists = [items_under(path, "missions") for path in paths]
    titled: dict[str, list[tuple[list[Node], int]]] = {}
    for missions in lists:
        for index, mission in enumerate(missions):
            titled.setdefault(fold(name_of(mission, Mission)), []).append((missions, index))
    for change in (change for change in changes if not is_empty(change)):
        title = name_of(change, Mission)
        found = titled.get(fold(title), [])
        if not title:
            hint = "Add `title:` with the title of the mission to change."
            report.error(change, "this does not say which mission it changes", hint)
        elif not found:
            titles = (name_of(mission, Mission) for missions in lists for mission in missions)
            hint = suggest(title, titles, "To add a mission, put it under its path in `paths:`.")
            where = pair_of(change, "title")
            report.error(where[1] if where else change, f"there is no mission {quote(title)}", hint)
        elif len(found) > 1:
            hint = "Put this change under its path in `paths:`."
            report_ambiguous(change, title, [each[index] for each, index in found], hint, report)
        else:
            missions, index = found[0]
            missions[index] = overlay(missions[index], change, Keyed(Mission), report)
    changed = [_with(path, "missions", each) for path, each in zip(paths, lists, strict=True)]
    return _with(game, "paths", changed)


def _with(node: Node, word: str, items: list[Node]) -> Node:
    old = pair_of(node, word)
    if not old or not isinstance(node, Pairs):
        return node
    new: tuple[Scalar, Node] = old[0], Items(*old[1].place, items)
    return Pairs(*node.place, [new if pair is old else pair for pair in node.pairs])
