"""A deck's spreadsheet: what its columns are, where each goes, and sending one elsewhere."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from generator.authoring import changes, uploads
from generator.authoring.folder import Files, FileText, Folder
from generator.load.find.named_files import find_file, named_file
from generator.load.merge.game_finder import GameFinder
from generator.load.nodes import Scalar
from generator.load.parse.spreadsheets.cards import CARD_KEYS, FACT, SECRET
from generator.load.parse.spreadsheets.reading import Spreadsheet, read_spreadsheet, worksheet_names
from generator.load.report import GivenUpError, Report
from generator.names import fold
from generator.problems import KitbagError, refusal
from generator.resources import SPREADSHEET_SUFFIXES
from generator.wording import quote

HIDDEN = "hidden"
SLOTS = ("top_left", "top_right", "art", "banner", "aside", "stats", "foot")
PLACES = {
    "title": "Title",
    "subtitle": "Line under the title",
    "text": "Text",
    "picture": "Picture",
    "back": "Back",
    "count": "Number of copies",
    FACT: "With its heading",
    "top_left": "Top left corner",
    "top_right": "Top right corner",
    "art": "Large icon",
    "banner": "Banner",
    "aside": "Italics under the text",
    "stats": "Row of stats",
    "foot": "Foot",
    SECRET: "For the GM alone",
    HIDDEN: "Not printed",
}
"""Where a column can go, and what to call that."""
MOST_SAMPLES = 3
_COPY_NUMBER = re.compile(r"(?:-\d+| ?\(\d+\))$")


@dataclass(frozen=True)
class DeckColumn:
    heading: str
    samples: tuple[str, ...]
    place: str
    """One of PLACES. In a deck with no `layout`, Kitbag chooses a place for each `fact`."""
    fixed: str = ""
    """Why it cannot be sent elsewhere, if so."""


def columns_of(folder: Folder, deck: str, text: str | None = None) -> list[DeckColumn]:
    """The columns of the spreadsheets that a deck's file names, if it names any."""
    data = changes.spelt_out(folder.read(deck).text if text is None else text)
    return _columns(folder.path(deck), data)


def worksheets_of(folder: Folder, deck: str, text: str) -> list[str]:
    """Those of the workbook that a deck's file names, if it names one."""
    here, names = folder.path(deck).parent, _spreadsheet_names(changes.spelt_out(text))
    files = (find_file(here, name, folder.root) for name in names)
    return [name for file in files if file for name in worksheet_names(file)]


def send_column(folder: Folder, deck: str, heading: str, place: str, version: str) -> FileText:
    """Changes the deck, never the spreadsheet. A column that held that place becomes a fact."""
    file = folder.path(deck)

    def edit(text: str) -> str:
        columns = _columns(file, changes.spelt_out(text))
        column = next((each for each in columns if fold(each.heading) == fold(heading)), None)
        if not column or place not in PLACES:
            raise refusal(f"there is no column {quote(heading)} to send to {quote(place)}")
        if column.place == place:
            return text
        if column.fixed:
            raise refusal(f"{quote(heading)} is {column.fixed}", "Change the spreadsheet itself.")
        return _sent(file, text, column.heading, place, columns)

    return folder.change(deck, edit, version, f"Move the column {quote(heading)}")


def use_spreadsheet(
    folder: Folder, deck: str, dropped_name: str, data: bytes, version: str
) -> FileText:
    """Keeps a dropped spreadsheet beside a deck, whose cards it then holds. One step to undo.

    Whatever the deck says about columns or facts that this spreadsheet lacks is removed. The
    spreadsheet before would now print as a deck of its own, so it is deleted if this is a new
    version of it, or if the deck kept any of it from the players.
    """
    with folder.lock:
        text = folder.read_at(deck, version)
        if not uploads.safe_name(dropped_name).endswith(SPREADSHEET_SUFFIXES):
            raise refusal(f"{quote(dropped_name)} is not a spreadsheet", "Use CSV, .xlsx or .ods.")
        name = folder.place_for(dropped_name, data, deck)
        written, old = PurePosixPath(name).name, changes.spelt_out(text)
        text = changes.set_value(text, ("cards",), written)
        with uploads.on_disk(written, data) as copy:
            here = copy.with_name("deck.yaml")
            try:
                _columns(here, {"cards": [{"title": written}], "worksheet": old.get("worksheet")})
            except KitbagError:
                text = changes.remove(text, ("worksheet",))
            columns = _columns(here, changes.spelt_out(text))
        known = {fold(each.heading) for each in columns}
        for heading in _mapping(old, "columns"):
            if fold(heading) not in known:
                text = changes.prune(text, ("columns", heading))
        facts = {fold(each.heading) for each in columns if each.place not in CARD_KEYS}
        for gone in _facts_named(old) - facts if not old.get("from") else ():
            text = _uncoloured(_unplaced(text, gone), gone)
        files: Files = {name: (data, folder.version(name)), deck: (text, version)}
        outdated = list(_outdated(folder, deck, old, name))
        versions = folder.write_all(files, f"Take cards from {written}", deleted=outdated)
        return FileText(text, versions[deck])


def _outdated(folder: Folder, deck: str, old: dict[str, Any], new: str) -> Iterator[str]:
    uses = map(str, _mapping(old, "columns").values())
    has_secrets = SECRET in map(fold, (*uses, str(old.get("audience")))) or old.get("hide")
    others = [x.name for x in folder.files() if x.name != deck and x.kind != "spreadsheet"]
    for written in _spreadsheet_names(old):
        with suppress(KitbagError):
            path = find_file(folder.path(deck).parent, written, folder.root)
            if not path or (name := folder.name_of(path)) == new or not folder.is_writable(name):
                continue
            is_earlier = _COPY_NUMBER.sub("", fold(path.stem)) == _COPY_NUMBER.sub(
                "", fold(Path(new).stem)
            )
            is_used = any(fold(path.name) in fold(folder.read(each).text) for each in others)
            if (is_earlier or has_secrets) and not is_used:
                yield name


