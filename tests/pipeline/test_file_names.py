"""Names that Windows keeps for its devices."""

from pathlib import Path

import pytest

from generator.forms.reading import read_form
from generator.names import file_stem, slug
from tests.conftest import contents


@pytest.mark.parametrize("name", ["Con", "PRN", "aux.", "Nul!", "COM1", "lpt9", "com²"])
def test_a_devices_name_gets_an_underscore(name):
    assert file_stem(slug(name)) == f"{slug(name)}_"


@pytest.mark.parametrize("stem", ["cone", "con-game", "deck-con", "com", "com10"])
def test_no_other_name_changes(stem):
    assert file_stem(stem) == stem


def test_no_file_or_folder_is_named_after_a_device(tiny_game, kitbag, small_tabletop):
    (tiny_game / "notes.yaml").write_text("sheet: Con\nblocks: [{fields: [Con]}]")
    (tiny_game / "deck.yaml").write_text("deck: Nul\ncards: [{title: Prn, text: x}]")
    (tiny_game / "pilot.yaml").write_text("playbook: Lpt1")
    (tiny_game / "night.yaml").write_text("campaign: Com1\ncharacters: [jo.pdf]")
    game = tiny_game.rename("Aux")
    assert kitbag("build", game, "--png", "--jobs", 1).status == 0
    players = Path("output/aux_/players")
    assert "con" in read_form(players / "con_-fillable.pdf").values
    (players / "playbook-lpt1-fillable.pdf").rename(game / "jo.pdf")
    assert kitbag("night", game / "night.yaml", "--only", "playbook", "--jobs", 1).status == 0
    stems = {
        part.partition(".")[0] for path in contents(Path("output")) for part in path.split("/")
    }
    assert {"con_", "deck-nul", "com1-lpt1"} < stems
    assert not stems & {"con", "aux", "nul", "prn", "lpt1", "com1"}
