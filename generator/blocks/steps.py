"""A numbered procedure."""

from generator.blocks.base import BlockKeys
from generator.entries import Count, Entry, Many, Name


class Step(Entry):
    """One step of a procedure. Its text alone will do."""

    shorthand = "text"

    text: Name
    """What to do."""
    steps: Many[str] = ()
    """Lettered steps within it."""


class StepsKeys(BlockKeys):
    order = 40

    steps: Many[Step] = ()
    """A numbered procedure."""
    start: Count = 1
    """The first number of `steps`."""
