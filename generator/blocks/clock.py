"""A clock, whose segments are tick boxes."""

from math import cos, sin, tau
from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys, template_helper


class ClockKeys(BlockKeys):
    order = 100

    clock: Annotated[int, Field(ge=2, le=24)] | None = None
    """A clock of this many segments."""

    def box_count(self) -> int:
        return super().box_count() + (self.clock or 0)


@template_helper
def clock_places(segments: int) -> list[tuple[float, float]]:
    """The middle of each segment, in percent from the clock's top left."""
    turns = (tau * (n + 0.5) / segments for n in range(segments))
    return [(round(50 + 33 * sin(turn), 1), round(50 - 33 * cos(turn), 1)) for turn in turns]
