"""Which papers an output folder holds, and which of them can be used again."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.documents import FONTS_FOLDER, Draft
from generator.pipeline.fingerprints import file_digest
from generator.pipeline.output import site
from generator.pipeline.output.ledger import (
    CALIBRATION,
    INDEX,
    MANIFEST,
    Note,
    Record,
    belongs_to,
    origin_path,
    origin_position,
    piece_path,
)
from generator.pipeline.output.transaction import Transaction
from generator.pipeline.printing.render import Job, Rendered
from generator.problems import Problem


def font_path(font: Path) -> str:
    return f"{FONTS_FOLDER}/{font.name}"


class OutputPapers:
    """The output folder's papers, as they will be once this build is committed."""

    def __init__(self, transaction: Transaction, keys: dict[str, str]) -> None:
        self._ledger = transaction.ledger
        self._records = self._ledger.records
        self._transaction = transaction
        self._out = transaction.out
        self._keys = keys
        self._warned: set[str] = set()
        self._withdrawn = 0

    def clashes(self, jobs: Iterable[Job], roots: Sequence[Path]) -> Iterator[Problem]:
        """An error for each job that would replace an earlier build's paper from another source."""
        hint = (
            "Rename one of them, build into another folder with --out, or replace it with --force."
        )
        for paper in (job.listing for job in jobs):
            record = self._records.get(paper.id)
            if not record or record.key == self._keys[paper.id]:
                continue
            earlier = origin_path(record.listing.origin, self._out)
            origin = origin_path(paper.origin, self._out)
            if not (
                paper.house_rules
                or record.listing.house_rules
                or not earlier.exists()
                or not record.is_there(self._out)
                or any(belongs_to(earlier, root) for root in (origin, *roots))
                or belongs_to(origin, earlier)
            ):
                file = self._out / paper.pdf
                message = f"'{paper.title}' would replace {file}, which was made from {earlier}"
                yield Problem(message, origin_position(origin), hint)

    def reuse(self, job: Job) -> bool:
        """Keeps a paper's files, if printing it again would give the same."""
        record = self._records.get(job.listing.id)
        if not record or record.key != self._keys[job.listing.id]:
            return False
        if not self._ledger.is_intact(record.files, self._out):
            return False
        self._records[job.listing.id] = replace(record, listing=job.listing)
        return True

    def with_fitted(self, job: Job) -> Job:
        """The job with its paper's last layout, if that had the same styles and options."""
        record, wanted = self._records.get(job.listing.id), job.listing.fitted
        path = record.files.get(wanted) if record else None
        if path and self._ledger.is_intact({wanted: path}, self._out):
            stored = (self._out / path).read_bytes()
            if stored.startswith(job.layout_key):
                fitted = stored.removeprefix(job.layout_key)
                return replace(job, draft=replace(job.draft, fitted=fitted))
        return job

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
            files=self._write(rendered.files) | self._take(rendered.waiting),
            fonts=tuple(font_path(font.path) for font in job.draft.fonts),
        )

    def at_risk(self, roots: Sequence[Path], nightly: bool) -> list[Record]:
        """The players' papers from these sources that this build would leave an old copy of."""
        records = []
        for paper, record in self._records.items():
            listing, origin = record.listing, origin_path(record.listing.origin, self._out)
            if listing.audience != "players" or listing.nightly != nightly:
                continue
            if paper not in self._keys:
                is_left = any(belongs_to(origin, root) for root in roots)
            else:
                # Players change their sheets every night, and may write anything on them.
                is_sheet = nightly and listing.kind == "playbook"
                is_outdated = not is_sheet and record.key != self._keys[paper]
                is_left = is_outdated and bool(self._changed(record))
            if is_left:
                records.append(record)
        return records

    def withdraw(self, record: Record, in_use: Collection[Path]) -> list[Problem]:
        """Removes a players' paper that shows a secret, and warns of any copy that must stay."""
        paper = record.listing
        used = [path for path in record.files.values() if (self._out / path).resolve() in in_use]
        kept = dict.fromkeys(used, "the campaign lists")
        kept |= dict.fromkeys(self._changed(record), "was changed outside Kitbag")
        self._warned.update(kept)
        hint = "Move it out of the players' folder, or delete it."
        problems = [
            Problem(
                f"kept {self._out / path}, which {why}, but it shows a secret",
                None,
                hint,
                "warning",
            )
            for path, why in kept.items()
        ]
        if paper.id not in self._keys and not used:
            del self._records[paper.id]
            self._withdrawn += 1
            message = (
                f"removed the players' copy of '{paper.title}': it showed what is now a secret"
            )
            hint = "If they still get this paper, a build without --only prints it afresh."
            problems.append(Problem(message, None, hint, "note"))
        return problems

    def _changed(self, record: Record) -> list[str]:
        """Its files that are there, and are not as Kitbag wrote them."""
        paths = dict.fromkeys((*record.files, *record.files.values()))
        found = ((path, file_digest(self._out / path)) for path in paths)
        return [path for path, sha in found if sha and sha != self._ledger.digests.get(path)]

    def remove_stale(self, roots: Sequence[Path]) -> int:
        """Returns how many papers this build removes. It also forgets those that were deleted."""
        removed = self._withdrawn
        for paper, record in list(self._records.items()):
            if paper in self._keys:
                continue
            origin = origin_path(record.listing.origin, self._out)
            if not record.is_there(self._out):
                del self._records[paper]
            elif not record.listing.nightly and any(belongs_to(origin, root) for root in roots):
                del self._records[paper]
                removed += 1
        return removed

    def commit(self, fonts: dict[str, bytes]) -> tuple[dict[str, str], list[str]]:
        """Returns the paths of the shared files, and the stale files that were spared."""
        records = sorted(self._records.values(), key=lambda record: record.order)
        prints = [record for _, record in sorted(self._ledger.prints.items())]
        described = {MANIFEST: site.manifest(records, prints), INDEX: site.index(records, prints)}
        shared = self._write(fonts | described)
        needed = {*shared.values(), CALIBRATION}
        for record in records:
            needed.update(record.files.values(), record.fonts)
        for each in prints:
            needed.update(each.files.values(), map(piece_path, each.pieces))
        # A file that a fresh one now stands beside is reported as that, and is not stale.
        displaced = {*shared, *(wanted for record in records for wanted in record.files)}
        displaced.update(wanted for each in prints for wanted in each.files)
        reported = displaced | self._warned
        spared = [p for p in self._transaction.remove_all_but(needed) if p not in reported]
        self._transaction.commit()
        return shared, spared

    def _write(self, files: dict[str, bytes]) -> dict[str, str]:
        return {wanted: self._transaction.write(wanted, data) for wanted, data in files.items()}

    def _take(self, waiting: dict[str, Path]) -> dict[str, str]:
        write = self._transaction.write
        places = {wanted: write(wanted, file.read_bytes()) for wanted, file in waiting.items()}
        for file in set(waiting.values()):
            file.unlink()
        return places


def _notes(problems: Sequence[Problem], draft: Draft) -> tuple[Note, ...] | None:
    """None when a problem points where a later build could not follow it."""
    indexes = {position: index for index, position in enumerate(draft.sources)}
    if any(problem.position and problem.position not in indexes for problem in problems):
        return None
    return tuple(
        Note(p.message, p.hint, p.severity, indexes[p.position] if p.position else None)
        for p in problems
    )
