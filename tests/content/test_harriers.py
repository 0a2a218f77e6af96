"""The Harriers rules, against the rulebook's names and numbers."""

import pytest

from generator.entries import find
from generator.sources import load


@pytest.fixture(scope="module")
def game():
    loaded = load(["harriers"])
    assert loaded.problems == ()
    return loaded.kits[0].game


def names(entries):
    return [entry.name for entry in entries]


# Nationality; Tough, Precise and Clever; gear picks; where Trust and Loyalty start.
PLAYBOOKS = {
    "Veteran": ("Russian", (1, -1, 0), 2, "lowest Tough", 0),
    "Spy": ("Russian", (-1, 0, 1), 2, -1, -1),
    "Tank Commander": ("American", (0, 1, -1), 2, "highest Trust", 1),
    "Medic": ("American", (0, 0, 0), 2, 0, 1),
    "Freedom Fighter": ("French", (1, 0, -1), 1, -1, 0),
    "Aristocrat": ("French", (0, -1, 1), 2, "lowest Clever", -1),
    "Pilot": ("British", (0, 0, 0), 1, "lowest Precise", 1),
    "Ambassador": ("British", (-1, 1, 0), 1, 1, 0),
}


def start_of(track):
    if track.lowest or track.highest:
        return f"lowest {track.lowest}" if track.lowest else f"highest {track.highest}"
    return int(track.start)


@pytest.mark.parametrize("name", PLAYBOOKS)
def test_a_playbook_has_the_books_numbers(game, name):
    playbook = find(game.playbooks, name)
    tracks = game.tracks_of(playbook)
    assert (
        playbook.facts["Nationality"],
        tuple(int(playbook.stats[stat]) for stat in ("Tough", "Precise", "Clever")),
        playbook.choices[0].pick,
        start_of(tracks["Trust"]),
        start_of(tracks["Loyalty"]),
    ) == PLAYBOOKS[name]
    assert (len(playbook.moves), len(playbook.look[0])) == (3, 4)
    assert playbook.pick_moves == (2 if name == "Freedom Fighter" else None)


def test_counted_gear(game):
    items = [i for p in game.playbooks for i in (*p.gear, *p.choices[0].options) if i.count]
    assert {item.name: item.count for item in items} == {
        "junk": 2,
        "more junk": 3,
        "grenade": 2,
        "tank shells": 4,
        "demolition charges": 2,
        "sulfa powder": 3,
        "morphine": 2,
        "cigars-and-brandy": 3,
    }


def test_each_move_rolls_its_stat(game):
    rolled = {}
    for move in (*game.moves, *game.reactions, *game.extra_moves):
        rolled.setdefault(move.stat, []).append(move.name)
    assert rolled == {
        "Tough": ["Smash", "Charge", "Interrogate", "Forced March"],
        "Precise": ["Focus", "Dodge", "Infiltrate", "Scavenge"],
        "Clever": ["Consider", "Outwit", "Forge Documents", "Seduce"],
    }


def test_weapons_have_the_books_tags(game):
    assert {weapon.name: ", ".join(weapon.tags) for weapon in game.weapons} == {
        "pistol": "close, loud",
        "rifle": "very far, deadly, loud",
        "MG": "far, automatic fire, loud",
        "heavy MG": "far, deadly, automatic fire, gruesome, loud",
        "grenade": "far, area, gruesome",
        "bayonet": "close, charge",
        "knife": "close",
        "fists": "close",
        "poison pen": "close",
    }


def test_the_other_numbers(game):
    assert (game.points.start, game.points.per_mission, game.points.uses) == (2, 1, 3)
    assert (game.damage.boxes, game.scars.boxes) == (5, 10)
    assert {vehicle.name: vehicle.boxes for vehicle in game.vehicles} == {"tank": 4, "plane": 3}
    assert names(game.escalation) == ["Mundane", "Unusual", "Tainted", "Corrupted", "Vile"]
    assert game.tracks["Trust"].marks == ("-2", "-1", "0", "+1", "+2")
    assert find(game.gm.timers, "Airstrike").length == 5
    assert len(game.rule("Nine strategies").terms) == 9
    assert len(game.rule("Eight guidelines").terms) == 8
