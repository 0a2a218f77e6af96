import pytest

from generator.resources import bundled_games
from generator.sources import load
from tests.places import SAMPLES

DIVER = "game: harbour\nplaybook: Diver\n"


def names(entries):
    return [entry.name for entry in entries]


def test_a_game_folder_prints_everything_in_file_name_order(desk):
    kit = desk.kit("harbour")
    assert (kit.name, kit.origin) == ("harbour", desk.game)
    assert names(kit.playbooks) == ["Clerk", "Pilot"]
    assert names(kit.paths) == ["Night Tide"]


def test_lists_join_across_a_games_files(desk):
    game = desk.kit("harbour").game
    assert [rule.key for rule in game.rules] == ["Tides", "Fog"]
    assert [rule.key for rule in game.gm.rules] == ["Smugglers", "Wreckers"]


def test_entries_know_their_file_and_line(desk):
    source = desk.kit("harbour").paths[0].missions[1].source
    assert (source.file, source.line, source.column) == (desk.game / "paths/night-tide.yaml", 7, 5)


def test_one_file_of_a_game_prints_only_itself(desk):
    kit = desk.kit("harbour/playbooks/pilot.yaml")
    assert (kit.origin, names(kit.playbooks), kit.paths) == (None, ["Pilot"], ())
    assert names(kit.game.playbooks) == ["Clerk", "Pilot"]


def test_homebrew_joins_the_game_beside_it_and_prints_alone(desk):
    kit = desk.read(DIVER)
    assert (kit.name, kit.origin, names(kit.playbooks)) == ("harbour", None, ["Diver"])
    assert names(kit.game.playbooks) == ["Clerk", "Pilot", "Diver"]


def test_a_game_can_be_named_by_its_title(desk):
    assert desk.read("game: HARBOUR WATCH\nplaybook: Diver").name == "harbour"


def test_a_file_named_twice_is_read_once(desk):
    file = desk.write("diver.yaml", DIVER)
    assert names(desk.kit(file, ".", "harbour").playbooks) == ["Clerk", "Pilot", "Diver"]


def test_a_deck_without_a_game_is_general(desk):
    kit = desk.read("deck: Omens\ncards: One")
    assert (kit.name, kit.origin, names(kit.decks)) == ("general", None, ["Omens"])


@pytest.mark.parametrize(
    "name",
    [
        ".git/x.yaml",
        "templates/x.yaml",
        "kitbag.yaml",
        "x.yaml~",
        "x.yaml.bak",
        ".#x.yaml",
        "~$x.csv",
        "._x.yaml",
        "out/x.yaml",
    ],
)
def test_what_is_not_content_is_passed_by(desk, name):
    desk.write("out/manifest.json", '{"format": 1, "documents": []}')
    desk.write(name, "not: [content")
    assert desk.kit(".").name == "harbour"


def test_no_source_means_the_content_folder(desk):
    desk.write("content/omens.yaml", "deck: Omens\ncards: One")
    assert load([]).roots == (desk.folder / "content",)


def test_no_source_and_no_content_means_the_bundled_games(desk):
    loaded = load([])
    assert loaded.problems == ()
    assert [kit.name for kit in loaded.kits] == list(bundled_games())


def test_an_unknown_source_gets_a_suggestion(desk):
    (problem,) = load(["harbor"]).problems
    assert problem.hint == "Did you mean 'harbour'?"


@pytest.mark.parametrize("typed", ["thursday.yaml", "thursday"])
def test_a_bare_name_is_pointed_to_its_file_in_homebrew(desk, typed):
    desk.write("content/homebrew/thursday.yaml", "campaign: Thursday")
    (problem,) = load([typed]).problems
    assert problem.hint == "Did you mean 'content/homebrew/thursday.yaml'?"


def test_two_games_cannot_share_an_output_folder(desk):
    desk.write("other/Harbour/game.yaml", "title: Other")
    (problem,) = load(["."]).problems
    assert "two games" in problem.message


