"""Those whom the characters meet on a path."""

from pydantic import Field

from generator.blocks.block import Block
from generator.blocks.gear import Item
from generator.blocks.terms import Term
from generator.entries import Boxes, Count, Entry, Facts, Many


class Action(Term):
    """Something that an enemy or a place does to the characters."""

    reaction: str = ""
    """The game's reaction that players roll against it."""
    weapon: Item | None = None
    """One of the game's weapons, or one of its own with tags."""


class Enemy(Entry):
    """An opponent. Within a mission, a name alone means `use:`."""

    shorthand = "use"

    name: str = ""
    """What it is called."""
    use: str = ""
    """An enemy of the bestiary. Other keys here replace that enemy's."""
    text: str = ""
    """What it is like."""
    quirk: str = ""
    """What makes this one memorable."""
    count: str = "1"
    """How many, each with its own track: a number, or words such as `per player`."""
    spare: Count = 0
    """Extra tracks, in case there are more of them."""
    boxes: Boxes | None = None
    """The damage that each can take."""
    details: Many[Term] = ()
    """Its special qualities."""
    actions: Many[Action] = ()
    """Its attacks and tricks."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Armour: 2`. An empty one is a blank."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold."""
