"""Timers and thresholds: steps toward a crisis."""

from typing import Literal

from pydantic import Field

from generator.blocks.base import BlockKeys
from generator.blocks.scope import Scope
from generator.entries import MOST_BOXES, Boxes, Entry, Many

TimerStyle = Literal["lines", "boxes", "clock"]


class Timer(Entry):
    """Steps toward a crisis, which is the last step and counts as one."""

    shorthand = "name"

    name: str = ""
    """What is coming. Left out, it prints a blank."""
    text: str = ""
    """What advances it."""
    steps: Many[str] = Field(default=(), max_length=MOST_BOXES - 1)
    """A phrase for each step before the crisis."""
    crisis: str = ""
    """What happens on the last step."""
    boxes: Boxes | None = None
    """Its length, crisis included. Steps without a phrase get a writing line."""
    supplies: Many[str] = ()
    """What can run out meanwhile, each with a wear box."""
    style: TimerStyle | None = None
    """How it is drawn. The default is the game's `timers.style`."""

    @property
    def length(self) -> int:
        written = len(self.steps) + 1 if self.steps else 0
        return max(self.boxes or 0, written) or 4

    def check(self, scope: Scope) -> None:
        if self.boxes and self.boxes < self.length:
            message = f"{len(self.steps)} steps and the crisis need {self.length} boxes"
            hint = "The crisis counts as the last step. Remove `boxes`, or remove a step."
            scope.warn(scope.at(self, "boxes"), f"{message}, not {self.boxes}", hint)


class TimerKeys(BlockKeys):
    order = 90

    timer: Timer | None = None
    """A timer."""
    threshold: Timer | None = None
    """A threshold."""
