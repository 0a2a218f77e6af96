"""A new name reaches every place that uses the old one, and no other."""

from functools import partial

import pytest

from generator.authoring import changes
from generator.authoring.game_names import names_given
from generator.authoring.renaming import Renamer
from generator.authoring.starters import game_families
from tests.conftest import contents

PATH = """\
game: harriers
path: Tide
bestiary: [{name: Crab, boxes: 1}]
npcs: [{name: Ada, text: Rows.}, {name: Bo, text: Bails.}]
missions:
  - title: Ebb
    npcs: [ada, Bo]   # Ada stays in comments.
    intel: Ada talks of the Flood.
    gm: {leads: [Flood], enemies: Crab}
  - title: Flood
    gm:
      npcs: [{name: Ada, gm: Wet.}]
      leads: [{to: Seeing Double, when: Flood}]
  - Seeing Double
"""
FLOOD = "missions", 1, "title"


@pytest.fixture
def rename(desk):
    desk.put("tide.yaml", PATH)
    desk.put(
        "ours.yaml",
        "game: harriers\ncampaign: Ours\npath: Tide\ndone: [Ebb, flood]\nnext: Seeing Double\n",
    )
    desk.put(
        "theirs.yaml",
        "game: harriers\ncampaign: Theirs\npath: Biological\ndone: Seeing Double\nnext: Flood\n",
    )
    renamer = Renamer(desk)

    def type_in(keys, *typed, name="tide.yaml"):
        for each in typed:
            renamer.set_value(name, keys, each, desk.version(name))

    return type_in


def test_a_missions_leads_and_campaigns_follow_it_and_are_undone_with_it(desk, rename):
    desk.put("rules.yaml", "extends: harriers\nmissions: [{title: Flood, rating: 2}]\n")
    desk.put(
        "next.yaml", "game: harriers\npath: Next\nmissions: [{title: A, gm: {leads: Flood}}]\n"
    )
    before = contents(desk.root)
    rename(FLOOD, "High", "High, Water")
    expected = PATH.replace("[Flood]", '["High, Water"]').replace(
        "title: Flood", "title: High, Water"
    )
    assert desk.text("tide.yaml") == expected
    assert all("High, Water" in desk.text(name) for name in before)
    desk.load()
    desk.undo()
    assert contents(desk.root) == before


def test_another_paths_mission_of_the_same_title_keeps_its_uses(desk, rename):
    rename(("missions", 2, "title"), "Slack")
    assert changes.read(desk.text("ours.yaml"))["next"] == "Slack"
    assert changes.read(desk.text("theirs.yaml"))["done"] == "Seeing Double"


def test_typing_through_a_blank_and_another_title_mixes_nothing_up(desk, rename):
    rename(FLOOD, "F", "", "Eb", "Ebb", "Ebb 2")
    assert changes.read(desk.text("ours.yaml"))["done"] == ["Ebb", "Ebb 2"]
    assert "leads: [Ebb 2]" in desk.text("tide.yaml")


def test_renaming_a_copy_leaves_the_leads_with_the_original(desk, rename):
    desk.put("tide.yaml", changes.duplicate(PATH, ("missions", 1)))
    rename(("missions", 2, "title"), "Flood 2")
    assert "leads: [Flood]" in desk.text("tide.yaml")


def test_people_and_enemies_are_followed(desk, rename):
    rename(("npcs", 0, "name"), "Eve")
    rename(("bestiary", 0, "name"), "Eel")
    expected = PATH.replace("name: Ada", "name: Eve").replace("[ada", "[Eve").replace("Crab", "Eel")
    assert desk.text("tide.yaml") == expected


def test_campaigns_follow_a_path_and_a_playbook(desk, rename):
    desk.put("cook.yaml", "game: harriers\nplaybook: Cook\n")
    members = "characters: [{character: A, playbook: Cook}, {character: B, playbook: Spy}]\n"
    desk.put("ours.yaml", desk.text("ours.yaml") + members)
    rename(("path",), "Biological", "Biological Tide")
    rename(("playbook",), "Spy", "Spy Cook", name="cook.yaml")
    ours = changes.read(desk.text("ours.yaml"))
    assert ours["path"] == "Biological Tide"
    assert [each["playbook"] for each in ours["characters"]] == ["Spy Cook", "Spy"]
    assert changes.read(desk.text("theirs.yaml"))["path"] == "Biological"


def delete(desk, *keys):
    edit = partial(changes.remove, keys=keys)
    return Renamer(desk).delete("tide.yaml", keys, edit, desk.version("tide.yaml"), "Delete")[1]


def test_leads_to_a_deleted_mission_go_with_it_and_come_back_with_it(desk):
    desk.put("tide.yaml", PATH)
    fork = "[{title: A, gm: {leads: [B, {to: flood, when: Wet}]}}, B]"
    desk.put("next.yaml", f"game: harriers\npath: Next\nmissions: {fork}\n")
    before = contents(desk.root)
    assert delete(desk, "missions", 1)
    assert "    gm: {enemies: Crab}\n  - Seeing Double" in desk.text("tide.yaml")
    assert "{leads: [B]}" in desk.text("next.yaml")
    desk.load()
    desk.undo()
    assert contents(desk.root) == before


