"""Carries out what a form asks for, as one change to a file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, StrictInt

from generator.authoring import changes
from generator.authoring.columns import send_column
from generator.authoring.folder import FileText, Folder
from generator.authoring.renaming import Renamer
from generator.blocks.block import Block
from generator.entries import Steps
from generator.names import fold
from generator.problems import refusal
from generator.shapes import ByName, Keyed, ListOf
from generator.web.editor.places import Place, root_of
from generator.wording import quote

_MEANT_WHEN_EMPTY = ("sizes", "bonuses")
"""Lists whose default is not empty, so that `[]` must stay."""


class Edit(BaseModel):
    file: str
    version: str
    op: Literal["set", "name", "add", "delete", "copy", "move", "tick", "column", "source"]
    at: tuple[StrictInt | str, ...] = ()
    value: Any = None
    done: bool = False
    """Whether typing is over. Until then an emptied key keeps its line, and its comment."""
    on: bool = False


@dataclass(frozen=True)
class Done:
    saved: FileText
    at: Steps | None = None
    """Where the entry that was added, copied or moved now is."""
    said: str = ""


class Editing:
    """Each of an Edit's `op`s is a method."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._renamer = Renamer(folder)

    def apply(self, edit: Edit) -> Done:
        """Raises ConflictError if the file is not at the edit's version."""
        with self._folder.lock:
            text = self._folder.read_at(edit.file, edit.version)
            if edit.op == "source":
                typed = changes.retyped(text, str(edit.value))
                return Done(self._change(edit, lambda _: typed, "Edit the source", "source"))
            if edit.op == "column" and edit.at:
                heading, place = str(edit.at[-1]), str(edit.value)
                return Done(send_column(self._folder, edit.file, heading, place, edit.version))
            try:
                found = root_of(text).at(edit.at)
            except LookupError:
                raise refusal("that entry is no longer in the file", "Reload the page.") from None
            if not found.parent:
                raise refusal("a whole file cannot be changed in that way")
            done: Done = getattr(self, f"_{edit.op}")(found, edit)
            return done

    def _change(
        self, edit: Edit, change: Callable[[str], str], label: str, group: object = None
    ) -> FileText:
        return self._folder.change(edit.file, change, edit.version, label, group)

    def _set(self, place: Place, edit: Edit) -> Done:
        label = f"Change {_called(place)}"
        if edit.value == "" and not place.is_written:
            return Done(self._change(edit, str, label))
        if edit.value == "" and edit.done and _can_go(place):
            group = edit.file, place.keys
            return Done(self._change(edit, lambda text: _without(text, place), label, group))
        if place.parent and place.is_item and not place.is_written:
            cells = [each.value for each in place.parent.items()]
            cells += [""] * (_index_of(place) - len(cells)) + [edit.value]
            return Done(self._renamer.set_value(edit.file, place.keys[:-1], cells, edit.version))
        keys = (*place.keys, "name") if _is_named_in_full(place) else place.keys
        return Done(self._renamer.set_value(edit.file, keys, edit.value, edit.version, label))

    def _name(self, place: Place, edit: Edit) -> Done:
        name = str(edit.value)
        if not name.strip():
            raise refusal("this needs a name", "Type one, or delete it.")
        label, group = f"Rename {_called(place)}", (edit.file, place.address)
        return Done(
            self._renamer.rename_key(edit.file, place.keys, name, edit.version, label, group)
        )

    def _add(self, place: Place, edit: Edit) -> Done:
        items = place.items()
        is_pair = isinstance(edit.value, dict) and len(edit.value) == 1
        if not (isinstance(place.shape, ListOf) or (isinstance(place.shape, ByName) and is_pair)):
            raise refusal(f"that cannot be added to {_called(place)}")
        if isinstance(place.shape, ByName):
            taken = [str(each.keys[-1]) for each in items]
            ((name, value),) = edit.value.items()
            keys = (*place.keys, _unlike(name, taken))
            saved = self._change(edit, lambda x: changes.set_value(x, keys, value), f"Add {name}")
        else:
            keys, value = (*place.keys, len(items)), _with_own_name(edit.value, place)
            label = f"Add to {_called(place)}"
            saved = self._change(edit, lambda text: changes.insert(text, keys, value), label)
        return Done(saved, (*place.address, len(items)))

    def _delete(self, place: Place, edit: Edit) -> Done:
        called = _called(place)
        saved, had_uses = self._renamer.delete(
            edit.file, place.keys, lambda x: _without(x, place), edit.version, f"Delete {called}"
        )
        return Done(saved, said=f"Deleted {called}{', also where it was used' * had_uses}.")

    def _copy(self, place: Place, edit: Edit) -> Done:
        assert place.parent
        index, naming = _index_of(place) + 1, place.naming
        taken = [each.name for each in place.parent.items()]

        def copied(text: str) -> str:
            text = changes.duplicate(text, place.keys)
            if not (naming and naming.text and naming.address[-1] in ("name", "title")):
                return text
            keys = (*place.keys[:-1], index, naming.keys[-1])
            return changes.set_value(text, keys, _unlike(naming.text, taken))

        saved = self._change(edit, copied, f"Copy {_called(place)}")
        return Done(saved, (*place.address[:-1], index))

    def _move(self, place: Place, edit: Edit) -> Done:
        to = _index_of(place) + (1 if edit.value == "down" else -1)
        label = f"Move {_called(place)}"
        saved = self._change(edit, lambda text: changes.move(text, place.keys, to), label)
        return Done(saved, (*place.address[:-1], to))

    def _tick(self, place: Place, edit: Edit) -> Done:
        name = str(edit.value)

        def ticked(text: str) -> str:
            text = with_tick(text, place.address, name, edit.on)
            return _moved_on(text, name) if edit.on and place.address == ("done",) else text

        return Done(self._change(edit, ticked, f"{'Tick' if edit.on else 'Untick'} {quote(name)}"))


