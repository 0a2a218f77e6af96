"""A path's papers: briefings, mission cards, clues, timers and its overview."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.documents import Audience, FieldValues, Kind, Paper, Part
from generator.model.path import Handout, Mission, MissionPath
from generator.names import slug
from generator.papers.maker import Maker
from generator.papers.sheets import sheet_papers
from generator.papers.timers import countdown_timer, mission_timers

BLANK_CARDS = 2
"""One sheet's worth."""


def cards_part(
    kind: Kind, path: MissionPath, indexes: Iterable[int], values: FieldValues | None = None
) -> Part:
    """The `briefing` or `mission` cards of some of a path's missions."""
    return Part(f"{kind}.html", {"path": path, "indexes": tuple(indexes)}, values or {})


def handout_part(path: MissionPath, handout: Handout) -> Part:
    return Part("handout.html", {"path": path, "handout": handout})


def overview_part(path: MissionPath, values: FieldValues | None = None) -> Part:
    return Part("overview.html", {"path": path, "countdown": countdown_timer(path)}, values or {})


def path_papers(maker: Maker, path: MissionPath) -> Iterator[Paper]:
    def paper(stem: str, kind: Kind, audience: Audience, part: Part) -> Paper:
        listed = [m.title for m in path.missions if audience == "gm" or not m.spoiler]
        return Paper(
            game=maker.kit.name,
            name=f"{stem.replace('_', '-')}-{slug(path.name)}",
            kind=kind,
            title=maker.label(f"{stem}_of", name=path.name),
            audience=audience,
            origin=maker.origin(path),
            parts=(part,),
            copies=maker.label("copies_one"),
            aliases=(path.name, *(listed if kind in ("briefing", "mission") else ())),
        )

    yield paper("overview", "sheet", "gm", overview_part(path))
    if every := range(len(path.missions)):
        yield paper("briefings", "briefing", "players", cards_part("briefing", path, every))
        yield paper("missions", "mission", "gm", cards_part("mission", path, every))
    if spoilers := [index for index in every if path.missions[index].spoiler]:
        yield paper("sealed_briefings", "briefing", "gm", cards_part("briefing", path, spoilers))
    if timers := mission_timers(maker, path, path.missions):
        for each in sheet_papers(maker, timers):
            yield replace(each, name=f"timers-{slug(path.name)}", aliases=(path.name,))
    yield from _handouts(maker, path)


def _handouts(maker: Maker, path: MissionPath) -> Iterator[Paper]:
    taken: set[tuple[bool, str]] = set()
    for mission in path.missions:
        for handout in mission.handouts:
            name = stem = f"handout-{slug(path.name)}-{slug(handout.title)}"
            repeat = 1
            while (mission.spoiler, name) in taken:
                repeat += 1
                name = f"{stem}-{repeat}"
            taken.add((mission.spoiler, name))
            yield Paper(
                game=maker.kit.name,
                name=name,
                kind="handout",
                title=handout.title,
                audience="gm" if mission.spoiler else "players",
                origin=maker.origin(path),
                parts=(handout_part(path, handout),),
                copies=maker.label("copies_handout"),
                aliases=(path.name, mission.title),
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
