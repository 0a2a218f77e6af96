"""Checks the facts that a deck's `hide`, `layout` and `colour` name."""

from generator.blocks.scope import Scope
from generator.entries import OneForAll, everything_in, look_up
from generator.model.deck import BY, SUBTITLE, Card, CardSecrets, Deck
from generator.model.game import Game
from generator.model.people import Enemy
from generator.names import fold
from generator.problems import Position
from generator.wording import is_slip_of, meant, quote, suggest


def check_named_facts(deck: Deck, scope: Scope) -> None:
    if not (deck.hide or deck.layout or deck.colour) or scope.incomplete or scope.is_flawed(deck):
        return
    values = _values_by_fact(deck, scope.game)

    def is_known(name: str, where: Position | None) -> bool:
        if look_up(values, name) is None:
            advice = "A title, text, picture or count is not a fact."
            message = f"no card of {quote(deck.name)} has a fact called {quote(name)}"
            scope.error(where, message, suggest(name, values, advice))
            return False
        return True

    for index, name in enumerate(deck.hide):
        is_known(name, scope.at(deck, "hide", index))

    places: dict[str, str | int] = {}
    for name, path in deck.layout.placed() if deck.layout else ():
        where = scope.at(deck, "layout", *path)
        if is_known(name, where) and fold(name) in places:
            message = f"{quote(name)} already has a place, under `{places[fold(name)]}`"
            scope.error(where, message, "Give each fact one place.")
        places.setdefault(fold(name), path[0])

    if look_up(values, SUBTITLE) is None and fold(deck.coloured_by) == SUBTITLE:
        values[SUBTITLE] = [card.subtitle for card in scope.game.with_listed_cards(deck).cards]
    named = [value for value in deck.colour if value not in (BY, OneForAll.ALL)]
    if named and not deck.coloured_by:
        fact = next((f for f, each in values.items() if fold(named[0]) in map(fold, each)), "Type")
        message = f"`colour` does not say which fact {quote(named[0])} is a value of"
        scope.error(scope.at(deck, "colour"), message, f"Add a line such as `by: {fact}`.")
    elif deck.coloured_by and is_known(deck.coloured_by, scope.at(deck, "colour", BY)):
        if fold(deck.coloured_by) in map(fold, deck.hide):
            message = f"{quote(deck.coloured_by)} is hidden, so it gives the cards no colour"
            hint = "Colour alone is lost on a photocopy, and on many eyes. Take it out of `hide`."
            scope.warn(scope.at(deck, "colour", BY), message, hint)
        known = look_up(values, deck.coloured_by) or []
        for value in named:
            guess = None if fold(value) in map(fold, known) else meant(value, dict.fromkeys(known))
            if guess and is_slip_of(value, guess) and look_up(deck.colour, guess) is None:
                message = f"no card's {deck.coloured_by} is {quote(value)}"
                scope.warn(scope.key_at(deck, "colour", value), message, f"Did you mean '{guess}'?")


def _values_by_fact(deck: Deck, game: Game) -> dict[str, list[str]]:
    """Of all that the deck makes cards of, with their secrets."""
    deck = game.with_listed_cards(deck)
    entries = [each for each in everything_in(deck.cards) if isinstance(each, Card | CardSecrets)]
    facts = [each.facts for each in entries]
    if "moves" in deck.lists:
        facts += [move.facts for move in game.all_moves]
    if "gear" in deck.lists:
        facts += [item.facts for item in game.all_items]
    if "enemies" in deck.lists:
        facts += [each.facts for each in everything_in(game.paths) if isinstance(each, Enemy)]
    values: dict[str, list[str]] = {}
    spellings: dict[str, str] = {}
    for label, value in (pair for each in facts for pair in each.items()):
        values.setdefault(spellings.setdefault(fold(label), label), []).append(value)
    return values
