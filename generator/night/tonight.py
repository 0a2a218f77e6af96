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
    path: MissionPath | None
    """With tonight's mission unsealed."""
    index: int | None
    steps_passed: int
    record: tuple[str, ...]
    """The missions so far, for the characters' sheets."""
    squad: list[Member]

    @property
    def mission(self) -> Mission | None:
        return self.path.missions[self.index] if self.path and self.index is not None else None

    def character_of(self, member: Member) -> Character:
        return member.carried_over(self.maker.game, self.number - 1, self.record)


def tonight_for(audience: Audience, kit: Kit, night: Night) -> Tonight:
    assert night.campaign.source
    # Whatever tonight's papers are made from, they belong to the campaign.
    maker = Maker.of(replace(kit, origin=night.campaign.source.file), audience)
    return Tonight(
        maker=maker,
        campaign=night.campaign.name,
        number=night.number,
        title=night.title,
        path=night.revealed_path if audience == "gm" else public(night.revealed_path),
        index=night.index,
        steps_passed=night.countdown,
        record=_record(kit.game, night),
        squad=resolve_squad(maker.game, night.squad, len(night.done)),
    )


def _record(game: Game, night: Night) -> tuple[str, ...]:
    """Sheets are sent on ahead of the night, so a sealed mission's row stays empty."""
    paths = (*filter(None, [night.path]), *game.paths)
    missions = {fold(m.title): m for path in reversed(paths) for m in path.missions}
    found = ((title, missions.get(fold(title))) for title in (*night.done, night.title))
    return tuple(title if not each else "" if each.spoiler else each.title for title, each in found)
