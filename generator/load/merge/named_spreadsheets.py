"""Puts a spreadsheet's cards where a deck's `cards` or one of a game's `lists` names it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeGuard

from generator.load.find.named_files import Bounds, find_file, named_file
from generator.load.nodes import Items, Node, Pair, Pairs, Scalar, items_of, pair_of
from generator.load.parse.files import File
from generator.load.parse.spreadsheets.cards import CARD_KEYS
from generator.load.parse.spreadsheets.reading import Spreadsheet, read_spreadsheet
from generator.load.report import Report
from generator.names import fold, key_name
from generator.resources import SPREADSHEET_SUFFIXES
from generator.wording import quote, suggest


@dataclass
class NamedSpreadsheets:
    bounds: Bounds
    report: Report
    named_by: dict[Path, list[Path]] = field(default_factory=dict)
    """For each spreadsheet, the files that take their cards from it."""

    def filled_in(self, file: File, bound: Path) -> File:
        """This comes before merging, so that house rules can change a card by its name."""
        if file.kind == "deck":
            return replace(file, body=self._deck(file.body, bound))
        if file.kind not in (None, "extends"):
            return file
        pairs: list[Pair] = []
        for key, value in file.body.pairs:
            if key_name(key.text) == "decks" and not isinstance(value, Scalar):
                decks = (
                    self._deck(d, bound) if isinstance(d, Pairs) else d for d in items_of(value)
                )
                value = Items(*value.place, list(decks))
            elif key_name(key.text) == "lists" and isinstance(value, Pairs):
                lists = [(name, self._cards(each, bound)[0]) for name, each in value.pairs]
                value = replace(value, pairs=lists)
            pairs.append((key, value))
        return replace(file, body=replace(file.body, pairs=pairs))

    def _deck(self, deck: Pairs, bound: Path) -> Pairs:
        cards, named, hide = (pair_of(deck, word) for word in ("cards", "worksheet", "hide"))
        worksheet = named[1] if named and isinstance(named[1], Scalar) and named[1].text else None
        if worksheet and not (cards and any(map(_names_spreadsheet, items_of(cards[1])))):
            hint = "Name one, as in `cards: wares.xlsx`."
            self.report.error(worksheet, "`worksheet` needs a workbook in `cards`", hint)
        columns = pair_of(deck, "columns")
        said = columns[1].pairs if columns and isinstance(columns[1], Pairs) else []
        uses = {fold(heading.text): fold(getattr(use, "text", "")) for heading, use in said}
        filled, sheets = self._cards(cards[1], bound, worksheet, uses) if cards else (deck, [])
        self._check_columns(said, sheets)
        if not cards:
            return deck
        changed = {id(cards): filled}
        if hide and sheets:
            changed[id(hide)] = Items(*hide[1].place, _names_to_check(hide[1], sheets))
        if (layout := pair_of(deck, "layout")) and isinstance(layout[1], Pairs) and sheets:
            slots = [(slot, _slot_to_check(names, sheets)) for slot, names in layout[1].pairs]
            changed[id(layout)] = replace(layout[1], pairs=slots)
        return replace(deck, pairs=[(p[0], changed.get(id(p), p[1])) for p in deck.pairs])

    def _check_columns(self, said: list[Pair], sheets: list[Spreadsheet | None]) -> None:
        """A secret column whose heading was changed would otherwise print for players."""
        if not all(sheets):
            return
        known = [c.label for sheet in sheets if sheet for t in sheet.tables for c in t.columns]
        taken: dict[str, str] = {}
        for heading, use in said:
            key = fold(getattr(use, "text", ""))
            if fold(heading.text) not in map(fold, known):
                advice = "`columns` is about the spreadsheet that `cards` names."
                message = f"this deck has no column called {quote(heading.text)}"
                self.report.error(heading, message, suggest(heading.text, known, advice))
            elif key in CARD_KEYS and taken.setdefault(key, heading.text) != heading.text:
                message = f"{quote(taken[key])} is the {key} already"
                self.report.error(use, message, "Make one of the two a `fact`.")

    def _cards(
        self,
        written: Node,
        bound: Path,
        worksheet: Scalar | None = None,
        uses: dict[str, str] | None = None,
    ) -> tuple[Node, list[Spreadsheet | None]]:
        """The cards, and each spreadsheet that was named, or None if it could not be read."""
        cards: list[Node] = []
        sheets = []
        for name in items_of(written):
            # One card among others may be called passwords.csv.
            if not _names_spreadsheet(name) or not (
                name is written or find_file(name.file.parent, name.text, bound)
            ):
                cards.append(name)
                continue
            path = named_file(name, "spreadsheet", {name.file: bound}, self.report)
            if path:
                self.named_by.setdefault(path, []).append(name.file)
                self.bounds.setdefault(path, bound)
            sheet = read_spreadsheet(path, bound, self.report, worksheet) if path else None
            sheet = sheet and replace(sheet, uses=uses or {})
            sheets.append(sheet)
            # Its name stands in for the cards, or an empty deck would be a second mistake.
            cards += sheet.cards(self.report) if sheet else [name]
        return Items(*written.place, cards) if sheets else written, sheets


def _names_to_check(hide: Node, sheets: list[Spreadsheet | None]) -> list[Node]:
    """It is no mistake to name a column that gives no card a fact, such as an empty one."""
    if not all(sheets):
        return []
    tables = [table for sheet in sheets if sheet for table in sheet.tables]
    columns = [(fold(c.label), bool(table.values(c))) for table in tables for c in table.columns]
    empty = {label for label, _ in columns} - {label for label, is_used in columns if is_used}
    return [name for name in items_of(hide) if fold(getattr(name, "text", "")) not in empty]


def _slot_to_check(written: Node, sheets: list[Spreadsheet | None]) -> Node:
    names = _names_to_check(written, sheets)
    if isinstance(written, Items):
        return Items(*written.place, names)
    return written if names else Scalar(*written.place, "")


def _names_spreadsheet(node: Node) -> TypeGuard[Scalar]:
    return isinstance(node, Scalar) and node.text.lower().endswith(SPREADSHEET_SUFFIXES)
