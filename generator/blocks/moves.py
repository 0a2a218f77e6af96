"""Moves, the points that pay for them, and the record of both from mission to mission."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pydantic import Field

from generator.blocks.base import PlaybookPart, template_helper
from generator.blocks.field_names import FieldNames
from generator.blocks.picks import Offer, check_enough, chosen_field
from generator.blocks.show import shows
from generator.blocks.terms import Term
from generator.entries import Count, Entry, Facts
from generator.names import fold

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.model.game import Game
    from generator.model.playbook import Playbook

_ALTERNATIVES = re.compile(r" ?(?:[,/]|\bor\b) ?")
_USE_CIRCLE = re.compile(r"move-.+-use-\d+")


class Move(Term):
    """Something a character can do."""

    distinct_names = True

    stat: str = ""
    """The stat that it rolls."""
    summary: str = ""
    """A few words, for where the whole text has no room."""
    uses: Count | None = None
    """Use circles. The default is the game's `points.uses`."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Cost: 2`. An empty one is a blank."""

    def check(self, scope: Scope) -> None:
        if fold(self.stat) in scope.ratings:
            return
        for stat in filter(None, _ALTERNATIVES.split(" ".join(self.stat.split()))):
            if fold(stat) not in scope.ratings:
                advice = "Add it to the game's `stats`, or say what to roll in the move's `text`."
                scope.unknown(scope.at(self, "stat"), "stat", stat, scope.stats.values(), advice)


class Points(Entry):
    """A pool that pays for playbook moves."""

    called = "a game's `points`"

    start: Count = 0
    """Its size on the first night."""
    per_mission: Count = 0
    """Added for each mission done."""
    uses: Count = 0
    """How often each move can be used in a mission."""
    text: str = ""
    """The rule, in words."""


class MyMoves(PlaybookPart):
    order, name = 30, "my_moves"

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return playbook.moves

    def check(self, playbook: Playbook, scope: Scope) -> None:
        scope.report_repeats(playbook.moves, "a move")
        if playbook.pick_moves and not scope.is_flawed(playbook):
            where = scope.at(playbook, "pick_moves")
            check_enough(playbook.pick_moves, playbook.moves, "moves", where, scope)

    def is_reset_each_night(self, field: str) -> bool:
        return bool(_USE_CIRCLE.fullmatch(field))


class MyMissions(PlaybookPart):
    order, name = 90, "my_missions"


@template_helper
def move_field(names: FieldNames, move: object) -> str:
    return names.name("move", move)


@template_helper
def moves_for(stat: str, moves: Iterable[Move]) -> list[Move]:
    return [move for move in moves if fold(move.stat) == fold(stat)]


def moves_on_offer(playbook: Playbook) -> list[Offer]:
    names = FieldNames()
    options = [(chosen_field(move_field(names, move.name)), move.name) for move in playbook.moves]
    return [Offer(playbook.pick_moves, options)] if playbook.pick_moves else []


def pool_size(game: Game, missions_done: int) -> int | None:
    return game.points.start + game.points.per_mission * missions_done if game.points else None


def with_points(
    fields: dict[str, str], game: Game, missions_done: int, titles: Sequence[str]
) -> dict[str, str]:
    """A character's fields with tonight's pool, and the missions that their record lacks."""
    if not game.points:
        return fields
    written = {"", *map(fold, fields.values())}
    rows = enumerate(titles if shows(game.playbook_pages, MyMissions.name) else (), 1)
    record = {f"mission-{row}-title": title for row, title in rows if fold(title) not in written}
    return record | fields | {"points": str(pool_size(game, missions_done))}
