"""Which of a game's sheets go into tonight's packets, and what is already known on them."""

from collections.abc import Iterator

from generator.blocks.block import Block
from generator.blocks.field_names import FieldNames
from generator.blocks.roster import roster_values
from generator.blocks.show import shows
from generator.documents import Audience, FieldValues
from generator.model.night import Night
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
    return roster_values(maker.game, maker.label, [member.as_listed() for member in squad])
