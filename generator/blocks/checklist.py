"""Lines with a tick box each."""

from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys
from generator.entries import MOST_LINKED, Entry, Many


class ChecklistLine(Entry):
    """A line with a tick box. A text alone will do."""

    shorthand = "text"
    called = "a checklist's line"

    text: str = ""
    """What it says."""
    ticked: bool = False
    """Print its box already ticked."""
    boxes: Annotated[int, Field(ge=1, le=MOST_LINKED)] = 1
    """Linked boxes, for something that takes several ticks."""


class ChecklistKeys(BlockKeys):
    order = 60

    checklist_lines: Many[ChecklistLine] = Field(default=(), alias="checklist")
    """Lines with a tick box each."""

    @property
    def checklist(self) -> tuple[str, ...]:
        """Each line's text, which is what users' templates loop over."""
        return tuple(line.text for line in self.checklist_lines)
