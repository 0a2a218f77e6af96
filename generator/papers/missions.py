"""A path's papers: briefings, mission cards, timers and its overview."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator.blocks.picture import Picture
from generator.documents import Audience, FieldValues, Kind, Paper, Part, Story
from generator.model.path import Mission, MissionPath
from generator.model.secrets import public
from generator.names import slug
from generator.papers.handouts import handout_papers, to_hand_over
from generator.papers.maker import Maker
from generator.papers.people import people_papers
from generator.papers.sheets import sheet_part
from generator.papers.timers import countdown_timer, mission_timers

BLANK_CARDS = 2
"""One sheet's worth."""
VOLUME = 12
"""A longer path's cards come in several files, which workers can share and an edit can spare."""


def cards_part(
    kind: Kind, path: MissionPath, indexes: Iterable[int], values: FieldValues | None = None
) -> Part:
    """The `briefing` or `mission` cards of some of a path's missions."""
    return Part(f"{kind}.html", {"path": path, "indexes": tuple(indexes)}, values or {})


def overview_part(path: MissionPath, values: FieldValues | None = None) -> Part:
    return Part("overview.html", {"path": path, "countdown": countdown_timer(path)}, values or {})


def secret_maps(mission: Mission) -> list[Picture]:
    """The picture under its `gm`, and any that the GM has in place of the briefing's."""
    swapped = mission.picture and mission.picture.gm and mission.picture.gm.data
    found = (mission.picture if swapped else None, mission.gm and mission.gm.picture)
    return [
        each.printed.model_copy(update={"size": "page", "side": None}) for each in found if each
    ]


def maps_part(path: MissionPath, missions: Iterable[Mission]) -> Part:
    maps = tuple((mission, each) for mission in missions for each in secret_maps(mission))
    return Part("secret-maps.html", {"path": path, "maps": maps})


def path_papers(maker: Maker, path: MissionPath) -> Iterator[Paper]:
    every, unsealed = range(len(path.missions)), public(path, unseal=True)
    overview = _paper(maker, path, "overview", "sheet", "gm", overview_part(path))
    yield replace(overview, story=Story(path.name, pitch=unsealed.pitch))
    for start in every[::VOLUME] or [0]:
        volume = every[start : start + VOLUME]
        for paper in _volume(maker, path, unsealed, volume):
            if len(every) > VOLUME:
                first, last = volume.start + 1, volume.stop
                shown = [path.numbers[index] for index in volume if path.numbers[index]]
                numbers = f"{shown[0]}–{shown[-1]}" if shown else f"{first}–{last}"
                name, title = f"{paper.name}-{first}-to-{last}", f"{paper.title} {numbers}"
                paper = replace(paper, name=name, title=title)
            yield paper
    yield from handout_papers(maker, path, unsealed)
    yield from people_papers(maker, path)
    if mapped := [mission for mission in path.missions if secret_maps(mission)]:
        yield _paper(maker, path, "secret_maps", "sheet", "gm", maps_part(path, mapped))


def _volume(
    maker: Maker, path: MissionPath, unsealed: MissionPath, indexes: range
) -> Iterator[Paper]:
    def cards(stem: str, kind: Kind, audience: Audience, printed: Sequence[int]) -> Paper:
        missions = (path.missions[index] for index in printed)
        titles = [each.title for each in missions if audience == "gm" or not each.spoiler]
        paper = _paper(maker, path, stem, kind, audience, cards_part(kind, path, printed))
        is_later = kind == "briefing" and (audience == "gm" or any(printed))
        holds = tuple(_open_heading(path, index) for index in printed)
        story = Story(path.name, keep_back=is_later, holds=holds)
        return replace(paper, aliases=(path.name, *titles), story=story)

    if indexes:
        yield cards("briefings", "briefing", "players", indexes)
        yield cards("missions", "mission", "gm", indexes)
    if spoilers := [index for index in indexes if path.missions[index].spoiler]:
        sealed = cards("sealed_briefings", "briefing", "gm", spoilers)
        yield to_hand_over(maker, sealed, cards_part("briefing", unsealed, spoilers))
    if timers := mission_timers(maker, path, (path.missions[index] for index in indexes)):
        yield _paper(maker, path, "timers", "timers", "gm", sheet_part(timers))


def _open_heading(path: MissionPath, index: int) -> str:
    mission = path.missions[index]
    return f"{path.numbers[index]} {'' if mission.spoiler else mission.title}".strip()


def _paper(
    maker: Maker, path: MissionPath, stem: str, kind: Kind, audience: Audience, part: Part
) -> Paper:
    return Paper(
        game=maker.kit.name,
        name=f"{stem.replace('_', '-')}-{slug(path.name)}",
        kind=kind,
        title=maker.label(f"{stem}_of", name=path.name),
        audience=audience,
        origin=maker.origin(path),
        parts=(part,),
        copies=maker.label("copies_one"),
        aliases=(path.name,),
        story=Story(path.name),
    )


def blank_mission_paper(maker: Maker) -> Paper:
    nothing = Mission.model_construct(title="")
    path = MissionPath.model_construct(name="", missions=(nothing,) * BLANK_CARDS)
    return Paper(
        game=maker.kit.name,
        name="blank-mission-cards",
        kind="mission",
        title=maker.label("blank_missions"),
        audience="gm",
        origin=maker.origin(),
        parts=(cards_part("mission", path, range(BLANK_CARDS)),),
        copies=maker.label("copies_as_needed"),
    )
