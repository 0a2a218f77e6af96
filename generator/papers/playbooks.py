"""Playbooks."""

import json

from generator.blocks.playbook import legend_of
from generator.documents import FieldValues, Paper, Part
from generator.model.playbook import Playbook
from generator.names import slug
from generator.papers.maker import Maker


def playbook_part(playbook: Playbook, values: FieldValues | None = None) -> Part:
    return Part("playbook.html", {"playbook": playbook}, values or {})


def playbook_paper(maker: Maker, playbook: Playbook) -> Paper:
    return Paper(
        game=maker.kit.name,
        name=f"playbook-{slug(playbook.name)}",
        kind="playbook",
        title=playbook.name,
        audience="players",
        origin=maker.origin(playbook),
        parts=(playbook_part(playbook),),
        copies=maker.label("copies_playbook"),
        form={
            "playbook": playbook.name,
            "legend": json.dumps(legend_of(maker.game, playbook)),
        },
    )


def blank_playbook_paper(maker: Maker) -> Paper:
    return playbook_paper(maker, maker.game.empty_playbook())
