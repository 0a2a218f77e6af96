"""The Harriers missions keep the rulebook's facts, and every one can be played from its card."""

from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from generator.resources import CONTENT
from generator.sources import load

HOMEBREW = Path(__file__).parents[2] / "content" / "homebrew"
ORIGINAL = "A Kitbag original, not from the rulebook"
BOOK_TITLES = {
    "Biological": [
        "Seeing Double",
        "Mien Bruder's Keeper",
        "Might Makes Reich",
        "When the Baum Breaks",
        "Pass Mustard",
    ],
    "Occult": [
        "Sect's Crime",
        "Demon-Eyes",
        "Seething Red",
        "Always Hurt the One You Love",
        "The Townsfolk Are Revolting",
    ],
    "Scientific": [
        "Papers, Bitte",
        "Blink of an Auge",
        "Annie Get Your Ion Gun",
        "The Pink Panzer",
        "Gott im Himmel",
    ],
    "Necromantic": [
        "Put It on Ice",
        "A Bite to Eat",
        "Cold Comfort",
        "Blut von Meinem Blut",
        "The Eve of Corruption",
    ],
}
BOOK_ENEMIES = {
    "Seeing Double": ("NW, GS 05", 3, []),
    "Mien Bruder's Keeper": ("N, GS 02", 3, ["Telepathy"]),
    "Might Makes Reich": ("N, GS 01", 4, ["Mass of Muscle"]),
    "When the Baum Breaks": ("N, GS 01", 3, ["Disgusting Consanguinity", "Additional limbs"]),
    "Pass Mustard": ("N, GS 01", 4, ["Mass of Muscle"]),
}


@pytest.fixture(scope="module")
def kit():
    loaded = load(["harriers"])
    assert loaded.problems == ()
    return loaded.kits[0]


@pytest.fixture(params=BOOK_TITLES)
def path(request, kit):
    return next(path for path in kit.paths if path.name == request.param)


def enemies(path, mission):
    return [path.enemy(enemy) for enemy in mission.gm.enemies]


def clones(path, mission):
    return [enemy for enemy in enemies(path, mission) if "clone" in enemy.name.lower()]


def head_count(path, mission):
    return sum(int(clone.count) for clone in clones(path, mission))


def book_mission(kit, title):
    mission = next(mission for mission in kit.paths[0].missions if mission.title == title)
    (clone,) = enemies(kit.paths[0], mission)
    return mission, clone


def test_paths_have_the_books_titles_and_ratings_in_order(kit):
    titles = [(path.name, [m.title for m in path.missions[:5]]) for path in kit.paths]
    assert titles == list(BOOK_TITLES.items())
    assert {tuple(m.rating for m in path.missions) for path in kit.paths} == {(1, 2, 3, 4, 5, 6)}


@pytest.mark.parametrize("title", BOOK_ENEMIES)
def test_book_missions_keep_their_places_thresholds_and_details(kit, title):
    mission, clone = book_mission(kit, title)
    details = [detail.name for detail in clone.details]
    assert (mission.location, clone.boxes, details) == BOOK_ENEMIES[title]
    assert mission.support == "None"
    assert mission.picture.alt


@pytest.mark.parametrize(
    ("title", "count", "name", "reaction", "tags"),
    [
        ("Seeing Double", "1", "Snipe", "Dodge", ("far", "loud")),
        ("Might Makes Reich", "2", "Clobber", "Dodge", ("close", "deadly")),
        ("Pass Mustard", "2", "Clobber", "Dodge", ("close", "deadly")),
        ("Pass Mustard", "2", "Poison Gas Breath", "Charge", ("close", "deadly")),
    ],
)
def test_the_lone_clone_and_the_pairs_keep_their_attacks(kit, title, count, name, reaction, tags):
    _, clone = book_mission(kit, title)
    action = next(action for action in clone.actions if action.name == name)
    assert (clone.count, action.reaction, action.weapon.tags) == (count, reaction, tags)


@pytest.mark.parametrize(
    ("title", "reactions"),
    [
        ("Mien Bruder's Keeper", {"fists": "Charge"}),
        ("When the Baum Breaks", {"fists": "Dodge", "knife": "Dodge", "mg": "Charge"}),
    ],
)
def test_groups_of_open_size_have_spare_tracks_and_their_weapons(kit, title, reactions):
    _, clone = book_mission(kit, title)
    assert clone.spare > 0
    assert {action.weapon.name.lower(): action.reaction for action in clone.actions} == reactions


def test_only_one_mission_departs_from_its_ratings_escalation(kit):
    chosen = {m.title: m.escalation for path in kit.paths for m in path.missions if m.escalation}
    assert chosen == {"Mien Bruder's Keeper": "Tainted"}


def test_cards_say_who_wrote_them(path):
    for mission in path.missions:
        if mission.title in BOOK_ENEMIES:
            assert mission.credit.startswith("From the rulebook;")
        else:
            assert mission.credit == ORIGINAL


