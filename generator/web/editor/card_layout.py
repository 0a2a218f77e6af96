"""Shows the places that Kitbag chose for a deck's facts as though they were written.

A written `layout` replaces the whole choice, so moving one fact must first write down the rest.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.authoring import changes
from generator.documents import Paper
from generator.html.views.card_slots import choose_layout
from generator.icons.library import built_in
from generator.model.deck import Deck


def with_chosen_layout(text: str, file: Path, papers: Iterable[Paper]) -> str:
    """`papers` are the file's. Any text but a deck's with no `layout` comes back as it is."""
    decks = (paper.parts[0].context.get("deck") for paper in papers if paper.origin == file)
    deck = next((each for each in decks if isinstance(each, Deck)), None)
    with suppress(changes.ChangeError):
        if deck and changes.value_at(text, ("deck",)) and not changes.value_at(text, ("layout",)):
            own = {name.lower() for name in deck.icons}
            facts = [card.facts for card in deck.without_hidden_facts().cards if card.count]
            layout = choose_layout(facts, lambda x: x in own or bool(built_in(x)), deck.coloured_by)
            if placed := layout.model_dump(mode="json", exclude_defaults=True):
                return changes.set_value(text, ("layout",), placed)
    return text
