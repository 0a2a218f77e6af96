"""What goes on mission cards and decks."""

from collections.abc import Iterator

from generator.blocks.gear import Item
from generator.blocks.moves import Move
from generator.entries import MOST_BOXES
from generator.labels import Labels
from generator.model.game import Game
from generator.model.path import Enemy, Mission, MissionPath, MissionSecrets

TRACKS_FOR_AN_OPEN_COUNT = 6
"""How many tracks `count: per player` prints."""


def enemies_of(path: MissionPath, mission: Mission) -> list[Enemy]:
    return [path.enemy(enemy) for enemy in mission.gm.enemies] if mission.gm else []


def track_count(enemy: Enemy) -> int:
    count = int(enemy.count) if enemy.count.isdecimal() else TRACKS_FOR_AN_OPEN_COUNT
    return min(count, MOST_BOXES) + enemy.spare


def weapons_in(secrets: MissionSecrets, enemies: list[Enemy]) -> list[Item]:
    actions = (*secrets.actions, *(action for enemy in enemies for action in enemy.actions))
    return [action.weapon for action in actions if action.weapon]


def every_move(game: Game, label: Labels) -> Iterator[tuple[str, Move]]:
    """Each move, after the name of its list or playbook."""
    for key in ("moves", "reactions", "extra_moves"):
        yield from ((label(key), move) for move in getattr(game, key))
    for playbook in game.playbooks:
        yield from ((playbook.name, move) for move in playbook.moves)