def test_every_mission_has_a_briefing_a_truth_and_a_scripted_track(path):
    for mission in path.missions:
        briefing = (mission.location, mission.objective, mission.intel, mission.area)
        assert all((*briefing, mission.support, mission.gm.truth)), mission.title
        tracks = mission.gm.timers + mission.gm.thresholds
        assert tracks, mission.title
        for track in tracks:
            assert track.crisis, mission.title
            assert 3 <= track.length == len(track.steps) + 1 <= 6, mission.title


def test_enemies_take_three_to_seven_and_clones_have_quirks(path):
    for mission in path.missions:
        assert all(3 <= enemy.boxes <= 7 for enemy in enemies(path, mission)), mission.title
        assert all(clone.quirk for clone in clones(path, mission)), mission.title


def test_every_action_names_a_reaction(path):
    for mission in path.missions:
        actors = [mission.gm, *enemies(path, mission)]
        reactions = {action.reaction for actor in actors for action in actor.actions}
        assert reactions, mission.title
        assert reactions <= {"Charge", "Dodge", "Outwit"}, mission.title


def test_each_mission_leads_to_the_next(path):
    for mission, following in pairwise(path.missions):
        assert mission.gm.leads == (following.title,)


def test_only_the_finale_is_hidden_and_no_public_text_names_it(path):
    *earlier, finale = path.missions
    assert [mission for mission in path.missions if mission.spoiler] == [finale]
    public = [path.pitch, path.countdown.name]
    for mission in earlier:
        public += [mission.objective, mission.intel, mission.area]
        public += [f"{handout.title} {handout.text}" for handout in mission.handouts]
    assert finale.title.lower() not in " ".join(" ".join(public).lower().split())


def test_the_countdown_has_a_plan_and_a_step_for_each_mission(path):
    secrets = path.countdown.gm
    assert secrets.plan.startswith(("Build ", "Summon ", "Gather "))
    assert " so that " in secrets.plan
    assert secrets.crisis
    assert len(secrets.steps) + 1 == len(path.missions)


def test_each_path_has_three_clues_with_cues(path):
    handouts = [handout for mission in path.missions for handout in mission.handouts]
    assert len(handouts) >= 3
    assert all(handout.text and handout.reveal for handout in handouts)


def test_each_aftermath_gives_its_cards_head_count(path):
    for mission in path.missions:
        assert mission.gm.aftermath.startswith(f"{head_count(path, mission)} clone"), mission.title


def test_the_paths_share_the_hundred_clones_equally(kit):
    totals = [sum(head_count(path, mission) for mission in path.missions) for path in kit.paths]
    assert totals == [25, 25, 25, 25]


def test_the_example_path_loads_cleanly_and_ends_with_blank_forms():
    loaded = load([HOMEBREW / "hard-cheese.yaml"])
    assert loaded.problems == ()
    (path,) = loaded.kits[0].paths
    assert [bool(mission.objective) for mission in path.missions] == [True] * 3 + [False] * 2
    assert path.missions[-1].gm is None
    assert path.numbers == ("1", "2a", "2b", "3", "4")


def test_every_mission_has_a_map_of_its_own_and_a_clue(kit):
    missions = [mission for path in kit.paths for mission in path.missions]
    assert len({mission.picture.data for mission in missions}) == len(missions) == 24
    assert all(mission.handouts for mission in missions)
    assert len({clue.style for mission in missions for clue in mission.handouts}) >= 10


def test_each_path_has_two_or_three_people_who_appear_in_it(path):
    met = {npc.name for mission in path.missions for npc in mission.everyone}
    assert len(path.npcs) in (2, 3) and met == {npc.name for npc in path.npcs}
    assert all(npc.picture and npc.text and npc.gm.text for npc in path.npcs)


def test_the_map_of_dietfurt_pins_each_mission_in_its_grid_square(kit):
    (sheet,) = (each for each in kit.game.sheets if each.name == "Map of Dietfurt")
    pins = {pin.name: pin.spot for pin in sheet.blocks[0].picture.gm.pins}
    drawing = ElementTree.parse(CONTENT / "harriers/art/maps/dietfurt.svg").getroot()
    width, height = map(float, drawing.get("viewBox").split()[2:])
    for mission in (mission for path in kit.paths for mission in path.missions):
        sector, number = mission.location.split(", GS ")
        (label,) = (x for x in drawing.find(f".//*[@id='{sector}']") if x.text == number)
        # A square is 30 across, and its number stands in its top left corner.
        left, top = float(label.get("x")) - 1.4, float(label.get("y")) - 5.4
        across, down = pins.pop(mission.title)
        assert 0 < across * width / 100 - left < 30, mission.title
        assert 0 < down * height / 100 - top < 30, mission.title
    assert pins == {}
