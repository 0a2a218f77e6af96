"""All that the editor's pages can ask to have written. Each gives what to tell the page."""

from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from pydantic import BaseModel, Json, StrictInt

from generator.authoring import changes, uploads
from generator.authoring.columns import SLOTS, use_spreadsheet
from generator.authoring.filled_forms import add_filled_form
from generator.authoring.folder import NO_FILE, Folder
from generator.authoring.history import UndoStep
from generator.authoring.make_mine import make_mine
from generator.authoring.starters import stem_for
from generator.load.parse.spreadsheets.cards import FACT
from generator.names import title_from
from generator.problems import refusal
from generator.resources import PICTURE_SUFFIXES, SPREADSHEET_SUFFIXES
from generator.web.editor.card_layout import with_chosen_layout
from generator.web.editor.edits import Done, Edit, Editing
from generator.web.editor.places import root_of
from generator.web.editor.rendering import address_of
from generator.web.editor.screen import place_of_keys
from generator.web.editor.session import EditorSession
from generator.wording import quote

Answer = dict[str, Any]


class New(BaseModel):
    kind: str
    title: str
    game: str = ""
    like: str = ""


class Mine(BaseModel):
    game: str
    key: str = ""
    name: str = ""


class OfFile(BaseModel):
    file: str | None = None
    version: str | None = None


class PrintRequest(BaseModel):
    file: str
    mission: str | None = None
    one_sided: bool = False


class Dropped(BaseModel):
    name: str
    file: str = ""
    version: str = ""
    at: Json[tuple[StrictInt | str, ...]] | None = None
    """The field that is to name a picture."""


@dataclass
class Actions:
    folder: Folder
    editing: Editing
    session: EditorSession

    def edit(self, edit: Edit) -> Answer:
        is_slot = edit.op == "column" and edit.value in (*SLOTS, FACT)
        with self.folder.lock:
            if is_slot or edit.at[:1] == ("layout",):
                path, papers = self.folder.path(edit.file), self.session.papers.values()
                fix = partial(with_chosen_layout, file=path, papers=papers)
                saved = self.folder.change(edit.file, fix, edit.version, "Write down the layout")
                edit = edit.model_copy(update={"version": saved.version})
            return _answer(self.editing.apply(edit))

    def new(self, new: New) -> Answer:
        if new.kind != "mission":
            return {"open": address_of(self.folder.create(new.kind, new.title, new.like, new.game))}
        title = " ".join(new.title.split())
        if not title:
            raise refusal("a new mission needs a name", "Type one.")
        name = self._start("path", title, new.game, {"missions": [{"title": title}]})
        return {"open": address_of(name, ("missions", 0))}

    def _start(self, kind: str, title: str, game: str, more: dict[str, object]) -> str:
        """A file with none of a starter's examples."""
        text = ""
        for key, value in (({"game": game} if game else {}) | {kind: title} | more).items():
            text = changes.set_value(text, (key,), value)
        with self.folder.lock:
            wanted = PurePosixPath(self.folder.folder_of(game), f"{stem_for(title, kind)}.yaml")
            name = self.folder.free_name(str(wanted))
            self.folder.write(name, text, NO_FILE, f"New {kind} {quote(title)}")
        return name

    def mine(self, mine: Mine) -> Answer:
        name, keys = make_mine(self.folder, mine.game, mine.key, mine.name)
        return {"open": address_of(name, place_of_keys(root_of(self.folder.read(name).text), keys))}

    def design(self, asked: OfFile) -> Answer:
        """Gives a spreadsheet a deck's file, which can say where its columns go."""
        sheet = PurePosixPath(asked.file or "")
        for deck in (x.name for x in self.folder.files() if x.kind == "deck" and x.is_readable):
            cards = root_of(self.folder.read(deck).text)["cards"].items()
            if sheet in (PurePosixPath(deck).parent / each.name for each in cards):
                return {"open": address_of(deck)}
        title = next((x.title for x in self.folder.files() if x.name == asked.file), sheet.stem)
        text = changes.set_value(changes.set_value("", ("deck",), title), ("cards",), sheet.name)
        name = self.folder.free_name(str(sheet.with_suffix(".yaml")))
        self.folder.write(name, text, NO_FILE, f"New deck {quote(title)}")
        return {"open": address_of(name)}

    def delete(self, asked: OfFile) -> Answer:
        self.folder.delete(asked.file or "", asked.version)
        return {"open": "/", "said": f"Deleted {asked.file}."}

    def undo(self, asked: OfFile) -> Answer:
        return self._turned(asked, "Undone", self.folder.undo(asked.file))

    def redo(self, asked: OfFile) -> Answer:
        return self._turned(asked, "Redone", self.folder.redo(asked.file))

    def _turned(self, asked: OfFile, word: str, step: UndoStep | None) -> Answer:
        said = {"said": f"{word}: {step.label}." if step else "There is nothing more."}
        if not asked.file or self.folder.version(asked.file) == NO_FILE:
            return said | {"open": "/"}
        return _answer(Done(self.folder.read(asked.file))) | said

    def drop(self, dropped: Dropped, data: bytes) -> Answer:
        name = uploads.safe_name(dropped.name)
        kind = next((x.kind for x in self.folder.files() if x.name == dropped.file), None)
        if name.endswith(SPREADSHEET_SUFFIXES) and kind in ("deck", None):
            return self._spreadsheet(dropped, name, data)
        if name.endswith(".pdf") and kind == "campaign":
            added = add_filled_form(self.folder, dropped.file, name, data, dropped.version)
            said = f"{'Updated' if added.replaces else 'Added'} {added.name}."
            return _answer(Done(added.campaign, said=said))
        if name.endswith(PICTURE_SUFFIXES) and dropped.at:
            return self._picture(dropped, data)
        hint = "Drop a picture on a picture's box, a spreadsheet on a deck, or a PDF on a campaign."
        raise refusal(f"{quote(dropped.name)} has no place here", hint)

    def _spreadsheet(self, dropped: Dropped, name: str, data: bytes) -> Answer:
        deck, version = dropped.file, dropped.version
        if not deck:
            uploads.check(name, data)
            title = title_from(PurePosixPath(name).stem)
            deck = self._start("deck", title, "", {})
            version = self.folder.version(deck)
        saved = use_spreadsheet(self.folder, deck, name, data, version)
        said = f"The cards now come from {name}."
        return _answer(Done(saved, said=said)) | (
            {} if dropped.file else {"open": address_of(deck)}
        )

    def _picture(self, dropped: Dropped, data: bytes) -> Answer:
        with self.folder.lock:
            self.folder.read_at(dropped.file, dropped.version)
            kept = PurePosixPath(self.folder.add_file(dropped.name, data, dropped.file)).name
            at = dropped.at or ()
            return self.edit(
                Edit(file=dropped.file, version=dropped.version, op="set", at=at, value=kept)
            )


def _answer(done: Done) -> Answer:
    return {**done.saved._asdict(), "at": done.at, "said": done.said}
