"""Makes a game's files into its kit."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from generator.blocks.playbook import check_character
from generator.blocks.scope import Scope
from generator.load.campaigns import read_campaign
from generator.load.check.game import check_game
from generator.load.converting.entries import read_entry
from generator.load.converting.glyphs import report_missing_glyphs
from generator.load.gathering.files import PAPER_LISTS, File
from generator.load.gathering.finding import entries_of, game_name, is_game_file
from generator.load.gathering.house_rules import apply_house_rules
from generator.load.gathering.library import Shelf
from generator.load.gathering.merge import join
from generator.load.gathering.strays import check_alone
from generator.load.nodes import Items, Node, Pairs, Scalar
from generator.load.report import Report
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.kit import Kit
from generator.names import slug
from generator.resources import TEMPLATES
from generator.wording import path_name

PLAIN_KIT = "general"


def read_kit(shelf: Shelf, report: Report, roots: Collection[Path]) -> Kit | None:
    """The shelf's game, checked, and the share of it that the sources ask for."""
    game = _read_game(shelf, report)
    if game is None:
        for file in shelf.files:
            check_alone(file, report)
        return None
    folders = _template_folders(shelf, report)
    lists = (file for folder in folders for file in entries_of(folder / "lists"))
    own_lists = [file.stem for file in lists if file.suffix == ".html"]
    scope = Scope(game, report, report, own_lists, shelf.unreadable)
    check_game(scope)
    asked = [file for file in shelf.files if file.path in shelf.asked]
    characters = _characters(asked, scope, report)
    rules = tuple(file.path for file in shelf.files if file.kind == "extends")
    campaigns = (
        read_campaign(file, scope, report, file.path in roots)
        for file in asked
        if file.kind == "campaign"
    )
    nights = tuple(replace(night, house_rules=rules) for night in campaigns if night)
    report_missing_glyphs(game.theme.fonts.body, report)
    origin = _origin(shelf.folder, asked)
    printed = shelf.asked | shelf.own if origin else shelf.asked
    papers = {
        field: tuple(each for each in getattr(game, field) if each.source.file in printed)
        for field in PAPER_LISTS.values()
    }
    name = game_name(shelf.folder) if shelf.folder else PLAIN_KIT
    return Kit(name, game, origin, folders, characters=characters, nights=nights, **papers)


def _characters(files: list[File], scope: Scope, report: Report) -> tuple[Character, ...]:
    bodies = (file.body for file in files if file.kind == "character")
    characters = tuple(filter(None, (read_entry(body, Character, report) for body in bodies)))
    for character in characters:
        check_character(character, scope)
    scope.report_repeats(characters, "a character", slug)
    return characters


def _read_game(shelf: Shelf, report: Report) -> Game | None:
    parts = [file for file in shelf.files if file.kind is None]
    parts.sort(key=lambda file: not is_game_file(file.path))
    if shelf.folder and not (parts and is_game_file(parts[0].path)):
        if not shelf.unreadable:
            message = f"{path_name(shelf.folder)} has no game.yaml that can be read"
            hint = "It must be a file, not a link or a folder."
            report.error(None, message, hint)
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
    for kind, field in PAPER_LISTS.items():
        if bodies := [file.body for file in files if file.kind == kind]:
            papers.pairs.append((Scalar(*beside.place, field), Items(*beside.place, [*bodies])))
    return papers


def _origin(folder: Path | None, asked: list[File]) -> Path | None:
    if any(file.kind is None for file in asked):
        return folder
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
