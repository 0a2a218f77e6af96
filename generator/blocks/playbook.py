"""A playbook's parts together: checking a character, writing it on the form, and reading it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from generator.blocks.base import Legend, PlaybookPart, Values, subclasses_of, template_helper
from generator.blocks.show import shows
from generator.names import fold

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook


class MyBlocks(PlaybookPart):
    order, name = 100, "my_blocks"

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return playbook.blocks


PARTS = [part() for part in subclasses_of(PlaybookPart)]
PLAYBOOK_LISTS = tuple(part.name for part in PARTS)
"""What `show:` prints in a playbook's layout, about that playbook."""


@template_helper
def lists_left_out(game: Game, playbook: Playbook) -> list[str]:
    """The parts that a playbook has something for, and the game's own layout does not show."""
    wanted = (part.name for part in PARTS if part.has_content(game, playbook))
    return [name for name in wanted if not shows(game.playbook_pages, name)]


def check_character(character: Character, scope: Scope) -> Playbook | None:
    """Returns its playbook. A character not read from YAML is reported at its `source`."""
    playbook = scope.game.playbook(character.playbook)
    if playbook is None:
        where, advice = scope.at(character, "playbook"), "Or put its file beside this one."
        known = (each.name for each in scope.game.playbooks)
        scope.unknown(where, "playbook", character.playbook, known, advice)
        return None
    for part in PARTS:
        part.check_character(character, playbook, scope)
    return playbook


def legend_of(game: Game, playbook: Playbook) -> Legend:
    return {key: names for part in PARTS for key, names in part.legend(game, playbook).items()}


def character_values(character: Character, game: Game, playbook: Playbook) -> Values:
    filled = (pair for part in PARTS for pair in part.fill(character, game, playbook).items())
    return {**{field: value for field, value in filled if value}, **as_values(character.fields)}


def as_values(fields: Mapping[str, str]) -> dict[str, str]:
    """What is written under `fields:`, by the names that the form has for them."""
    return {fold(name).replace(" ", "-"): text for name, text in fields.items()}


def character_entry(playbook: str, legend: Legend, values: Values) -> dict[str, Any]:
    """A filled form as a character's keys. `fields` gets whatever no part has read."""
    unread = dict(values)
    read = {key: value for part in PARTS for key, value in part.read(unread, legend).items()}
    read["fields"] = as_fields(unread)
    return {"character": "", "playbook": playbook} | {key: v for key, v in read.items() if v}


def as_fields(values: Mapping[str, str | bool]) -> dict[str, str]:
    """The fields that have a value, as `fields:` takes them."""
    return {name: "yes" if value is True else value for name, value in values.items() if value}


def kept_for_next_night(fields: Mapping[str, str]) -> dict[str, str]:
    kept = (name for name in fields if not any(part.is_reset_each_night(name) for part in PARTS))
    return {name: fields[name] for name in kept}
