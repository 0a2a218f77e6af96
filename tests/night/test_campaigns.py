"""Which night a campaign file describes, and what is wrong with it."""

import pytest

from generator.sources import load

PATH = "path: night tide\n"
RULES = "extends: ferry\npoints: {start: 7}\n"


@pytest.mark.parametrize(
    ("progress", "title", "number", "countdown"),
    [
        ("", "Low Water", 1, 0),
        ("done: low water", "Slack Water", 2, 1),
        ("done: [Slack Water]", "Low Water", 2, 1),
        ("next: slack water", "Slack Water", 1, 0),
    ],
)
def test_tonight_is_the_first_mission_left_unless_named(table, progress, title, number, countdown):
    night = table.night(PATH + progress)
    assert (night.title, night.number, night.countdown) == (title, number, countdown)


def test_a_second_path_keeps_the_count_of_nights_but_starts_its_own_countdown(table):
    table.write("ebb.yaml", "game: ferry\npath: Ebb\ncountdown: Mud\nmissions: [One, Two]")
    night = table.night("path: ebb.yaml\ndone: [Low Water, Slack Water]")
    assert (night.title, night.number, night.countdown) == ("One", 3, 0)
    assert table.night(PATH + "next: Two").path.name == "Ebb"


def test_a_finished_path_says_so_at_its_line(table):
    problem = table.error(PATH + "done: [Low Water, Slack Water, SECRET finale]")
    assert "Night Tide is finished" in problem.message
    assert problem.position.line == 4
    assert load(["fridays.yaml"]).problems == (), "it is no reason to fail a build"


@pytest.mark.parametrize("key", ["done", "next"])
def test_a_mistyped_mission_gets_a_guess(table, key):
    problem = table.error(f"{PATH}{key}: Low Watter")
    assert (problem.position.line, problem.hint) == (4, "Did you mean 'Low Water'?")


@pytest.mark.parametrize(
    "more", ["done: [Low Water, low water]", "done: Low Water\nnext: Low Water"]
)
def test_a_mission_counted_twice_is_a_warning(table, more):
    _, night, (problem,) = table.read(PATH + more)
    assert (problem.severity, night.number) == ("warning", 2)


def test_without_a_path_there_is_a_note_and_any_title_will_do(table):
    _, night, (note,) = table.read("done: [The first one]\nnext: The second")
    assert (night.title, night.number, night.mission) == ("The second", 2, None)
    assert (note.severity, "Night Tide" in note.hint) == ("note", True)


def test_an_illegal_pick_is_an_error_at_its_line(table):
    problem = table.error(PATH + "characters:\n- playbook: Pilot\n  picks:\n  - rope\n  - lamp")
    assert ("one too many" in problem.message, problem.position.line) == (True, 8)


def test_a_character_may_be_a_file_whose_mistakes_are_reported_there(table):
    file = table.write("players/ana.yaml", "game: ferry\ncharacter: Ana\nplaybook: Pilot\n")
    listed = PATH + "characters: [players/ana.yaml]"
    assert [each.name for each in table.night(listed).squad] == ["Ana"]
    table.write("players/ana.yaml", "character: Ana\nplaybook: Pilot\npicks: roap")
    problem = table.error(listed)
    assert (problem.position.file, problem.position.line) == (file, 3)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("ana.yaml", "game: harriers\ncharacter: Ana\nplaybook: Pilot", "for the game 'harriers'"),
        ("ana.yaml", "deck: Ana", "not a character's file"),
        ("ana.pdf", "Dear Ana", "ana.pdf is not a PDF"),
    ],
)
def test_the_wrong_file_is_an_error_where_it_is_listed(table, name, text, words):
    table.write(name, text)
    problem = table.error(f"{PATH}characters:\n  - {name}")
    assert words in problem.message
    assert (problem.position.file.name, problem.position.line) == ("fridays.yaml", 5)


def test_a_character_listed_twice_is_an_error(table):
    table.write("ana.yaml", "character: Ana\nplaybook: Pilot")
    problem = table.error(PATH + "characters:\n- ana.yaml\n- ana.yaml")
    assert problem.message == "there is already a character called 'Ana', on line 5"


