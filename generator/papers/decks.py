"""Decks of cards, written out or made from a game's lists."""

from collections.abc import Iterator

from generator.documents import Paper, Part
from generator.model.deck import Deck
from generator.model.path import Enemy
from generator.model.secrets import is_for_gm
from generator.names import slug
from generator.papers.maker import Maker


def deck_paper(maker: Maker, deck: Deck) -> Paper:
    context = {"deck": deck, "enemies": tuple(_enemies(maker)) if "enemies" in deck.lists else ()}
    return Paper(
        game=maker.kit.name,
        name=f"deck-{slug(deck.name)}",
        kind="deck",
        title=deck.name,
        audience="gm" if is_for_gm(deck) else "players",
        origin=maker.origin(deck),
        parts=(Part("deck.html", context),),
        copies=maker.label("copies_one"),
    )


def _enemies(maker: Maker) -> Iterator[tuple[str, Enemy]]:
    """Each enemy once, with its path's name: the bestiary's, then those of single missions."""
    for path in maker.game.paths:
        met = (enemy for mission in path.missions if mission.gm for enemy in mission.gm.enemies)
        enemies: dict[str, Enemy] = {}
        for enemy in (*path.bestiary, *map(path.enemy, met)):
            enemies.setdefault(enemy.name, enemy)
        yield from ((path.name, enemy) for enemy in enemies.values())
