"""Makes a bundled thing the user's own: a copy of a path, or else a house rule."""

from collections.abc import Iterator
from itertools import count
from pathlib import PurePosixPath
from typing import Any

from generator.authoring import changes
from generator.authoring.bundled import BundledEntry, bundled_entries, naming_word
from generator.authoring.changes import Keys
from generator.authoring.changes.expected import Expected
from generator.authoring.folder import NO_FILE, Files, Folder
from generator.authoring.starters import stem_for
from generator.entries import IconSource, PictureFile
from generator.names import fold, slug
from generator.problems import refusal
from generator.resources import bundled_games
from generator.wording import quote

_HOUSE_RULES = """\
# House rules. An entry here changes the game's entry of that name, and a new name adds one.
# What is left out stays as the game has it.
extends: {game}
"""


def make_mine(folder: Folder, game: str, key: str = "", name: str = "") -> tuple[str, Keys]:
    """Gives the file to open, and the place in it. It is one step to undo.

    `key` and `name` are those of one of `bundled_entries(game)`. Without them, this gives the
    game's file of house rules, which is made if there is none.
    """
    things = (x for x in bundled_entries(game) if x.key == key and fold(x.name) == fold(name))
    thing = next(things, None)
    if game not in bundled_games() or (key and not thing):
        raise refusal(f"no bundled game has {quote(name or game)}")
    with folder.lock:
        if thing and key == "paths":
            return _copy_path(folder, thing), ()
        return _house_rule(folder, game, thing)


def _copy_path(folder: Folder, path: BundledEntry) -> str:
    taken = {slug(each.title) for each in folder.files() if each.kind == "path"}
    titles = (f"My {path.name}" + f" {n}" * (n > 1) for n in count(1))
    title = next(each for each in titles if slug(each) not in taken)
    name = folder.free_name(str(PurePosixPath(folder.home, f"{stem_for(title, 'path')}.yaml")))
    text = changes.set_value(path.file.read_text(encoding="utf-8"), ("path",), title)
    text = changes.move(changes.set_value(text, ("game",), path.game), ("game",), 0)
    files: Files = {}
    text = _with_own_pictures(folder, name, text, (), path, files)
    folder.write_all({name: (text, NO_FILE), **files}, f"Copy {quote(path.name)}")
    return name


def _house_rule(folder: Folder, game: str, thing: BundledEntry | None) -> tuple[str, Keys]:
    rules = [
        x.name for x in folder.files() if (x.kind, x.game, x.is_readable) == ("extends", game, True)
    ]
    for name in rules:
        if thing and (index := _index_of(thing, folder.read(name).text)) is not None:
            return name, (thing.key, index)
    if name := next(filter(folder.is_writable, rules), ""):
        text, version = folder.read(name)
    else:
        name = folder.free_name(str(PurePosixPath(folder.home, f"{game}-house-rules.yaml")))
        text, version = _HOUSE_RULES.format(game=game), NO_FILE
    keys: Keys = ()
    files: Files = {}
    if thing:
        keys = thing.key, len(changes.spelt_out(text).get(thing.key) or ())
        text = changes.insert(text, keys, _repeatable_part(thing))
        text = _with_own_pictures(folder, name, text, keys, thing, files)
    folder.write_all(
        {name: (text, version), **files}, f"House rule for {thing.name if thing else game}"
    )
    return name, keys


def _index_of(thing: BundledEntry, rules: str) -> int | None:
    model = thing.expected.model
    for index, entry in enumerate(changes.value_at(rules, (thing.key,)) or ()):
        word = model and naming_word(entry, model)
        if word and fold(str(entry[word])) == fold(thing.name):
            return index
    return None


def _repeatable_part(thing: BundledEntry) -> dict[str, Any]:
    """As much of it as a house rule can say again without changing it, in its own short forms."""
    expected = thing.expected
    return {
        word: expected.under(word).shortened(value)
        for word, value in thing.value.items()
        if expected.under(word).shape and _is_repeatable(value, expected.under(word))
    }


def _is_repeatable(value: object, expected: Expected) -> bool:
    """House rules merge a list by its names, so one with some unnamed entries would grow."""
    if isinstance(value, dict):
        return all(_is_repeatable(each, expected.under(word)) for word, each in value.items())
    if not isinstance(value, list) or not (model := expected.under(0).model):
        return True
    words = [naming_word(each, model) for each in value]
    names = {fold(each[word]) for each, word in zip(value, words, strict=True) if word}
    is_merged = len(names) == len(value)
    return not names or (is_merged and all(_is_repeatable(x, expected.under(0)) for x in value))


def _with_own_pictures(
    folder: Folder, name: str, text: str, under: Keys, thing: BundledEntry, files: Files
) -> str:
    """A file may name only pictures in its own folder, so `files` gets a copy of each."""
    here = PurePosixPath(name)
    expected = Expected.of_file(data := changes.spelt_out(text))
    copies: dict[str, str] = {}
    for keys, written in _file_names(data, expected, ()):
        source = thing.file.parent / written
        if keys[: len(under)] != under or not source.is_file():
            continue
        if written not in copies:
            content = source.read_bytes()
            wanted = here.with_name(f"{here.stem}-art") / source.name
            if str(wanted) in files:
                wanted = wanted.with_stem(f"{source.parent.name}-{source.stem}")
            copy = copies[written] = folder.free_name(str(wanted), content)
            files[copy] = content, folder.version(copy)
        relative = PurePosixPath(copies[written]).relative_to(here.parent)
        text = changes.set_value(text, keys, str(relative))
    return text


def _file_names(value: object, expected: Expected, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, dict | list):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _file_names(each, expected.under(step), (*keys, step))
    elif expected.key and any(map(expected.key.has, (PictureFile, IconSource))):
        yield keys, str(value)
