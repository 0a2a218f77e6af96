"""Renames or deletes a thing, and mends every place that uses its name."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from generator.authoring import changes, game_names
from generator.authoring.bundled import bundled_entries, bundled_mission_titles
from generator.authoring.changes import Keys
from generator.authoring.changes.writing import as_text
from generator.authoring.folder import FileText, Folder
from generator.authoring.game_names import GameName, Use
from generator.authoring.listing import Listed
from generator.load.merge.neighbours import is_file_named
from generator.model.file_kinds import PAPER_LISTS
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

    @property
    def is_game(self) -> bool:
        return self.listed.kind in ("game", "part")

    def uses_of(self, name: GameName) -> list[Use]:
        return game_names.uses_of(name, self.data, self.is_game)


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
    ) -> FileText:
        """As `Folder.change` with `changes.set_value`, for any keys as `spelt_out` has them.

        A new name for a mission, NPC, enemy, path, playbook or one of `game_names` is carried to
        its uses in this file and others. With further typing there, that is one step to undo.
        """
        with self._folder.lock:
            before = self._folder.read_at(name, version)
            files = {name: (changes.set_value(before, keys, value), version)}
            if isinstance(value, str):
                files |= self._mended(name, keys, before, files[name][0], as_text(value), version)
                files |= self._mended_in_game(name, keys, before, files[name][0], version)
            versions = self._folder.write_all(files, label or f"Change {name}", (name, keys))
            return FileText(files[name][0], versions[name])

    def rename_key(
        self, name: str, keys: Keys, new: str, version: str, label: str, group: object
    ) -> FileText:
        """As `set_value`, for a name that is a key, such as a track's."""
        with self._folder.lock:
            before = self._folder.read_at(name, version)
            after = changes.rename_key(before, keys, new)
            files = {name: (after, version)}
            files |= self._mended_in_game(name, keys, before, after, version)
            versions = self._folder.write_all(files, label, group)
            return FileText(files[name][0], versions[name])

    def delete(
        self, name: str, keys: Keys, edit: Callable[[str], str], version: str, label: str
    ) -> tuple[FileText, bool]:
        """As `Folder.change`, with an `edit` that removes the entry at `keys`.

        Leads to a mission go with it, as do an NPC's or an enemy's places in missions and the uses
        of a game's names. The second value says whether there were any. A campaign keeps its
        record of what was played.
        """
        with self._folder.lock:
            before = self._folder.read_at(name, version)
            after = edit(before)
            files = {name: (after, version)} | self._cleared(name, keys, before, after, version)
            files |= self._cleared_in_game(name, keys, before, after, version)
            versions = self._folder.write_all(files, label)
            return FileText(files[name][0], versions[name]), files != {name: (after, version)}

    def _mended_in_game(
        self, name: str, keys: Keys, before: str, after: str, version: str
    ) -> dict[str, tuple[str, str]]:
        was, now = _names_given(keys, before), _names_given(keys, after)
        place = next((each for each in was if now.get(each, was[each]) != was[each]), None)
        if not place or not (files := self._whole_game(name, after, version)):
            return {}
        new = now[place]
        old = new._replace(text=self._waiting.pop((name, place, was[place].text), was[place].text))
        meanings = game_names.rivals(new.kind, [each.data for each in files if each.is_game])
        meanings.remove(fold(new.text))
        if fold(old.text) in ("", *meanings):
            return {}
        is_used = fold(new.text) != fold(old.text) and any(each.uses_of(new) for each in files)
        if is_used or fold(new.text) in ("", *meanings):
            self._waiting[name, place, new.text] = old.text
            return {}
        mended: dict[str, tuple[str, str]] = {}
        for file in files:
            edit = partial(game_names.renamed, uses=file.uses_of(old), new=new.text)
            mended |= self._edited(file, edit)
        return mended

    def _cleared_in_game(
        self, name: str, keys: Keys, before: str, after: str, version: str
    ) -> dict[str, tuple[str, str]]:
        gone = {*_names_given(keys, before).values()} - {*_names_given(keys, after).values()}
        files = self._whole_game(name, after, version) if gone else []
        games = [each.data for each in files if each.is_game]
        gone = {x for x in gone if fold(x.text) not in ("", *game_names.rivals(x.kind, games))}

        def clear(text: str, is_game: bool) -> str:
            for each in sorted(gone):
                uses = game_names.uses_of(each, changes.spelt_out(text), is_game)
                text = game_names.without(text, uses)
            return text

        cleared: dict[str, tuple[str, str]] = {}
        for file in files:
            cleared |= self._edited(file, partial(clear, is_game=file.is_game))
        return cleared

    def _whole_game(self, name: str, text: str, version: str) -> list[_File]:
        """Its files, with this one as it is about to be. Empty unless this is the game's own."""
        own, others = self._files_of_game(name)
        file = _File(own, text, version, changes.spelt_out(text)) if own else None
        return [file, *others] if file and file.is_game else []

    def _cleared(
        self, name: str, keys: Keys, before: str, after: str, version: str
    ) -> dict[str, tuple[str, str]]:
        top, entry = _split(keys)
        pattern = next((each for each in _WITHIN_A_PATH if each[:-1] == entry), None)
        if not pattern:
            return {}
        old, taken = self._name_at(name, (*keys, pattern[-1]), before)
        own, others = self._files_of_game(name)
        # A house rule only changes the game's own entry, which stays.
        if not own or own.kind == "extends" or fold(old) in taken:
            return {}
        uses = [(*top, *use) for use in _WITHIN_A_PATH[pattern]]
        cleared = {name: (_without_uses(after, uses, old), version)}
        for file in others if pattern == _TITLES else ():
            uses = self._uses_of_mission(file, own, "", old, others)
            leads = [use for use in uses if use[-1] == _LEADS[-1]]
            cleared |= self._edited(file, partial(_without_uses, patterns=leads, name=old))
        return cleared

    def _name_at(self, name: str, keys: Keys, text: str) -> tuple[str, set[str]]:
        """The name that this entry's uses have, and the folded names that it cannot take."""
        top, pattern = _split(keys)
        written = dict(_texts_at(changes.spelt_out(text), (*top, *pattern)))
        current = written.pop(keys, "")
        return self._waiting.get((name, keys, current), current), {"", *map(fold, written.values())}

    def _edited(self, file: _File, edit: Callable[[str], str]) -> dict[str, tuple[str, str]]:
        with suppress(KitbagError):  # The build then names the place that was left behind.
            text = edit(file.text)
            if text != file.text and self._folder.is_writable(file.listed.name):
                return {file.listed.name: (text, file.version)}
        return {}

    def _mended(
        self, name: str, keys: Keys, before: str, after: str, new: str, version: str
    ) -> dict[str, tuple[str, str]]:
        top, pattern = _split(keys)
        kind = str(keys[0]) if len(keys) == 1 and keys[0] in _PAPER_USES else ""
        if not kind and pattern not in _WITHIN_A_PATH:
            return {}
        old, taken = self._name_at(name, keys, before)
        own, others = self._files_of_game(name)
        if own and kind:
            taken.update(fold(x.listed.title) for x in others if x.listed.kind == kind)
            stock = (x for x in bundled_entries(own.game) if x.key == PAPER_LISTS[kind])
            taken.update(fold(each.name) for each in stock)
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
        path = next((x for _, x in _texts_at(changes.spelt_out(before), (*top, "path"))), "")
        for file in others:
            if kind:
                uses = list(_PAPER_USES[kind]) * (file.listed.kind in ("campaign", "character"))
            elif pattern == _TITLES:
                uses = self._uses_of_mission(file, own, path, old, others)
            else:
                break
            mended |= self._edited(file, partial(_renamed, patterns=uses, old=old, new=new))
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


