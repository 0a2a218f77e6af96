"""Every paper of a game night: two packets, and the players' filled-in sheets to send on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from generator.blocks.moves import pool_size
from generator.documents import Audience, Paper, Part
from generator.model.campaign import Character, FilledPaper
from generator.model.kit import Kit
from generator.model.path import Mission
from generator.names import claim, fold, slug
from generator.night.campaign_lists import sheet_mark
from generator.night.packets import Enclosure, Packer, countdown_ticks
from generator.night.progress import Night
from generator.night.tonight import Tonight, sealed_alternatives, tonight_for
from generator.options import PrintOptions
from generator.papers.characters import character_paper
from generator.papers.english_names import with_english_names
from generator.papers.filled import filled_papers
from generator.papers.timers import countdown_timer


@dataclass(frozen=True)
class ContentsLine:
    """A line of the cover's list of what is in a packet."""

    title: str
    count: int
    advice: str


@dataclass(frozen=True)
class Alternative:
    """One way on from a fork."""

    number: str
    mission: Mission
    whens: list[str]


def night_papers(
    kit: Kit, night: Night, options: PrintOptions, game: Sequence[Paper] = ()
) -> list[Paper]:
    """`game` is every paper of the game, among which the shared sheets are."""
    papers = with_english_names(kit, lambda each: _papers(each, night, options))
    taken, sheets = {paper.name for paper in papers}, night.campaign.sheets
    for sheet, paper in zip(sheets, filled_papers(sheets, game), strict=True):
        name = claim(f"{slug(night.campaign.name)}-{paper.name}", taken)
        form = {**paper.form, **_carried_on(night.number, sheet)}
        papers.append(replace(paper, name=name, origin=papers[0].origin, form=form))
    return papers


def _carried_on(number: int, listed: Character | FilledPaper) -> dict[str, str]:
    return {"missions_done": str(number - 1), "made_from": sheet_mark(listed)}


def _papers(kit: Kit, night: Night, options: PrintOptions) -> list[Paper]:
    at_table, behind_screen = tonight_for("players", kit, night), tonight_for("gm", kit, night)
    players, gm = Packer(at_table, options).for_players(), Packer(behind_screen, options).for_gm()
    for sealed in Packer(sealed_alternatives(at_table, night), options).held_back():
        context = {**sealed.part.context, "game": at_table.maker.game}
        gm.append(replace(sealed, part=replace(sealed.part, context=context)))
    part = cover_part(night, behind_screen, {"players": _lines(players), "gm": _lines(gm)}, options)
    cover = Enclosure(behind_screen.maker.label("night_cover"), part, "")
    packets = [_packet(at_table, "players", players)] if players else []
    return [*packets, _packet(behind_screen, "gm", [cover, *gm]), *_sheets(at_table)]


def _packet(tonight: Tonight, audience: Audience, inside: list[Enclosure]) -> Paper:
    maker, label, name = tonight.maker, tonight.maker.label, tonight.campaign
    return Paper(
        game=maker.kit.name,
        name=f"{slug(name)}-{audience}-packet",
        kind="packet",
        title=f"{name}: {label(f'{audience}_packet')}, {label('night_number', n=tonight.number)}",
        audience=audience,
        origin=maker.origin(),
        parts=tuple(part for enclosure in inside for part in enclosure.parts()),
        copies=label("copies_one"),
        aliases=(name, audience, label(f"{audience}_packet")),
        fillable=False,
    )


def cover_part(
    night: Night, tonight: Tonight, contents: dict[str, list[ContentsLine]], options: PrintOptions
) -> Part:
    path = tonight.path
    context = {
        "campaign": night.campaign,
        "number": night.number,
        "title": night.title,
        "path": path,
        "mission": night.mission,
        "alternatives": _alternatives(night),
        "countdown": countdown_timer(path) if path else None,
        "steps_passed": night.countdown,
        "pool": pool_size(tonight.maker.game, len(night.done)),
        "squad": tonight.squad,
        "contents": contents,
        "house_rules": [file.name for file in night.house_rules],
        "cards": options.cards,
    }
    return Part("night/cover.html", context, countdown_ticks(tonight, "countdown"))


def _alternatives(night: Night) -> list[Alternative]:
    if not night.path or not night.is_fork:
        return []
    missions, found = night.path.missions, []
    for index, source in night.ways.items():
        leads, title = () if source is None else missions[source].onward, missions[index].title
        whens = [lead.when for lead in leads if lead.when and fold(lead.to) == fold(title)]
        found.append(Alternative(night.path.numbers[index], missions[index], whens))
    return found


def _lines(inside: list[Enclosure]) -> list[ContentsLine]:
    lines = []
    for _, alike in groupby(inside, key=lambda each: each.group or id(each)):
        first, *more = alike
        lines.append(
            ContentsLine(first.group or first.title, first.copies + len(more), first.advice)
        )
    return lines


def _sheets(tonight: Tonight) -> Iterator[Paper]:
    maker, taken = tonight.maker, {"players-packet"}
    for member in tonight.squad:
        character = tonight.character_of(member)
        stem = slug(character.name or character.player, "") or slug(member.playbook.name)
        name = claim(stem, taken)
        paper = character_paper(maker, character)
        yield replace(
            paper,
            name=f"{slug(tonight.campaign)}-{name}",
            origin=maker.origin(),
            form={**paper.form, **_carried_on(tonight.number, character)},
        )
