"""Puts a player's filled PDF in its place in a campaign."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.authoring import changes, uploads
from generator.authoring.folder import Files, FileText, Folder
from generator.load.find.named_files import find_file, in_an_output
from generator.load.merge.neighbours import peek
from generator.load.nodes import text_of
from generator.names import fold, slug
from generator.problems import KitbagError, refusal
from generator.wording import quote


@dataclass(frozen=True)
class Added:
    campaign: FileText
    key: str
    """`characters`, or `sheets` for a shared sheet."""
    index: int
    name: str
    """The character's name, or else the playbook's or the sheet's."""
    replaces: bool
    """Whether it took the place of an earlier entry for the same character, player or sheet."""


@dataclass(frozen=True)
class _Owner:
    """Whose sheet it is."""

    name: str = ""
    player: str = ""
    playbook: str = ""
    game: str = ""

    def is_earlier_than(self, new: "_Owner") -> bool:
        if self.name:
            return fold(self.name) == fold(new.name)
        return bool(self.player) and fold(self.player) == fold(new.player)


def add_filled_form(
    folder: Folder, campaign: str, dropped_name: str, data: bytes, version: str
) -> Added:
    """Keeps the PDF beside the campaign, and lists it there. It is one step to undo.

    Last week's file for the same character or sheet is taken off the list, but not deleted.
    """
    with folder.lock:
        text, file = folder.read_at(campaign, version), folder.path(campaign)
        if not uploads.safe_name(dropped_name).endswith(".pdf"):
            raise refusal(f"{quote(dropped_name)} is not a PDF", "Drop a sheet that was filled in.")
        name = folder.place_for(dropped_name, data, campaign)
        written = PurePosixPath(name).name
        with uploads.on_disk(written, data) as copy:
            new = _from_pdf(copy)
        game = next((each.game for each in folder.files() if each.name == campaign), "")
        if game and slug(new.game) != slug(game):
            message = f"{written} is for the game {quote(new.game)}, not {quote(game)}"
            raise refusal(message, "Drop it on a campaign of that game.")
        key = "characters" if new.playbook else "sheets"
        listed = changes.value_at(text, (key,)) or []
        is_earlier = [x == written or _owner_of(x, file).is_earlier_than(new) for x in listed]
        index = is_earlier.index(True) if any(is_earlier) else len(listed)
        text = (changes.set_value if any(is_earlier) else changes.insert)(
            text, (key, index), written
        )
        files: Files = {name: (data, folder.version(name)), campaign: (text, version)}
        versions = folder.write_all(files, f"Add {written}")
        called = new.name or new.playbook
        return Added(FileText(text, versions[campaign]), key, index, called, any(is_earlier))


def _from_pdf(file: Path) -> _Owner:
    from generator.forms.reading import entry_of, read_form  # pikepdf is slow to import.

    form = read_form(file)
    identity = form.identity
    if not identity.playbook:
        return _Owner(identity.paper, game=identity.game)
    entry = entry_of(form)
    name, player = str(entry.get("character", "")), str(entry.get("player", ""))
    return _Owner(name, player, identity.playbook, identity.game)


def _owner_of(entry: object, campaign: Path) -> _Owner:
    if isinstance(entry, dict):
        return _Owner(
            str(entry.get("character") or entry.get("form", "")), str(entry.get("player", ""))
        )
    written, folder = str(entry), campaign.parent
    file = find_file(folder, written, folder) or in_an_output(written, folder)
    with suppress(KitbagError):
        if file and file.suffix.lower() == ".pdf":
            return _from_pdf(file)
        if file and (read := peek(file)):
            name = text_of(read.body, "character") or text_of(read.body, "form")
            return _Owner(name, text_of(read.body, "player"))
    return _Owner()
