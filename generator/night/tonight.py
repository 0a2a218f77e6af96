"""What tonight's papers are planned from. The players' copy of it holds no secret."""

from dataclasses import dataclass, replace

from generator.documents import Audience
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.kit import Kit
from generator.model.path import Mission, MissionPath
from generator.model.secrets import public
from generator.names import fold
from generator.night.progress import Night
from generator.night.squad import Member, resolve_squad
from generator.papers.maker import Maker


@dataclass(frozen=True)
class Tonight:
    maker: Maker
    campaign: str
    number: int
    title: str
    """Empty at a fork."""
    path: MissionPath | None
    """With the missions at `indexes` unsealed."""
    indexes: tuple[int, ...]
    """Of the missions to print."""
    is_fork: bool
    steps_passed: int
    record: tuple[str, ...]
    """The missions so far, for the characters' sheets."""
    squad: list[Member]

    @property
    def missions(self) -> list[Mission]:
        return [self.path.missions[index] for index in self.indexes] if self.path else []

    def character_of(self, member: Member) -> Character:
        return member.carried_over(self.maker.game, self.number - 1, self.record)


def tonight_for(audience: Audience, kit: Kit, night: Night) -> Tonight:
    assert night.campaign.source
    # Whatever tonight's papers are made from, they belong to the campaign.
    maker = Maker.of(kit, audience)
    maker = replace(maker, kit=replace(maker.kit, origin=night.campaign.source.file))
    path, indexes = night.revealed_path, tuple(night.ways)
    if audience == "players":
        # An alternative may never be played, so a fork unseals nothing.
        path = public(night.path if night.is_fork else path)
        indexes = tuple(n for n in indexes if path and not path.missions[n].spoiler)
    return Tonight(
        maker=maker,
        campaign=night.campaign.name,
        number=night.number,
        title=night.title,
        path=path,
        indexes=indexes,
        is_fork=night.is_fork,
        steps_passed=night.countdown,
        record=_record(kit.game, night),
        squad=resolve_squad(maker.game, night.squad, len(night.done)),
    )


def sealed_alternatives(at_table: Tonight, night: Night) -> Tonight:
    """A fork's sealed missions, which wait in the GM's packet, as players will see them."""
    indexes = tuple(index for index in night.ways if index not in at_table.indexes)
    return replace(at_table, path=public(night.revealed_path), indexes=indexes)


def _record(game: Game, night: Night) -> tuple[str, ...]:
    """Sheets are sent on ahead of the night, so a sealed mission's row stays empty."""
    paths = (*filter(None, [night.path]), *game.paths)
    missions = {fold(m.title): m for path in reversed(paths) for m in path.missions}
    found = ((title, missions.get(fold(title))) for title in (*night.done, night.title))
    return tuple(title if not each else "" if each.spoiler else each.title for title, each in found)
