"""Playbooks."""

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
        form={"playbook": playbook.name},
    )


def blank_playbook(maker: Maker) -> Playbook:
    """A playbook with a blank for each fact that the game's own have."""
    facts = {fact: "" for playbook in maker.game.playbooks[:1] for fact in playbook.facts}
    return Playbook(name=maker.label("blank_playbook"), facts=facts)


def blank_playbook_paper(maker: Maker) -> Paper:
    return playbook_paper(maker, blank_playbook(maker))
