"""Makes a game's files into its kit."""

from pathlib import Path

from generator.load.entries import read_entry
from generator.load.files import GAME_LISTS, File
from generator.load.finding import game_name, is_game_file
from generator.load.house_rules import apply_house_rules
from generator.load.library import Shelf
from generator.load.merge import join
from generator.load.nodes import Items, Node, Pairs, Scalar
from generator.load.report import Report
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.kit import Kit
from generator.resources import TEMPLATES

PLAIN_KIT = "general"


def read_kit(shelf: Shelf, report: Report) -> Kit | None:
    game = _read_game(shelf, report)
    if game is None:
        return None
    origin = _origin(shelf)
    printed = shelf.asked | shelf.own if origin else shelf.asked
    characters = (
        read_entry(file.body, Character, report)
        for file in shelf.files
        if file.kind == "character" and file.path in shelf.asked
    )
    return Kit(
        name=game_name(shelf.folder) if shelf.folder else PLAIN_KIT,
        game=game,
        origin=origin,
        template_folders=_template_folders(shelf, report),
        characters=tuple(character for character in characters if character),
        **{
            field: tuple(each for each in getattr(game, field) if each.source.file in printed)
            for field in GAME_LISTS.values()
        },
    )


def _read_game(shelf: Shelf, report: Report) -> Game | None:
    parts = [file for file in shelf.files if file.kind is None]
    parts.sort(key=lambda file: not is_game_file(file.path))
    if shelf.folder and not (parts and is_game_file(parts[0].path)):
        return None
    first = (parts or shelf.files)[0].body
    node: Node = first if parts else Pairs(*first.place, [])
    for file in parts[1:]:
        node = join(node, file.body, Game, report)
    node = join(node, _papers(first, shelf.files), Game, report)
    if not shelf.folder:
        title = Scalar(*first.place, "title"), Scalar(*first.place, PLAIN_KIT.title())
        node = join(node, Pairs(*first.place, [title]), Game, report)
    for file in shelf.files:
        if file.kind == "extends":
            node = apply_house_rules(node, file.body, report)
    return read_entry(node, Game, report)


def _papers(beside: Node, files: list[File]) -> Pairs:
    """The files of playbooks, paths, sheets and decks, as those lists of a game."""
    papers = Pairs(*beside.place, [])
    for kind, field in GAME_LISTS.items():
        if bodies := [file.body for file in files if file.kind == kind]:
            papers.pairs.append((Scalar(*beside.place, field), Items(*beside.place, [*bodies])))
    return papers


def _origin(shelf: Shelf) -> Path | None:
    asked = [file for file in shelf.files if file.path in shelf.asked]
    if any(file.kind is None for file in asked):
        return shelf.folder
    return next((file.path for file in asked if file.kind == "extends"), None)


def _template_folders(shelf: Shelf, report: Report) -> tuple[Path, ...]:
    homebrew = [file.path for file in shelf.files if file.path in shelf.asked - shelf.own]
    folders = [
        *(path.parent for path in homebrew),
        *(report.folders[path] for path in homebrew),
        *shelf.source_folders,
    ]
    users = [folder for folder in folders if folder != shelf.folder]
    found = (folder / "templates" for folder in [*users, *filter(None, [shelf.folder])])
    return tuple(each for each in dict.fromkeys(found) if each.is_dir() and each != TEMPLATES)