def with_tick(text: str, address: Steps, name: str, on: bool) -> str:
    """The text with this name in a list, or without it."""
    place = root_of(text).at(address)
    found = [each for each in place.items() if fold(each.name) == fold(name)]
    if on and not found:
        return changes.insert(text, (*place.keys, len(place.items())), name)
    return _without(text, found[-1]) if found and not on else text


def _moved_on(campaign: str, played: str) -> str:
    """A mission that was chosen for tonight is no longer so once it is played."""
    chosen = root_of(campaign)["next"]
    return changes.remove(campaign, chosen.keys) if fold(chosen.text) == fold(played) else campaign


def _called(place: Place) -> str:
    if not place.is_key and place.name:
        return quote(place.name)
    word = next(each for each in reversed(place.keys) if isinstance(each, str))
    return f"a line of {quote(word)}" if place.is_item else quote(word)


def _index_of(place: Place) -> int:
    if not isinstance(index := place.address[-1], int):
        raise refusal("only an entry of a list can be copied or moved")
    return index


def _is_named_in_full(place: Place) -> bool:
    """A weapon or a font is picked by its name."""
    return bool(place.model and isinstance(place.value, dict) and "name" in place.value)


def _can_go(place: Place) -> bool:
    """Whether being empty means the same as being left out."""
    assert place.parent and place.key
    if not place.is_key:
        return place.is_offered
    naming = place.parent.naming
    is_name = (
        naming
        and naming.address == place.address
        and not place.parent.is_key
        and place.parent.model is not Block
    )
    return not place.key.info.is_required() and not is_name


def _without(text: str, place: Place) -> str:
    """Also without the lists and secrets that this leaves empty."""
    while (parent := place.parent) and parent.is_key and len(parent.value or ()) == 1:
        is_blank_thing = (
            isinstance(parent.shape, Keyed) and parent.within(Block) and not parent.is_secret
        )
        if parent.address[-1] in _MEANT_WHEN_EMPTY or is_blank_thing:
            break
        place = parent
    return changes.remove(text, place.keys)


def _with_own_name(value: Any, place: Place) -> Any:
    """Two new missions must not share a title."""
    if not (isinstance(value, dict) and isinstance(place.shape, ListOf)):
        return value
    taken = [each.name for each in place.items()]
    names = (word for word in ("name", "title", "handout", "character") if value.get(word))
    return value | {word: _unlike(str(value[word]), taken) for word in names}


def _unlike(name: str, taken: list[str]) -> str:
    folded = set(map(fold, taken))
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if fold(each) not in folded)
