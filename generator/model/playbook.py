"""A kind of character."""

import re

from pydantic import AliasChoices, Field, field_validator

from generator.model.base import Boxes, Entry, Many, Name
from generator.model.blocks import Block
from generator.model.rules import Item, Move, Track
from generator.model.theme import Picture

_STAT_VALUE = re.compile(r"([+-]?\d{1,4}%?|\d{0,2}d\d{1,3}( ?[+-] ?\d{1,3})?)?", re.IGNORECASE)


def is_stat_value(text: str) -> bool:
    """Whether it is a number, a die or nothing."""
    return bool(_STAT_VALUE.fullmatch(text.replace("−", "-")))


class Choice(Entry):
    """A list to pick from."""

    label: str = ""
    """Its heading."""
    pick: Boxes = 1
    """How many to pick."""
    options: Many[Item] = Field(alias="from")
    """What is on offer."""


class Playbook(Entry):
    """A character sheet. Whatever it leaves out is a blank for the player."""

    name: Name = Field(validation_alias=AliasChoices("playbook", "name"))
    """What this kind of character is called."""
    intro: str = ""
    """A line or two under the title."""
    emblem: Picture | None = None
    """Printed beside the title."""
    picture: Picture | None = None
    """A portrait or other illustration."""
    facts: dict[str, str] = Field(default_factory=dict)
    """Labelled facts, such as a nationality. An empty one is a blank."""
    look: Many[Many[str]] = ()
    """A list to pick one look from, or several such lists."""
    stats: dict[str, str] = Field(default_factory=dict)
    """Each stat's value. One that is empty or left out is for the player to fill in."""
    gear: Many[Item] = ()
    """What the character always has."""
    choices: Many[Choice] = ()
    """Lists of gear, or of anything else, to pick from."""
    moves: Many[Move] = ()
    """The playbook's own moves."""
    pick_moves: Boxes | None = None
    """How many of the moves to pick. Left out, the character has them all."""
    tracks: dict[str, Track] = Field(default_factory=dict)
    """Changes to the game's tracks, and tracks of its own."""
    blocks: Many[Block] = ()
    """Anything else to print on it."""

    @field_validator("look", mode="before")
    @classmethod
    def _one_list_of_looks(cls, value: object) -> object:
        flat = isinstance(value, list | tuple) and all(isinstance(each, str) for each in value)
        return [value] if flat and value else value