def test_the_users_templates_come_before_the_games(desk):
    desk.write("templates/style.css", "")
    desk.write("harbour/templates/style.css", "")
    kit = desk.read("game: harbour\nsheet: Crib\nblocks: One")
    assert kit.template_folders == (desk.folder / "templates", desk.game / "templates")


def test_show_can_name_a_users_list_template(desk):
    desk.write("templates/lists/winds.html", "")
    assert desk.read("sheet: Crib\nblocks: [{show: winds}]").sheets[0].blocks[0].show == "winds"


def test_kitbags_own_templates_are_not_the_users(desk, monkeypatch):
    monkeypatch.setattr("generator.load.kits.TEMPLATES", desk.write("templates/a", "").parent)
    assert desk.read(DIVER).template_folders == ()


def test_a_link_out_of_the_folder_is_not_followed(desk):
    outside = desk.write("private.yaml", "deck: Private\ncards: One")
    (desk.game / "link.yaml").symlink_to(outside)
    loaded = load(["harbour"])
    assert loaded.kits[0].decks == ()
    assert [problem.severity for problem in loaded.problems] == ["warning"]


def test_a_broken_file_of_a_game_causes_no_false_errors(desk):
    desk.write("harbour/gear.yaml", "weapons: [pistol,")
    problem = desk.problem(DIVER + "gear: [{name: Gun, use: pistol}]")
    assert problem.position.file.name == "gear.yaml"


def test_a_character_finds_its_homebrew_playbook_and_game(desk):
    desk.write("diver.yaml", DIVER)
    kit = desk.read("character: Ana\nplaybook: diver")
    assert (kit.name, names(kit.characters), kit.playbooks) == ("harbour", ["Ana"], ())


def test_a_pick_moves_to_its_other_list_to_make_room(desk):
    kit = desk.read("game: harbour\ncharacter: Ana\nplaybook: Pilot\npicks: [rope, lamp]")
    assert kit.characters[0].picks == ("rope", "lamp")


@pytest.mark.parametrize("path", ["Undertow", "tow.yaml", "tow"])
def test_a_campaign_is_checked_against_the_path_beside_it_and_prints_nothing(desk, path):
    desk.write("tow.yaml", "game: harbour\npath: Undertow\nmissions: [One, Two]")
    kit = desk.read(f"game: harbour\ncampaign: Fridays\npath: {path}\ndone: One")
    assert (kit.origin, kit.paths, kit.characters) == (None, (), ())


@pytest.mark.parametrize("sample", [SAMPLES, *sorted(SAMPLES.iterdir())], ids=lambda s: s.name)
def test_the_samples_load_without_a_problem(sample):
    loaded = load([sample])
    assert loaded.kits
    # A spreadsheet always gets the note that says how its columns were taken.
    assert [each for each in loaded.problems if "'Name' is the title" not in each.message] == []


def test_a_second_load_reads_only_what_changed_and_says_all_again(desk, monkeypatch):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} 10"/>'
    deck = "deck: D\ncards: [{{title: {}, picture: a.svg}}]\n"
    desk.write("a.svg", svg.format(10))
    file = desk.write("deck.yaml", deck.format("One"))
    desk.kit(file)
    with monkeypatch.context() as patch:
        patch.delattr("generator.load.parse.yaml_files.TreeBuilder")
        patch.delattr("generator.load.convert.pictures.reading.clean_picture")
        assert desk.kit(file).decks[0].cards[0].title == "One"
    desk.write("a.svg", svg.format(20))
    (card,) = desk.read(deck.format("Two"), "deck.yaml").decks[0].cards
    assert (card.title, card.picture.aspect) == ("Two", 2)
    desk.write("deck.yaml", deck.format('"[DM: X]"') + "back: Room #4\n")
    assert [len(load([file]).problems) for _ in range(2)] == [2, 2]
