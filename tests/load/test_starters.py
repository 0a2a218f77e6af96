import json
from pathlib import Path
from typing import get_args

import pytest
import yaml
from jsonschema import Draft7Validator

import generator
from generator.authoring.starters import write_starter
from generator.cli.commands import GameFamily, StarterKind
from generator.options import PrintOptions
from generator.papers.plan import plan
from generator.problems import KitbagError
from generator.sources import load

NAMES = ['Act 1: "Rain" #2', "../../up/and\\out", "Слухи", "no", "1.50", "$name {x}", "game", "???"]


def first_file(written):
    return written / "game.yaml" if written.is_dir() else written


@pytest.mark.parametrize("kind", get_args(StarterKind))
def test_a_starter_loads_and_points_at_a_schema_that_accepts_it(desk, kind):
    written = write_starter(kind, "My Own", desk.folder / "new")
    assert load([written]).problems == ()
    text = first_file(written).read_text("utf-8")
    pointer = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    schema = json.loads((first_file(written).parent / pointer).read_text("utf-8"))
    Draft7Validator(schema).validate(yaml.safe_load(text))


@pytest.mark.parametrize("kind", ["path", "playbook", "deck", "sheet", "handout", "campaign"])
@pytest.mark.parametrize("game", ["harbour", "bare"])
def test_in_a_games_folder_it_is_written_for_that_game(desk, kind, game):
    desk.write("bare/game.yaml", "title: Bare")
    assert desk.kit(write_starter(kind, "My Own", desk.folder / game)).name == game


@pytest.mark.parametrize("name", NAMES)
def test_any_name_is_kept_and_stays_in_the_folder(desk, name):
    deck, game = write_starter("deck", name, desk.game), write_starter("game", name, desk.folder)
    assert (deck.parent, game.parent) == (desk.game, desk.folder)
    with_deck, new_game = load([deck]), load([game])
    assert (with_deck.kits[0].decks[0].name, new_game.kits[0].game.title) == (name, name)
    notes = ["there is no icon 'x', so {x} prints as typed"] * ("{x}" in name)
    for loaded in (with_deck, new_game):
        assert list({problem.message for problem in loaded.problems}) == notes


def test_two_paths_can_be_built_together(desk):
    files = [write_starter("path", name, desk.folder) for name in ("One", "Two")]
    assert len(desk.kit(*files).paths) == 2


def test_nothing_is_overwritten(desk):
    mine = desk.write("omens.yaml", "mine")
    with pytest.raises(KitbagError, match="already exists"):
        write_starter("deck", "Omens", desk.folder)
    assert mine.read_text() == "mine"


def test_a_name_that_the_game_has_is_refused(desk):
    with pytest.raises(KitbagError, match="already has a playbook"):
        write_starter("playbook", "Pilot", desk.game)


def test_a_folder_that_cannot_be_written_is_explained(desk):
    with pytest.raises(KitbagError, match="cannot be written"):
        write_starter("deck", "Omens", desk.write("a-file", "") / "inside")


def test_a_path_comes_with_a_prop_a_pinned_map_and_a_fork(desk):
    mine = desk.write("tides-map.svg", "mine")
    (path,) = desk.kit(write_starter("path", "Tides", desk.folder)).paths
    first = path.missions[0]
    assert path.numbers == ("1", "2a", "2b", "3") and first.handouts[0].style == "note"
    assert (len(first.picture.pins), len(first.picture.gm.pins)) == (2, 1)
    assert mine.read_text() == "mine" and mine.with_name("tides-map-2.svg").exists()


@pytest.mark.parametrize("like", get_args(GameFamily))
def test_a_game_of_each_family_is_whole_and_its_playbook_is_one_side(desk, kitbag, like):
    assert kitbag("new", "game", "Salt: Rust", "--like", like).status == 0
    kit = desk.kit(Path("salt-rust"))
    assert kit.game.title == "Salt: Rust" and kit.game.theme.name != "plain"
    assert kit.sheets or kit.decks
    assert {"playbook", "rolls", "screen"} <= {paper.kind for paper in plan(kit, PrintOptions())}
    result = generator.build("salt-rust", only="playbook", paper="a4", jobs=1)
    assert result.problems == () and [each.pages for each in result.documents] == [1]


def test_only_a_game_has_a_family(kitbag):
    ran = kitbag("new", "deck", "Omens", "--like", "pool")
    assert ran.status == 2 and "only for a game" in ran.err
