"""Build, fill, read, build and read again."""

import random
from pathlib import Path

import pikepdf
import pytest
import yaml

import generator
from generator.forms.reading import as_yaml, read_form
from generator.model.campaign import Character
from tests.forms.conftest import ADA, fill, names
from tests.pdfs import read_character

AWKWARD = ["no", "05", "14:00", "~", "null", "# a: [b]", "- 'c\"", "*Ωμέγα*", "<b>Żółć</b>", "a  b"]


def read(file):
    return as_yaml(read_form(file))


def test_a_character_reads_back_as_it_was_written(ada):
    assert read(ada.fillable) == ADA


def test_an_untouched_playbook_is_a_nameless_character_that_builds(keeper, build):
    text = read(keeper.fillable)
    assert text == "character: ''\ngame: beacon\nformat: 1\nplaybook: Keeper\n"
    assert build(text).pdf.name == "character-keeper.pdf"


def test_the_blank_playbook_comes_back_too(build):
    text = "character: Bo\ngame: beacon\nformat: 1\nplaybook: Blank playbook\nlook: Tall\n"
    assert read(build(text).fillable) == text


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_filled_in_survives(seed, keeper, filled, build):
    chance, values = random.Random(seed), {}
    with pikepdf.open(keeper.fillable) as pdf:
        for field in list(pdf.Root.AcroForm.Fields)[:-1]:
            name = str(field.T)
            if chance.random() < 0.4 or name.endswith("-chosen"):
                continue
            if field.FT == "/Tx":
                values[name] = f"{chance.choice(AWKWARD)}{chance.choice(['', f' {name}'])}"
            else:
                values[name] = str(chance.choice(list(field.Opt))) if "/Opt" in field else True
    form = filled(values)
    again = build(read(form)).fillable
    assert read_character(again) == read_character(form)
    kept = (value for value in read_form(again).values.values() if value)
    assert sorted(map(str, kept)) == sorted(map(str, values.values()))


def test_gaps_close_and_crossed_out_boxes_follow_their_lines(filled):
    ticks = dict.fromkeys(["damage-1-crossed-out", "damage-4-crossed-out"], True)
    entry = read_character(filled({"damage-2": "Burn", "damage-4": "Cut", **ticks}))
    assert entry["damage"] == ["Burn", "Cut"]
    assert entry["fields"] == {"damage-2-crossed-out": "yes", "damage-3-crossed-out": "yes"}


def test_what_a_key_cannot_take_stays_a_field(filled):
    values = {"stat-wits": "sharp until about noon", "track-dread-1": True, "track-dread-3": True}
    entry = read_character(filled(values))
    assert Character.model_validate(entry).tracks == {"Dread": "1"}
    assert entry["fields"] == {"stat-wits": "sharp until about noon", "track-dread-3": "yes"}


def test_long_values_are_cut_into_parts_and_read_back_whole(build):
    words = [f"word{n}" for n in range(2500)]
    notes = "\n".join(" ".join(words[n : n + 100]) for n in range(0, len(words), 100))
    fields = {"move-trim-the-wick-blank": " ".join(words[:30]), "notes": notes}
    entry = {"character": "Bo", "playbook": "Keeper", "scars": ["x" * 300], "fields": fields}
    paper = build(yaml.safe_dump(entry, sort_keys=False))
    assert {"notes-part-2", "move-trim-the-wick-blank-part-2"} < set(names(paper.fillable))
    assert read_character(paper.fillable) == entry


def test_values_that_the_playbook_has_no_blank_for_are_kept(build):
    fields = {"track-standing": "adrift", "damage-last": "nearly", "old-move-use-1": "yes"}
    paper = build(yaml.safe_dump({"character": "Bo", "playbook": "Keeper", "fields": fields}))
    kept = {"track-standing-note": "adrift", "damage-last-note": "nearly", "old-move-use-1": "yes"}
    assert read_character(paper.fillable)["fields"] == kept


def test_blanks_that_ask_for_one_name_keep_their_own_values(build):
    text = "character: Bo\ngame: beacon\nformat: 1\nplaybook: Keeper\nfields:\n  oath-b: Second\n"
    twice = "{{ form.line('oath', 'Oath') }}{{ form.line('oath', 'Oath') }}"
    paper = build(text, templates={"lists/my_blocks.html": twice})
    assert [name for name in names(paper.fillable) if "oath" in name] == ["oath", "oath-b"]
    assert read(paper.fillable) == text


def test_other_papers_read_as_their_values(build, tmp_path):
    blocks = "[{title: Tide, clock: 4}, {fields: [Keeper, {name: Sea, options: [Calm, Wild]}]}]"
    form = build(f"sheet: Log\nblocks: {blocks}").fillable
    saved = fill(form, {"tide-2": True, "keeper": "Bo", "sea": "Wild"}, tmp_path / "log.pdf")
    fields = "fields:\n  tide-2: yes\n  keeper: Bo\n  sea: Wild\n"
    assert read(saved) == f"form: log\ngame: beacon\nformat: 1\n{fields}"


def test_a_form_of_format_1_opens_for_ever():
    """It was saved by pdf.js. Never make it again: add a new one beside it."""
    form = Path(__file__).with_name("format-1.pdf")
    assert read(form) == form.with_suffix(".txt").read_text("utf-8")


def test_a_pick_on_two_lists_makes_way_for_one_that_is_not(build):
    paper = build("character: Bo\nplaybook: Keeper\nlook: [Salty, Sooty]\npicks: [rope, cat]")
    values = read_form(paper.fillable).values
    assert (values["look-1"], values["look-2"]) == ("Sooty", "Salty")
    chosen = [name for name, value in values.items() if value is True]
    assert chosen == ["gear-rope-b-chosen", "gear-cat-chosen"]


def test_a_box_that_starts_ticked_stays_cleared(build, tmp_path):
    blocks = "blocks: {title: Kit, checklist: [{text: Oil, ticked: yes}, Wick]}"
    sheet = build(f"sheet: Stores\n{blocks}").fillable
    assert names(sheet) == ["kit-oil", "kit-wick"]
    assert yaml.safe_load(read(sheet))["fields"] == {"kit-oil": True}

    first = build(f"playbook: Keeper\n{blocks}").fillable
    cleared = fill(first, {"kit-oil": False}, tmp_path / "cleared.pdf")
    assert read_character(cleared)["fields"] == {"kit-oil": "no"}
    (first.parents[3] / "beacon/ada.yaml").write_text(read(cleared), "utf-8")
    result = generator.build(first.parents[3] / "beacon/ada.yaml", out=tmp_path / "out", jobs=1)
    assert read_character(result.documents[0].fillable)["fields"] == {"kit-oil": "no"}
