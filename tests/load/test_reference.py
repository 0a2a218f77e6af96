import re

from generator.authoring.reference import COMMAND, reference
from generator.entries import MOST_BOXES, MOST_TRACKS
from generator.load import limits
from generator.model.deck import MOST_CARDS
from generator.model.file_kinds import KINDS
from generator.model.path import MOST_MISSIONS
from generator.shapes import keys_of, models_under
from generator.units import MEGABYTE
from tests.places import DOCS


def test_the_reference_is_current():
    assert (DOCS / "look-up/reference.md").read_text("utf-8") == reference(), f"run {COMMAND}"


def test_every_key_says_what_it_means():
    keys = [
        (model, key) for model in models_under(*KINDS.values()) for key in keys_of(model).values()
    ]
    assert [(model, key.word) for model, key in keys if not key.meaning] == []


STATED = {
    "Files in a source": "{FILES_IN_A_SOURCE}",
    "One file": "{FILE_BYTES}, {LINES} lines, {NESTING} levels of nesting, and {VALUES} keys and "
    "values and {CHARACTERS} of text, with each alias written out",
    "One workbook": "{WORKBOOK_BYTES}; unpacked, {UNPACKED_BYTES} and {WORKBOOK_TAGS} XML tags",
    "One worksheet, from A1 to its last filled cell": "{SHEET_ROWS} rows, {SHEET_COLUMNS} columns, "
    "{SHEET_CELLS} cells and {CHARACTERS} of text",
    "Accents on one letter": "{ACCENTS}",
    "Entries in a list": "{ENTRIES}",
    "Names under one key": "{NAMES}, or {TRACKS} tracks",
    "Missions in a path": "{MISSIONS}",
    "Cards in a deck, after `count`": "{CARDS}",
    "Boxes on a track": "{TRACK_BOXES}",
    "`count` of one enemy": "{ENEMIES}",
    "One sheet, playbook, path or deck, after `show`, `count` and `use`": "{BLOCKS} blocks in "
    "{BLOCK_NESTING} levels; {BOXES} boxes, lines and cells; {PRINTED_CHARACTERS} of text",
    "A whole game": "{GAME_TIMES} times that",
    "One picture": "{PICTURE_BYTES}, {PICTURE_PIXELS} pixels, and sides of {PICTURE_ASPECT} to 1",
    "One SVG": "{SVG_BYTES} and {SVG_SHAPES} shapes; "
    "{SVG_EXPANDED_BYTES} with its styles and entities written out",
    "All pictures": "{ALL_PICTURE_BYTES}",
    "One font": "{FONT_BYTES}",
    "Errors reported in one file": "{PROBLEMS_IN_A_FILE}",
}
"""Each row of the manual's table, with the limits that it must give."""


def limits_in_words():
    found = {name: n for name, n in vars(limits).items() if name.isupper() and name != "MEGABYTE"}
    found |= {"TRACKS": MOST_TRACKS, "MISSIONS": MOST_MISSIONS, "CARDS": MOST_CARDS}
    found |= {"TRACK_BOXES": MOST_BOXES}
    return {k: f"{n:,}" if n % MEGABYTE else f"{n // MEGABYTE} MB" for k, n in found.items()}


def test_the_manual_states_each_limit_in_its_own_row():
    table = (
        (DOCS / "look-up/files.md").read_text("utf-8").partition("| What | Limit |\n|---|---|")[2]
    )
    rows = dict(re.findall(r"(?m)^\| (.+) \| (.+) \|$", table))
    assert rows == {what: words.format(**limits_in_words()) for what, words in STATED.items()}
    assert set(re.findall(r"\{(\w+)\}", " ".join(STATED.values()))) == set(limits_in_words())
