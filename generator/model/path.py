"""A path of missions."""

from typing import Annotated, Any, Self

from pydantic import AliasChoices, Field, model_validator

from generator.blocks.block import Block
from generator.blocks.picture import Picture
from generator.blocks.timer import Timer
from generator.entries import (
    MOST_BOXES,
    Boxes,
    Emblem,
    Entry,
    Facts,
    Hidden,
    Many,
    Name,
    Secret,
    find,
)
from generator.model.handout import Handout
from generator.model.people import Action, Enemy, Npc
from generator.model.route import Route
from generator.names import fold

MOST_MISSIONS = 1000
MOST_NPCS = 500


class Lead(Entry):
    """A way on from a mission. Several are a fork."""

    shorthand = "to"

    to: Name
    """The title of the mission that it leads to."""
    when: str = ""
    """What sends the group this way."""


class MissionSecrets(Entry):
    """The back of a mission card."""

    called = "a mission's `gm`"

    truth: str = ""
    """What is really going on."""
    note: str = ""
    """Advice for running it."""
    location: str = ""
    """Where it really is."""
    support: str = ""
    """What the help is really worth."""
    objective: str = ""
    """What really needs doing."""
    intel: str = ""
    """What the briefing leaves out."""
    area: str = ""
    """What the characters do not see at first."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Reinforcements: At dawn`. An empty one is a blank."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold."""
    picture: Picture | None = None
    """A picture for the GM alone."""
    actions: Many[Action] = ()
    """What the place does, apart from its enemies."""
    enemies: Many[Enemy] = ()
    """Who is there."""
    npcs: Many[Npc] = ()
    """People whom the players do not expect, by name."""
    timers: Many[Timer] = ()
    """What advances with time."""
    thresholds: Many[Timer] = ()
    """What advances with the characters' deeds."""
    aftermath: str = ""
    """What the characters learn or gain, and how that points onward."""
    onward: Many[Lead] = Field(default=(), validation_alias="leads")
    """The missions that this one leads to. Several are a fork."""

    @property
    def leads(self) -> tuple[str, ...]:
        """Their titles alone."""
        return tuple(lead.to for lead in self.onward)

    @property
    def has_only_leads(self) -> bool:
        return self.model_fields_set - {"source"} == {"onward"}


class Mission(Entry):
    """One night's work. A title alone prints a form to fill in."""

    distinct_names = True
    shorthand = "title"

    title: Name
    """What it is called."""
    rating: Boxes | None = None
    """Its intensity, from 1."""
    escalation: str = ""
    """A level of the game's scale. The default follows the rating."""
    location: str = ""
    """Where it is."""
    support: str = ""
    """What help there is."""
    objective: str = ""
    """What must be done."""
    intel: str = ""
    """What the characters are told."""
    area: str = ""
    """What they see on arriving."""
    picture: Picture | None = None
    """A map or other picture on the briefing."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Weather: Fog`. An empty one is a blank."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold, on the briefing."""
    credit: str = ""
    """Who wrote it, printed at the card's foot."""
    spoiler: bool = False
    """Hide all but its rating from players until its night."""
    npcs: Many[Npc] = ()
    """The people in it, by name. Its briefing names them."""
    handouts: Many[Handout] = ()
    """Its clues."""
    gm: Annotated[MissionSecrets | None, Secret] = None
    """What only the GM sees."""

    @property
    def name(self) -> str:
        return self.title

    @property
    def onward(self) -> tuple[Lead, ...]:
        return self.gm.onward if self.gm else ()

    @property
    def everyone(self) -> tuple[Npc, ...]:
        """Its NPCs as written: those whom the briefing names, then the GM's."""
        return (*self.npcs, *(self.gm.npcs if self.gm else ()))


class CountdownSecrets(Entry):
    """The enemy's master plan."""

    called = "a countdown's `gm`"

    plan: str = ""
    """What they mean to do."""
    steps: Many[str] = Field(default=(), max_length=MOST_BOXES - 1)
    """A sign for each step before the crisis. One step passes with each mission."""
    crisis: str = ""
    """What happens on the last step."""


class Countdown(Entry):
    """The timer behind a whole path. Players see its name and empty boxes."""

    shorthand = "name"

    name: str = ""
    """What players call it."""
    boxes: Boxes | None = None
    """Its length, crisis included. The default follows its steps, or else the longest route."""
    gm: Annotated[CountdownSecrets | None, Secret] = None
    """What only the GM sees."""

    @model_validator(mode="after")
    def _length_outlives_the_secrets(self) -> Self:
        if self.gm and self.gm.steps:
            values: dict[str, Any] = self.__dict__
            values["boxes"] = max(self.boxes or 0, len(self.gm.steps) + 1)
        return self


class PathSecrets(Entry):
    """What a path's overview adds."""

    called = "a path's `gm`"

    blocks: Many[Block] = ()
    """Anything that a sheet can hold, such as a table of complications."""


class MissionPath(Entry):
    """A series of missions."""

    distinct_names = True
    called = "a path"

    name: Name = Field(validation_alias=AliasChoices("path", "name"))
    """What it is called."""
    pitch: str = ""
    """What players are told when they choose it."""
    emblem: Annotated[Picture | None, Emblem] = None
    """Printed on its cards."""
    countdown: Countdown | None = None
    """Its final countdown."""
    bestiary: Annotated[Many[Enemy], Secret] = ()
    """Enemies that its missions use by name. Only the GM sees these."""
    npcs: Many[Npc] = Field(default=(), max_length=MOST_NPCS)
    """Its people. Each gets a card for the players, and one for the GM."""
    missions: Many[Mission] = Field(default=(), max_length=MOST_MISSIONS)
    """Its missions. They are played in this order, unless their `leads` say otherwise."""
    gm: Annotated[PathSecrets | None, Secret] = None
    """What only the GM sees."""
    numbers: Hidden[tuple[str, ...]] = ()
    """Each mission's, such as 2a. With the next two, this is all that players know of the route."""
    last_number: Hidden[int] = 0
    longest_route: Hidden[int] = 0

    @model_validator(mode="after")
    def _numbers_outlive_the_secrets(self) -> Self:
        # Pydantic runs this again on a path that is put in a game, perhaps without its leads.
        if not self.numbers:
            route = route_of(self)
            self.__dict__.update(
                numbers=route.numbers, last_number=route.last_number, longest_route=route.length
            )
        return self

    @property
    def countdown_length(self) -> int:
        boxes = self.countdown and self.countdown.boxes
        return boxes or min(max(self.longest_route, 2), MOST_BOXES)

    def enemy(self, enemy: Enemy) -> Enemy:
        """A mission's enemy, completed from the bestiary."""
        known = find(self.bestiary, enemy.use) if enemy.use else None
        return enemy.over(known) if known else enemy

    def npc(self, npc: Npc) -> Npc:
        """A mission's NPC, completed from the path's."""
        known = find(self.npcs, npc.name)
        return npc.added_to(known) if known else npc

    def people_in(self, mission: Mission) -> list[Npc]:
        return [self.npc(npc) for npc in mission.everyone]


def mission_indexes(path: MissionPath) -> dict[str, int]:
    """By folded title. Of two with one title, such as ????, the first is meant."""
    return {fold(each.title): n for n, each in reversed(list(enumerate(path.missions)))}


def route_of(path: MissionPath) -> Route:
    """Not kept on the path, whose copy for players would then have it too."""
    indexes = mission_indexes(path)
    titles = ((fold(lead.to) for lead in mission.onward) for mission in path.missions)
    return Route([[indexes[title] for title in each if title in indexes] for each in titles])
