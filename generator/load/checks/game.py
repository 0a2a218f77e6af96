"""Runs every check on a game."""

from operator import attrgetter

from generator.load.checks.blocks import check_blank, check_block, check_shows, check_table
from generator.load.checks.paths import check_action, check_path
from generator.load.checks.playbooks import check_playbook
from generator.load.checks.rules import check_item, check_move, check_timer, check_track
from generator.load.checks.scope import Scope, everything_in, report_repeats
from generator.load.checks.sizes import check_sizes
from generator.model.base import Entry
from generator.model.blocks import Blank, Block, Table
from generator.model.deck import MOST_CARDS, Deck
from generator.model.path import Action, MissionPath
from generator.model.playbook import Playbook
from generator.model.rules import Item, Move, Timer
from generator.model.secrets import is_for_gm
from generator.names import slug
from generator.wording import quote

_NAME = attrgetter("name")
_RENAME_OR_EXTEND = "Give it another name. To change the first one, use a file with `extends:`."


def check_game(scope: Scope) -> None:
    _check_names(scope)
    for name, track in scope.game.tracks.items():
        check_track(name, track, track, scope)
    for entry in everything_in(scope.game):
        _check_entry(entry, scope)
    if check_shows(scope):
        check_sizes(scope)


def _check_entry(entry: Entry, scope: Scope) -> None:
    match entry:
        case Move():
            check_move(entry, scope)
        case Item():
            check_item(entry, scope)
        case Action():
            check_action(entry, scope)
        case Timer():
            check_timer(entry, scope.report)
        case Block():
            check_block(entry, scope)
        case Table():
            check_table(entry, scope.report)
        case Blank():
            check_blank(entry, scope.report)
        case Playbook():
            check_playbook(entry, scope)
        case MissionPath():
            check_path(entry, scope)
        case Deck():
            _check_deck(entry, scope)


def _check_names(scope: Scope) -> None:
    game, report = scope.game, scope.report
    named: dict[str, tuple[Entry, ...]] = {
        "a stat": game.stats,
        "a move": (*game.moves, *game.extra_moves),
        "a reaction": game.reactions,
        "a tag": game.tags,
        "an item": (*game.weapons, *game.gear, *game.vehicles),
        "an escalation level": game.escalation,
    }
    for what, entries in named.items():
        report_repeats(entries, what, _NAME, report)
    rules = (*game.rules, *(game.gm.rules if game.gm else ()))
    report_repeats(rules, "a rule", attrgetter("key"), report)
    # The game's own come first, so that the error is at the homebrew's line.
    report_repeats(game.playbooks, "a playbook", _NAME, report, slug, _RENAME_OR_EXTEND)
    report_repeats(game.paths, "a path", _NAME, report, slug, _RENAME_OR_EXTEND)
    for for_gm in (False, True):
        for what, papers in (("a sheet", game.sheets), ("a deck", game.decks)):
            alike = [paper for paper in papers if is_for_gm(paper) == for_gm]
            report_repeats(alike, what, _NAME, report, slug, _RENAME_OR_EXTEND)


def _check_deck(deck: Deck, scope: Scope) -> None:
    game, report = scope.game, scope.report
    enemies = [path.bestiary for path in game.paths] + [
        mission.gm.enemies for path in game.paths for mission in path.missions if mission.gm
    ]
    made = {
        "moves": len((*game.moves, *game.reactions, *game.extra_moves))
        + sum(len(playbook.moves) for playbook in game.playbooks),
        "gear": len(scope.items),
        "enemies": sum(map(len, enemies)),
    }
    for index, name in enumerate(deck.lists):
        if not made[name] and not scope.incomplete:
            hint = "Check the deck's `game:`, or write its `cards:` yourself."
            message = f"{game.title} has no {name} to make cards of"
            report.error(report.at(deck, "lists", index), message, hint)
    total = 0
    for card in deck.cards:
        total += card.count
        if total > MOST_CARDS:
            message = f"with this card the deck passes the limit of {MOST_CARDS:,} cards"
            report.error(report.at(card, "count"), message, "Lower the counts, or split the deck.")
            return
    if not total and not deck.lists and not any(map(report.is_flawed, (deck, *deck.cards))):
        hint = "Write at least one, with a `title` or a `text`."
        report.error(deck.source, f"the deck {quote(deck.name)} has no cards", hint)
