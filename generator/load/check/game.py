"""Runs every check on a game."""

from generator.blocks.scope import Scope
from generator.blocks.track import check_track
from generator.entries import Entry, everything_in, look_up
from generator.load.check.deck_facts import check_named_facts
from generator.load.check.paths import check_path
from generator.load.check.secrets import check_inline_secrets
from generator.load.check.shows import ShowChecker
from generator.load.check.sizes import check_sizes
from generator.model.deck import MOST_CARDS, Deck
from generator.model.secrets import is_for_gm
from generator.names import slug
from generator.wording import quote

_RENAME_OR_EXTEND = "Give it another name. To change the first one, use a file with `extends:`."


def check_game(scope: Scope) -> None:
    _check_names(scope)
    for name, track in scope.game.tracks.items():
        check_track(name, track, scope)
    for entry in everything_in(scope.game):
        entry.check(scope)
        check_inline_secrets(entry, scope)
    for path in scope.game.paths:
        check_path(path, scope)
    for deck in scope.game.decks:
        _check_deck(deck, scope)
        check_named_facts(deck, scope)
    shows = ShowChecker(scope)
    if shows.check():
        check_sizes(scope, shows.resolver)


def _check_names(scope: Scope) -> None:
    game = scope.game
    named: dict[str, tuple[Entry, ...]] = {
        "a stat": game.stats,
        "a move": (*game.moves, *game.extra_moves),
        "a reaction": game.reactions,
        "a tag": game.tags,
        "an item": game.all_items,
        "an escalation level": game.escalation,
    }
    for what, entries in named.items():
        scope.report_repeats(entries, what)
    scope.report_repeats(game.all_rules, "a rule", named_by="key")
    # The game's own come first, so that the error is at the homebrew's line.
    scope.report_repeats(game.playbooks, "a playbook", slug, _RENAME_OR_EXTEND)
    scope.report_repeats(game.paths, "a path", slug, _RENAME_OR_EXTEND)
    scope.report_repeats(game.handouts, "a handout", slug, _RENAME_OR_EXTEND)
    for for_gm in (False, True):
        for what, papers in (("a sheet", game.sheets), ("a deck", game.decks)):
            alike = [paper for paper in papers if is_for_gm(paper) == for_gm]
            scope.report_repeats(alike, what, slug, _RENAME_OR_EXTEND)


def _check_deck(deck: Deck, scope: Scope) -> None:
    game = scope.game
    enemies = [path.bestiary for path in game.paths] + [
        mission.gm.enemies for path in game.paths for mission in path.missions if mission.gm
    ]
    made = {
        "moves": len(game.all_moves),
        "gear": len(scope.items),
        "enemies": sum(map(len, enemies)),
    }
    for index, name in enumerate(deck.lists):
        entries = look_up(game.lists, name)
        if entries is None and name not in made:
            advice = "Or add it to the game's `lists`."
            scope.unknown(
                scope.at(deck, "lists", index), "list", name, [*made, *game.lists], advice
            )
        elif not (made[name] if entries is None else entries) and not scope.incomplete:
            hint = "Check the deck's `game:`, or write its `cards:` yourself."
            message = f"{game.title} has no {name} to make cards of"
            scope.error(scope.at(deck, "lists", index), message, hint)
    total = 0
    for card in game.with_listed_cards(deck).cards:
        total += card.count
        if total > MOST_CARDS:
            message = f"with this card the deck passes the limit of {MOST_CARDS:,} cards"
            scope.error(scope.at(card, "count"), message, "Lower the counts, or split the deck.")
            return
    if not total and not deck.lists and not any(map(scope.is_flawed, (deck, *deck.cards))):
        hint = "Write at least one, with a `title` or a `text`."
        scope.error(deck.source, f"the deck {quote(deck.name)} has no cards", hint)
