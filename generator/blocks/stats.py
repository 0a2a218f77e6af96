"""A character's stats."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from generator.blocks.base import Legend, PlaybookPart, Values, template_filter, template_helper
from generator.blocks.field_names import FieldNames, take_named
from generator.entries import find, look_up
from generator.names import fold
from generator.wording import quote

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.blocks.terms import Term
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook

_STAT_VALUE = re.compile(r"([+-]?\d{1,4}%?|\d{0,2}d\d{1,3}( ?[+-] ?\d{1,3})?)?", re.IGNORECASE)


class MyStats(PlaybookPart):
    order, name = 20, "my_stats"

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return playbook.stats

    def check(self, playbook: Playbook | Character, scope: Scope) -> None:
        for name, value in playbook.stats.items():
            if fold(name) not in scope.stats:
                where, known = scope.key_at(playbook, "stats", name), scope.stats.values()
                scope.unknown(where, "stat", name, known, "Or add it to the game's `stats`.")
            if not _is_stat_value(value):
                message = f"the stat {quote(name)} must be a number or a die, not {quote(value)}"
                hint = "Write it like +1, 0 or d8, or leave it empty for the player to fill in."
                scope.error(scope.at(playbook, "stats", name), message, hint)

    def check_character(self, character: Character, playbook: Playbook, scope: Scope) -> None:
        self.check(character, scope)

    def legend(self, game: Game, playbook: Playbook) -> Legend:
        names = FieldNames()
        blank = (stat for stat in stat_names(game, playbook) if not look_up(playbook.stats, stat))
        return {"stats": {stat_field(names, stat): stat for stat in blank}}

    def fill(self, character: Character, game: Game, playbook: Playbook) -> dict[str, str | None]:
        stats = self.legend(game, playbook)["stats"]
        return {field: look_up(character.stats, stat) for field, stat in stats.items()}

    def read(self, unread: Values, legend: Legend) -> dict[str, Any]:
        """Words in a stat's box, which `stats:` would refuse, stay a field."""
        stats = legend.get("stats", {}).items()
        rated = {field: stat for field, stat in stats if _is_stat_value(str(unread.get(field)))}
        return {"stats": take_named(unread, rated)}


def _is_stat_value(text: str) -> bool:
    """Whether it is a number, a die or nothing."""
    return bool(_STAT_VALUE.fullmatch(text.replace("−", "-")))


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
def stat_width(stat: Term) -> int:
    return min(max((len(stat.name) + 1) * 4 // 9, 3), 8)
