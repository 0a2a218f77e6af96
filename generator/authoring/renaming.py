"""Changing a name, and with it every place that calls on the thing by that name."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from generator.authoring import changes
from generator.authoring.bundled import bundled_mission_titles, bundled_things
from generator.authoring.changes import Keys
from generator.authoring.changes.writing import as_text
from generator.authoring.folder import Folder, Text
from generator.authoring.listing import Listed
from generator.load.merge.neighbours import is_file_named
from generator.load.parse.files import PAPER_LISTS
from generator.names import fold, slug
from generator.problems import KitbagError

EACH = -1
"""In a pattern of keys, any index."""
_LEADS = ("missions", EACH, "gm", "leads", EACH, "to")
_TITLES = ("missions", EACH, "title")
_WITHIN_A_PATH: dict[Keys, tuple[Keys, ...]] = {
    _TITLES: (_LEADS,),
    ("npcs", EACH, "name"): (
        ("missions", EACH, "npcs", EACH, "name"),
        ("missions", EACH, "gm", "npcs", EACH, "name"),
    ),
    ("bestiary", EACH, "name"): (("missions", EACH, "gm", "enemies", EACH, "use"),),
}
"""Where each kind of name is given, and where it is used."""
_PLAYED = (("done", EACH), ("next",))
_PAPER_USES: dict[str, tuple[Keys, ...]] = {
    "path": (("path",),),
    "playbook": (("characters", EACH, "playbook"), ("playbook",)),
}


@dataclass(frozen=True)
class _File:
    listed: Listed
    text: str
    version: str
    data: object


class Renamer:
    """Sets values in a folder's files. Keep one for as long as the editor runs.

    While a name is typed it may be blank, or the same as another's. Its uses then keep the last
    good name, and follow again as soon as they safely can.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._waiting: dict[tuple[str, Keys, str], str] = {}
        """For a file, a place and the name that stands there: the name that its uses have."""

    def set_value(
        self, name: str, keys: Keys, value: object, version: str, label: str = ""
    ) -> Text:
        """As `Folder.change` with `changes.set_value`, for any keys as `spelt_out` has them.

        A new name for a mission, NPC, enemy, path or playbook is carried to its uses in this file
        and others. All of that, and further typing in the same place, is one step to undo.
        """
        with self._folder.lock:
            before = self._folder.read_at(name, version)
            files = {name: (changes.set_value(before, keys, value), version)}
            if isinstance(value, str):
                files |= self._mended(name, keys, before, files[name][0], as_text(value), version)
            versions = self._folder.write_all(files, label or f"Change {name}", (name, keys))
            return Text(files[name][0], versions[name])

    def _mended(
        self, name: str, keys: Keys, before: str, after: str, new: str, version: str
    ) -> dict[str, tuple[str, str]]:
        start = 2 if keys[:1] == ("paths",) and len(keys) > 2 else 0
        top = keys[:start]
        pattern = tuple(EACH if isinstance(each, int) else each for each in keys[start:])
        kind = str(keys[0]) if len(keys) == 1 and keys[0] in _PAPER_USES else ""
        if not kind and pattern not in _WITHIN_A_PATH:
            return {}
        data = changes.spelt_out(before)
        own, others = self._files_of_game(name)
        written = dict(_texts_at(data, (*top, *pattern)))
        current = written.pop(keys, "")
        if kind:
            written = {(x.listed.name,): x.listed.title for x in others if x.listed.kind == kind}
        stock = bundled_things(own.game) if own and kind else ()
        taken = {"", *map(fold, written.values())}
        taken.update(fold(each.name) for each in stock if each.key == PAPER_LISTS[kind])
        old = self._waiting.get((name, keys, current), current)
        # What house rules name is the game's own, which keeps its name.
        if not own or fold(old) in taken or (own.kind == "extends" and not top):
            return {}
        if kind and own.kind != kind:
            return {}
        if fold(new) in taken:
            self._waiting[name, keys, new] = old
            return {}
        self._waiting = {at: x for at, x in self._waiting.items() if at[:2] != (name, keys)}
        uses = [(*top, *use) for use in _WITHIN_A_PATH.get(pattern, ())]
        mended = {name: (_renamed(after, uses, old, new), version)}
        path = next((x for _, x in _texts_at(data, (*top, "path"))), "")
        for file in others:
            if kind:
                uses = list(_PAPER_USES[kind]) * (file.listed.kind in ("campaign", "character"))
            elif pattern == _TITLES:
                uses = self._uses_of_mission(file, own, path, old, others)
            else:
                break
            with suppress(KitbagError):  # The build then names the place that was left behind.
                text = _renamed(file.text, uses, old, new)
                if text != file.text and self._folder.is_writable(file.listed.name):
                    mended[file.listed.name] = text, file.version
        return mended

    def _uses_of_mission(
        self, file: _File, own: Listed, path: str, title: str, others: list[_File]
    ) -> list[Keys]:
        """A copy of a path has the original's titles, so a title alone may mean another mission."""
        if file.listed.kind == "campaign":
            plays = next((x for _, x in _texts_at(file.data, ("path",))), "")
            here, there = self._folder.path(own.name), self._folder.path(file.listed.name)
            if plays and (slug(plays) == slug(path) or is_file_named(here, plays, there)):
                return list(_PLAYED)
        known = [
            text
            for each in others
            for pattern in [_TITLES if each.listed.kind == "path" else ("paths", EACH, *_TITLES)]
            for _, text in _texts_at(each.data, pattern)
        ]
        if fold(title) in map(fold, (*known, *bundled_mission_titles(own.game))):
            return []
        if file.listed.kind == "campaign":
            return list(_PLAYED)
        return [_LEADS, ("paths", EACH, *_LEADS), *[_TITLES] * (file.listed.kind == "extends")]

    def _files_of_game(self, name: str) -> tuple[Listed | None, list[_File]]:
        """This file, and the others of its game that can be read."""
        listing = self._folder.files()
        own = next((each for each in listing if each.name == name), None)
        others = []
        for each in listing:
            if own and each is not own and each.game == own.game and each.kind != "spreadsheet":
                with suppress(KitbagError):
                    text, version = self._folder.read(each.name)
                    others.append(_File(each, text, version, changes.spelt_out(text)))
        return own, others


def _renamed(text: str, patterns: list[Keys], old: str, new: str) -> str:
    data = changes.spelt_out(text) if patterns else None
    for pattern in patterns:
        for keys, found in _texts_at(data, pattern):
            if fold(found) == fold(old):
                text = changes.set_value(text, keys, new)
    return text


def _texts_at(data: object, pattern: Keys, keys: Keys = ()) -> Iterator[tuple[Keys, str]]:
    if not pattern:
        if isinstance(data, str):
            yield keys, data
    elif isinstance(data, list):
        for index, each in enumerate(data):
            if pattern[0] in (EACH, index):
                yield from _texts_at(each, pattern[1:], (*keys, index))
    elif isinstance(data, dict) and pattern[0] in data:
        yield from _texts_at(data[pattern[0]], pattern[1:], (*keys, pattern[0]))
