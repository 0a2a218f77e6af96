"""A new name reaches every place that uses the old one, and no other."""

from functools import partial

import pytest

from generator.authoring import changes
from generator.authoring.renaming import Renamer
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
