"""The small named things that games, playbooks and missions are made of."""

from typing import Literal

from pydantic import Field

from generator.model.base import MOST_BOXES, Boxes, Count, Entry, Many, Name, Small

TimerStyle = Literal["lines", "boxes", "clock"]


class Term(Entry):
    """A name and what it means. A name alone will do."""

    shorthand = "name"

    name: Name
    """What it is called."""
    text: str = ""
    """What it means."""


class Move(Term):
    """Something a character can do."""

    stat: str = ""
    """The stat that it rolls."""
    summary: str = ""
    """A few words, for where the whole text has no room."""
    uses: Count | None = None
    """Use circles. The default is the game's `points.uses`."""


class Item(Term):
    """A weapon, vehicle or piece of gear. A name that the game lists brings its tags and text."""

    use: str = ""
    """The game's item that this is, when it goes by another name."""
    fitted: Many[str] = Field(default=(), alias="with")
    """The game's items that are fitted to it. Their tags are printed after its own."""
    tags: Many[str] = ()
    """Tags from the game's `tags`, or any other words."""
    count: Boxes | None = None
    """How many. A counted item gets count boxes and no wear box."""
    boxes: Boxes | None = None
    """The damage that it can take, for a vehicle."""
    supplies: Many[str] = ()
    """What it can run out of, each with a wear box."""
    blank: bool = False
    """Print a blank for the table to write its effect in."""


class Track(Entry):
    """A row of boxes, a scale of numbers or a ladder of names."""

    boxes: Boxes | None = None
    """This many tick boxes."""
    min: Small | None = None
    """The lowest number of a scale."""
    max: Small | None = None
    """The highest number of a scale."""
    steps: Many[str] = Field(default=(), max_length=MOST_BOXES)
    """The names of a ladder's rungs, such as [d6, d8, d10]."""
    low: str = ""
    """The crisis past the low end."""
    high: str = ""
    """The crisis past the high end."""
    text: str = ""
    """How it moves."""
    start: str = ""
    """Where it starts: a number, or one of `steps`."""
    lowest: str = ""
    """Start at the lowest value that the other characters have in this stat or track."""
    highest: str = ""
    """Start at the highest value that the other characters have in this stat or track."""
    per_mission: Small = 0
    """Added to the start for each mission done."""
    motto: str = ""
    """A few words beside its heading."""
    note: str = ""
    """More about where it starts."""
    ask: str = ""
    """A question for the player, with a line for the answer."""

    @property
    def marks(self) -> tuple[str, ...]:
        """The places on a scale or ladder, as users write them; none for a row of boxes."""
        if self.min is None or self.max is None:
            return self.steps
        signed = self.min < 0
        return tuple(f"{n:+}" if n and signed else str(n) for n in range(self.min, self.max + 1))

    def mark_of(self, value: str) -> str | None:
        """The place that `value` names, so that 1 finds +1 and D6 finds d6."""
        wanted = value.strip().replace("−", "-").removeprefix("+").casefold()
        return next((m for m in self.marks if m.removeprefix("+").casefold() == wanted), None)


class Timer(Entry):
    """Steps toward a crisis, which is the last step and counts as one."""

    shorthand = "name"

    name: str = ""
    """What is coming. Left out, it prints a blank."""
    text: str = ""
    """What advances it."""
    steps: Many[str] = Field(default=(), max_length=MOST_BOXES - 1)
    """A phrase for each step before the crisis."""
    crisis: str = ""
    """What happens on the last step."""
    boxes: Boxes | None = None
    """Its length, crisis included. Steps without a phrase get a writing line."""
    supplies: Many[str] = ()
    """What can run out meanwhile, each with a wear box."""
    style: TimerStyle | None = None
    """How it is drawn. The default is the game's `timers.style`."""

    @property
    def length(self) -> int:
        written = len(self.steps) + 1 if self.steps else 0
        return max(self.boxes or 0, written) or 4


class Level(Term):
    """One level of the escalation scale."""

    examples: Many[str] = ()
    """Things that belong at this level."""


class Points(Entry):
    """A pool that pays for playbook moves."""

    start: Count = 0
    """Its size on the first night."""
    per_mission: Count = 0
    """Added for each mission done."""
    uses: Count = 0
    """How often each move can be used in a mission."""
    text: str = ""
    """The rule, in words."""


class Harm(Entry):
    """Numbered lines for damage or scars."""

    boxes: Boxes
    """How many lines."""
    text: str = ""
    """The rule, in words."""
    last: str = ""
    """A separate tick box after the lines, such as death."""
