"""From a campaign file to tonight's papers in the output folder."""

from dataclasses import replace
from pathlib import Path

from generator.model.kit import Kit
from generator.model.path import mission_indexes
from generator.names import fold
from generator.night.progress import Night
from generator.night.stacks import plan_night
from generator.pipeline.drafting import draft_papers
from generator.pipeline.later_sheets import later_sheets
from generator.pipeline.printing.workers import Workers
from generator.pipeline.publish import publish
from generator.pipeline.results import Progress, Result, raise_if_failed
from generator.pipeline.settings import Settings
from generator.pipeline.stack_drafting import draft_stacks
from generator.problems import KitbagError, Problem
from generator.sources import load
from generator.wording import listing, path_name, quote

_START_ONE = 'Name a file with a `campaign:` line. `kitbag new campaign "Name"` starts one.'


def build_night(campaign: str, settings: Settings, progress: Progress) -> tuple[Night, Result]:
    """Raises KitbagError with every problem, and then leaves the output as it was."""
    if settings.options.cards == "shop":
        # A packet is all one paper size, which a shop's single faces are not.
        settings = replace(settings, options=replace(settings.options, cards="duplex"))
    with Workers(settings.jobs) as workers:
        workers.start(1)
        kit, night, problems = read_night(campaign, settings.out)
        try:
            papers, stack = plan_night(kit, night, settings.options)
        except KitbagError as error:
            raise KitbagError([*problems, *error.problems]) from None
        drafted = draft_papers([(kit, papers)], settings, problems, workers)
        drafted.jobs = [replace(j, listing=replace(j.listing, nightly=True)) for j in drafted.jobs]
        prints = draft_stacks(kit, [stack], drafted, settings, workers)
        listed = [each.sheet for each in night.filled_in if each.sheet]
        outcome = publish(drafted, settings, workers, progress, [Path(campaign)], listed, prints)
        return night, outcome.result()


def read_night(campaign: str, out: Path) -> tuple[Kit, Night, list[Problem]]:
    """The campaign's game, its night, and the warnings and notes about them."""
    loaded = load([campaign])
    found = loaded.nights
    if loaded.roots and loaded.roots[0].is_dir():
        names = (path_name(n.campaign.source.file) for _, n in found if n.campaign.source)
        hint = f"Name its file: {listing(names, 'or')}." if found else _START_ONE
        raise KitbagError(Problem(f"{quote(campaign)} is not a campaign file", hint=hint))
    raise_if_failed(loaded.problems, strict=False)
    if not found:
        raise KitbagError(Problem(f"{quote(campaign)} is not a campaign file", hint=_START_ONE))
    ((kit, night),) = found
    later = later_sheets(night.filled_in, kit.name, out)
    problems = [*loaded.problems, *_progress(kit, night), *later]
    raise_if_failed(problems, strict=False)
    return kit, night, problems


def _progress(kit: Kit, night: Night) -> list[Problem]:
    others = [path.name for path in kit.game.paths if path is not night.path]
    choice = f"`path:` and {listing(others, 'or')}"
    if night.path and night.is_finished:
        why, again = "every one of its missions is done", "replay one"
        if len(set(night.played)) < len(night.path.missions):
            last = night.path.missions[night.played[-1]].title
            why = f"after {quote(last)}, its route has no mission left"
            again = "play a mission that was passed by"
        message = f"the path {night.path.name} is finished: {why}"
        hint = f"To go on with this squad, keep `done` and write {choice}. " if others else ""
        finished = Problem(message, night.progress, f"{hint}To {again}, name it under `next`.")
        return [finished, *_leads_elsewhere(night)]
    if not night.path and others:
        message = "this campaign names no path, so the packets hold no mission"
        return [Problem(message, night.campaign.source, f"For one, write {choice}.", "note")]
    return _leads_elsewhere(night)


def _leads_elsewhere(night: Night) -> list[Problem]:
    """A night is one path's, so a lead to another path is the GM's to take."""
    if not night.path or not night.played or night.campaign.next:
        return []
    last = night.path.missions[night.played[-1]]
    known = {*mission_indexes(night.path), *map(fold, night.done)}
    titles = [quote(lead.to) for lead in last.onward if fold(lead.to) not in known]
    if not titles:
        return []
    message = f"{quote(last.title)} leads off this path, to {listing(titles, 'or')}"
    hint = "To go that way, name the mission under `next`."
    return [Problem(message, night.progress, hint, "note")]
