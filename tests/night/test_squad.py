"""The tracks that depend on the squad, or on the missions done."""

from itertools import permutations

import pytest

from generator.blocks.moves import pool_size
from generator.blocks.track import Track
from generator.model.campaign import Character
from generator.model.game import Game
from generator.night.squad import moved, resolve_squad


@pytest.fixture
def game(table):
    return table.read("")[0].game


def favour(game, *entries):
    squad = [Character(**({"playbook": e} if isinstance(e, str) else e)) for e in entries]
    return [member.tracks.get("Favour") for member in resolve_squad(game, squad, 0)]


def test_the_lowest_is_among_the_others(game):
    weak = {"playbook": "Pilot", "stats": {"Grit": "-2"}}
    assert favour(game, weak, "Clerk") == ["-1", "+1"]


def test_a_value_past_the_end_stops_there(game):
    assert favour(game, "Pilot", "Mate") == ["+2", "+2"]


def test_a_track_that_follows_others_tracks_goes_last_in_any_order(game):
    clerk = {"playbook": "Clerk", "tracks": {"favour": "-2"}}
    for order in permutations([("Mate", "-1"), ("Pilot", "-1"), (clerk, "-2")]):
        assert favour(game, *(entry for entry, _ in order)) == [value for _, value in order]


def test_two_who_follow_each_other_both_follow_the_rest(game):
    assert favour(game, "Mate", "Mate", "Clerk") == ["+1", "+1", "+1"]


def test_with_nobody_to_follow_a_track_is_left_unmarked(game):
    assert favour(game, "Pilot") == [None]
    assert favour(game, "Mate", "Mate") == [None, None]


def test_a_written_value_stands(game):
    assert favour(game, {"playbook": "Pilot", "tracks": {"Favour": "2"}}, "Clerk")[0] == "+2"


@pytest.mark.parametrize(
    ("written", "done", "fame"),
    [
        ({}, 2, "2"),
        ({}, 9, "4"),
        ({"tracks": {"Fame": "1"}}, 3, "1"),
        ({"tracks": {"Fame": "2"}, "missions_done": 1}, 2, "3"),
        ({"tracks": {"Fame": "2"}, "missions_done": 2}, 2, "2"),
    ],
)
def test_a_track_gains_with_the_missions_since_its_sheet_was_made(game, written, done, fame):
    (member,) = resolve_squad(game, [Character(playbook="Clerk", **written)], done)
    assert member.tracks["Fame"] == fame


def test_the_pool_grows_with_missions_done(game):
    assert [pool_size(game, done) for done in (0, 1, 4)] == [2, 3, 6]
    assert pool_size(Game(title="Poolless"), 3) is None


def test_a_ladder_follows_dice_by_their_size():
    ladder = {"steps": ["d6", "d8", "d10", "d12"], "highest": "Nerve"}
    playbooks = [{"name": "Any", "tracks": {"Burden": ladder}}]
    game = Game(title="Dice", stats=["Nerve"], playbooks=playbooks)
    squad = [Character(playbook="Any", stats={"Nerve": die}) for die in ("d6", "d10", "d8")]
    assert [each.tracks["Burden"] for each in resolve_squad(game, squad, 0)] == ["d10", "d8", "d10"]
    assert moved(Track(**ladder), "D8", 5) == "d12"
