"""Writes a commented file to start from."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from string import Template

import yaml

from generator.authoring.schema import schema
from generator.entries import HasName
from generator.load.find.sources import game_name
from generator.load.merge.game_finder import GameFinder
from generator.model.file_kinds import PAPER_LISTS
from generator.model.game import Game
from generator.names import is_reserved, slug
from generator.problems import KitbagError, refusal
from generator.resources import CONTENT, bundled_games
from generator.sources import load
from generator.wording import listing, path_name, quote

STARTERS = CONTENT / "starters"
"""Their names end in .yaml.in, so a build of the content folder passes them by."""
SCHEMA_FILE = ".kitbag-schema.json"
# Names that mean something else to Kitbag.
_TAKEN = ("game", "kitbag", "general", "templates", "output")
_GAME_LINE = re.compile(r"^(# )?game: (\S+)", re.MULTILINE)


def game_families() -> list[str]:
    return sorted(folder.name for folder in STARTERS.glob("games/*"))


def write_starter(kind: str, name: str, folder: Path, like: str = "") -> Path:
    """Writes a starter into `folder`, and returns its file, or for a game its folder.

    `like` is a game's family: one of `game_families`.
    """
    target, files = starter_files(kind, name, folder, like)
    try:
        for file, text in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            _write_new(file, text)
    except FileExistsError:
        raise _already_there(target) from None
    except OSError as error:
        message = f"{path_name(target)} cannot be written: {error.strerror}"
        hint = "Check that the disk has room, and that you may write in this folder."
        raise refusal(message, hint) from None
    write_schema(target if kind == "game" else folder)
    return target


def starter_files(
    kind: str, name: str, folder: Path, like: str = "", game: str | None = None
) -> tuple[Path, dict[Path, str]]:
    """Where a starter would go, and each of its files' text.

    `game` names a bundled game. If it is empty, a starter that needs no game names none.
    """
    name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
    if not name:
        hint = f'Give one: kitbag new {kind} "My {kind.title()}"'
        raise refusal(f"a new {kind} needs a name", hint)
    stem = stem_for(name, kind)
    target = folder / (stem if kind == "game" else f"{stem}.yaml")
    if os.path.lexists(target):
        raise _already_there(target)
    return target, _files(kind, name, target, like, game)


def stem_for(name: str, kind: str) -> str:
    """A file's or folder's name that means nothing else to Kitbag or Windows."""
    stem = slug(name, kind)
    is_taken = stem in _TAKEN or is_reserved(stem) or (kind == "game" and stem in bundled_games())
    return f"my-{stem}" if is_taken else stem


def _already_there(target: Path) -> KitbagError:
    hint = "Kitbag never overwrites your files. Choose another name, or move that one."
    return refusal(f"{path_name(target)} already exists", hint)


def _write_new(file: Path, text: str) -> None:
    stream = file.open("x", encoding="utf-8")
    try:
        with stream:
            stream.write(text)
    except OSError:
        file.unlink()
        raise


def write_schema(folder: Path) -> None:
    file = folder / SCHEMA_FILE
    # The starter is of use without it.
    with suppress(OSError):
        file.unlink(missing_ok=True)
        file.write_text(json.dumps(schema(), indent=1), encoding="utf-8")


def _starter(stem: str) -> str:
    return (STARTERS / f"{stem}.yaml.in").read_text(encoding="utf-8")


def _files(kind: str, name: str, target: Path, like: str, game: str | None) -> dict[Path, str]:
    pointer = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
    if like:
        family = sorted((STARTERS / "games" / like).glob("*.yaml.in"))
        texts = {target / file.stem: file.read_text(encoding="utf-8") for file in family}
        return {x: pointer + _filled(text, {"name": _as_yaml(name)}) for x, text in texts.items()}
    if kind == "game":
        return {
            target / "game.yaml": pointer + _filled(_starter("game"), {"name": _as_yaml(name)}),
            target / "wanderer.yaml": pointer + _starter("game-playbook"),
        }
    maps = (target.with_name(f"{target.stem}-map{f'-{n}' * (n > 1)}.svg") for n in count(1))
    picture = next(each for each in maps if not each.exists())
    files = {target: pointer + _text(kind, name, target, picture.name, game)}
    if kind == "path":
        files[picture] = (STARTERS / "path-map.svg").read_text(encoding="utf-8")
    return files


def _text(kind: str, name: str, target: Path, picture: str, chosen: str | None) -> str:
    """The starter, in the words of the game whose folder it is in, or else the one it names."""
    text = _starter(kind)
    if chosen == "" and kind in ("deck", "sheet"):
        text = _GAME_LINE.sub(r"# game: \2", text)
    named = _GAME_LINE.search(text)
    assert named, "every starter but a game's names a game"
    home = GameFinder([]).home_of(target.resolve())
    home = home or bundled_games().get(chosen or "")
    if home:
        text = _GAME_LINE.sub(f"game: {_as_yaml(game_name(home))}", text)
    source = home or (None if named[1] else bundled_games().get(named[2]))
    kits = load([source]).kits if source else ()
    game = next((kit.game for kit in kits if kit.origin == source), Game(title=named[2]))
    papers = getattr(game, PAPER_LISTS[kind]) if kind in PAPER_LISTS else ()
    if any(slug(paper.name) == slug(name) for paper in papers):
        hint = "Choose another name. To change that one, write a file with `extends:`."
        message = f"{game.title} already has a {kind} called {quote(name)}"
        raise refusal(message, hint)
    return _filled(text, {"name": _as_yaml(name), "map": picture, **_words_of(game)})


def _words_of(game: Game) -> dict[str, str]:
    lists: dict[str, Sequence[HasName]] = {
        "reaction": game.reactions,
        "weapon": game.weapons,
        "playbook": game.playbooks,
        "path": game.paths,
    }
    words = {word: _as_yaml(entries[0].name) for word, entries in lists.items() if entries}
    if game.reactions:
        words["reactions"] = listing((each.name for each in game.reactions), "or")
    if game.stats:
        has_dots = any(stat.dots for stat in game.stats)
        values = [*(["1"] if has_dots else ["+1", "0", "-1"]), *["0"] * len(game.stats)]
        pairs = (f"{_as_yaml(s.name)}: {v}" for s, v in zip(game.stats, values, strict=False))
        words["stats"] = f"{{{', '.join(pairs)}}}"
    return words


def _filled(text: str, words: dict[str, str]) -> str:
    """The text without the lines that need a word which the game lacks."""
    lines = map(Template, text.splitlines(keepends=True))
    return "".join(x.substitute(words) for x in lines if words.keys() >= set(x.get_identifiers()))


def _as_yaml(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w' -]*", text) and yaml.safe_load(text) == text
    return text if is_plain else json.dumps(text, ensure_ascii=False)
