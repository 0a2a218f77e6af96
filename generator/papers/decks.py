"""Decks of cards, written out or made from a game's lists."""

from collections.abc import Iterable, Iterator

from generator.documents import Paper, Part
from generator.layout.grid import misfit
from generator.model.card_sizes import card_mm
from generator.model.deck import Deck
from generator.model.people import Enemy
from generator.model.secrets import is_for_gm
from generator.names import slug
from generator.options import PrintOptions
from generator.papers.maker import Maker
from generator.problems import KitbagError, Problem


def deck_paper(maker: Maker, deck: Deck) -> Paper:
    is_secret, deck = is_for_gm(deck), maker.game.with_listed_cards(deck)
    context = {
        "deck": deck.without_hidden_facts(),
        "enemies": tuple(_enemies(maker)) if "enemies" in deck.lists else (),
    }
    return Paper(
        game=maker.kit.name,
        name=f"deck-{slug(deck.name)}",
        kind="deck",
        title=deck.name,
        audience="gm" if is_secret else "players",
        origin=maker.origin(deck),
        parts=(Part("deck.html", context),),
        copies=maker.label("copies_one"),
        stationery=deck.stationery,
    )


def refuse_misfits(decks: Iterable[Deck], options: PrintOptions) -> None:
    """Found before any layout, so that `kitbag check` finds it too."""
    if problems := [problem for deck in decks if (problem := _misfit(deck, options))]:
        raise KitbagError(problems)


def _misfit(deck: Deck, options: PrintOptions) -> Problem | None:
    size, own = card_mm(deck.size), deck.stationery.over(options)
    return size and misfit(deck.name, size, _has_backs(deck), own, deck.source, deck.grid_position)


def _has_backs(deck: Deck) -> bool:
    return bool(deck.reverse) or any(card.reverse and card.count for card in deck.cards)


def _enemies(maker: Maker) -> Iterator[tuple[str, Enemy]]:
    """Each enemy once, with its path's name: the bestiary's, then those of single missions."""
    for path in maker.game.paths:
        met = (enemy for mission in path.missions if mission.gm for enemy in mission.gm.enemies)
        enemies: dict[str, Enemy] = {}
        for enemy in (*path.bestiary, *map(path.enemy, met)):
            enemies.setdefault(enemy.name, enemy)
        yield from ((path.name, enemy) for enemy in enemies.values())
