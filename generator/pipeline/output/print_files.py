"""Which print files an output folder holds, and where their pages come from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.digests import digest
from generator.pipeline.known_drafts import Task
from generator.pipeline.output.ledger import (
    Facts,
    PrintRecord,
    Version,
    belongs_to,
    origin_path,
    piece_path,
)
from generator.pipeline.output.transaction import Transaction
from generator.pipeline.printing.render import Job, Rendered
from generator.problems import Problem


@dataclass(frozen=True)
class Pages:
    """One paper's place in a print file."""

    job: Task
    copies: int = 1
    shares_sheets: bool = False


@dataclass(frozen=True)
class PrintJob:
    record: PrintRecord
    """All that is known before printing: it has no key, files or counts of pages yet."""
    contents: tuple[tuple[Pages, ...], ...]
    """Of each of its versions."""

    @property
    def jobs(self) -> Iterator[Task]:
        return (pages.job for version in self.contents for pages in version)


class OutputPrints:
    """The folder's print files, as they will be once this build is committed.

    Pages are known by their draft's key. They come from a paper that has that key, or else are
    a piece: printed for print files alone, and kept among the bookkeeping.
    """

    def __init__(self, transaction: Transaction, keys: Mapping[str, str]) -> None:
        self._transaction, self._keys = transaction, keys
        self._ledger, self._out = transaction.ledger, transaction.out
        self._made: list[str] = []
        self._pieces: dict[str, Facts] = {}
        self._joined: dict[str, tuple[tuple[Version, ...], dict[str, str], dict[str, Facts]]] = {}

    def is_whole(self, job: PrintJob) -> bool:
        """Whether joining it again would give the files that are there."""
        old = self._ledger.prints.get(job.record.id)
        if old is None or old.key != self._key(job):
            return False
        return self._ledger.is_intact(old.files, self._out)

    def missing(self, due: Sequence[PrintJob], papers: Sequence[Task], force: bool) -> list[Job]:
        """The pieces to print for these, besides this build's papers."""
        coming = {self._keys[job.listing.id] for job in papers}
        wanted = {self._keys[job.listing.id]: job for each in due for job in each.jobs}
        return [
            Job(job.listing, replace(job.draft, form=None))
            for key, job in wanted.items()
            if key not in coming and (force or not self._find(key))
        ]

    def add_piece(self, job: Job, rendered: Rendered) -> None:
        key = self._keys[job.listing.id]
        self._transaction.write(piece_path(key), rendered.files[job.listing.pdf])
        self._pieces[key] = rendered.facts

    def join(self, job: PrintJob, papers: Sequence[Task]) -> None:
        """Call it once the pages are printed, and `add` once all papers are."""
        from generator.pipeline.printing.joining import Source, join

        built = {self._keys[each.listing.id]: each.listing for each in papers}
        versions, files, pieces = [], {}, {}
        for version, contents in zip(job.record.versions, job.contents, strict=True):
            sources = []
            for pages in contents:
                key, title = self._keys[pages.job.listing.id], pages.job.listing.title
                if key in built:
                    record = self._ledger.records[built[key].id]
                    path, facts = record.files[record.listing.pdf], record.facts
                else:
                    found = self._find(key)
                    assert found, "it was printed if it was missing"
                    path, facts = found
                if path == piece_path(key):
                    pieces[key] = facts
                pdf = self._transaction.read(path)
                sources.append(Source(title, pdf, facts, pages.copies, pages.shares_sheets))
            pdf, count = join(version.title, sources, version.duplex)
            versions.append(replace(version, pages=count))
            files[version.pdf] = self._transaction.write(version.pdf, pdf)
        self._joined[job.record.id] = tuple(versions), files, pieces

    def add(self, job: PrintJob) -> None:
        """Keeps the files that are there, unless it has been joined."""
        if job.record.id in self._joined:
            self._record(job, *self._joined[job.record.id])
        else:
            old = self._ledger.prints[job.record.id]
            self._record(job, old.versions, old.files, old.pieces)

    def _record(
        self,
        job: PrintJob,
        versions: tuple[Version, ...],
        files: dict[str, str],
        pieces: dict[str, Facts],
    ) -> None:
        made_from = {paper: self._ledger.records[paper].key for paper in job.record.made_from}
        self._ledger.prints[job.record.id] = replace(
            job.record,
            key=self._key(job),
            versions=versions,
            files=files,
            made_from=made_from,
            pieces=pieces,
        )
        self._made.append(job.record.id)

    def _key(self, job: PrintJob) -> str:
        contents = [
            [(self._keys[p.job.listing.id], p.copies, p.shares_sheets) for p in version]
            for version in job.contents
        ]
        return digest(repr((job.record.versions, contents)).encode())

    def _find(self, key: str) -> tuple[str, Facts] | None:
        path = piece_path(key)
        if key in self._pieces:
            return path, self._pieces[key]
        found = [(path, r.pieces[key]) for r in self._ledger.prints.values() if key in r.pieces]
        papers = (record for record in self._ledger.records.values() if record.key == key)
        found += ((record.files[record.listing.pdf], record.facts) for record in papers)
        return next((each for each in found if self._transaction.holds(each[0])), None)

    def remove_stale(self, roots: Sequence[Path]) -> list[Problem]:
        """An old print file would be printed with full trust, so one that is outdated goes."""
        notes = []
        for name, record in list(self._ledger.prints.items()):
            if name in self._made:
                continue
            origin = origin_path(record.origin, self._out)
            is_dropped = record.kind != "night" and any(belongs_to(origin, root) for root in roots)
            papers = ((self._ledger.records.get(p), key) for p, key in record.made_from.items())
            is_outdated = any(not paper or paper.key != key for paper, key in papers)
            if is_dropped or is_outdated or not record.is_there(self._out):
                del self._ledger.prints[name]
                if not is_dropped and record.is_there(self._out):
                    notes.append(_removed(record))
        return notes


def clashes(prints: Iterable[PrintJob], papers: Iterable[Task]) -> Iterator[Problem]:
    """An error for each print file that has the name of a paper or of another."""
    taken = {job.listing.pdf.casefold(): job.listing.title for job in papers}
    for record in (job.record for job in prints):
        for version in record.versions:
            if other := taken.get(version.pdf.casefold()):
                message = f"'{version.title}' would be written to {version.pdf}, as would '{other}'"
                yield Problem(message, hint="Rename one of them.")
            taken[version.pdf.casefold()] = version.title


def _removed(record: PrintRecord) -> Problem:
    command = "`night` without --only" if record.kind == "night" else "A build of the whole game"
    message = f"removed the print file '{record.title}', since its papers have changed"
    return Problem(message, None, f"{command} makes it afresh.", "note")
