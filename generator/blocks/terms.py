"""Names with their meanings."""

from generator.blocks.base import BlockKeys
from generator.entries import Entry, Many, Name


class Term(Entry):
    """A name and what it means. A name alone will do."""

    shorthand = "name"

    name: Name
    """What it is called."""
    text: str = ""
    """What it means."""


class TermsKeys(BlockKeys):
    order = 30

    terms: Many[Term] = ()
    """Names with their meanings."""
