"""From sources to papers, and from papers to drafts: all that comes before WeasyPrint."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from generator.documents import Draft, Paper, Story
from generator.html.icons import spoken, spoken_title
from generator.inline_secrets import BAR, BAR_IN_PLAIN_TEXT
from generator.load.disk import Record
from generator.model.kit import Kit
from generator.night.progress import Night
from generator.night.stacks import plan_night
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.pipeline.known_drafts import KnownDrafts, Task
from generator.pipeline.limited_drafter import limited_drafter
from generator.pipeline.output.ledger import Listing, origin_position, origin_text
from generator.pipeline.printing.render import warm_up
from generator.pipeline.printing.workers import Workers
from generator.pipeline.results import distinct, fails
from generator.pipeline.settings import Settings, is_wanted, unmatched
from generator.pipeline.stamp import record_templates
from generator.problems import KitbagError, Problem
from generator.sources import load
from generator.wording import quote

Planned = Sequence[tuple[Kit, Sequence[Paper]]]
FEWEST_PIXELS = {False: 130, True: 70}
"""150 dpi across the 22 mm of the smallest picture, and the 12 mm of the smallest emblem."""
MANY_PAPERS = 20
"""Drafting this many leaves the workers time for warming up."""


@dataclass
class Drafted:
    jobs: list[Task] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    roots: tuple[Path, ...] = ()
    """The sources. Papers that came from under these go stale with them."""
    record: Record = field(default_factory=dict)
    """All that was looked up on disk, the templates too."""
    planned: Planned = ()
    """Every paper of the sources, whether or not it was asked for."""
    known: KnownDrafts | None = None


def draft_sources(
    sources: Sequence[str],
    settings: Settings,
    workers: Workers | None = None,
    known: KnownDrafts | None = None,
) -> Drafted:
    """Goes on after a problem, to find the rest."""
    found = plan_sources(sources, settings, workers)
    if known:
        known.loaded(found.record)
    drafted = draft_papers(found.planned, settings, found.problems, workers, known)
    return replace(drafted, roots=found.roots, record=found.record)


def plan_sources(sources: Sequence[str], settings: Settings, workers: Workers | None) -> Drafted:
    """Loads the sources and plans their papers, but makes no jobs."""
    loaded = load(sources)
    whole_games = (kit.origin for kit in loaded.kits if kit.origin)
    roots, record = tuple(dict.fromkeys((*loaded.roots, *whole_games))), loaded.record
    record_templates(record, (folder for kit in loaded.kits for folder in kit.template_folders))
    problems = list(loaded.problems)
    if fails(problems, strict=False):
        for kit in loaded.kits:
            problems += _template_problems(kit, settings, workers)
        return Drafted([], list(distinct(problems)), roots, record)
    planned = []
    for kit in loaded.kits:
        try:
            planned.append((kit, plan(kit, settings.options)))
        except KitbagError as error:
            problems += error.problems
    for kit, night in loaded.nights:
        if night.campaign.source and night.campaign.source.file in roots:
            problems += _campaign_problems(kit, night, settings)
    return Drafted([], problems, roots, record, planned)


def _campaign_problems(kit: Kit, night: Night, settings: Settings) -> Sequence[Problem]:
    """Its names of papers can only be checked once the game's are planned."""
    if night.paper_words or night.campaign.sheets:
        try:
            plan_night(kit, night, settings.options)
        except KitbagError as error:
            return error.problems
    return ()


def draft_papers(
    planned: Planned,
    settings: Settings,
    problems: Sequence[Problem] = (),
    workers: Workers | None = None,
    known: KnownDrafts | None = None,
) -> Drafted:
    """Drafts the papers that the settings ask for. `problems` are those found so far."""
    papers = [paper for _, kit_papers in planned for paper in kit_papers]
    jobs: list[Task] = []
    found = [*problems, *clashes_within(papers)]
    if not fails(problems, strict=False):
        found += unmatched(papers, settings.only)
    with Workers(1, prepare=None) as spare:
        for kit, kit_papers in planned:
            try:
                jobs += _tasks(kit, kit_papers, settings, workers or spare, found, known)
            except KitbagError as error:
                found += error.problems
    return Drafted(jobs, list(distinct(found)), planned=planned, known=known)


