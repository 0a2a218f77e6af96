"""Explains a file that does not say what it is, or which game it is for."""

from collections.abc import Iterable
from pathlib import Path

from generator.load.find.sources import game_name, is_game_file
from generator.load.parse.files import File
from generator.load.report import Report
from generator.model.file_kinds import KINDS
from generator.model.game import Game
from generator.names import key_name
from generator.shapes import keys_of
from generator.wording import listing, meant, quote, suggest


def has_mistyped_kind(file: File) -> bool:
    """Whether a file in a game's folder was meant as a playbook, say, and not as more keys."""
    if file.kind or is_game_file(file.path):
        return False
    unknown = [
        key.text for key, _ in file.body.pairs[:2] if key_name(key.text) not in keys_of(Game)
    ]
    return any(meant(word, [*KINDS, *keys_of(Game)]) in KINDS for word in unknown)


def report_unknown_kind(file: File, report: Report) -> None:
    for key, _ in file.body.pairs[:5]:
        if key_name(key.text) not in keys_of(Game) and (guess := meant(key.text, [*KINDS, "game"])):
            message = f"unknown key {quote(key.text)}, so this file does not say what it is"
            report.error(key, message, f"Did you mean '{guess}'?")
            return
    hint = (
        f"Start it with {listing((f'`{kind}:`' for kind in KINDS), 'or')} and a name. "
        "A game's own file is called game.yaml."
    )
    report.error(file.body, "this file does not say what it is", hint)


def report_no_game(file: File, games: Iterable[Path], report: Report) -> None:
    names = list(dict.fromkeys(map(game_name, games)))
    word = "extends" if file.kind == "extends" else "game"
    if file.game:
        hint = suggest(file.game.text, names, "For a game of your own, build its folder too.")
        report.error(file.game, f"there is no game called {quote(file.game.text)}", hint)
    else:
        choices = listing(names, "or") or "its name"
        hint = f"Write `{word}:` and {choices}, or put this file in a game's folder."
        report.error(file.body, "this file does not say which game it is for", hint)
