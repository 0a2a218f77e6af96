"""Every paper of a game night: two packets, and a sheet for each character to send on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from generator.blocks.moves import pool_size
from generator.documents import Audience, Paper, Part
from generator.model.kit import Kit
from generator.model.night import Night
from generator.model.squad import Member, muster
from generator.names import claim, slug
from generator.options import PrintOptions
from generator.papers.characters import character_paper
from generator.papers.maker import Maker
from generator.papers.night_sheets import countdown_ticks
from generator.papers.night_squad import carried_over
from generator.papers.packets import Enclosure, Packer
from generator.papers.timers import countdown_timer


@dataclass(frozen=True)
class Line:
    """A line of the cover's list of what is in a packet."""

    title: str
    count: int
    advice: str


def night_papers(kit: Kit, night: Night, options: PrintOptions) -> list[Paper]:
    assert night.campaign.source
    # Whatever tonight's papers are made from, they belong to the campaign.
    maker = Maker(replace(kit, origin=night.campaign.source.file))
    squad = muster(kit.game, night.squad, len(night.done))
    packer = Packer(maker, night, squad, options)
    players, gm = packer.for_players(), packer.for_gm()
    cover = _cover(packer, players, gm)
    packets = [_packet(maker, night, "players", players)] if players else []
    return [*packets, _packet(maker, night, "gm", [cover, *gm]), *_sheets(maker, night, squad)]


def _packet(maker: Maker, night: Night, audience: Audience, inside: list[Enclosure]) -> Paper:
    label, name = maker.label, night.campaign.name
    return Paper(
        game=maker.kit.name,
        name=f"{slug(name)}-{audience}-packet",
        kind="packet",
        title=f"{name}: {label(f'{audience}_packet')}, {label('night_number', n=night.number)}",
        audience=audience,
        origin=maker.origin(),
        parts=tuple(part for enclosure in inside for part in enclosure.parts()),
        copies=label("copies_one"),
        aliases=(name, audience, label(f"{audience}_packet")),
        fillable=False,
    )


def _cover(packer: Packer, players: list[Enclosure], gm: list[Enclosure]) -> Enclosure:
    night, game, label = packer.night, packer.maker.game, packer.maker.label
    path = night.revealed_path
    context = {
        "campaign": night.campaign,
        "number": night.number,
        "title": night.title,
        "path": path,
        "mission": night.mission,
        "countdown": countdown_timer(path) if path else None,
        "steps_passed": night.countdown,
        "pool": pool_size(game, len(night.done)),
        "squad": packer.squad,
        "contents": {"players": _lines(players), "gm": _lines(gm)},
        "house_rules": [file.name for file in night.house_rules],
        "cards": packer.options.cards,
    }
    part = Part("night/cover.html", context, countdown_ticks(night, "countdown"))
    return Enclosure(label("night_cover"), part, "")


def _lines(inside: list[Enclosure]) -> list[Line]:
    lines = []
    for _, alike in groupby(inside, key=lambda each: each.group or id(each)):
        first, *more = alike
        lines.append(Line(first.group or first.title, first.copies + len(more), first.advice))
    return lines


def _sheets(maker: Maker, night: Night, squad: list[Member]) -> Iterator[Paper]:
    taken = {"players-packet"}
    for member in squad:
        character = carried_over(maker.game, night, member)
        stem = slug(character.name or character.player, "") or slug(member.playbook.name)
        name = claim(stem, taken)
        paper = character_paper(maker, character)
        yield replace(
            paper,
            name=f"{slug(night.campaign.name)}-{name}",
            origin=maker.origin(),
            form={**paper.form, "missions_done": str(len(night.done))},
        )
