"""Where a campaign stands tonight: its mission, its countdown and its squad."""

from dataclasses import dataclass
from pathlib import Path

from generator.model.campaign import Campaign, Character
from generator.model.path import Mission, MissionPath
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

    @property
    def squad(self) -> tuple[Character, ...]:
        return self.campaign.characters

    @property
    def done(self) -> tuple[str, ...]:
        """The titles of the missions played, on any path, each once."""
        return tuple({fold(title): title for title in self.campaign.done}.values())

    @property
    def number(self) -> int:
        return len(self.done) + 1

    @property
    def index(self) -> int | None:
        """Of tonight's mission in the path. None if there is no path, or nothing left of it."""
        titles = self._titles
        if self.campaign.next:
            wanted = (n for n, title in enumerate(titles) if title == fold(self.campaign.next))
            return next(wanted, None)
        done = set(map(fold, self.done))
        return next((n for n, title in enumerate(titles) if title not in done), None)

    @property
    def mission(self) -> Mission | None:
        index = self.index
        return self.path.missions[index] if self.path and index is not None else None

    @property
    def title(self) -> str:
        """Tonight's mission's. Without a path, it is whatever `next` says."""
        return mission.title if (mission := self.mission) else self.campaign.next

    @property
    def is_finished(self) -> bool:
        return bool(self._titles) and self.index is None

    @property
    def countdown(self) -> int:
        """How many steps have passed: one for each of this path's missions that is done."""
        if not self.path or not self.path.countdown:
            return 0
        passed = set(map(fold, self.done)).intersection(self._titles)
        return min(len(passed), self.path.countdown_length)

    @property
    def revealed_path(self) -> MissionPath | None:
        """The path with tonight's mission unsealed, and no other."""
        index = self.index
        if not self.path or index is None:
            return self.path
        missions = list(self.path.missions)
        missions[index] = missions[index].model_copy(update={"spoiler": False})
        return self.path.model_copy(update={"missions": tuple(missions)})

    @property
    def _titles(self) -> list[str]:
        return [fold(mission.title) for mission in self.path.missions] if self.path else []
