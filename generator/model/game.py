"""A game: its rules, its look, and everything written for it."""

from typing import Annotated

from pydantic import Field

from generator.blocks.block import Block, Page
from generator.blocks.gear import Item
from generator.blocks.harm import Harm
from generator.blocks.moves import Move, Points
from generator.blocks.stats import Stat
from generator.blocks.terms import Term
from generator.blocks.timer import Timer, TimerStyle
from generator.blocks.track import Track
from generator.entries import (
    MOST_TRACKS,
    Boxes,
    EachPair,
    Entry,
    Many,
    Mismatch,
    Name,
    OrForms,
    Secret,
    find,
    look_up,
)
from generator.labels import Labels, label_key, languages
from generator.model.deck import Card, Deck
from generator.model.dice import Dice
from generator.model.handout import LoneHandout
from generator.model.icons import OwnIcon
from generator.model.path import Mission, MissionPath
from generator.model.playbook import Playbook
from generator.model.sheet import Sheet
from generator.model.theme import Theme
from generator.names import fold

PLAIN_GAME = "general"
"""The game of files that name none."""


class Level(Term):
    """One level of the escalation scale."""

    distinct_names = True
    called = "an escalation level"

    examples: Many[str] = ()
    """Things that belong at this level."""


class Timers(Entry):
    """The blank timers that a game prints."""

    called = "a game's `timers`"

    style: TimerStyle = "clock"
    """Lined tracks, boxes or segmented clocks."""
    sizes: Many[Boxes] = (4, 6, 8)
    """Their lengths. An empty list prints none."""
    text: str = ""
    """How timers work."""
    thresholds: str = ""
    """How thresholds work. With this, blank thresholds are printed too."""
    cards: Many[Timer] = ()
    """Ready-made thresholds for the table. Vehicles with `boxes` get a card too."""


class GameSecrets(Entry):
    """The rules that only the GM sees."""

    called = "a game's `gm`"

    rules: Many[Block] = ()
    """Named blocks for the GM's screen and sheets."""
    timers: Many[Timer] = ()
    """Scripted timers that suit any mission."""


