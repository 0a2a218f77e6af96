"""What goes on mission cards and decks."""

from collections.abc import Iterator

from generator.blocks.gear import Item
from generator.blocks.moves import Move
from generator.blocks.picture import Picture
from generator.blocks.stats import stat_name
from generator.entries import MOST_BOXES
from generator.labels import Labels
from generator.model.deck import Deck
from generator.model.game import Game
from generator.model.path import Mission, MissionPath, MissionSecrets
from generator.model.people import Enemy
from generator.names import untranslated

TRACKS_FOR_AN_OPEN_COUNT = 6
"""How many tracks `count: per player` prints."""


def enemies_of(path: MissionPath, mission: Mission) -> list[Enemy]:
    return [path.enemy(enemy) for enemy in mission.gm.enemies] if mission.gm else []


def mission_facts(game: Game, mission: Mission) -> list[str]:
    """The stock facts of a briefing: Location and Support only in a game that uses them."""
    keys = ("location", "support")
    used = (k for k in keys if game.labels.get(k) or getattr(mission, k) or k in game.mission_keys)
    return ["rating", *used]


def briefing_facts(mission: Mission, path: MissionPath, label: Labels) -> dict[str, str]:
    """Its own facts, and then its people."""
    key = label("npcs")
    if untranslated(key) in mission.facts:
        key = untranslated(key)
    elif mission.facts.get(key) == "":
        key += " "  # The user's blank is a field, which must stay.
    names = [mission.facts.get(key), *(path.npc(npc).name for npc in mission.npcs)]
    people = {key: " · ".join(filter(None, names))} if mission.npcs else {}
    return mission.facts | people


def as_portrait(picture: Picture | None, width: str) -> Picture | None:
    """Small and beside the text, where there is no room for more."""
    if not picture:
        return None
    shown = picture.printed
    size = shown.size if shown.side and shown.size else width
    return shown.model_copy(update={"size": size, "side": shown.side or "right"})


def in_size(deck: Deck, size: str) -> Deck:
    return deck.model_copy(update={"size": size})


def track_count(enemy: Enemy) -> int:
    count = int(enemy.count) if enemy.count.isdecimal() else TRACKS_FOR_AN_OPEN_COUNT
    return min(count, MOST_BOXES) + enemy.spare


def weapons_in(secrets: MissionSecrets, enemies: list[Enemy]) -> list[Item]:
    actions = (*secrets.actions, *(action for enemy in enemies for action in enemy.actions))
    return [action.weapon for action in actions if action.weapon]


def is_more_than_names(deck: Deck) -> bool:
    return any(card.text or card.picture or card.facts or card.blocks for card in deck.cards)


def every_move(game: Game, label: Labels) -> Iterator[tuple[str, Move]]:
    """Each move, after the name of its list or playbook."""
    for key in ("moves", "reactions", "extra_moves"):
        yield from ((label(key), move) for move in getattr(game, key))
    for playbook in game.playbooks:
        yield from ((playbook.name, move) for move in playbook.moves)


def move_cards(deck: Deck, game: Game, label: Labels) -> Iterator[tuple[str, Move]]:
    """The moves that a deck is made from, each after its subtitle."""
    for group, move in every_move(game, label) if "moves" in deck.lists else ():
        yield f"{group} + {stat_name(game, move.stat)}" if move.stat else group, move


def gear_cards(deck: Deck, game: Game, label: Labels) -> Iterator[tuple[str, Item]]:
    for key in ("weapons", "gear", "vehicles") if "gear" in deck.lists else ():
        yield from ((label(key), item) for item in getattr(game, key))


def is_card_art(picture: Picture | None) -> bool:
    """Whether it takes a card's spare room, having no width, side or pins of its own."""
    shown = picture and picture.printed
    return bool(shown and shown.size.lower() in ("", "page") and not (shown.side or shown.pins))


def without_facts(enemy: Enemy) -> Enemy:
    return enemy.model_copy(update={"facts": {}})