def _tasks(
    kit: Kit,
    papers: Sequence[Paper],
    settings: Settings,
    workers: Workers,
    problems: list[Problem],
    known: KnownDrafts | None,
) -> Iterator[Task]:
    task_of = task_maker(kit, papers, settings.options, workers, known)
    ranks: Counter[Path] = Counter()
    for index, paper in enumerate(papers):
        ranks[paper.origin] += 1
        if is_wanted(paper, settings.only):
            try:
                yield task_of(index, listing_of(kit, paper, ranks[paper.origin], settings.out))
            except KitbagError as error:
                problems += error.problems


def task_maker(
    kit: Kit,
    papers: Sequence[Paper],
    options: PrintOptions,
    workers: Workers,
    known: KnownDrafts | None,
) -> Callable[[int, Listing], Task]:
    """Makes a paper's task by its index. That raises KitbagError if it cannot be drafted."""
    drafter = cache(partial(limited_drafter, kit, papers, options, workers))

    def draft(index: int) -> Draft:
        made = drafter()(index)
        # Not with a user's styles: they could end the worker, and its next paper be blamed.
        if len(papers) >= MANY_PAPERS and not made.designs:
            workers.warm_up(warm_up, made)
        return made

    def task_of(index: int, listing: Listing) -> Task:
        if not known:
            return Task.of(listing, draft(index))
        return known.task(listing, kit, papers[index], options, partial(draft, index))

    return task_of


def _template_problems(kit: Kit, settings: Settings, workers: Workers | None) -> list[Problem]:
    """The mistakes in a user's templates that show even in a kit with mistakes of its own."""
    drafted = Drafted()
    if kit.template_folders:
        # An incomplete kit can fail in any way, and its own mistakes are already reported.
        with suppress(Exception):
            planned = [(kit, plan(kit, settings.options))]
            drafted = draft_papers(planned, settings, workers=workers)
    return [
        problem
        for problem in drafted.problems
        if problem.position and any(map(problem.position.file.is_relative_to, kit.template_folders))
    ]


def listing_of(kit: Kit, paper: Paper, rank: int, out: Path) -> Listing:
    return Listing(
        game=paper.game,
        game_title=spoken(kit.game.title, kit.game.icons),
        audience=paper.audience,
        name=paper.name,
        kind=paper.kind,
        title=spoken_title(paper, kit.game),
        copies=paper.copies,
        origin=origin_text(paper.origin, out),
        rank=rank,
        house_rules=kit.origin is not None and kit.origin.is_file(),
        story=_spoken_story(paper.story, kit),
    )


def plain_text(text: str, kit: Kit) -> str:
    """For indexes and metadata, where no icon or bar can be drawn."""
    return str(spoken(text, kit.game.icons)).replace(BAR, BAR_IN_PLAIN_TEXT)


def _spoken_story(story: Story, kit: Kit) -> Story:
    path, mission, pitch, *holds = (
        plain_text(each, kit) for each in (story.path, story.mission, story.pitch, *story.holds)
    )
    return replace(story, path=path, mission=mission, pitch=pitch, holds=tuple(holds))


def clashes_within(papers: Iterable[Paper]) -> list[Problem]:
    """An error for each two papers of one build that would write the same file."""
    problems = []
    taken: dict[str, Paper] = {}
    for paper in papers:
        for file in (f"{paper.id}.pdf", f"{paper.id}-fillable.pdf"):
            # macOS and Windows take no notice of letter case.
            other = taken.setdefault(file.casefold(), paper)
            if other is not paper:
                message = (
                    f"'{paper.title}' would be written to {file}, "
                    f"and so would '{other.title}' from {other.origin}"
                )
                at = origin_position(paper.origin)
                problems.append(Problem(message, at, "Rename one of them."))
                break
    return problems


def check_sources(sources: Sequence[str], settings: Settings) -> Drafted:
    """With no layout, only pictures that are too coarse at any usual size can be found."""
    drafted = draft_sources(sources, replace(settings, only=()))
    hint = "Use a larger one or an SVG, or give it a small `size`."
    coarse = (
        Problem(
            f"the picture {quote(each.name)} is too coarse to print sharply: "
            f"it is {each.pixels[0]} pixels across",
            job.draft.sources[each.source],
            hint,
            "warning",
        )
        for job in drafted.jobs
        for each in job.draft.pictures
        if each.pixels and max(each.pixels) < FEWEST_PIXELS[each.is_emblem] and not each.is_sized
    )
    drafted.problems += distinct(coarse)
    return drafted
