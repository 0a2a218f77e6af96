"""A sheet that the whole table fills in goes on from night to night, as a character does."""

import os
from pathlib import Path

import pytest

from generator.forms.reading import read_form
from tests.night.test_printing import fill_in
from tests.pdfs import text_of

pytestmark = pytest.mark.usefixtures("print_once")
GANG = (
    "sheet: The gang\nblocks: [{fields: [Hideout, Motto]}, {title: Has, checklist: [Boat, Lamp]}]"
)
CARRIED = Path("output/ferry/players/fridays-the-gang-fillable.pdf")


@pytest.fixture
def gang(table, kitbag):
    """A homebrew sheet beside the campaign, and its filled form."""
    assert (
        kitbag("build", table.write("gang.yaml", f"game: ferry\n{GANG}"), "--jobs", "1").status == 0
    )
    form = Path("output/ferry/players/the-gang-fillable.pdf").rename("ours.pdf")
    fill_in(form, hideout="[gm: the] *old* mill", has_boat=True)
    return form


def test_it_is_printed_and_sent_on_with_its_values(table, kitbag, gang):
    ran = kitbag("night", table.campaign("sheets: [ours.pdf]"), "--jobs", "1", "--strict")
    assert (ran.status, f"Send {CARRIED}" in ran.out) == (0, True)
    assert read_form(CARRIED).values == read_form(gang).values
    printed = text_of("output/ferry/gm/fridays-tonight-print.pdf")
    assert (printed.count("[gm: the] *old* mill"), printed.lower().count("hideout")) == (1, 1)

    fill_in(CARRIED, motto="No names")
    os.utime(gang, (1, 1))
    ran = kitbag("night", "fridays.yaml", "--jobs", "1", "--only", "the-gang")
    assert f"lists ours.pdf, but {CARRIED.name} was filled in later" in ran.err
    kitbag("night", table.campaign(f"sheets: [{CARRIED}]"), "--jobs", "1", "--only", "the-gang")
    fresh = read_form(CARRIED.with_suffix(".new.pdf")).values
    assert (fresh["motto"], fresh["has-boat"], fresh["has-lamp"]) == ("No names", True, False)


def test_what_read_writes_builds_and_can_be_listed(table, kitbag, gang):
    table.write("ours.yaml", kitbag("read", gang).out)
    assert kitbag("build", "ours.yaml", "--jobs", "1", "--strict").status == 0
    built = Path("output/ferry/players/form-ours-fillable.pdf")
    assert kitbag("read", built).out == kitbag("read", gang).out
    (sheet,) = table.read("sheets: ours.yaml")[1].campaign.sheets
    assert sheet.fields == {"hideout": "[gm: the] *old* mill", "has-boat": "yes"}


def test_a_form_of_no_game_builds_and_keeps_a_value_whose_blank_has_gone(table, kitbag):
    table.write("club/gang.yaml", GANG)
    form = table.write("club/ours.yaml", "form: the-gang\ngame: general\nfields: {old-name: Rats}")
    assert kitbag("build", form, "--jobs", "1", "--strict").status == 0
    assert "Rats" in text_of("output/general/players/form-ours.pdf")


def test_a_sheet_in_the_wrong_list_or_of_no_paper_is_explained(table, kitbag, gang):
    problem = table.error("characters: [ours.pdf]")
    assert problem.message == "ours.pdf is the form 'the-gang', not a playbook"
    assert problem.hint == "List it under `sheets` instead."
    assert "use `include`" in table.error("sheets: [The gang]").hint
    ran = kitbag("check", table.campaign("sheets:\n- form: menus"))
    assert "fridays.yaml:4:3: error: this game has no form called 'menus'" in ran.out + ran.err
    assert "Did you mean 'menu'?" in ran.out + ran.err
