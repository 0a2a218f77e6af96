"""Handouts, each in a file of its own, and a path's packed several to a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.documents import Audience, Paper, Part, Story
from generator.model.handout import Handout, LoneHandout
from generator.model.path import Mission, MissionPath
from generator.model.secrets import public
from generator.names import claim, slug
from generator.papers.gm_copies import gm_copy, hides_something
from generator.papers.maker import Maker

PACKED_AT_ONCE = 24
"""More props than this come in several files, which workers can share and an edit can spare."""
WIDE = 1.2
"""A picture of this shape or wider is larger on a page that lies on its side."""


@dataclass(frozen=True)
class Clue:
    """A prop as players will get it, and what the GM needs to know of it."""

    path: MissionPath = field(repr=False)
    handout: Handout
    mission: str = ""
    reveal: str = ""

    @property
    def orientation(self) -> str:
        return _orientation(self.handout)


def _orientation(handout: Handout) -> str:
    picture = handout.picture.printed if handout.picture else None
    is_turned = handout.fills_page and picture and picture.size and picture.aspect >= WIDE
    return "landscape" if is_turned else "portrait"


def handout_part(path: MissionPath, handout: Handout) -> Part:
    context = {"path": path, "handout": handout, "orientation": _orientation(handout)}
    return Part("handout.html", context)


def packed_part(maker: Maker, title: str, clues: Sequence[Clue]) -> Part:
    """Any props, several to a sheet. It says when to hand each over, so it is for the GM."""
    return Part("props.html", {"title": title, "clues": tuple(clues), "game": maker.players_game})


def clues_of(unsealed: MissionPath, mission: Mission) -> list[Clue]:
    """The path is as players will know it, and the mission still has its secrets."""
    return [Clue(unsealed, public(each), mission.title, each.reveal) for each in mission.handouts]


def handout_papers(maker: Maker, path: MissionPath, unsealed: MissionPath) -> Iterator[Paper]:
    taken: dict[Audience, set[str]] = {"players": set(), "gm": set()}
    for index, (mission, whole) in enumerate(zip(unsealed.missions, path.missions, strict=True)):
        audience: Audience = "gm" if mission.spoiler else "players"
        number = path.numbers[index]
        story = Story(path.name, mission.title, number, index + 1, True, mission.spoiler)
        for handout, with_secrets in zip(mission.handouts, whole.handouts, strict=True):
            stem = f"handout-{slug(path.name)}-{slug(handout.title)}"
            paper = Paper(
                game=maker.kit.name,
                name=claim(stem, taken[audience]),
                kind="handout",
                title=handout.title,
                audience=audience,
                origin=maker.origin(path),
                parts=(handout_part(path, with_secrets),),
                copies=maker.label("copies_handout"),
                aliases=(path.name, mission.title),
                story=story,
            )
            yield to_hand_over(maker, paper, handout_part(unsealed, handout))
            if hides_something(maker.game, with_secrets):
                yield gm_copy(maker, paper)
    yield from _packed_papers(maker, path, unsealed)


def _packed_papers(maker: Maker, path: MissionPath, unsealed: MissionPath) -> Iterator[Paper]:
    clues = [clue for mission in path.missions for clue in clues_of(unsealed, mission)]
    for start in range(0, len(clues), PACKED_AT_ONCE):
        volume = clues[start : start + PACKED_AT_ONCE]
        name, title = f"props-{slug(path.name)}", maker.label("props_of", name=path.name)
        if len(clues) > PACKED_AT_ONCE:
            first, last = start + 1, start + len(volume)
            name, title = f"{name}-{first}-to-{last}", f"{title} {first}–{last}"
        yield Paper(
            game=maker.kit.name,
            name=name,
            kind="sheet",
            title=title,
            audience="gm",
            origin=maker.origin(path),
            parts=(packed_part(maker, title, volume),),
            copies=maker.label("copies_one"),
            aliases=(path.name, "props"),
            fillable=False,
            story=Story(path.name, keep_back=True),
        )


def to_hand_over(maker: Maker, paper: Paper, part: Part) -> Paper:
    """It may wait among the GM's papers, but players get it in the end."""
    context = {**part.context, "game": maker.players_game}
    return replace(paper, parts=(replace(part, context=context),))


def lone_handout_papers(maker: Maker, handout: LoneHandout) -> Iterator[Paper]:
    paper = Paper(
        game=maker.kit.name,
        name=f"handout-{slug(handout.title)}",
        kind="handout",
        title=handout.title,
        audience="players",
        origin=maker.origin(handout),
        parts=(handout_part(MissionPath.model_construct(name=""), handout),),
        copies=maker.label("copies_handout"),
        story=Story(keep_back=True),
    )
    yield paper
    if hides_something(maker.game, handout):
        yield gm_copy(maker, paper)
