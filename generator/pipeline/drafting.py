"""From sources to papers, and from papers to drafts: all that comes before WeasyPrint."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.documents import Paper
from generator.html.draft import Drafter
from generator.model.kit import Kit
from generator.papers.plan import plan
from generator.pipeline.clashes import clashes_within
from generator.pipeline.ledger import Listing, origin_text
from generator.pipeline.render import Job
from generator.pipeline.selection import is_wanted, unmatched
from generator.pipeline.settings import Settings
from generator.problems import KitbagError, Problem

Planned = Sequence[tuple[Kit, Sequence[Paper]]]


@dataclass(frozen=True)
class Drafted:
    jobs: list[Job]
    problems: list[Problem]


def plan_kits(kits: Iterable[Kit], settings: Settings) -> tuple[Planned, list[Problem]]:
    planned = []
    problems: list[Problem] = []
    for kit in kits:
        try:
            planned.append((kit, plan(kit, settings.options)))
        except KitbagError as error:
            problems += error.problems
    return planned, problems


def draft_papers(planned: Planned, settings: Settings) -> Drafted:
    """Drafts the papers that the settings ask for, going on after a problem to find the rest."""
    papers = [paper for _, papers in planned for paper in papers]
    drafted = Drafted([], [*unmatched(papers, settings.only), *clashes_within(papers)])
    for kit, kit_papers in planned:
        try:
            _draft_kit(kit, kit_papers, settings, drafted)
        except KitbagError as error:
            drafted.problems.extend(error.problems)
    return drafted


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
                drafted.problems.extend(error.problems)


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
