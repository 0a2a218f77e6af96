"""A kind of character."""

from typing import Annotated

from pydantic import AliasChoices, Field

from generator.blocks.block import Block
from generator.blocks.gear import Choice, Item
from generator.blocks.moves import Move
from generator.blocks.picture import Picture
from generator.blocks.playbook import PARTS
from generator.blocks.scope import Scope
from generator.blocks.track import Track
from generator.entries import (
    MOST_TRACKS,
    Boxes,
    Emblem,
    Entry,
    Facts,
    KeepBlanks,
    Many,
    Name,
    OneOrMoreLists,
)


class Playbook(Entry):
    """A character sheet. Whatever it leaves out is a blank for the player."""

    distinct_names = True

    name: Name = Field(validation_alias=AliasChoices("playbook", "name"))
    """What this kind of character is called."""
    intro: str = ""
    """A line or two under the title."""
    emblem: Annotated[Picture | None, Emblem] = None
    """Printed beside the title."""
    picture: Picture | None = None
    """A portrait or other illustration."""
    facts: Facts = Field(default_factory=dict)
    """Labelled facts, such as a nationality. An empty one is a blank."""
    look: Annotated[Many[Many[str]], OneOrMoreLists] = ()
    """A list to pick one look from, or several such lists."""
    stats: Annotated[dict[str, str], KeepBlanks] = Field(default_factory=dict)
    """Each stat's value. One that is empty or left out is for the player to fill in."""
    gear: Many[Item] = ()
    """What the character always has."""
    choices: Many[Choice] = ()
    """Lists of gear, or of anything else, to pick from."""
    moves: Many[Move] = ()
    """The playbook's own moves."""
    pick_moves: Boxes | None = None
    """How many of the moves to pick. Left out, the character has them all."""
    tracks: dict[str, Track] = Field(default_factory=dict, max_length=MOST_TRACKS)
    """Changes to the game's tracks, and tracks of its own."""
    blocks: Many[Block] = ()
    """Anything else to print on it."""

    def check(self, scope: Scope) -> None:
        for part in PARTS:
            part.check(self, scope)
