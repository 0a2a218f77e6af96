"""Numbered lines for damage and scars."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.blocks.base import Legend, PlaybookPart, Values
from generator.blocks.field_names import filled_rows, take_text
from generator.entries import Boxes, Entry

if TYPE_CHECKING:
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook


class Harm(Entry):
    """Numbered lines for damage or scars."""

    called = "a game's `damage` or `scars`"

    boxes: Boxes
    """How many lines."""
    text: str = ""
    """The rule, in words."""
    last: str = ""
    """A separate tick box after the lines, such as death."""


class _HarmLines:
    key: str
    """Of the game and of a character, and the start of the fields' names."""

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return getattr(game, self.key)

    def fill(self, character: Character, game: Game, playbook: Playbook) -> Values:
        return {f"{self.key}-{n}": line for n, line in enumerate(getattr(character, self.key), 1)}

    def read(self, unread: Values, legend: Legend) -> dict[str, Any]:
        """A list has no gaps, so each line's crossed-out box moves up with it."""
        line, box = self.key + "-{}", self.key + "-{}-crossed-out"
        filled, crossed = filled_rows(unread, line), filled_rows(unread, box, bool)
        moved = {old: new for new, old in enumerate(filled, 1)}
        last = len(filled)
        for beside_nothing in (n for n in crossed if n not in filled):
            moved[beside_nothing] = last = max(beside_nothing, last + 1)
        unread.update({box.format(n): False for n in crossed})
        unread.update({box.format(moved[n]): True for n in crossed})
        return {self.key: [take_text(unread, line.format(n)) for n in filled]}


class MyDamage(_HarmLines, PlaybookPart):
    order, name, key = 70, "my_damage", "damage"


class MyScars(_HarmLines, PlaybookPart):
    order, name, key = 80, "my_scars", "scars"
