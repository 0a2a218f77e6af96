"""From sources to papers, and from papers to drafts: all that comes before WeasyPrint."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.documents import Draft, Paper
from generator.html.draft import Drafter
from generator.load.sources import load
from generator.model.kit import Kit
from generator.papers.plan import plan
from generator.pipeline.cache.inputs import Inputs
from generator.pipeline.output.ledger import Listing, origin_position, origin_text
from generator.pipeline.printing.render import Job
from generator.pipeline.results import distinct, fails
from generator.pipeline.settings import Settings, is_wanted, unmatched
from generator.problems import KitbagError, Problem

Planned = Sequence[tuple[Kit, Sequence[Paper]]]
MANY_PAPERS = 20
"""Drafting this many leaves the workers time for a rehearsal."""


@dataclass
class Drafted:
    jobs: list[Job] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def draft_sources(
    sources: Sequence[str],
    settings: Settings,
    origins: Collection[Path] | None = None,
    rehearse: Callable[[Draft], None] | None = None,
) -> tuple[Drafted, Inputs]:
    """Goes on after a problem, to find the rest. With `origins`, drafts only their papers.

    Before a long drafting, `rehearse` gets an empty draft in the biggest kit's styles.
    """
    loaded = load(sources)
    whole_games = (kit.origin for kit in loaded.kits if kit.origin)
    inputs = Inputs(tuple(dict.fromkeys((*loaded.roots, *whole_games))), loaded.files)
    problems = list(loaded.problems)
    if fails(problems, strict=False):
        for kit in loaded.kits:
            problems += _template_problems(kit, settings)
        return Drafted([], list(distinct(problems))), inputs
    planned = []
    for kit in loaded.kits:
        try:
            papers = plan(kit, settings.options)
            planned.append((kit, [p for p in papers if origins is None or p.origin in origins]))
        except KitbagError as error:
            problems += error.problems
    if rehearse and planned and not settings.only:
        kit, papers = max(planned, key=lambda each: len(each[1]))
        if len(papers) >= MANY_PAPERS:
            with suppress(KitbagError):
                rehearse(Drafter(kit, settings.options).draft(replace(papers[0], parts=())))
    return draft_papers(planned, settings, problems), inputs


def draft_papers(planned: Planned, settings: Settings, problems: Sequence[Problem] = ()) -> Drafted:
    """Drafts the papers that the settings ask for. `problems` are those found so far."""
    papers = [paper for _, kit_papers in planned for paper in kit_papers]
    drafted = Drafted([], [*problems, *clashes_within(papers)])
    if not fails(problems, strict=False):
        drafted.problems += unmatched(papers, settings.only)
    for kit, kit_papers in planned:
        try:
            _draft_kit(kit, kit_papers, settings, drafted)
        except KitbagError as error:
            drafted.problems += error.problems
    return Drafted(drafted.jobs, list(distinct(drafted.problems)))


def _draft_kit(kit: Kit, papers: Sequence[Paper], settings: Settings, drafted: Drafted) -> None:
    drafter = Drafter(kit, settings.options)
    ranks: Counter[Path] = Counter()
    for paper in papers:
        ranks[paper.origin] += 1
        if is_wanted(paper, settings.only):
            listing = _listing(kit, paper, ranks[paper.origin], settings.out)
            try:
                drafted.jobs.append(Job(listing, drafter.draft(paper), settings.png))
            except KitbagError as error:
                drafted.problems += error.problems


def _template_problems(kit: Kit, settings: Settings) -> list[Problem]:
    """The mistakes in a user's templates that show even in a kit with mistakes of its own."""
    drafted = Drafted()
    if kit.template_folders:
        # An incomplete kit can fail in any way, and its own mistakes are already reported.
        with suppress(Exception):
            _draft_kit(kit, plan(kit, settings.options), settings, drafted)
    return [
        problem
        for problem in drafted.problems
        if problem.position and any(map(problem.position.file.is_relative_to, kit.template_folders))
    ]


def _listing(kit: Kit, paper: Paper, rank: int, out: Path) -> Listing:
    return Listing(
        game=paper.game,
        game_title=kit.game.title,
        audience=paper.audience,
        name=paper.name,
        kind=paper.kind,
        title=paper.title,
        copies=paper.copies,
        origin=origin_text(paper.origin, out),
        rank=rank,
        house_rules=kit.origin is not None and kit.origin.is_file(),
    )


def clashes_within(papers: Iterable[Paper]) -> list[Problem]:
    """An error for each two papers of one build that would write the same file."""
    problems = []
    taken: dict[str, Paper] = {}
    for paper in papers:
        stem = f"{paper.game}/{paper.audience}/{paper.name}"
        for file in (f"{stem}.pdf", f"{stem}-fillable.pdf"):
            # macOS and Windows take no notice of letter case.
            other = taken.setdefault(file.casefold(), paper)
            if other is not paper:
                message = (
                    f"'{paper.title}' would be written to {file}, "
                    f"and so would '{other.title}' from {other.origin}"
                )
                problems.append(
                    Problem(message, origin_position(paper.origin), "Rename one of them.")
                )
                break
    return problems
