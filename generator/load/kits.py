"""Makes a game's files into its kit."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from generator.blocks.scope import Scope
from generator.load.check.game import check_game
from generator.load.check.icons import check_icons
from generator.load.convert.attachments import Context
from generator.load.convert.entries import read_entry
from generator.load.convert.glyphs import GlyphCheck
from generator.load.disk import is_folder
from generator.load.find.named_files import Bounds
from generator.load.find.sources import entries_of
from generator.load.memo import reused
from generator.load.merge.game import merge_game
from generator.load.merge.leaks import report_leaks
from generator.load.merge.library import GameFiles
from generator.load.parse.files import File
from generator.load.themes import with_theme
from generator.model.campaign import Character
from generator.model.file_kinds import KINDS, PAPER_LISTS, model_of
from generator.model.game import Game
from generator.model.kit import Kit
from generator.resources import TEMPLATES


def read_game(files: GameFiles, context: Context) -> Scope | None:
    """Merges, converts and checks a game. The scope holds it, and serves further checks."""
    for file in files.files:
        _check_leaks(file, context)
    node = merge_game(files, context.report)
    folders = _template_folders(files, context.bounds)
    node, themes = with_theme(node, folders, context) if node else (None, ())
    context.theme_folders[files.name] = themes
    game = read_entry(node, Game, context) if node else None
    if game is None:
        check_alone(files.files, context)
        return None
    lists = (file for folder in (*folders, *themes) for file in entries_of(folder / "lists"))
    own_lists = [file.stem for file in lists if file.suffix == ".html"]
    scope = Scope(game, context.report, context.places, own_lists, files.unreadable)
    check_game(scope)
    check_icons(scope, context.report)
    return scope


def check_alone(files: list[File], context: Context) -> None:
    """Finds the mistakes that show without the files' game, whose fonts are not known."""
    for file in files:
        _check_leaks(file, context)
        if file.kind and file.kind not in ("extends", "campaign", "form"):
            read_entry(file.body, KINDS[file.kind], replace(context, glyphs=GlyphCheck()))


def _check_leaks(file: File, context: Context) -> None:
    # These have no secret keys, and hold what players typed.
    if file.kind not in ("campaign", "character", "form"):
        model, report = model_of(file.kind), context.report
        # A file that has not changed has the very same nodes.
        check = partial(report_leaks, file.body, model, report)
        reused("leaks", file.path, (model, file.body.pairs), check, report)


def make_kit(
    files: GameFiles, game: Game, characters: tuple[Character, ...], context: Context
) -> Kit:
    """The game, with those of its papers that the sources ask to have printed."""
    rules = (file.path for file in files.asked_for("extends"))
    origin = files.folder if files.asked_for(None) else next(rules, None)
    printed = files.asked | files.own if origin else files.asked
    papers = {
        field: tuple(each for each in getattr(game, field) if each.source.file in printed)
        for field in PAPER_LISTS.values()
    }
    themes = context.theme_folders[files.name]
    return Kit(
        files.name,
        game,
        origin,
        (*_template_folders(files, context.bounds), *themes),
        characters=characters,
        inline_pictures=tuple(context.inline_pictures),
        theme_folders=themes,
        **papers,
    )


def _template_folders(files: GameFiles, bounds: Bounds) -> tuple[Path, ...]:
    homebrew = [file.path for file in files.files if file.path in files.asked - files.own]
    folders = [
        *(path.parent for path in homebrew),
        *(bounds[path] for path in homebrew),
        *files.source_folders,
    ]
    users = [folder for folder in folders if folder != files.folder]
    found = (folder / "templates" for folder in [*users, *filter(None, [files.folder])])
    return tuple(each for each in dict.fromkeys(found) if is_folder(each) and each != TEMPLATES)