def test_deleting_one_of_two_missions_of_a_title_keeps_the_leads(desk):
    desk.put("tide.yaml", changes.duplicate(PATH, ("missions", 1)))
    assert not delete(desk, "missions", 2)
    assert desk.text("tide.yaml") == PATH


def test_a_campaign_keeps_a_deleted_mission_in_its_record(desk, rename):
    ours = desk.text("ours.yaml")
    delete(desk, "missions", 1)
    assert desk.text("ours.yaml") == ours


def test_a_deleted_person_or_enemy_leaves_the_missions_that_only_name_it(desk):
    desk.put("tide.yaml", PATH)
    assert delete(desk, "npcs", 0) and delete(desk, "bestiary", 0)
    ebb, flood, _ = changes.read(desk.text("tide.yaml"))["missions"]
    assert (ebb["npcs"], ebb["gm"]) == (["Bo"], {"leads": ["Flood"]})
    assert flood["gm"]["npcs"] == [{"name": "Ada", "gm": "Wet."}]
    desk.load()


GAME = """\
title: Dunes
stats: [Grit, {group: Wits, names: [Guile, Lore]}]
moves: [{name: Haggle, stat: guile, text: Guile helps.}]
tracks: {Thirst: {boxes: 3}, Heat: {boxes: 2}}
lists: {Wares: [Rope]}
rules: [{title: Camp, text: Rest.}]
sheets: [{name: Aid, blocks: [{show: Camp}, {show: Thirst}, {show: Wares}, {show: moves}]}]
decks: [{name: Shop, from: [Wares]}]
"""
GUIDE = """\
playbook: Guide
stats: {Grit: 1, Guile: 2}
facts: {stat: Guile}
tracks: {Thirst: {boxes: 5}, Sand: {boxes: 1}}
"""


@pytest.fixture
def dunes(desk):
    desk.put("dunes/game.yaml", GAME)
    desk.put("dunes/guide.yaml", GUIDE)
    return lambda: (desk.text("dunes/game.yaml"), desk.text("dunes/guide.yaml"))


def test_a_stat_or_rule_is_followed_through_blanks_and_other_names(desk, rename, dunes):
    rename(("stats", 1, "names", 0, "name"), "", "Grit", "Gritty", name="dunes/game.yaml")
    rename(("rules", 0, "title"), "Moves", "Heat", "Night", name="dunes/game.yaml")
    game = GAME.replace("[Guile", "[{name: Gritty}").replace("guile", "Gritty")
    game = game.replace("Camp", "Night")
    assert dunes() == (game, GUIDE.replace("Guile: 2", "Gritty: 2"))
    desk.load()
    desk.undo()
    desk.undo()
    assert dunes() == (GAME, GUIDE)


def test_a_track_or_list_is_followed_but_takes_no_playbooks_own_track_along(desk, dunes):
    renamer, name = Renamer(desk), "dunes/game.yaml"
    for keys, new in (
        (("tracks", "Thirst"), "Sand"),
        (("tracks", "Sand"), "Sandals"),
        (("lists", "Wares"), "Goods"),
    ):
        renamer.rename_key(name, keys, new, desk.version(name), "Rename", None)
    game = GAME.replace("Thirst", "Sandals").replace("Wares", "Goods")
    assert dunes() == (game, GUIDE.replace("Thirst", "Sandals"))
    desk.load()


def test_a_deleted_stat_or_rule_goes_from_wherever_it_was_used(desk, dunes):
    name = "dunes/game.yaml"
    for keys in (("stats", 1), ("rules",)):
        edit = partial(changes.remove, keys=keys)
        assert Renamer(desk).delete(name, keys, edit, desk.version(name), "Delete")[1]
    game, guide = dunes()
    assert "{name: Haggle, text: Guile helps.}" in game and "Camp" not in game
    assert guide == GUIDE.replace(", Guile: 2", "")
    desk.load()


@pytest.mark.parametrize("family", ["", *game_families()])
def test_every_name_of_a_new_game_can_be_typed_over(desk, family):
    name, renamer = desk.create("game", "Mine", family), Renamer(desk)
    given = names_given(changes.spelt_out(desk.text(name)))
    for place, (kind, old) in given.items():
        if kind in ("tracks", "lists"):
            renamer.rename_key(name, (kind, old), f"My {old}", desk.version(name), "Rename", None)
        elif old:
            keys = (*place, "title" if kind == "rules" else "name")
            renamer.set_value(name, keys, f"My {old}", desk.version(name))
    (kit,) = desk.load().kits
    assert {stat.name[:3] for stat in kit.game.stats} == {"My "}
