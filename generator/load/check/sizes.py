"""Refuses a small file that would print a huge paper, through `show:`, `count:` or `use:`."""

from dataclasses import dataclass

from generator.blocks.block import Block
from generator.blocks.gear import Item
from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.scope import Scope
from generator.blocks.show import GAME_LISTS, ShowResolver
from generator.documents import LARGEST_INLINE_SVG
from generator.entries import Entry, indexed
from generator.load import limits
from generator.model.deck import Card, Deck
from generator.model.handout import LoneHandout
from generator.model.path import MissionPath
from generator.model.people import Enemy
from generator.model.playbook import Playbook
from generator.model.sheet import Sheet
from generator.names import fold
from generator.numbers import whole_number
from generator.wording import quote

_TABLE_BOXES = 50
"""About what a computed table, such as the odds, adds to a page."""


@dataclass(slots=True)
class Size:
    blocks: int = 0
    boxes: int = 0
    characters: int = 0
    picture_bytes: int = 0
    shows_of_playbook: int = 0

    def add(self, other: "Size", times: int = 1) -> None:
        self.blocks += other.blocks * times
        self.boxes += other.boxes * times
        self.characters += other.characters * times
        self.picture_bytes += other.picture_bytes * times
        self.shows_of_playbook += other.shows_of_playbook * times

    def excess(self, times: int = 1) -> str | None:
        """The limit that it passes, in words."""
        for amount, most, unit in (
            (self.blocks, limits.BLOCKS * times, "blocks"),
            (self.boxes, limits.BOXES * times, "boxes, lines and cells"),
            (self.characters, limits.PRINTED_CHARACTERS * times, "characters"),
            (self.picture_bytes, limits.ALL_PICTURE_BYTES * times, "bytes of pictures"),
        ):
            if amount > most:
                return f"{most:,} {unit}"
        return None


def check_sizes(scope: Scope, shows: ShowResolver) -> None:
    game, total, scale = scope.game, Size(), _Sizer(scope, shows)
    layout = scale.of(game.playbook_pages)
    papers: list[Playbook | MissionPath | Sheet | Deck | LoneHandout]
    papers = [*game.playbooks, *game.paths, *game.sheets, *game.handouts]
    papers += map(game.with_listed_cards, game.decks)
    for paper in papers:
        scale.bestiary = indexed(paper.bestiary) if isinstance(paper, MissionPath) else {}
        size = Size()
        size.add(scale.of(paper))
        if isinstance(paper, Playbook):
            # A layout that shows each part once prints the playbook once.
            size.add(scale.of(paper), max(0, layout.shows_of_playbook - len(PLAYBOOK_LISTS)))
            size.add(layout)
        total.add(size)
        if excess := size.excess() or total.excess(limits.GAME_TIMES):
            _report(paper, paper.name if size.excess() else game.title, excess, scope)
            return
    # The stock papers print the rest of the game once or twice.
    for part in (game.playbook_pages, game.rules, game.gm, game.timers, *game.lists.values()):
        if excess := scale.of(part).excess():
            _report(part[0] if isinstance(part, tuple) else part or game, game.title, excess, scope)
            return


def _report(entry: Entry, name: str, excess: str, scope: Scope) -> None:
    message = f"{quote(name)} would print more than the limit of {excess}"
    hint = "Each `show:`, `count:`, `use:` and `repeat:` counts in full. Use less, or split it up."
    scope.error(entry.source, message, hint)


class _Sizer:
    def __init__(self, scope: Scope, shows: ShowResolver) -> None:
        self.scope, self.shows = scope, shows
        self.bestiary: dict[str, Enemy] = {}
        self._sizes: dict[int, tuple[object, Size]] = {}

    def of(self, value: object) -> Size:
        if id(value) not in self._sizes:
            size = Size()
            self._add(value, size)
            self._sizes[id(value)] = value, size
        return self._sizes[id(value)][1]

    def _add(self, value: object, size: Size) -> None:
        if isinstance(value, str):
            size.characters += len(value)
        elif isinstance(value, bytes):
            # A larger picture is stored once, however often it is shown.
            size.picture_bytes += min(len(value), LARGEST_INLINE_SVG)
        elif isinstance(value, tuple | dict):
            for each in value.items() if isinstance(value, dict) else value:
                self._add(each, size)
        elif isinstance(value, Entry):
            copies = value.count if isinstance(value, Card) else 1
            size.add(self._of_entry(value), value.repeat if isinstance(value, Block) else copies)

    def _of_entry(self, entry: Entry) -> Size:
        size = Size(boxes=entry.box_count())
        for field in entry.model_fields_set:
            self._add(getattr(entry, field), size)
        match entry:
            case Block():
                size.blocks += 1
                size.add(self._shown_by(entry))
            case Item() if known := self.scope.items.get(fold(entry.use or entry.name)):
                size.add(self.of((known.text, known.tags, known.facts)))
            case Deck():
                copies = sum(card.count for card in entry.cards)
                size.add(self.of((entry.name, entry.reverse, entry.emblem)), copies)
            case Enemy():
                base = self.bestiary.get(fold(entry.use)) if entry.use else None
                whole = entry.over(base) if base else entry
                tracks = max(whole_number(whole.count) or 1, 1) + whole.spare
                size.boxes += (whole.boxes or 0) * (min(tracks, 2 * limits.ENEMIES) - 1)
                if base and not base.use:
                    size.add(self.of(base))
        return size

    def _shown_by(self, block: Block) -> Size:
        shown, game = self.shows.resolve(block), self.scope.game
        name = shown.template
        if name in ("playbooks", "roster", "paths"):
            rows = len(game.paths if name == "paths" else game.playbooks)
            return Size(boxes=_TABLE_BOXES + rows)
        size = Size()
        if name in GAME_LISTS:
            size.add(self.of(getattr(game, GAME_LISTS[name], None)))
            size.boxes += _TABLE_BOXES
        elif name in PLAYBOOK_LISTS:
            size.shows_of_playbook = 1
        elif shown.entries:
            size.add(self.of(shown.entries))
        elif not name:
            size.add(self.of(game.tracks[shown.track] if shown.track else shown.rule))
        return size
