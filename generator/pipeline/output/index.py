"""How index.html arranges an output folder: what to play tonight, and then every paper."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Literal, TypeVar

from markupsafe import Markup

from generator.documents import Story
from generator.html.prose import to_html
from generator.names import claim, slug
from generator.pasted import OWN_MARKS
from generator.pipeline.output.ledger import Listing, PrintRecord, Record, is_users_own
from generator.resources import bundled_games

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
GroupKind = Literal["night", "path", "players", "held", "gm"]
_GROUP_ORDER: tuple[GroupKind, ...] = ("night", "players", "held", "gm", "path")
_KIND_NAMES = {"rolls": "reference", "mission": "mission cards", "briefing": "briefings"}


@dataclass(frozen=True)
class IndexEntry:
    """A paper, and what the GM must know before handing it out."""

    record: Record
    story: Story

    @property
    def paper(self) -> Listing:
        return self.record.listing

    @property
    def is_prop(self) -> bool:
        """Whether it is a clue, or a sheet of them."""
        return self.story.keep_back and self.paper.kind in ("handout", "sheet")

    @property
    def kind(self) -> str:
        if self.is_prop or self.story.mission:
            return "clue" if self.paper.kind == "handout" else "clues"
        if self.story.path and self.paper.kind == "deck":
            return "people"
        return _KIND_NAMES.get(self.paper.kind, self.paper.kind)

    @property
    def is_spoiler(self) -> bool:
        """Whether a player who saw its first page could learn too much."""
        return self.paper.audience == "gm" or self.story.keep_back

    @property
    def is_cut_up(self) -> bool:
        facts = self.record.facts
        if facts.cards:
            return facts.card_mode != "shop" and not facts.whole_sheets
        return self.is_prop or self.paper.kind == "timers"


@dataclass(frozen=True)
class Group:
    """A campaign's papers, a path's, or those of a game's others that go to the same people."""

    id: str
    kind: GroupKind
    name: str
    """The campaign's or the path's."""
    is_own: bool
    entries: list[IndexEntry]
    print_file: PrintRecord | None

    @property
    def general(self) -> list[IndexEntry]:
        return [entry for entry in self.entries if not entry.story.order]

    @property
    def missions(self) -> list[list[IndexEntry]]:
        """The papers of each mission that has some of its own."""
        found = _grouped(self.entries, lambda entry: entry.story.order)
        return [found[order] for order in sorted(found) if order]

    @property
    def pitch(self) -> str:
        html = to_html("".join(entry.story.pitch for entry in self.entries))
        return re.sub(OWN_MARKS, "", Markup(html.replace("<br", " <br")).striptags())


@dataclass(frozen=True)
class IndexGame:
    id: str
    title: str
    groups: list[Group]

    @property
    def size(self) -> int:
        return sum(len(group.entries) for group in self.groups)


@dataclass(frozen=True)
class Shelf:
    """What can be played of one game: the user's own, or what came with Kitbag."""

    game: IndexGame
    is_own: bool
    is_added: bool
    """Whether it is the user's own, for a game that came with Kitbag."""
    choices: list[Group]
    """Campaigns and paths."""
    first_night: PrintRecord | None
    """Of a game without paths."""
    loose: list[IndexEntry]
    """Papers that no choice leads to."""
    screen: PrintRecord | None
    pictured: list[IndexEntry]
    """Papers whose first pages anyone may see."""


@dataclass(frozen=True)
class Index:
    shelves: list[Shelf]
    games: list[IndexGame]


def arrange(records: Sequence[Record], prints: Sequence[PrintRecord]) -> Index:
    ids: set[str] = set()
    prints_of = _grouped(prints, lambda each: each.game)
    games = [
        _game(name, each, prints_of.get(name, []), ids)
        for name, each in _grouped(records, lambda record: record.listing.game).items()
    ]
    games.sort(key=_precedence)
    shelves = [shelf for game in games for shelf in _shelves(game, prints_of.get(game.id, []))]
    return Index(sorted(shelves, key=lambda shelf: not shelf.is_own), games)


