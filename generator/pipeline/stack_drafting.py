"""From stacks to print jobs. A paper that the build has drafted is not drafted again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.documents import Paper
from generator.model.kit import Kit
from generator.night.stacks import Stack, build_stacks
from generator.pipeline.drafting import Drafted, listing_of, plain_text, task_maker
from generator.pipeline.known_drafts import Task
from generator.pipeline.output.ledger import PrintRecord, Version, origin_text
from generator.pipeline.output.print_files import Pages, PrintJob
from generator.pipeline.printing.workers import Workers
from generator.pipeline.results import fails
from generator.pipeline.settings import Settings
from generator.problems import KitbagError


def draft_first_nights(drafted: Drafted, settings: Settings, workers: Workers) -> list[PrintJob]:
    if fails(drafted.problems, strict=False):
        return []
    return [
        job
        for kit, papers in drafted.planned
        for job in draft_stacks(
            kit, list(build_stacks(kit, papers, settings.options)), drafted, settings, workers
        )
    ]


def draft_stacks(
    kit: Kit, stacks: Sequence[Stack], drafted: Drafted, settings: Settings, workers: Workers
) -> list[PrintJob]:
    """Any problems join those of `drafted`. With `--only`, a stack would lack papers."""
    if settings.only or not stacks or fails(drafted.problems, strict=False):
        return []
    by_name = {job.listing.id: job for job in drafted.jobs}
    planned = (paper for _, papers in drafted.planned for paper in papers)
    jobs = {id(paper): by_name[paper.id] for paper in planned}
    pieces = list(
        {id(p): p for stack in stacks for p in _papers(stack) if id(p) not in jobs}.values()
    )
    try:
        task_of = task_maker(kit, pieces, settings.options, workers, drafted.known)
        for index, paper in enumerate(pieces):
            # No paper's name has a dot.
            listing = listing_of(kit, replace(paper, name=f"piece.{index}"), 0, settings.out)
            jobs[id(paper)] = task_of(index, listing)
    except KitbagError as error:
        drafted.problems += error.problems
        return []
    return [_print_job(kit, stack, jobs, settings) for stack in stacks]


def _papers(stack: Stack) -> Iterator[Paper]:
    yield from (edition.cover for edition in stack.editions if edition.cover)
    yield from (item.paper for item in stack.items)


def _print_job(kit: Kit, stack: Stack, jobs: dict[int, Task], settings: Settings) -> PrintJob:
    inside = [Pages(jobs[id(item.paper)], item.copies, item.shares_sheets) for item in stack.items]
    contents = tuple(
        (Pages(jobs[id(each.cover)], 1, shares_sheets=True), *inside)
        if each.cover
        else tuple(inside)
        for each in stack.editions
    )
    versions = tuple(
        Version(f"{kit.name}/gm/{each.name}.pdf", plain_text(each.title, kit), 0, each.duplex)
        for each in stack.editions
    )
    record = PrintRecord(
        game=kit.name,
        game_title=plain_text(kit.game.title, kit),
        name=stack.editions[0].name,
        kind=stack.kind,
        title=versions[0].title,
        path=plain_text(stack.path, kit),
        origin=origin_text(stack.origin, settings.out),
        paper=stack.paper,
        key="",
        versions=versions,
        files={},
        made_from={paper.id: "" for paper in stack.stale_with},
        pieces={},
    )
    return PrintJob(record, contents)
