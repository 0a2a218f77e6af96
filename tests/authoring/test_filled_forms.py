"""A player's PDF, dropped on a campaign."""

import shutil

import pytest

import generator
from generator.authoring import changes
from generator.authoring.filled_forms import add_filled_form
from generator.problems import KitbagError
from tests.conftest import contents
from tests.night.test_printing import fill_in

GAME = """
title: Ferry Folk
timers: {sizes: []}
playbooks: [{name: Pilot}]
sheets: [{sheet: Log, blocks: [{fields: [Name]}]}]
"""


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    game = tmp_path_factory.mktemp("forms") / "ferry"
    game.mkdir()
    (game / "game.yaml").write_text(GAME)
    built = generator.build(game, out=game.parent / "output", only=["Pilot", "Log"], jobs=1)
    return {each.title: each.fillable for each in built.documents}


@pytest.fixture
def drop(desk, forms, tmp_path):
    desk.put("ferry/game.yaml", GAME)
    desk.put(
        "c.yaml", "game: ferry\ncampaign: C\ncharacters:\n  - {character: Bo, playbook: Pilot}\n"
    )

    def drop(form, **fields):
        file = shutil.copy(forms[form], tmp_path / "sheet.pdf")
        fill_in(file, **fields)
        return add_filled_form(
            desk, "c.yaml", "sheet.pdf", file.read_bytes(), desk.version("c.yaml")
        )

    return drop


def test_a_playbook_joins_the_squad_and_next_weeks_takes_its_place(desk, drop):
    assert not drop("Pilot", name="Ana").replaces
    assert drop("Pilot", name="ana", notes="Later").replaces
    assert drop("Pilot", name="Bo").index == 0
    assert changes.read(desk.text("c.yaml"))["characters"] == ["sheet-3.pdf", "sheet-2.pdf"]
    ((_, night),) = generator.sources.load([desk.root / "c.yaml"]).nights
    assert [each.name for each in night.squad] == ["Bo", "ana"]


def test_a_shared_sheet_goes_under_sheets_and_can_be_undone(desk, drop):
    before = contents(desk.root)
    drop("Log", name="First")
    added = drop("Log", name="Second")
    assert (added.key, changes.read(added.campaign.text)["sheets"]) == ("sheets", ["sheet-2.pdf"])
    desk.undo(), desk.undo()
    assert contents(desk.root) == before


def test_another_games_sheet_is_refused(desk, drop):
    desk.put("c.yaml", "game: carry\ncampaign: C\n")
    before = contents(desk.root)
    with pytest.raises(KitbagError, match="for the game 'ferry'"):
        drop("Pilot", name="Ana")
    assert contents(desk.root) == before
