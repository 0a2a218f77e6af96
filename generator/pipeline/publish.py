"""Prints what has changed, and merges it into the output folder."""

from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from pathlib import Path

from generator.digests import digest
from generator.html.draft import Drafter
from generator.papers.calibration import calibration
from generator.pdf.limits import design_error
from generator.pipeline.drafting import Drafted
from generator.pipeline.exposure import exposed_papers
from generator.pipeline.fingerprints import draft_key, layout_key
from generator.pipeline.known_drafts import Task
from generator.pipeline.output import site
from generator.pipeline.output.ledger import CALIBRATION
from generator.pipeline.output.papers import OutputPapers, font_path
from generator.pipeline.output.print_files import OutputPrints, PrintJob, clashes
from generator.pipeline.output.transaction import opened
from generator.pipeline.printing.engine import press
from generator.pipeline.printing.render import Job, Rendered, render
from generator.pipeline.printing.workers import Workers
from generator.pipeline.results import Outcome, Progress, distinct, raise_if_failed
from generator.pipeline.settings import Settings
from generator.problems import KitbagError, Problem
from generator.worker_limits import OverLimitError


def publish(
    drafted: Drafted,
    settings: Settings,
    workers: Workers,
    progress: Progress,
    roots: Sequence[Path] = (),
    in_use: Collection[Path] = (),
    prints: Sequence[PrintJob] = (),
) -> Outcome:
    """Raises KitbagError, with the folder as it was, unless every paper can be written.

    Papers from under `roots` that were not drafted are stale. With `--only` they stay, unless
    they show a secret to the players. The files `in_use` always stay.
    """
    jobs, problems = drafted.jobs, [*drafted.problems, *clashes(prints, drafted.jobs)]
    raise_if_failed(problems, settings.strict)
    every = {job.listing.id: job for job in (*jobs, *(j for each in prints for j in each.jobs))}
    fonts = _read_fonts(list(every.values()))
    font_digests = {path: digest(data) for path, data in fonts.items()}
    all_keys = {
        name: draft_key(job.summary, font_digests, settings.png) for name, job in every.items()
    }
    keys = {job.listing.id: all_keys[job.listing.id] for job in jobs}
    problems += _fonts_of_one_name(font_digests)
    roots = [root.resolve() for root in roots]

    with opened(settings.out, progress) as transaction:
        papers, print_files = OutputPapers(transaction, keys), OutputPrints(transaction, all_keys)
        if not settings.force:
            problems += papers.clashes(jobs, roots)
            raise_if_failed(problems, settings.strict)
        at_risk = papers.at_risk(roots, nightly=any(job.listing.nightly for job in jobs))
        exposed = exposed_papers(at_risk, drafted.planned, transaction.ledger, settings, workers)
        withdrawn = [each for record in list(exposed) for each in papers.withdraw(record, in_use)]
        raise_if_failed((p for p in withdrawn if p.severity == "warning"), settings.strict)
        due = [
            Job(
                x.listing,
                x.draft,
                settings.png,
                layout_key(x.draft, font_digests),
                transaction.staging,
            )
            for x in jobs
            if settings.force or not papers.reuse(x)
        ]
        if not settings.force:
            due = [papers.with_fitted(job) for job in due]
        to_join = [each for each in prints if settings.force or not print_files.is_whole(each)]
        pieces = print_files.missing(to_join, jobs, settings.force)
        unprinted = {job.listing.id: all_keys[job.listing.id] for job in (*due, *pieces)}

        def join_those_ready() -> None:
            """While the workers print the rest."""
            waiting = set(unprinted.values())
            for each in to_join[:]:
                if waiting.isdisjoint(all_keys[job.listing.id] for job in each.jobs):
                    to_join.remove(each)
                    print_files.join(each, jobs)

        def add(job: Job, rendered: Rendered) -> None:
            (papers.add if job.listing.id in keys else print_files.add_piece)(job, rendered)
            del unprinted[job.listing.id]
            join_those_ready()

        join_those_ready()
        found = _print([*due, *pieces], add, workers, progress)
        for job in jobs:
            paper = job.listing.id
            problems += found[paper] if paper in found else papers.notes(job)
        raise_if_failed(problems, settings.strict)
        # A piece's notes and warnings are those of the paper that it is a share of.
        raise_if_failed((p for job in pieces for p in found[job.listing.id]), strict=False)
        for each in prints:
            print_files.add(each)

        removed = papers.remove_stale(() if settings.only else roots)
        withdrawn += print_files.remove_stale(() if settings.only else roots)
        shared, spared = papers.commit({font_path(path): data for path, data in fonts.items()})
    out, ledger, said = settings.out, transaction.ledger, distinct(problems)
    made = [each.record.id for each in prints]
    return Outcome(out, ledger, [*keys], shared, said, len(due), removed, spared, withdrawn, made)


def _print(
    jobs: Sequence[Job], add: Callable[[Job, Rendered], None], workers: Workers, progress: Progress
) -> dict[str, tuple[Problem, ...]]:
    """Returns each paper's problems."""
    found: dict[str, tuple[Problem, ...]] = {}
    if not jobs:
        return found
    # Only a worker can be ended at a limit.
    workers.start(1, needed=any(job.draft.designs for job in jobs))
    progress.printing(0, len(jobs), "")
    # With the biggest first, no worker is left alone with a long paper at the end.
    in_order = sorted(jobs, key=lambda job: -job.draft.body.count("<"))
    with closing(workers.map(render, in_order)) as answers:
        for job, answer in answers:
            if isinstance(answer, OverLimitError):
                answer = design_error(job.draft, answer)
            found[job.listing.id] = answer.problems
            if isinstance(answer, Rendered):
                add(job, answer)
            progress.printing(len(found), len(jobs), job.listing.title)
    return found


def _fonts_of_one_name(font_digests: dict[Path, str]) -> list[Problem]:
    last = {path.name: path for path in font_digests}
    hint = "The PDFs are right, but the HTML files will all show the second. Rename one."
    return [
        Problem(f"the fonts {path} and {last[path.name]} share a name", None, hint, "warning")
        for path, sha in font_digests.items()
        if sha != font_digests[last[path.name]]
    ]


def _read_fonts(jobs: Sequence[Task]) -> dict[Path, bytes]:
    paths = {font.path for job in jobs for font in job.summary.fonts}
    try:
        return {path: path.read_bytes() for path in sorted({*paths, *site.fonts()})}
    except OSError as error:
        raise KitbagError(Problem(f"cannot read {error.filename}: {error.strerror}")) from None


def write_calibration(settings: Settings, landscape: bool) -> Path:
    """The printer test sheet belongs to no game, so it is not in the manifest."""
    kit, paper, options = calibration(settings.options, landscape)
    printed = press(Drafter(kit, options).draft(paper))
    with opened(settings.out, Progress()) as transaction:
        written = transaction.write(CALIBRATION, printed.pdf)
        transaction.commit()
    return settings.out / written
