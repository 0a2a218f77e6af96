"""The finished PDFs of a night, and the way from one night to the next."""

import json
import os
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from tests.conftest import contents
from tests.pdfs import read_character
from tests.places import SAMPLES

ANA = Path("output/ferry/players/fridays-ana-fillable.pdf")
SQUAD = "characters:\n- {character: Ana, playbook: Pilot}\n- {character: Bo, playbook: Clerk}\n"


def parts_of(file):
    """The text of each page, under the bookmark that it falls in."""
    with pypdfium2.PdfDocument(file) as pdf:
        texts = [page.get_textpage().get_text_bounded() for page in pdf]
        marks = [mark for mark in pdf.get_toc() if mark.level == 0]
        starts = [mark.get_dest().get_index() for mark in marks]
        titles = [mark.get_title() for mark in marks]
    ends = [*starts[1:], len(texts)]
    assert starts[0] == 0
    return {title: texts[a:b] for title, a, b in zip(titles, starts, ends, strict=True)}


def fill_in(file, **values):
    """Types and ticks as a viewer does, and saves in place."""
    with pikepdf.open(file, allow_overwriting_input=True) as pdf:
        fields = {str(field.T): field for field in pdf.Root.AcroForm.Fields}
        for name, value in values.items():
            field = fields[name.replace("_", "-")]
            if value is True:
                field.V = field.AS = pikepdf.Name(next(k for k in field.AP.N if k != "/Off"))
            else:
                field.V = value
        pdf.save(file)


def test_the_sample_campaign_builds(kitbag):
    ran = kitbag("night", SAMPLES / "thursday.yaml", "--jobs", "1", "--only", "packet")
    assert (ran.status, "night 2: Mien Bruder's Keeper" in ran.out) == (0, True)
    documents = json.loads(Path("output/manifest.json").read_text("utf-8"))["documents"]
    players, gm = (parts_of(Path("output", each["pdf"])) for each in documents)
    assert all(len(pages) % 2 == 0 for pages in (*players.values(), *gm.values()))
    assert "A limp in cold weather" in players["Ирина Волкова (Veteran)"][1]
    assert "Cracked rib" in players["Żaneta « Hélène » Dvořák (Freedom Fighter)"][0]
    assert "Ирина Волкова" in gm["Squad roster"][0]
    # It is wider than the packet's other pages, and must not be measured against them.
    assert len(gm["Squad roster"]) == 2


@pytest.mark.parametrize(
    "options", [["--cards", "shop", "--png"], ["--large-print", "--paper", "a4"]]
)
def test_nothing_shares_a_sheet_and_no_side_is_left_unexplained(table, kitbag, options):
    campaign = table.campaign("path: Night Tide\ndone: Low Water\n" + SQUAD)
    assert kitbag("night", campaign, "--only", "players", "--jobs", "1", *options).status == 0
    parts = parts_of("output/ferry/players/fridays-players-packet.pdf")
    assert all(len(pages) % 2 == 0 and all(pages) for pages in parts.values())
    for cut_up in ("Briefing: Slack Water", "Blank timers"):
        assert all("meant to be blank" in back for back in parts[cut_up][1::2])
    assert len(parts["Blank timers"]) >= 4
    assert "Handout 2" in parts["Handout 2: Chart"][1]
    pictured = {file.stem.partition("-")[2] for file in Path("output").rglob("*.png")}
    assert pictured == ({"slack-water", "ticket", "chart"} if "--png" in options else set())


def test_a_printer_without_duplex_gets_no_padding(table, kitbag):
    campaign = table.campaign("path: Night Tide")
    assert kitbag("night", campaign, "--only", "gm", "--jobs", "1", "--cards", "fold").status == 0
    parts = parts_of("output/ferry/gm/fridays-gm-packet.pdf")
    assert [len(pages) for pages in parts.values()] == [1, 2, 1, 1]


def test_a_packet_of_fronts_has_the_truth_and_is_all_one_paper(table, kitbag):
    campaign = table.campaign("path: Night Tide\ndone: Low Water")
    assert kitbag("night", campaign, "--only", "gm", "--jobs=1", "--cards=fronts").status == 0
    parts = parts_of("output/ferry/gm/fridays-gm-packet.pdf")
    assert "on one side" in parts["Before you play"][0]
    assert "SECRET truth" in parts["Mission: Slack Water"][0]
    assert len(parts["Schemes"]) == 1
    with pypdfium2.PdfDocument("output/ferry/gm/fridays-gm-packet.pdf") as pdf:
        assert {tuple(map(round, page.get_size())) for page in pdf} == {(612, 792)}


def test_a_night_and_a_build_leave_each_others_papers_alone(tiny_game, kitbag):
    (tiny_game / "fridays.yaml").write_text("campaign: Fridays\n")
    assert kitbag("build", "tiny", "--jobs", "1").status == 0
    built = set(contents(Path("output")))
    assert kitbag("night", "tiny/fridays.yaml", "--jobs", "1").status == 0
    both = set(contents(Path("output")))
    assert built | {"tiny/gm/fridays-gm-packet.pdf"} <= both
    assert kitbag("build", "tiny", "--jobs", "1", "--force").status == 0
    assert set(contents(Path("output"))) == both


def test_last_weeks_sheet_becomes_this_weeks(table, kitbag):
    def night(text, name="fridays.yaml"):
        campaign = table.campaign("path: Night Tide\n" + text, name)
        return kitbag("night", campaign, "--only", "Ana", "--jobs", "1", "--force")

    assert night(SQUAD).status == 0
    fill_in(ANA, scars_1="Żółty ślad", gear_lamp_chosen=True, move_sound_the_depth_use_1=True)
    saved = ANA.read_bytes()

    second = f"done: Low Water\ncharacters:\n- {ANA.as_posix()}\n"
    ran = night(second)
    assert (ran.status, "kept" in ran.err, ANA.read_bytes()) == (0, True, saved)
    fresh = ANA.with_suffix(".new.pdf")
    ana = read_character(fresh)
    assert (ana["scars"], ana["picks"]) == (["Żółty ślad"], ["lamp"])
    assert (ana["tracks"], ana["fields"]) == ({"Favour": "-1", "Fame": "1"}, {"points": "3"})

    fill_in(fresh, scars_2="Newer")
    os.utime(ANA, (0, 0))
    assert f"{fresh.name} was filled in later" in night(second).err

    # The output folder need not lie below the campaign's.
    fill_in(ANA, gear_rope_chosen=True)
    ran = night(second, "ferry/fridays.yaml")
    assert (ran.status, "fridays.yaml:6:3: error: 'lamp' is one too many" in ran.err) == (1, True)
