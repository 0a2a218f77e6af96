"""What players type, and the sheets that they send back."""

import os
import random
import shutil
from pathlib import Path

import pikepdf
import pytest

import generator
from tests.night.conftest import Table
from tests.night.test_printing import fill_in
from tests.pdfs import read_character, text_of

GAME = """
title: Ferry
scars: {boxes: 2}
timers: {sizes: []}
playbooks: [{name: Pilot}]
paths: [{name: Night Tide, missions: [{title: Low Water, objective: Wade out.}]}]
"""
PLAYERS = Path("output/ferry/players")
NO_FONT = "\U0010fff0"
SECRET_LOOKING = "Ask\ngm: truth: he lied\nspoiler: yes\nreveal: all\n[gm: the cook] [gm: x"


@pytest.fixture(scope="module")
def pilot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pilot")
    Table(folder).write("ferry/game.yaml", GAME)
    return generator.build(folder / "ferry", out=folder / "output", only="Pilot", jobs=1).documents[
        0
    ]


@pytest.fixture
def table(table, print_once):
    table.write("ferry/game.yaml", GAME)
    return table


@pytest.fixture
def jo(pilot, table):
    return Path(shutil.copy(pilot.fillable, table.folder / "jo.pdf"))


def test_what_a_player_types_is_printed_as_text(jo, table, kitbag):
    fill_in(jo, name="[gm: Ana]", notes=SECRET_LOOKING, scars_1="\uf0b7\tLimp \uf0e0 slow\x07")
    assert kitbag("read", jo, "--out", "ferry/jo.yaml").status == 0
    campaign = table.campaign("path: Night Tide\ncharacters: [jo.pdf]")
    ran = kitbag("night", campaign, "--only", "packet", "--strict", "--jobs", 1)
    assert (ran.status, ran.err) == (0, "")
    assert kitbag("build", "ferry/jo.yaml", "--strict", "--jobs", 1).status == 0
    for name in ("fridays-players-packet.pdf", "character-gm-ana.pdf"):
        printed = " ".join(text_of(PLAYERS / name).split())
        for typed in ("[gm: Ana]", " ".join(SECRET_LOOKING.split()), "• Limp → slow"):
            assert typed in printed
    assert "[gm: Ana]" in text_of("output/ferry/gm/fridays-gm-packet.pdf")


def test_a_letter_that_no_font_has_is_a_warning_that_names_its_field(jo, table, kitbag):
    fill_in(jo, name=f"Ana{NO_FONT}", notes="a\nb\nc\nd\ne 🎲 \uf0ee")
    ran = kitbag("night", table.campaign("characters: [jo.pdf]"), "--only=playbook", "--jobs=1")
    assert ran.status == 0
    warnings = [line for line in ran.err.splitlines() if ": warning: " in line]
    assert {line.partition(": ")[0] for line in warnings} == {"fridays.yaml:3:14"}
    assert "(U+10FFF0) in the field 'name' of jo.pdf" in ran.err
    assert "in the field 'notes' of jo.pdf" in ran.err
    assert read_character(PLAYERS / "fridays-ana-fillable.pdf")["character"] == f"Ana{NO_FONT}"


def test_what_a_player_types_becomes_no_bar_or_icon(jo, table, kitbag):
    fill_in(jo, name="Ana {skull}\ue0ff", notes="a\ue0ff\ue0f0\ue020b")
    ran = kitbag("night", table.campaign("path: Night Tide\ncharacters: [jo.pdf]"), "--jobs", 1)
    assert (ran.status, ran.err) == (0, "")
    pages = "".join(page.read_text("utf-8") for page in Path("output").rglob("fridays-*.html"))
    assert "Ana {skull}" in pages and ">ab<" in pages
    assert 'class="redacted"' not in pages and 'alt="skull"' not in pages


def test_half_an_emoji_does_not_spoil_a_sheet(jo):
    fill_in(
        jo,
        name=pikepdf.String(b"\xfe\xff\x00A\xd8\x3c"),
        player=pikepdf.String(b"\xef\xbb\xbfJ\xff"),
    )
    entry = read_character(jo)
    assert (entry["character"][0], entry["player"][0]) == ("A", "J")


