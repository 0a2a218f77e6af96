"""A group, its characters, and how far it has come."""

from pathlib import Path
from typing import Annotated

from pydantic import AliasChoices, Field

from generator.entries import MOST_TRACKS, Entry, Facts, Hidden, KeepBlanks, Many, Name

MOST_PLAYERS = 30


class Character(Entry):
    """A filled-in playbook. In a campaign, the name of a YAML file or filled PDF will do."""

    name: str = Field(default="", validation_alias=AliasChoices("character", "name"))
    """The character's name."""
    playbook: Name
    """The playbook's name."""
    player: str = ""
    """Who plays them."""
    facts: Facts = Field(default_factory=dict)
    """Facts that the playbook leaves blank."""
    look: Many[str] = ()
    """One look from each of the playbook's lists."""
    stats: Annotated[dict[str, str], KeepBlanks] = Field(default_factory=dict)
    """Stats that the playbook leaves blank."""
    picks: Many[str] = ()
    """The gear and moves that were chosen."""
    tracks: dict[str, str] = Field(default_factory=dict, max_length=MOST_TRACKS)
    """Where each track stands. One left out is at its start."""
    damage: Many[str] = ()
    """Damage not yet healed."""
    scars: Many[str] = ()
    """Scars."""
    fields: dict[str, str] = Field(default_factory=dict)
    """Any other blank on the sheet, by its field name. `yes` ticks a box."""
    missions_done: Hidden[int | None] = None
    """How far the campaign had come when the sheet that this was read from was made."""
    sheet: Hidden[Path | None] = None
    """The filled PDF that this was read from."""


class FilledPaper(Entry):
    """Any other filled-in form, as `kitbag read` writes it. In a campaign, its file's name."""

    called = "a filled form"

    name: Name = Field(validation_alias=AliasChoices("form", "name"))
    """The paper's file name without `.pdf`, such as campaign-log."""
    fields: dict[str, str] = Field(default_factory=dict)
    """Each blank's value, by its field name. `yes` ticks a box."""
    sheet: Hidden[Path | None] = None
    """The filled PDF that this was read from."""


class Campaign(Entry):
    """What `kitbag night` builds tonight's print file and packets from."""

    name: Name = Field(validation_alias=AliasChoices("campaign", "name"))
    """What the group calls it."""
    path: str = ""
    """One of the game's paths, or a path file beside this one."""
    done: Many[str] = ()
    """The titles of the missions played, in the order that they were."""
    next: str = ""
    """Tonight's mission. The default is whatever the last one done leads to."""
    house_rules: Many[str] = ()
    """The `extends:` files to play by. The default is all those beside this one; `[]` is none."""
    characters: Many[Character] = ()
    """The squad. One with only a `player` has not chosen yet."""
    players: int | None = Field(default=None, ge=1, le=MOST_PLAYERS)
    """How many are at the table. Those without a character have not chosen yet."""
    sheets: Many[FilledPaper] = ()
    """Filled PDFs of shared sheets, such as a log. They carry on as characters do."""
    include: Many[str] = ()
    """Papers to add to the print file, in the words of `--only`."""
    skip: Many[str] = ()
    """Papers to drop from the print file, in the words of `--only`."""
