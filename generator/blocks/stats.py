"""A character's stats."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from generator.blocks.base import Legend, PlaybookPart, Values, template_filter, template_helper
from generator.blocks.field_names import (
    FieldNames,
    counted_ticks,
    name_apart,
    take_count,
    take_named,
)
from generator.blocks.fields import Dots, check_dots, filled_dots
from generator.blocks.terms import Term
from generator.entries import Entry, Many, find, look_up
from generator.names import fold
from generator.numbers import signed
from generator.wording import quote

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook

LONGEST_WORD_VALUE = 20
_NUMBER_OR_DIE = re.compile(r"([+-]?\d{1,4}%?|\d{0,2}d\d{1,3}( ?[+-] ?\d{1,3})?)?", re.IGNORECASE)
_WORD = re.compile(r"^[^\W\d]|[^\W\d]{2}")


class Stat(Entry):
    """What characters are rated in, or a group of such things. A name alone will do."""

    shorthand = "name"
    naming_fields = ("name", "group")

    name: str = ""
    """What it is called."""
    text: str = ""
    """What it means."""
    dots: Dots | None = None
    """Rate it in this many circles, filled to its value."""
    group: str = ""
    """The heading that it stands under."""
    names: Many[Term] = ()
    """In place of `name`: several stats, which share the `group` and `dots`."""

    @property
    def members(self) -> list[Stat]:
        shared = self.model_copy(update={"names": ()})
        own = ({"name": x.name, "text": x.text, "source": x.source} for x in self.names)
        return [shared.model_copy(update=each) for each in own] or [self] * bool(self.name)

    def check(self, scope: Scope) -> None:
        if self.name and self.names:
            hint = "Write the heading as `group`."
            scope.error(scope.at(self, "name"), "a stat cannot have both `name` and `names`", hint)
        elif self.names and self.text and not self.group:
            hint = "Add a `group` for it to describe, or give each name a `text`."
            scope.error(scope.at(self, "text"), "this `text` belongs to no one stat", hint)
        elif not (self.name or self.names or scope.is_flawed(self)):
            what, hint = "a stat needs a `name`", "Add `name:` to it."
            if self.group:
                what, hint = f"the group {quote(self.group)} has no stats", "List them as `names`."
            scope.error(self.source, what, hint)

    def box_count(self) -> int:
        return (self.dots or 0) * len(self.members)


@dataclass(frozen=True)
class StatGroup:
    name: str
    text: str
    stats: list[Stat]


class MyStats(PlaybookPart):
    order, name = 20, "my_stats"

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return playbook.stats or any(stat.dots for stat in game.stats)

    def check(self, playbook: Playbook | Character, scope: Scope) -> None:
        dots = _dots_of(scope.game)
        for name, value in playbook.stats.items():
            if fold(name) not in scope.stats:
                where, known = scope.key_at(playbook, "stats", name), scope.stats.values()
                scope.unknown(where, "stat", name, known, "Or add it to the game's `stats`.")
            where = scope.at(playbook, "stats", name)
            if most := look_up(dots, name):
                check_dots(f"the stat {quote(name)}", value, most, where, scope)
            elif not _is_stat_value(value):
                message = f"the stat {quote(name)} must be a number, a die or a word or two"
                hint = "Write it like +1, d8 or Good, or leave it empty for the player to fill in."
                scope.error(where, f"{message}, not {quote(value)}", hint)

    def check_character(self, character: Character, playbook: Playbook, scope: Scope) -> None:
        self.check(character, scope)

    def legend(self, game: Game, playbook: Playbook) -> Legend:
        names, dots = FieldNames(), _dots_of(game)
        written = (stat for stat in stat_names(game, playbook) if stat not in dots)
        blank = (stat for stat in written if not look_up(playbook.stats, stat))
        legend = {"stats": {stat_field(names, stat): stat for stat in blank}}
        return legend | ({"dots": {dots_field(stat): stat for stat in dots}} if dots else {})

    def fill(self, character: Character, game: Game, playbook: Playbook) -> dict[str, object]:
        legend, values = self.legend(game, playbook), dict[str, object]()
        for field, stat in legend.get("dots", {}).items():
            start = filled_dots(look_up(playbook.stats, stat))
            values |= counted_ticks(field, look_up(character.stats, stat) or "", start)
        return values | {field: look_up(character.stats, x) for field, x in legend["stats"].items()}

    def read(self, unread: Values, legend: Legend) -> dict[str, Any]:
        """A sentence in a stat's box, which `stats:` would refuse, stays a field."""
        stats = legend.get("stats", {}).items()
        rated = {field: stat for field, stat in stats if _is_stat_value(str(unread.get(field)))}
        dots = ((stat, take_count(unread, field)) for field, stat in legend.get("dots", {}).items())
        return {"stats": take_named(unread, rated) | {stat: n for stat, n in dots if n}}


def _is_stat_value(text: str) -> bool:
    """Whether it is a number, a die, a word or two, or nothing."""
    is_words = len(text) <= LONGEST_WORD_VALUE and text.isprintable() and _WORD.search(text)
    return bool(is_words or _NUMBER_OR_DIE.fullmatch(text.replace("−", "-")))


def _dots_of(game: Game) -> dict[str, int]:
    return {stat.name: stat.dots for stat in game.stats if stat.dots}


@template_helper
def dots_field(stat: str) -> str:
    return name_apart("stat", stat)


@template_helper
def stat_groups(game: Game) -> list[StatGroup]:
    """The stats that print as rows, since they have dots or a group. The rest get large boxes."""
    groups: dict[str, list[Stat]] = {}
    for written in game.written_stats:
        if written.dots or written.group:
            groups.setdefault(fold(written.group), []).append(written)
    return [
        StatGroup(
            group[0].group,
            "\n\n".join(each.text for each in group if each.names and each.text),
            [stat for each in group for stat in each.members],
        )
        for group in groups.values()
    ]


@template_helper
def stat_value(stat: Stat, value: str | None) -> str:
    """As a table prints it. Dots are counted, and are no bonus."""
    return str(filled_dots(value)) if stat.dots else signed(value or "")


@template_helper
def stat_field(names: FieldNames, stat: str) -> str:
    return names.name("stat", stat)


@template_helper
def stat_names(game: Game, playbook: Playbook) -> list[str]:
    own = [name for name in playbook.stats if not find(game.stats, name)]
    return [stat.name for stat in game.stats] + own


@template_helper
def stat_name(game: Game, name: str) -> str:
    """A stat as the game spells it."""
    stat = find(game.stats, name)
    return stat.name if stat else name


@template_filter
def stat_width(stat: Stat) -> int:
    return min(max((len(stat.name) + 1) * 4 // 9, 3), 8)


@template_filter
def is_wordy(value: str) -> bool:
    """Whether a stat's value is too wide for the largest type."""
    return len(value) > 3 or (len(value) > 1 and value.isalpha())