def test_any_typing_loads_the_same_from_the_pdf_and_from_its_yaml(jo, table, kitbag):
    pieces = ["gm:", "truth: x", "audience: gm", "[gm: x]", "\n", "\n  ", " # ", "- ", "\t", "\\"]
    pieces += ['"', "'", "\x00", "\x1b", "\x85", "\u2028", "\uf0a7", "🎲", NO_FONT, "{", "---", "a"]
    chance = random.Random(1)
    for _ in range(25):
        fill_in(
            jo, **{f: "".join(chance.choices(pieces, k=8)) for f in ("name", "notes", "scars_1")}
        )
        assert kitbag("read", jo, "--out", "jo.yaml", "--force").status == 0
        [a], [b] = (table.read(f"characters: [{f}]")[1].squad for f in ("jo.pdf", "jo.yaml"))
        assert (a.name, a.scars, a.fields) == (b.name, b.scars, b.fields)


class Nights:
    def __init__(self, table, kitbag):
        self.table, self.kitbag, self.clock = table, kitbag, 1_000_000

    def run(self, *characters, name="Fridays"):
        listed = "".join(f"- {each}\n" for each in characters)
        self.text = f"game: ferry\ncampaign: {name}\ncharacters:\n{listed}"
        self.table.write("fridays.yaml", self.text)
        return self.kitbag("night", "fridays.yaml", "--only", "playbook", "--jobs", 1)

    def fill(self, file, **values):
        fill_in(file, **values)
        self.clock += 100
        os.utime(file, (self.clock, self.clock))
        return file.as_posix()


@pytest.fixture
def nights(table, kitbag):
    return Nights(table, kitbag)


def test_a_renamed_sheet_that_was_filled_in_is_named_until_it_is_listed(nights, kitbag):
    nights.run("playbook: Pilot")
    first = nights.fill(PLAYERS / "fridays-pilot-fillable.pdf", name="Ana")
    assert "warning" not in nights.run(first).err + nights.run(first).err
    second = nights.fill(PLAYERS / "fridays-ana-fillable.pdf", name="Bea", scars_1="Limp")
    said = "lists fridays-pilot-fillable.pdf, but fridays-ana-fillable.pdf was filled in later"
    assert kitbag("night", "fridays.yaml", "--strict", "--jobs", 1).status == 1
    for name in ("Fridays", "Fridays", "Saturdays"):
        assert said in nights.run(first, name=name).err

    assert "warning" not in nights.run(second, name="Saturdays").err
    sent_back = Path(shutil.copy(PLAYERS / "saturdays-bea-fillable.pdf", "from-bea.pdf"))
    assert "warning" not in nights.run(second, name="Saturdays").err
    nights.fill(sent_back, scars_2="Burn")
    assert "but from-bea.pdf was filled in later" in nights.run(second, name="Saturdays").err


def test_two_players_of_one_playbook_are_not_taken_for_each_other(nights):
    nights.run("playbook: Pilot", "playbook: Pilot")
    first = nights.fill(PLAYERS / "fridays-pilot-fillable.pdf", name="Ana")
    nights.run(first, "playbook: Pilot")
    second = nights.fill(PLAYERS / "fridays-pilot-fillable.new.pdf", scars_1="Limp")
    assert "warning" not in nights.run(first, "playbook: Pilot").err
    assert "warning" not in nights.run(first, second).err


def test_a_sheet_that_does_not_say_what_it_carries_on_goes_by_its_character(nights):
    nights.run("playbook: Pilot")
    first = nights.fill(PLAYERS / "fridays-pilot-fillable.pdf", name="Ana")
    nights.run(first)
    later = PLAYERS / "fridays-ana-fillable.pdf"
    with pikepdf.open(later, allow_overwriting_input=True) as pdf:
        pdf.pages[0].obj.Kitbag = str(pdf.docinfo.Kitbag).replace("made_from", "unknown")
        pdf.save(later)
    nights.fill(later, scars_1="Limp")
    assert f"{later.name} was filled in later" in nights.run(first).err