def _precedence(game: IndexGame) -> tuple[bool, bool, bool, int]:
    """A campaign under way, the user's own games, their additions, and then the largest."""
    owned, kinds = [each.is_own for each in game.groups], [each.kind for each in game.groups]
    return "night" not in kinds, not all(owned), not any(owned), -game.size


def _game(name: str, records: list[Record], prints: list[PrintRecord], ids: set[str]) -> IndexGame:
    entries = [IndexEntry(record, _story(record.listing)) for record in records]
    groups = []
    for (kind, key), members in _grouped(entries, _place).items():
        origin = members[0].paper.origin
        title, file = "", None
        if kind == "path":
            title = key
            file = next((p for p in prints if p.kind == "first-night" and p.path == key), None)
        elif kind == "night":
            title = _campaign_name(members)
            file = next((p for p in prints if p.kind == "night" and p.origin == origin), None)
        is_own = kind == "night" or is_users_own(origin)
        anchor = claim(f"{name}-{slug(title, kind)}", ids)
        groups.append(Group(anchor, kind, title, is_own, members, file))
    return IndexGame(name, records[0].listing.game_title, sorted(groups, key=_rank))


def _place(entry: IndexEntry) -> tuple[GroupKind, str]:
    """Equal for the papers of one group."""
    paper = entry.paper
    if paper.nightly:
        return "night", paper.origin
    if entry.story.path:
        return "path", entry.story.path
    whose = "own" if is_users_own(paper.origin) else ""
    is_held = entry.story.keep_back and paper.audience == "players"
    return "held" if is_held else paper.audience, whose


def _rank(group: Group) -> tuple[bool, int, str, int]:
    """Paths stand in the order of their files' names, as in the game."""
    first = group.entries[0].paper
    file = PurePosixPath(first.origin).name
    return not group.is_own, _GROUP_ORDER.index(group.kind), file, first.rank


def _shelves(game: IndexGame, prints: list[PrintRecord]) -> Iterator[Shelf]:
    is_bundled = game.id in bundled_games()
    whole = next((p for p in prints if p.kind == "first-night" and not p.path), None)
    screen = next((p for p in prints if p.kind == "screen"), None)
    sides = _grouped(game.groups, lambda group: group.is_own)
    for is_own, groups in sides.items():
        # What is for the whole game stands with its bundled papers, if there are any.
        is_home = not is_own or len(sides) == 1
        choices = [group for group in groups if group.kind in ("night", "path")]
        others = [entry for group in groups if not group.name for entry in group.entries]
        has_start = (is_home and whole) or any(group.kind == "path" for group in choices)
        is_added = is_own and is_bundled
        loose = [each for each in others if not each.story.sealed]
        yield Shelf(
            game=game,
            is_own=is_own,
            is_added=is_added,
            choices=choices,
            first_night=whole if is_home else None,
            loose=loose if is_added or not has_start else [],
            screen=screen if is_home else None,
            pictured=_pictured(others),
        )


def _pictured(entries: Iterable[IndexEntry]) -> list[IndexEntry]:
    """Upright ones first, and one of each kind before a second of any. Timers show little."""
    shown = (each for each in entries if not each.is_spoiler and each.kind != "timers")
    kinds = _grouped(shown, lambda each: each.kind)
    placed = [pair for alike in kinds.values() for pair in enumerate(alike)]
    placed.sort(key=lambda pair: (pair[1].record.facts.landscape, pair[0]))
    return [entry for _, entry in placed]


def _story(paper: Listing) -> Story:
    """An earlier release recorded none, so its clues and briefings are known by their names."""
    if paper.kind == "packet":
        return replace(paper.story, keep_back=paper.audience == "players")
    if paper.story != Story():
        return paper.story
    if paper.kind == "handout" and re.fullmatch(r"handout-.*(?<!-gm)", paper.name):
        return Story(keep_back=True, sealed=paper.audience == "gm")
    return Story(keep_back=paper.kind == "briefing")


def _campaign_name(entries: Sequence[IndexEntry]) -> str:
    """A packet's title starts with it."""
    titles = (each.paper.title for each in entries if each.paper.kind == "packet")
    return next(titles, "").rpartition(": ")[0] or PurePosixPath(entries[0].paper.origin).stem


def _grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