class Game(Entry):
    """The keys of `game.yaml`. A big game may split them over several files."""

    title: Name
    """What it is called."""
    language: Annotated[str, Mismatch("a language code", "Write one such as en, pl or pt-BR.")] = (
        Field(default="en", pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$")
    )
    """A code such as en or pt-BR. It sets hyphenation, plurals and the PDFs' language.
    de, es, fr, it, pl and pt also bring the labels in that language."""
    credit: str = ""
    """A line for the foot of each page."""
    theme: Theme = Theme()
    """Colours, fonts and emblem."""
    labels: Annotated[dict[str, str | dict[str, str]], EachPair(label_key), OrForms] = Field(
        default_factory=dict
    )
    """Its own words for Kitbag's fixed labels. One that holds a number may have plural forms."""
    icons: dict[str, OwnIcon] = Field(default_factory=dict)
    """Your own names for pictures or built-in icons, to write in any text as `{name}`."""
    written_stats: Many[Stat] = Field(default=(), alias="stats")
    """What characters are rated in."""
    dice: Dice | None = None
    """Its dice rule."""
    moves: Many[Move] = ()
    """The moves that everyone has."""
    reactions: Many[Move] = ()
    """The moves that answer a threat."""
    extra_moves: Many[Move] = ()
    """Moves for rarer occasions."""
    points: Points | None = None
    """The pool that pays for playbook moves."""
    tracks: dict[str, Track] = Field(default_factory=dict, max_length=MOST_TRACKS)
    """The tracks on every playbook."""
    damage: Harm | None = None
    """Damage lines on every playbook."""
    scars: Harm | None = None
    """Scar lines on every playbook."""
    wear: Term | None = None
    """A tick box beside each item that is not counted: its short label, and what that means."""
    tags: Many[Term] = ()
    """What the tags of weapons and gear mean."""
    weapons: Many[Item] = ()
    """Weapons, which playbooks and enemies name."""
    gear: Many[Item] = ()
    """Other things that playbooks name."""
    vehicles: Many[Item] = ()
    """Vehicles."""
    escalation: Many[Level] = ()
    """Its scale of menace, mildest first."""
    timers: Timers = Timers()
    """Its blank timers."""
    rules: Many[Block] = ()
    """Named blocks that any sheet can `show:`, so that each rule is written once."""
    lists: dict[str, Many[Card]] = Field(default_factory=dict)
    """Its own named lists, such as spells, each written out or as a spreadsheet's name.
    `show:` prints one, and `from:` makes cards of it."""
    gm: Annotated[GameSecrets | None, Secret] = None
    """What only the GM sees."""
    playbook_pages: Many[Page] = ()
    """The layout of its playbooks. The default runs everything over as many pages as it needs."""
    blank_playbook: bool = False
    """Also print a playbook with nothing filled in."""
    playbooks: Many[Playbook] = ()
    """Playbooks. Each may have a file of its own instead."""
    paths: Many[MissionPath] = ()
    """Mission paths. Each may have a file of its own instead."""
    sheets: Many[Sheet] = ()
    """Sheets. Each may have a file of its own instead."""
    decks: Many[Deck] = ()
    """Decks. Each may have a file of its own instead."""
    handouts: Many[LoneHandout] = ()
    """Props that belong to no mission. Each may have a file of its own instead."""

    @property
    def printed_title(self) -> str:
        """For heads and feet. Papers that belong to no game print none."""
        return "" if self.title == PLAIN_GAME.title() else self.title

    @property
    def stats(self) -> tuple[Stat, ...]:
        """One for each name in a group."""
        return tuple(stat for written in self.written_stats for stat in written.members)

    @property
    def mission_keys(self) -> tuple[str, ...]:
        """Which of `location` and `support` any of its missions has."""
        missions = [mission for path in self.paths for mission in path.missions]
        return tuple(k for k in ("location", "support") if any(getattr(x, k) for x in missions))

    @property
    def all_items(self) -> tuple[Item, ...]:
        return (*self.weapons, *self.gear, *self.vehicles)

    @property
    def all_moves(self) -> tuple[Move, ...]:
        """With its reactions, and its playbooks' own."""
        own = (move for playbook in self.playbooks for move in playbook.moves)
        return (*self.moves, *self.reactions, *self.extra_moves, *own)

    @property
    def all_rules(self) -> tuple[Block, ...]:
        """With the GM's, in a game that still has its secrets."""
        return (*self.rules, *(self.gm.rules if self.gm else ()))

    def label(self) -> Labels:
        return Labels(self.labels, self.language)

    def item(self, item: Item) -> Item:
        """An item, completed from the game's own lists."""
        known = find(self.all_items, item.use or item.name)
        return item.over(known) if known else item

    def parts_of(self, item: Item) -> list[Item]:
        return [self.item(Item(name=name)) for name in item.fitted]

    def empty_playbook(self) -> Playbook:
        """A playbook with a blank for each fact that the game's own have."""
        facts = {fact: "" for playbook in self.playbooks[:1] for fact in playbook.facts}
        label = self.label()
        ask = Track(ask=label("blank_start"))
        tracks = {name: ask for name, track in self.tracks.items() if track.marks}
        return Playbook(name=label("blank_playbook"), facts=facts, tracks=tracks)

    def playbook(self, name: str) -> Playbook | None:
        """A playbook that a character can have, which may be the blank one."""
        found = find(self.playbooks, name)
        if found or not self.blank_playbook:
            return found
        # A character's file stays good when the game's language changes.
        names = (Labels(self.labels, each)("blank_playbook") for each in ("en", *languages()))
        return self.empty_playbook() if fold(name) in map(fold, names) else None

    def with_listed_cards(self, deck: Deck) -> Deck:
        """The deck with a card for each entry of the `lists` that it is made from."""
        own = {
            name: found for name in deck.lists if (found := look_up(self.lists, name)) is not None
        }
        if not own:
            return deck
        cards = (*deck.cards, *(card for entries in own.values() for card in entries))
        stock = tuple(name for name in deck.lists if name not in own)
        return deck.model_copy(update={"cards": cards, "lists": stock})

    def tag(self, name: str) -> Term | None:
        return find(self.tags, name)

    def reaction(self, name: str) -> Move | None:
        return find(self.reactions, name)

    def rule(self, name: str) -> Block | None:
        """A named block. The GM's are found only in a game that still has its secrets."""
        return next((rule for rule in self.all_rules if fold(rule.key) == fold(name)), None)

    def level(self, mission: Mission) -> Level | None:
        """A mission's escalation: as set, or else by its rating."""
        if mission.escalation:
            return find(self.escalation, mission.escalation)
        if mission.rating and self.escalation:
            return self.escalation[min(mission.rating, len(self.escalation)) - 1]
        return None

    def tracks_of(self, playbook: Playbook) -> dict[str, Track]:
        """The game's tracks with a playbook's changes, then the playbook's own."""
        tracks = {}
        for name, track in self.tracks.items():
            changes = look_up(playbook.tracks, name)
            tracks[name] = changes.over(track) if changes else track
        own = {name: t for name, t in playbook.tracks.items() if not look_up(self.tracks, name)}
        return tracks | own
