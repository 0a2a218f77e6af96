"""A mission's leads, as they are printed."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.model.path import Mission, MissionPath, mission_indexes
from generator.names import fold


@dataclass(eq=False)
class Way:
    """All of a mission's leads to one other."""

    title: str
    index: int | None
    """None if it is on another path."""
    number: str
    whens: list[str]
    goes_back: bool = False
    is_drawn: bool = False
    """Whether the overview's chart has room for its conditions."""


def leads_of(path: MissionPath, mission: Mission) -> list[Way]:
    return ways_from(mission, path, mission_indexes(path))


def ways_from(mission: Mission, path: MissionPath, indexes: Mapping[str, int]) -> list[Way]:
    ways: dict[str, Way] = {}
    for lead in mission.onward:
        index = indexes.get(fold(lead.to))
        way = Way(lead.to, None, "", []) if index is None else way_to(path, index)
        ways.setdefault(fold(lead.to), way).whens += [lead.when] * bool(lead.when)
    return list(ways.values())


def way_to(path: MissionPath, index: int) -> Way:
    return Way(path.missions[index].title, index, path.numbers[index], [])
