"""Gear, and the picks that a character makes among it and their moves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from pydantic import Field

from generator.blocks.base import Legend, PlaybookPart, Values, template_helper
from generator.blocks.field_names import FieldNames, take_tick
from generator.blocks.moves import moves_on_offer
from generator.blocks.picks import Offer, check_enough, check_picks, chosen_field, match_picks
from generator.blocks.terms import Term
from generator.entries import Boxes, Entry, Facts, Many, Slots
from generator.names import fold

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook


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
    slots: Slots | None = None
    """The room that it takes, as linked boxes. 0 is one dotted box."""
    supplies: Many[str] = ()
    """What it can run out of, each with a wear box."""
    blank: bool = False
    """Print a blank for the table to write its effect in."""
    facts: Facts = Field(default_factory=dict)
    """Labelled values of your own, such as `Weight: 2`. An empty one is a blank."""

    def check(self, scope: Scope) -> None:
        if self.use and fold(self.use) not in scope.items:
            names = (each.name for each in scope.items.values())
            advice = "Or remove `use`, and give it `tags`."
            scope.unknown(scope.at(self, "use"), "item", self.use, names, advice)


class Choice(Entry):
    """A list to pick from."""

    label: str = ""
    """Its heading."""
    pick: Boxes = 1
    """How many to pick."""
    options: Many[Item] = Field(alias="from")
    """What is on offer."""

    def check(self, scope: Scope) -> None:
        if not scope.is_flawed(self):
            check_enough(self.pick, self.options, "from", scope.at(self, "pick"), scope)


class MyGear(PlaybookPart):
    """A playbook's gear. It reads picked moves too, as a character has one list of `picks`."""

    order, name = 40, "my_gear"

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return playbook.gear or playbook.choices

    def check_character(self, character: Character, playbook: Playbook, scope: Scope) -> None:
        owned = (*playbook.gear, *(() if playbook.pick_moves else playbook.moves))
        check_picks(character, "picks", _on_offer(playbook), scope, (each.name for each in owned))

    def legend(self, game: Game, playbook: Playbook) -> Legend:
        return {"picks": dict(option for offer in _on_offer(playbook) for option in offer.options)}

    def fill(self, character: Character, game: Game, playbook: Playbook) -> Values:
        return {box: True for box, _ in match_picks(character.picks, _on_offer(playbook))}

    def read(self, unread: Values, legend: Legend) -> dict[str, Any]:
        boxes = legend.get("picks", {}).items()
        return {"picks": [pick for box, pick in boxes if take_tick(unread, box)]}


@template_helper
def gear_field(names: FieldNames, item: Item) -> str:
    return names.name("gear", item.name)


def _on_offer(playbook: Playbook) -> list[Offer]:
    names = FieldNames()
    # What is always carried is printed first, and so has first call on a name.
    for item in playbook.gear:
        gear_field(names, item)
    choices = [
        Offer(choice.pick, [(chosen_field(gear_field(names, x)), x.name) for x in choice.options])
        for choice in playbook.choices
    ]
    return choices + moves_on_offer(playbook)


@template_helper
def tags_to_explain(game: Game, items: Iterable[Item]) -> list[Term]:
    known = [part for item in items for part in (game.item(item), *game.parts_of(item))]
    used = {fold(tag) for item in known for tag in item.tags}
    return [tag for tag in game.tags if tag.text and fold(tag.name) in used]


@template_helper
def gear_printed_nowhere(game: Game) -> list[Item]:
    """Gear with no text or tags is left off the game's list, but only if a playbook has it."""
    offered = (
        item for each in game.playbooks for choice in each.choices for item in choice.options
    )
    owned = (item for playbook in game.playbooks for item in playbook.gear)
    named = {fold(item.use or item.name) for item in (*offered, *owned)}
    return [x for x in game.gear if not (x.text or x.tags or x.facts or fold(x.name) in named)]


@template_helper
def gear_widths(game: Game, items: Iterable[Item]) -> tuple[float, float]:
    """The percent of a gear table that its names and its boxes take."""
    known = [game.item(item) for item in items]
    beside_text = [
        len(item.name) for item in known if item.tags or item.text or item.facts or item.blank
    ]
    most_boxes = max(((item.count or 0) + (item.slots or 0) for item in known), default=0)
    names = 10 + 1.7 * min(max(beside_text, default=0), 18)
    return round(max(names, 22), 1), round(min(max(1.5 + 5.4 * most_boxes, 11), 28), 1)
