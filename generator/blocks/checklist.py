"""Lines with a tick box each."""

from generator.blocks.base import BlockKeys
from generator.entries import Many


class ChecklistKeys(BlockKeys):
    order = 60

    checklist: Many[str] = ()
    """Lines with a tick box each."""