def test_a_crowd_is_refused(table):
    assert "limit of 30" in table.error(PATH + "characters:" + "\n- playbook: Clerk" * 31).message


@pytest.mark.parametrize("folder", [".", "content/homebrew"])
def test_homebrew_is_found_beside_it_or_where_new_puts_it(table, folder):
    if folder != ".":
        (table.folder / "content").mkdir()
        (table.folder / "ferry").rename(table.folder / "content/ferry")
    table.write(f"{folder}/rules.yaml", RULES + "playbooks: [{name: Stoker, intro: Hot.}]")
    table.write(f"{folder}/cook.yaml", "game: ferry\nplaybook: Cook")
    table.write(f"{folder}/stoker.yaml", "game: ferry\nplaybook: Stoker\nstats: {Grit: 1}")
    table.write(f"{folder}/ebb.yaml", "game: ferry\npath: Ebb\nmissions: [One]")
    table.write(f"{folder}/bar.yaml", "game: ferry\nsheet: Bar tab\nevery_night: yes")
    table.write(f"{folder}/draft.yaml", "game: ferry\npath: Half written\nmisions: []")
    table.write(f"{folder}/other.yaml", "extends: harriers\nnonsense: 1")
    table.write(f"{folder}/ana.yaml", "character: Ana\nplaybook: Cook")
    kit, night, problems = table.read("path: Ebb\ncharacters: [ana.yaml]", f"{folder}/fridays.yaml")
    assert problems == []
    assert (night.title, night.squad[0].playbook, kit.game.points.start) == ("One", "Cook", 7)
    assert kit.game.playbook("Stoker").stats == {"Grit": "1"}
    assert "Bar tab" in [sheet.name for sheet in kit.game.sheets]
    assert [file.name for file in night.house_rules] == ["rules.yaml"]


def test_a_campaign_elsewhere_finds_the_working_folders_homebrew(table):
    table.write("content/homebrew/cook.yaml", "game: harriers\nplaybook: Cook")
    table.write("a.yaml", "game: harriers\ncampaign: A\ncharacters: [{playbook: Cook}]")
    assert load(["a.yaml"]).problems == ()


@pytest.mark.parametrize(("listed", "start"), [("[]", 2), ("mine/b.yaml", 9), ("[a.yaml]", 7)])
def test_a_campaign_can_choose_its_house_rules(table, listed, start):
    table.write("a.yaml", RULES)
    table.write("mine/b.yaml", RULES.replace("7", "9"))
    assert table.read(f"{PATH}house_rules: {listed}")[0].game.points.start == start


def test_another_games_house_rules_are_refused(table):
    table.write("a.yaml", "extends: harriers")
    assert "plays another game" in table.error(PATH + "house_rules: a.yaml").message


def test_house_rules_that_cannot_be_read_are_not_passed_over(table):
    file = table.write("rules.yaml", "extends: ferry\npoints: {start: 7\n")
    assert table.error(PATH).position.file == file


@pytest.mark.parametrize("source", ["ferry/game.yaml", "."])
def test_what_is_not_a_campaign_is_explained(table, kitbag, source):
    table.campaign(PATH)
    ran = kitbag("night", source)
    assert (ran.status, "is not a campaign file" in ran.err) == (1, True)
    assert ("fridays.yaml" in ran.err) == (source == ".")


def test_building_a_campaign_points_to_night(table, kitbag):
    assert "kitbag night" in kitbag("build", table.campaign(PATH), "--jobs", 1).out


def test_night_names_house_rules_that_it_found_and_how_to_drop_them(table, kitbag):
    table.write("rules.yaml", RULES)
    said = kitbag("night", table.campaign(PATH), "--only", "gm", "--jobs", 1).out
    assert "rules.yaml" in said and "`house_rules: []`" in said


def test_a_sheet_that_has_not_come_back_stops_only_its_night(table):
    assert "ana.pdf" in table.error(PATH + "characters: [ana.pdf]").message
    assert load(["."]).problems == ()