def _names_given(changed: Keys, text: str) -> dict[Keys, GameName]:
    is_near = changed[0] in game_names.GIVEN_UNDER
    return game_names.names_given(changes.spelt_out(text)) if is_near else {}


def _split(keys: Keys) -> tuple[Keys, Keys]:
    """The keys that lead to a path within a game's file, and the rest as a pattern."""
    start = 2 if keys[:1] == ("paths",) and len(keys) > 2 else 0
    return keys[:start], tuple(EACH if isinstance(each, int) else each for each in keys[start:])


def _uses(text: str, patterns: list[Keys], name: str) -> list[Keys]:
    data = changes.spelt_out(text) if patterns else None
    found = (each for pattern in patterns for each in _texts_at(data, pattern))
    return [keys for keys, used in found if fold(used) == fold(name)]


def _renamed(text: str, patterns: list[Keys], old: str, new: str) -> str:
    for keys in _uses(text, patterns, old):
        text = changes.set_value(text, keys, new)
    return text


def _without_uses(text: str, patterns: list[Keys], name: str) -> str:
    for keys in reversed(_uses(text, patterns, name)):
        # A person whom a mission describes further is whole without the path's entry.
        if keys[-1] != "name" or len(changes.value_at(text, keys[:-1])) == 1:
            text = changes.prune(text, keys[:-1])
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
