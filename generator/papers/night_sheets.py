"""Which of a game's sheets go into tonight's packets, and what is already known on them."""

from collections.abc import Iterator

from generator.documents import Audience, FieldValues
from generator.model.blocks import Block, shows
from generator.model.field_names import FieldNames, column_keys
from generator.model.night import Night
from generator.model.numbers import minus, signed
from generator.model.roster import roster_table, shared_facts
from generator.model.sheet import Sheet
from generator.model.squad import Member
from generator.names import fold, slug
from generator.papers.maker import Maker
from generator.papers.stock import stock_sheets


def of_kind(maker: Maker, kind: str) -> list[Sheet]:
    """The players' sheets of this kind, stock or written."""
    sheets = (*stock_sheets(maker), *maker.game.sheets)
    return [sheet for sheet in sheets if sheet.kind == kind and sheet.audience == "players"]


def nightly(maker: Maker, audience: Audience) -> list[Sheet]:
    return [each for each in maker.game.sheets if each.every_night and each.audience == audience]


def missing_roster(maker: Maker, night: Night, packed: list[Sheet]) -> list[Sheet]:
    """A roster for the GM, unless one is among the sheets that are packed already."""
    name = maker.label("roster")
    if any(shows(each.all_pages, "roster") or fold(name) in fold(each.name) for each in packed):
        return []
    roster = Block(title=night.campaign.name, show="roster", stretch=False)
    blocks = (roster, Block(title=maker.label("notes"), lines=1))
    return [Sheet(name=name, audience="gm", orientation="landscape", blocks=blocks)]


def known_values(maker: Maker, night: Night, squad: list[Member]) -> FieldValues:
    """What any sheet of the night can have filled in."""
    values = {slug(maker.label("night")): str(night.number), **dict(_roster(maker, squad))}
    if night.title:
        values[slug(maker.label("mission"))] = night.title
    if night.mission and (level := maker.game.level(night.mission)):
        values["escalation"] = level.name
    return values


def countdown_ticks(night: Night, *names: str) -> FieldValues:
    return {f"{name}-{step}": True for name in names for step in range(1, night.countdown + 1)}


def countdown_on_cards(maker: Maker, night: Night, cards: int) -> FieldValues:
    fields = FieldNames()
    title = night.title if slug(night.title, "") else maker.label("mission")
    return countdown_ticks(night, *(f"{fields.name(title)}-countdown" for _ in range(cards)))


def _roster(maker: Maker, squad: list[Member]) -> Iterator[tuple[str, str]]:
    game = maker.game
    keys = column_keys(roster_table(game, maker.label))
    for row, member in enumerate(squad, 1):
        cells = [member.character.name, member.playbook.name]
        cells += [member.fact(fact) for fact in shared_facts(game)]
        cells += [signed(member.stat(stat.name)) for stat in game.stats]
        cells += [minus(member.tracks.get(track, "")) for track in game.tracks]
        yield from ((f"roster-{row}-{key}", cell) for key, cell in zip(keys, cells, strict=True))
