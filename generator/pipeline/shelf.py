"""Which papers an output folder holds, and which of them can be used again."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generator.documents import FONTS_FOLDER, Draft
from generator.pipeline import site
from generator.pipeline.clashes import clash_with
from generator.pipeline.ledger import Ledger, Note, Record, origin_path
from generator.pipeline.render import Job, Rendered
from generator.pipeline.transaction import Transaction
from generator.problems import Problem


def font_path(font: Path) -> str:
    return f"{FONTS_FOLDER}/{font.name}"


class Shelf:
    """The output folder's papers, as they will be once this build is committed."""

    def __init__(
        self, records: dict[str, Record], transaction: Transaction, keys: dict[str, str]
    ) -> None:
        self._records = dict(records)
        self._transaction = transaction
        self._out = transaction.out
        self._keys = keys
        self._places: dict[str, str] = {}
        self._spared: list[str] = []

    def clashes(self, jobs: Iterable[Job], roots: Sequence[Path]) -> list[Problem]:
        return [
            problem
            for job in jobs
            if (record := self._records.get(job.listing.id))
            and record.key != self._keys[job.listing.id]
            for problem in clash_with(job.listing, record, self._out, roots)
        ]

    def reuse(self, job: Job) -> bool:
        """Keeps a paper's files, if printing it again would give the same."""
        record = self._records.get(job.listing.id)
        if not record or record.key != self._keys[job.listing.id]:
            return False
        for wanted, path in record.files.items():
            way_is_clear = path != wanted and not os.path.lexists(self._out / wanted)
            if way_is_clear or not self._transaction.is_intact(path):
                return False
        self._records[job.listing.id] = replace(record, listing=job.listing)
        self._places |= record.files
        return True

    def notes(self, job: Job) -> list[Problem]:
        """A reused paper's problems, at the lines where their causes are now."""
        sources = job.draft.sources
        return [
            Problem(n.message, None if n.source is None else sources[n.source], n.hint, n.severity)
            for n in self._records[job.listing.id].notes
        ]

    def add(self, job: Job, rendered: Rendered) -> None:
        notes = _notes(rendered.problems, job.draft)
        self._records[job.listing.id] = Record(
            listing=job.listing,
            key="" if notes is None else self._keys[job.listing.id],
            facts=rendered.facts,
            notes=notes or (),
            files={wanted: self.write(wanted, data) for wanted, data in rendered.files.items()},
            fonts=tuple(font_path(font.path) for font in job.draft.fonts),
        )

    def write(self, wanted: str, data: bytes) -> str:
        self._places[wanted] = self._transaction.write(wanted, data)
        return self._places[wanted]

    def remove_stale(self, roots: Sequence[Path]) -> int:
        """Also forgets the papers whose PDF the user has deleted."""
        removed = 0
        for paper, record in list(self._records.items()):
            if paper in self._keys:
                continue
            origin = origin_path(record.listing.origin, self._out)
            if not (self._out / record.files[record.listing.pdf]).exists():
                del self._records[paper]
            elif any(origin.is_relative_to(root) for root in roots):
                del self._records[paper]
                removed += 1
        return removed

    def commit(self) -> tuple[Ledger, str]:
        """Returns the new ledger, and where the index is."""
        records = sorted(self._records.values(), key=lambda record: record.order)
        self.write("manifest.json", site.manifest(records))
        index = self.write("index.html", site.index(records))
        needed = set(self._places.values())
        for record in records:
            needed.update(record.files.values(), record.fonts)
        self._spared = self._transaction.remove_all_but(needed)
        ledger = Ledger(self._records, self._transaction.digests)
        self._transaction.commit(ledger)
        return ledger, index

    def kept(self) -> list[Problem]:
        """A note for each file that the build left alone."""
        hints = dict.fromkeys(
            self._spared, "It is no longer part of the kit. Delete it when you have done with it."
        )
        for wanted, path in sorted(self._places.items()):
            if path != wanted:
                hints[wanted] = f"The fresh version is beside it, as {Path(path).name}."
        return [
            Problem(f"kept {self._out / path}: it was changed outside Kitbag", None, hint, "note")
            for path, hint in hints.items()
        ]


def _notes(problems: Sequence[Problem], draft: Draft) -> tuple[Note, ...] | None:
    """None when a problem points where a later build could not follow it."""
    indexes = {position: index for index, position in enumerate(draft.sources)}
    if any(problem.position and problem.position not in indexes for problem in problems):
        return None
    return tuple(
        Note(p.message, p.hint, p.severity, indexes[p.position] if p.position else None)
        for p in problems
    )
