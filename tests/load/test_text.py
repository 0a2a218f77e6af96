"""Files as people save and type them give the same entries as clean ones."""

import json
import unicodedata

import pytest
import yaml

from generator.entries import Entry
from generator.sources import load

CLEAN = """\
game: harbour
playbook: Café Diver
intro: |
  It’s “deep” – very.
  Bring rope.
stats: {Grit: -1, Aim: 0}
gear: [pistol]
pick_moves: 1
moves:
  - {name: Who Goes There?, stat: Wit}
"""
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "stray spaces": CLEAN.replace("\n", " \t \n").replace("stats:", "stats  :  "),
    "zero-width space": CLEAN.replace("pistol", "pis\u200btol"),
    "keys in any case": CLEAN.replace("pick_moves", "Pick Moves").replace("game", "GAME"),
    "empty keys": CLEAN + "look:\nemblem: ~\nchoices: null\nformat:\n",
    "quoted number": CLEAN.replace("moves: 1", "moves: '1'"),
    "spreadsheet's number": CLEAN.replace("moves: 1", "moves: 1.0"),
    "unicode minus": CLEAN.replace("-1", "−1"),
    "one value for a list": CLEAN.replace("[pistol]", "pistol"),
    "merge key": "x-wit: &wit {stat: Wit, name: Lost}\n" + CLEAN.replace("stat: Wit", "<<: *wit"),
    "document marks": f"---\nformat: 1\n{CLEAN}...\n",
    "code fence": f"```yaml\n{CLEAN}```\n",
}


def said(value):
    if isinstance(value, Entry):
        return {key: said(getattr(value, key)) for key in value.model_fields_set - {"source"}}
    return [said(each) for each in value] if isinstance(value, tuple) else value


@pytest.mark.parametrize("way", SAVED)
def test_a_file_saved_this_way_reads_as_the_clean_one(desk, way):
    saved = SAVED[way] if isinstance(SAVED[way], bytes) else SAVED[way].encode()
    assert said(desk.read(saved).playbooks) == said(desk.read(CLEAN).playbooks)


@pytest.mark.parametrize("indent", [None, "\t"])
def test_json_reads_as_yaml_does(desk, indent):
    text = json.dumps(yaml.load(CLEAN, yaml.CSafeLoader), indent=indent).encode()
    text = b"// A comment: editors allow one.\n" + text
    assert said(desk.read(text, "file.json").playbooks) == said(desk.read(CLEAN, "a.YML").playbooks)


def test_json_may_spell_a_character_in_two_halves(desk):
    problem = desk.problem(json.dumps({"deck": "\U000f0041", "cards": "One"}), "file.json")
    assert "U+F0041" in problem.message


@pytest.mark.parametrize("typed", ["no", "05", "14:00", "1.50", "0x1F", "2026-01-02", "NULL", "+1"])
def test_text_stays_as_it_was_typed(desk, typed):
    assert desk.read(f"deck: Omens\ncards:\n  - title: {typed}").decks[0].cards[0].title == typed


def test_french_punctuation_keeps_its_no_break_spaces(desk):
    assert desk.read("deck: «\xa0Qui\xa0?\xa0»\ncards: Un").decks[0].name == "«\xa0Qui\xa0?\xa0»"


def test_empty_facts_stats_and_cells_are_blanks(desk):
    playbook = desk.read("""
        game: harbour
        playbook: Diver
        facts: {Home: }
        stats:
          Grit:
        blocks: [{table: {rows: [[One, ~, Three]]}}]
    """).playbooks[0]
    assert (playbook.facts, playbook.stats) == ({"Home": ""}, {"Grit": ""})
    assert playbook.blocks[0].table.rows == (("One", "", "Three"),)


def test_windows_1252_reads_as_the_clean_file_with_only_a_note(desk):
    loaded = load([desk.write("old.yaml", CLEAN.encode("cp1252"))])
    assert said(loaded.kits[0].playbooks) == said(desk.read(CLEAN).playbooks)
    (note,) = loaded.problems
    assert (note.severity, note.position.line, note.position.column) == ("note", 2, 14)
    assert "Windows-1252" in note.message and "'Café'" in note.message


@pytest.mark.parametrize(
    ("content", "severity", "words"),
    [
        ("deck: A\ncards: Слухи".encode("cp1251"), "note", "'Ñëóõè'"),
        ("deck: A\ncards: Слухи ходят разные".encode("cp1251"), "note", "'Ñëóõè'"),
        ("deck: A\ncards: Wisła".encode("cp1250"), "note", "'Wis³a'"),
        ("deck: A\ncards: Café\x0bnoir\n\x1a".encode("cp1252"), "note", "'Café'"),
        ("deck: A\ncards: Chuť".encode("cp1250"), "error", "another encoding"),
        ("deck: Café\n".encode() + "cards: Café".encode("cp1252"), "error", "another encoding"),
        ("deck: A\ncards: One".encode("utf-16")[:-1], "error", "damaged"),
        (b"deck: A\ncards: One\x00", "error", "U+0000"),
    ],
)
def test_an_ambiguous_encoding_is_explained_at_its_line(desk, content, severity, words):
    problem = desk.problem(content)
    assert words in problem.message
    assert (problem.severity, problem.position.line) == (severity, 2)


@pytest.mark.parametrize(
    ("row", "encoding", "read"), [("Dvořák", "cp1250", "Dvoøák"), ("It’s", "mac_roman", "ItÕs")]
)
def test_an_old_spreadsheet_is_told_how_to_save(desk, row, encoding, read):
    note = desk.problem(f"title,text\n{row},Late\n".encode(encoding), "deck.csv")
    assert f"'{read}'" in note.message and '"CSV UTF-8"' in note.hint


def test_a_spreadsheet_under_a_csv_name_is_explained(desk):
    assert "spreadsheet" in desk.problem(b"PK\x03\x04\x00", "deck.csv").message


@pytest.mark.parametrize("words", ["Cafe", "Café, and Cafe"])
def test_a_bad_byte_after_a_byte_order_mark_is_shown_where_it_stands(desk, words):
    line = f"cards: {words}"
    problem = desk.problem(f"deck: A\n{line}".encode("utf-8-sig") + b"\xe9\n")
    assert "damaged" in problem.message
    assert (problem.position.line, problem.position.column) == (2, len(line) + 1)
