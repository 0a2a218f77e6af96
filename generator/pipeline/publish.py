"""Prints what has changed, and merges it into the output folder."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from generator.pipeline import site
from generator.pipeline.fingerprints import digest, draft_key
from generator.pipeline.folder import opened
from generator.pipeline.ledger import Ledger
from generator.pipeline.render import Job, Rendered, render
from generator.pipeline.results import Progress, Result, distinct, raise_if_failed
from generator.pipeline.settings import Settings
from generator.pipeline.shelf import Shelf, font_path
from generator.pipeline.workers import Workers
from generator.problems import KitbagError, Problem


def publish(
    jobs: Sequence[Job],
    settings: Settings,
    workers: Workers,
    progress: Progress,
    problems: Iterable[Problem] = (),
    roots: Sequence[Path] = (),
) -> tuple[Result, Ledger]:
    """Raises KitbagError, with the folder as it was, unless every paper can be written.

    `problems` are those found so far. Papers from under `roots` that are not among the jobs
    are stale; with `--only`, or without roots, nothing is.
    """
    problems = list(problems)
    raise_if_failed(problems, settings.strict)
    fonts = _read_fonts(jobs)
    font_digests = {path: digest(data) for path, data in fonts.items()}
    keys = {job.listing.id: draft_key(job.draft, font_digests, job.png) for job in jobs}
    roots = [root.resolve() for root in roots]

    with opened(settings.out, progress) as (ledger, transaction):
        shelf = Shelf(ledger.records, transaction, keys)
        if not settings.force:
            problems += shelf.clashes(jobs, roots)
            raise_if_failed(problems, settings.strict)
        due = [job for job in jobs if settings.force or not shelf.reuse(job)]
        found = _print(due, shelf, workers, progress)
        for job in jobs:
            paper = job.listing.id
            problems += found[paper] if paper in found else shelf.notes(job)
        raise_if_failed(problems, settings.strict)

        removed = shelf.remove_stale(() if settings.only else roots)
        for path, data in fonts.items():
            shelf.write(font_path(path), data)
        ledger, index = shelf.commit()

    records = sorted((ledger.records[paper] for paper in keys), key=lambda record: record.order)
    documents = tuple(record.document(settings.out) for record in records)
    notes = distinct([*problems, *shelf.kept()])
    return Result(settings.out / index, documents, notes, len(due), removed), ledger


def _print(
    jobs: Sequence[Job], shelf: Shelf, workers: Workers, progress: Progress
) -> dict[str, tuple[Problem, ...]]:
    """Returns each paper's problems."""
    found: dict[str, tuple[Problem, ...]] = {}
    if not jobs:
        return found
    progress.printing(0, len(jobs), "")
    # With the biggest first, no worker is left alone with a long paper at the end.
    biggest_first = sorted(jobs, key=lambda job: -job.draft.body.count("<"))
    with closing(workers.map(render, biggest_first)) as answers:
        for job, answer in answers:
            found[job.listing.id] = answer.problems
            if isinstance(answer, Rendered):
                shelf.add(job, answer)
            progress.printing(len(found), len(jobs), job.listing.title)
    return found


def _read_fonts(jobs: Sequence[Job]) -> dict[Path, bytes]:
    paths = {font.path for job in jobs for font in job.draft.fonts}
    try:
        return {path: path.read_bytes() for path in sorted({*paths, *site.fonts()})}
    except OSError as error:
        raise KitbagError(Problem(f"cannot read {error.filename}: {error.strerror}")) from None
