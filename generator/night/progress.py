"""Where a campaign stands tonight: its missions, its countdown and its squad."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.model.campaign import Campaign, Character, FilledPaper
from generator.model.path import Mission, MissionPath, mission_indexes, route_of
from generator.names import fold
from generator.problems import Position


@dataclass(frozen=True)
class Night:
    campaign: Campaign
    """As it was written, but with its characters read from their files."""
    path: MissionPath | None
    progress: Position | None = None
    """Where the campaign says what is done."""
    house_rules: tuple[Path, ...] = ()
    """The files that its game was changed by."""
    repeatable: frozenset[str] = frozenset()
    """The folded titles of the game's missions that a loop leads back to."""
    waiting: tuple[str, ...] = ()
    """The names of the listed players who have not chosen a playbook."""
    paper_words: tuple[tuple[str, Position | None], ...] = ()
    """Each word of `include` and `skip`, and where it stands."""
    has_campaign: bool = True
    """False for a build's first night, and for one mission printed alone."""

    @classmethod
    def without_campaign(
        cls,
        name: str,
        source: Position | None,
        path: MissionPath | None,
        players: int | None = None,
        mission: str = "",
    ) -> "Night":
        campaign = Campaign.model_construct(name=name, players=players, next=mission, source=source)
        return cls(campaign, path, has_campaign=False)

    @property
    def squad(self) -> tuple[Character, ...]:
        return self.campaign.characters

    @property
    def filled_in(self) -> tuple[Character | FilledPaper, ...]:
        return (*self.squad, *self.campaign.sheets)

    @property
    def players(self) -> int:
        return max(self.campaign.players or 0, len(self.squad) + len(self.waiting))

    @cached_property
    def done(self) -> tuple[str, ...]:
        """The titles of the missions played, on any path. Only one on a loop counts twice."""
        played = {
            (fold(title), n if fold(title) in self.repeatable else 0): title
            for n, title in enumerate(self.campaign.done)
        }
        return tuple(played.values())

    @property
    def number(self) -> int:
        return len(self.done) + 1

    @cached_property
    def ways(self) -> dict[int, int | None]:
        """The index of each mission to prepare, with that of the one which leads to it."""
        if not self.path:
            return {}
        if self.campaign.next:
            index = mission_indexes(self.path).get(fold(self.campaign.next))
            return {} if index is None else {index: None}
        return route_of(self.path).after(self.played)

    @cached_property
    def played(self) -> list[int]:
        """The indexes of this path's missions that are done, in the order of `done`."""
        indexes: dict[str, list[int]] = {}
        for index, mission in enumerate(self.path.missions if self.path else ()):
            indexes.setdefault(fold(mission.title), []).append(index)
        return [index for title in self.done for index in indexes.get(fold(title), ())]

    @property
    def missions(self) -> tuple[Mission, ...]:
        """Tonight's, or at a fork every alternative."""
        return tuple(self.path.missions[index] for index in self.ways) if self.path else ()

    @property
    def is_fork(self) -> bool:
        return len(self.ways) > 1

    @property
    def mission(self) -> Mission | None:
        """None while a fork is undecided."""
        return self.missions[0] if len(self.ways) == 1 else None

    @property
    def title(self) -> str:
        """Tonight's mission's. Without a path, it is whatever `next` says."""
        return mission.title if (mission := self.mission) else self.campaign.next

    @property
    def is_finished(self) -> bool:
        return bool(self.path and self.path.missions) and not self.ways

    @property
    def countdown(self) -> int:
        """How many steps have passed: one for each time that a mission of this path was played."""
        if not self.path or not self.path.countdown:
            return 0
        own = mission_indexes(self.path)
        return min(sum(fold(title) in own for title in self.done), self.path.countdown_length)

    @property
    def revealed_path(self) -> MissionPath | None:
        """The path with tonight's missions unsealed, and no other."""
        if not self.path:
            return None
        missions = list(self.path.missions)
        for index in self.ways:
            missions[index] = missions[index].model_copy(update={"spoiler": False})
        return self.path.model_copy(update={"missions": tuple(missions)})
