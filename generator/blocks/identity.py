"""Who a character is: name, player, facts and looks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from generator.blocks.base import Legend, PlaybookPart, Values, template_helper
from generator.blocks.field_names import FieldNames, filled_rows, take_named, take_text
from generator.blocks.picks import Offer, check_picks, match_picks
from generator.entries import look_up
from generator.wording import quote, suggest

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook

LOOK = "look-{}"


class MyIdentity(PlaybookPart):
    order, name = 10, "my_identity"

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return playbook.facts or playbook.look or playbook.picture

    def check_character(self, character: Character, playbook: Playbook, scope: Scope) -> None:
        for name in character.facts:
            if look_up(playbook.facts, name) is None:
                hint = suggest(name, playbook.facts, "Other blanks go under `fields`.")
                message = f"the {playbook.name} has no fact called {quote(name)}"
                scope.error(scope.key_at(character, "facts", name), message, hint)
        if playbook.look:
            check_picks(character, "look", _looks_on_offer(playbook), scope)

    def legend(self, game: Game, playbook: Playbook) -> Legend:
        names = FieldNames()
        blank = (fact for fact, text in playbook.facts.items() if not text)
        return {"facts": {fact_field(names, fact): fact for fact in blank}}

    def fill(self, character: Character, game: Game, playbook: Playbook) -> dict[str, str | None]:
        facts = self.legend(game, playbook)["facts"]
        looks = [(LOOK.format(n), look) for n, look in enumerate(character.look, 1)]
        if playbook.look:
            looks = list(match_picks(character.look, _looks_on_offer(playbook)))
        return {
            "name": character.name,
            "player": character.player,
            **{field: look_up(character.facts, fact) for field, fact in facts.items()},
            **dict(looks),
        }

    def read(self, unread: Values, legend: Legend) -> dict[str, Any]:
        looks = [take_text(unread, LOOK.format(n)) for n in filled_rows(unread, LOOK)]
        return {
            "character": take_text(unread, "name"),
            "player": take_text(unread, "player"),
            "facts": take_named(unread, legend.get("facts", {})),
            "look": looks[0] if len(looks) == 1 else looks,
        }


@template_helper
def fact_field(names: FieldNames, fact: str) -> str:
    return names.name("fact", fact)


def _looks_on_offer(playbook: Playbook) -> list[Offer]:
    return [
        Offer(1, [(LOOK.format(n), look) for look in looks])
        for n, looks in enumerate(playbook.look, 1)
    ]
