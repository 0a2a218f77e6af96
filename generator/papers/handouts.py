"""Handouts, each in a file of its own."""

from collections.abc import Iterator
from dataclasses import replace

from generator.documents import Audience, Paper, Part
from generator.model.handout import Handout, LoneHandout
from generator.model.path import MissionPath
from generator.names import claim, slug
from generator.papers.gm_copies import gm_copy, hides_something
from generator.papers.maker import Maker


def handout_part(path: MissionPath, handout: Handout) -> Part:
    return Part("handout.html", {"path": path, "handout": handout})


def handout_papers(maker: Maker, path: MissionPath, unsealed: MissionPath) -> Iterator[Paper]:
    taken: dict[Audience, set[str]] = {"players": set(), "gm": set()}
    for mission, whole in zip(unsealed.missions, path.missions, strict=True):
        audience: Audience = "gm" if mission.spoiler else "players"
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
            )
            yield to_hand_over(maker, paper, handout_part(unsealed, handout))
            if hides_something(maker.game, with_secrets):
                yield gm_copy(maker, paper)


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
    )
    yield paper
    if hides_something(maker.game, handout):
        yield gm_copy(maker, paper)
