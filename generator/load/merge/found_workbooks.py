"""Passes by the workbooks in a folder that are not decks: people keep all sorts there."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.load.find.sources import csv_beside
from generator.load.merge.overlay import name_of
from generator.load.nodes import items_under
from generator.load.parse.files import File, paper_of
from generator.load.parse.spreadsheets.reading import read_spreadsheet
from generator.load.report import GivenUpError, Report
from generator.model.file_kinds import KINDS, PAPER_LISTS
from generator.names import slug
from generator.problems import Position


class FoundWorkbooks:
    """The workbooks that lie in a source folder, and that nothing names."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._held: dict[Path, Report] = {}
        """What was found in each, which matters only if it is built."""

    def read(self, path: Path, bound: Path) -> File | None:
        if twin := csv_beside(path):
            self._pass_by(path, f"{twin.name} lies beside it")
            return None
        held, file = Report(), None
        with suppress(GivenUpError):
            sheet = read_spreadsheet(path, bound, held)
            if sheet and (sheet.has_usual_headings or sheet.is_random_table):
                file = paper_of(sheet, held)
                if sheet.is_random_table and any(p.severity == "error" for p in held.problems):
                    file = None
        if file:
            self._held[path] = held
        else:
            errors = (each.message for each in held.problems if each.severity == "error")
            self._pass_by(path, next(errors, "it has no heading such as Name, Title or Text"))
        return file

    def settle(self, files: list[File]) -> list[File]:
        """One game's files, without any workbook whose name another of its papers has."""
        names = {n: f for f in files if f.path not in self._held for n in _paper_names(f)}
        kept = []
        for file in files:
            if held := self._held.get(file.path):
                other = names.setdefault(next(_paper_names(file)), file)
                if other is not file:
                    self._pass_by(file.path, f"{other.path.name} has a {file.kind} of its name")
                    continue
                self._report.extend(held.problems)
            kept.append(file)
        return kept

    def _pass_by(self, path: Path, reason: str) -> None:
        hint = "To build it, name it as a source, or in a deck's `cards`."
        self._report.note(Position(path), f"this workbook is passed by: {reason}", hint)


def _paper_names(file: File) -> Iterator[tuple[str, str]]:
    for kind in ("deck", "sheet"):
        papers = [file.body] if file.kind == kind else items_under(file.body, PAPER_LISTS[kind])
        yield from ((kind, slug(name_of(paper, KINDS[kind]))) for paper in papers)