def _spreadsheet_names(deck: dict[str, Any]) -> list[str]:
    cards = (x for x in deck.get("cards") or () if isinstance(x, dict) and len(x) == 1)
    titles = (str(card.get("title", "")) for card in cards)
    return [title for title in titles if title.lower().endswith(SPREADSHEET_SUFFIXES)]


def _columns(file: Path, deck: dict[str, Any]) -> list[DeckColumn]:
    uses = {fold(k): fold(x) for k, x in _mapping(deck, "columns").items() if isinstance(x, str)}
    places = {fold(name): slot for slot, name, _ in _placed(deck)}
    found: dict[str, DeckColumn] = {}
    for sheet in _spreadsheets(file, deck):
        sheet.uses = uses
        for table in sheet.tables:
            taken = {column: key for key, column in sheet.keys_of(table).items()}
            for column in table.columns:
                values, label = table.values(column), fold(column.label)
                place = taken.get(column) or places.get(label, FACT)
                if column.is_secret and place != HIDDEN:
                    place = SECRET
                fixed = "" if values else "empty"
                if column.skipped:
                    why = "hidden" if column.skipped == "hidden" else "marked with # or _"
                    place, fixed = HIDDEN, f"{why} in the spreadsheet"
                samples = tuple(dict.fromkeys(values))[:MOST_SAMPLES]
                found.setdefault(label, DeckColumn(column.label, samples, place, fixed))
    return list(found.values())


def _spreadsheets(file: Path, deck: dict[str, Any]) -> list[Spreadsheet]:
    bound = GameFinder([]).home_of(file) or file.parent
    worksheet = deck.get("worksheet")
    wanted = Scalar(file, 1, 1, worksheet) if worksheet and isinstance(worksheet, str) else None
    report, sheets = Report(), []
    with suppress(GivenUpError):
        for name in _spreadsheet_names(deck):
            path = named_file(Scalar(file, 1, 1, name), "spreadsheet", {file: bound}, report)
            sheets.append(read_spreadsheet(path, bound, report, wanted) if path else None)
    if not any(sheets) and (errors := [x for x in report.problems if x.severity == "error"]):
        raise KitbagError(errors)
    return [sheet for sheet in sheets if sheet]


def _sent(file: Path, text: str, heading: str, place: str, before: list[DeckColumn]) -> str:
    text = _unplaced(text, heading)
    was = next(each.place for each in before if each.heading == heading)
    if place not in (FACT, *SLOTS):
        text = _uncoloured(text, heading)
    if place == HIDDEN:
        text = _appended(text, ("hide",), heading)
    elif place == "stats":
        text = _appended(text, ("layout", "stats"), heading)
    elif place in SLOTS:
        text = changes.set_value(text, ("layout", place), heading)
    # A hidden column keeps its secrecy, in case it is shown again by hand.
    if place != HIDDEN or was != SECRET:
        text = changes.prune(text, ("columns", heading))
    wanted = {x.heading: FACT if x.place == place in CARD_KEYS else x.place for x in before}
    for other in before:
        if other.place == place and place in CARD_KEYS:
            text = changes.prune(text, ("columns", other.heading))
    wanted[heading] = place
    # Kitbag's guess at one column depends on the others, so each that would shift is pinned.
    for _ in before:
        now = {each.heading: each.place for each in _columns(file, changes.spelt_out(text))}
        astray = [name for name in (heading, *now) if _use(now[name]) != _use(wanted[name])]
        if not astray:
            break
        text = changes.set_value(text, ("columns", astray[0]), _use(wanted[astray[0]]))
    return text


def _use(place: str) -> str:
    return place if place in (*CARD_KEYS, SECRET) else FACT


def _mapping(deck: dict[str, Any], word: str) -> dict[str, Any]:
    value = deck.get(word)
    return value if isinstance(value, dict) else {}


def _placed(deck: dict[str, Any]) -> list[tuple[str, str, changes.Keys]]:
    """Each fact that `layout` or `hide` names: its place, its name, and where that is written."""
    lists = [(slot, x, ("layout", slot)) for slot, x in _mapping(deck, "layout").items()]
    found: list[tuple[str, str, changes.Keys]] = []
    for place, names, keys in (*lists, (HIDDEN, deck.get("hide"), ("hide",))):
        if isinstance(names, list):
            found += ((place, str(name), (*keys, n)) for n, name in enumerate(names))
        elif names:
            found.append((place, str(names), keys))
    return found


def _facts_named(deck: dict[str, Any]) -> set[str]:
    names = [name for _, name, _ in _placed(deck)] + [str(_mapping(deck, "colour").get("by", ""))]
    return set(map(fold, filter(None, names)))


def _unplaced(text: str, heading: str) -> str:
    for _, name, keys in reversed(_placed(changes.spelt_out(text))):
        if fold(name) == fold(heading):
            text = changes.prune(text, keys)
    return text


def _uncoloured(text: str, heading: str) -> str:
    by = str(_mapping(changes.spelt_out(text), "colour").get("by", ""))
    return changes.remove(text, ("colour",)) if fold(by) == fold(heading) else text


def _appended(text: str, keys: changes.Keys, name: str) -> str:
    return changes.insert(text, (*keys, len(changes.value_at(text, keys) or ())), name)
