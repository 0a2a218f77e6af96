"""The enemies and NPCs of a path."""

from typing import Annotated

from pydantic import Field

from generator.blocks.block import Block
from generator.blocks.gear import Item
from generator.blocks.picture import Picture
from generator.blocks.terms import Term
from generator.entries import Boxes, Count, Entry, Facts, Many, Name, Secret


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
    picture: Picture | None = None
    """Its portrait."""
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


class NpcSecrets(Entry):
    """More about a person, printed only for the GM. A text alone will do."""

    shorthand = "text"
    called = "an NPC's `gm`"

    name: str = ""
    """Who they really are."""
    picture: Picture | None = None
    """What they really look like."""
    text: str = ""
    """What the GM knows about them."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Wants: A way out`. An empty one is a blank."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold."""


class Npc(Entry):
    """A person to meet, with a card. Within a mission, a name alone is one of the path's."""

    distinct_names = True
    shorthand = "name"
    called = "an NPC"

    name: Name
    """What players know them as."""
    picture: Picture | None = None
    """Their portrait."""
    text: str = ""
    """What anyone can tell about them."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Found at: The mill`. An empty one is a blank."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold."""
    gm: Annotated[NpcSecrets | None, Secret] = None
    """What only the GM sees."""

    @property
    def is_only_a_name(self) -> bool:
        return self.model_fields_set <= {"name", "source"}

    def added_to(self, known: "Npc") -> "Npc":
        """As one mission has them. Its keys replace the path's, but its secrets add to them."""
        if self.is_only_a_name:
            return known
        secrets = self.gm or known.gm
        if self.gm and known.gm:
            text = "\n\n".join(filter(None, (known.gm.text, self.gm.text)))
            both = {"text": text, "blocks": (*known.gm.blocks, *self.gm.blocks)}
            secrets = self.gm.over(known.gm).model_copy(update=both)
        return self.over(known).model_copy(update={"name": known.name, "gm": secrets})
