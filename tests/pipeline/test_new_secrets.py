"""An earlier build's players' papers, once their source has gained a secret."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

import generator
from tests.conftest import contents

OUT = Path("output")
SHEET = "sheet: Zebra\nblocks: [The zebra did it., {fields: [Who]}]\n"
DECK = "deck: Zebra\ncards: [{title: Stripes, text: The zebra did it.}]\n"
PATH = """\
path: Tide
missions:
  - title: Low Water
    objective: Wade out before the bell. The zebra did it.
    handouts: [{title: Ticket, text: A zebra paid.}]
"""
SPOILER = PATH.replace("    objective", "    spoiler: yes\n    objective")
MOVED = PATH.replace(" The zebra did it.", "\n    gm: {truth: Of course the zebra did it all.}")


@pytest.fixture
def build(tiny_game, kitbag, print_once, small_tabletop):
    def with_source(text, *options):
        (tiny_game / "source.yaml").write_text(text)
        return kitbag("build", "tiny", "--jobs", 1, *options)

    return with_source


def for_players():
    """The players' files, with all that can be read of them."""
    files = contents(OUT)
    names = [name for name in files if "/players/" in name or "/players-" in name]
    pages = [(OUT / name).read_text("utf-8") for name in names if name.endswith(".html")]
    listed = [line for line in (OUT / "manifest.json").read_text().split() if "/players/" in line]
    return " ".join([*names, *pages, *listed]).lower()


@pytest.mark.parametrize(
    ("before", "after", "gone"),
    [
        (SHEET, SHEET + "audience: gm", "zebra"),
        (SHEET, "sheet: Horse\naudience: gm\nblocks: [All new.]", "zebra"),
        (DECK, DECK.replace("Zebra", "Horse") + "audience: gm", "zebra"),
        (PATH, SPOILER, "zebra"),
        (PATH, MOVED, "zebra did"),
        (SHEET, SHEET.replace("The zebra did it.", '"The [gm: zebra] did it."'), "zebra"),
    ],
    ids=["sheet", "renamed", "deck", "spoiler", "moved", "inline"],
)
def test_the_players_copy_goes_even_if_it_was_not_asked_for(build, before, after, gone):
    assert build(before, "--png").status == 0
    assert gone in for_players()
    ran = build(after, "--only", "Plot", "--strict")
    assert (ran.status, "note: removed the players' copy of" in ran.err) == (0, True)
    assert gone not in for_players()
    assert "players/notes.pdf" in for_players()
    assert "removed" not in build(after, "--only", "Plot", "--strict").err


def test_it_counts_as_a_removed_paper(build, tiny_game):
    build(SHEET, "--only", "Zebra")
    (tiny_game / "source.yaml").write_text(SHEET + "audience: gm")
    assert generator.build("tiny", jobs=1).removed == 1


def test_the_pdf_is_read_where_the_html_was_deleted(build):
    build(PATH, "--only", "briefing")
    shutil.rmtree(OUT / "tiny/players/html")
    build(MOVED, "--only", "Plot")
    assert not (OUT / "tiny/players").exists()


def test_a_picture_that_moves_to_the_gm_counts_too(build, tiny_game):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 2"><path d="M0 0h9v1z"/></svg>'
    (tiny_game / "map.svg").write_text(svg)
    build("sheet: Coast\nblocks: [Look., {picture: map.svg}]", "--only", "Coast", "--ink-saver")
    (tiny_game / "plot.yaml").write_text("sheet: Plot\naudience: gm\nblocks: [{picture: map.svg}]")
    build("sheet: Coast\nblocks: [Look.]", "--only", "Plot")
    assert not (OUT / "tiny/players").exists()


def test_other_edits_remove_no_paper(build, tiny_game):
    build(MOVED)
    before = {name for name in contents(OUT) if not name.endswith("-print.pdf")}
    (tiny_game / "notes.yaml").unlink()
    edited = MOVED.replace("Wade out", "Swim").replace("Of course", "Surely")
    ran = build(edited, "--only", "Plot", "--large-print", "--paper", "a4")
    assert (ran.status, set(contents(OUT))) == (0, before)
    assert ran.err.count("kitbag:") == ran.err.count("removed the print file") == 1


@pytest.mark.parametrize("only", [(), ("--only", "Zebra")])
def test_a_copy_that_was_changed_is_kept_with_a_warning(build, only):
    build(SHEET, "--only", "Zebra")
    form = OUT / "tiny/players/zebra-fillable.pdf"
    form.write_bytes(b"filled in")
    assert build(SHEET + "audience: gm", *only, "--strict").status == 1
    ran = build(SHEET + "audience: gm", *only)
    assert (ran.status, ran.err.count(f"kept {form}")) == (0, 1)
    assert f"warning: kept {form}" in ran.err
    assert list(OUT.glob("tiny/players/**/zebra*")) == [form]


def test_a_night_withdraws_its_own_packet_and_no_other(build, tiny_game, kitbag):
    def night(sheet, name, *options):
        (tiny_game / "source.yaml").write_text(f"{sheet}every_night: yes\n")
        (tiny_game / "night.yaml").write_text(f"campaign: {name}\n")
        return kitbag("night", "tiny/night.yaml", "--jobs", 1, *options)

    night(SHEET, "Fridays")
    assert "removed" not in night(SHEET, "Saturdays").err
    on_a4 = night(SHEET, "Saturdays", "--only", "gm", "--paper", "a4").err
    assert on_a4.count("removed") == on_a4.count("removed the print file 'Saturdays") == 1
    said = night(SHEET + "audience: gm\n", "Saturdays", "--only", "gm").err
    assert said.count("removed the players' copy") == 2
    assert "zebra" not in for_players()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{picture: map.png}", "{picture: {file: fog.png, gm: map.png}}"),
        ("{picture: {file: map.png, size: 20mm}}", "'[gm: x]'"),
        ("'![](map.png)'", "'[gm: ![](map.png)]'"),
    ],
    ids=["swapped", "scaled", "within text"],
)
def test_a_secret_picture_is_found_among_icons_and_bars(build, tiny_game, before, after):
    Image.radial_gradient("L").resize((1200, 1200)).save(tiny_game / "map.png")
    Image.new("L", (1200, 1200), 200).save(tiny_game / "fog.png")
    sheet = "sheet: Coast\nblocks: ['Roll {d6} or {d8}.', %s]"
    assert build(sheet % before, "--only", "Coast").status == 0
    if "map" not in after:
        plot = "sheet: Plot\naudience: gm\nblocks: [{picture: map.png}]"
        (tiny_game / "plot.yaml").write_text(plot)
    assert build(sheet % after, "--only", "Plot").status == 0
    assert not (OUT / "tiny/players").exists()
