"""Text reads on the page as it was meant: whole words, headings by their values, right to left."""

import io
import re

import pdfplumber
import pikepdf
import pytest
import yaml

from generator.forms.reading import as_yaml, read_form
from generator.html.fields import Form
from generator.pdf.press import press
from generator.sources import load
from tests.pdfs import pages_of, raw_pages_of, text_of
from tests.promises.printing import draft_all

GAME = "title: Tiny\ntimers: {sizes: []}\n"
NARROW = """
sheet: Bogen
blocks:
  - table:
      columns: [Weapon, Damage, Critical, Range, Encumbrance, Availability, Ammunition, Reload,
                Concealment, Price, {name: Ready, options: [Loaded, Not yet]}, Notes]
      rows: [[Blunderbuss, Grievous, Devastating, Medium, Cumbersome, Uncommon, Gunpowder]]
  - columns:
      - - fields: [Carriage, Compartment, Destination]
        - title: Geschwindigkeitsbegrenzung
          track: {steps: [Unverletzt, Angeschlagen, Schwerverletzt, Bewusstlos]}
      - - fields:
            - {name: Zugehörigkeit, options: [Kaiserliche Garde, Freie Handelsgesellschaft]}
            - Lebensversicherungsnummer
      - - table:
            columns: [Ausrüstungsgegenstand, Gewicht, Beschreibung]
            rows: [[Donaudampfschifffahrtskapitänsmütze, Leicht, Blau]]
      - - text: Die Rindfleischetikettierungsüberwachungsaufgabenübertragung gilt.
"""
HEBREW, ARABIC = "החבל ארוך מאוד.", "الحبل طويل جدا."


def draft_of(folder, text, kind, game=GAME, **options):
    drafted = draft_all(folder({"game.yaml": game, "own.yaml": text}), **options)[1]
    return next(each.draft for each in drafted if each.paper.kind == kind)


def fields_of(draft):
    return list(dict.fromkeys(re.findall(r'data-field="([^"]*)"', draft.body)))


def lines_of(pdf):
    """Each page's lines, as their letters from left to right."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [[line["text"] for line in page.extract_text_lines()] for page in document.pages]


@pytest.mark.parametrize(
    ("language", "options"),
    [
        ("en", {"paper": "letter"}),
        ("de", {"paper": "a4"}),
        ("fi", {}),
        ("de", {"large_print": True}),
    ],
)
def test_no_word_is_split_without_a_hyphen(folder, language, options):
    result = press(draft_of(folder, NARROW, "sheet", f"{GAME}language: {language}", **options))
    keys = set(re.findall(r"(\w+):", NARROW))
    words = {word.casefold() for word in re.findall(r"\w+", NARROW) if word not in keys}
    assert words - set(re.findall(r"\w+", text_of(result.pdf).casefold())) == set()


def test_an_option_stays_beside_its_circle_and_a_scale_keeps_its_frame(folder):
    result = press(draft_of(folder, NARROW, "sheet"))
    assert re.search('class="scale[^>]*data-unfolded', result.html)
    with pdfplumber.open(io.BytesIO(result.fillable)) as document:
        page = document.pages[0]
        words = {word["text"]: word for word in page.extract_words()}
        circles = [each for each in page.annots if each["width"] < 13]
        for label in ("Loaded", "Not", "Kaiserliche", "Freie", "Unverletzt", "Bewusstlos"):
            x, y = words[label]["x0"], (words[label]["top"] + words[label]["bottom"]) / 2
            assert any(0 <= x - c["x1"] < 6 and c["top"] < y < c["bottom"] for c in circles), label
        picture = page.to_image(resolution=144).original.convert("L")
    # Left of the circle, between it and the paper's margin, there is the frame's line.
    circle = min(circles, key=lambda c: abs(c["top"] - words["Bewusstlos"]["top"]) + c["x0"])
    across = range(round(2 * (circle["x0"] - 9)), round(2 * (circle["x0"] - 2)))
    assert min(picture.getpixel((x, round(2 * circle["top"]))) for x in across) < 128


def test_a_stat_table_on_a_card_keeps_each_heading_with_its_value(folder):
    stats = {"Bite": "12 (+1)", "Hide": "9 (-1)", "Wits": "4 (-3)", "Pace": "14 (+2)"}
    stats |= {"Luck": "10 (+0)", "Will": "8 (-1)"}
    text = f"|{'|'.join(stats)}|\n{'|---' * 6}|\n|{'|'.join(stats.values())}|\n\nSnaps at oars."
    deck = yaml.dump({"deck": "Beasts", "cards": [{"title": "Pike", "text": text}]})
    result = press(draft_of(folder, deck, "deck"))
    assert len(result.faces) == 1
    assert lines_of(result.pdf)[0][1:7] == [f"{name} {value}" for name, value in stats.items()]


def test_an_unfolded_form_keeps_its_fields_empty_and_each_under_its_heading(folder):
    columns = [f"Heading{letter}" for letter in "abcdefghijkl"]
    table = {"columns": [*columns, {"blank": True}], "blank_rows": 2}
    text = yaml.dump({"sheet": "Log", "blocks": [{"table": table, "stretch": False}]})
    draft = draft_of(folder, text, "sheet", large_print=True)
    result = press(draft)
    assert re.findall(r"Heading\w", text_of(result.pdf)) == columns * 2
    with pikepdf.open(io.BytesIO(result.fillable)) as pdf:
        values = {str(each.T): str(each.get("/V", "")) for each in pdf.Root.AcroForm.Fields}
    assert {name: values[name] for name in fields_of(draft)} == dict.fromkeys(fields_of(draft), "")


def test_a_break_in_a_title_or_a_cell_is_a_new_line_but_not_in_the_foot(folder):
    text = r"""
sheet: Weir<br>Rules
blocks:
  - title: Oars\nand sails
    table: {columns: [Left<br/>side], rows: [[Row\nRest], ['C:\notes']]}
"""
    (lines,) = lines_of(press(draft_of(folder, text, "sheet")).pdf)
    assert lines[1:] == [
        *("Weir", "Rules", "Oars", "and sails", "LEFT", "SIDE", "Row", "Rest", r"C:\notes"),
        "Tiny · Weir Rules",
    ]


def test_pasted_bullets_need_no_font_but_an_entitys_letter_does(folder):
    def problems(text):
        source = folder({"own.yaml": yaml.dump({"sheet": "S", "blocks": [{"text": text}]})})
        return [problem.message for problem in load([source]).problems]

    assert problems("Pick:\n\uf0b7\tRope\n●\tLamp\n☐ Oars") == []
    assert "U+05D0" in problems("&#1488;")[0]


def test_right_to_left_text_ends_on_the_left(folder):
    blocks = [
        {"title": HEBREW, "aside": "פעם", "text": f"{ARABIC}\n\n- {HEBREW}\n\nHP {HEBREW}"},
        {"table": {"rows": [[HEBREW]]}},
        {"text": "קבל +1 מיד.\n\nWe say שלום here."},
    ]
    text = yaml.dump({"sheet": HEBREW, "blocks": blocks})
    (lines,) = lines_of(press(draft_of(folder, text, "sheet")).pdf)
    _, title, heading, *middle, bonus, english, _ = lines
    assert title == HEBREW[::-1] and heading == f"{HEBREW} פעם"[::-1]
    assert len(middle) == 4 and all(line.startswith(".") for line in middle)
    assert "+1" in bonus and english == "We say םולש here."


def test_right_to_left_text_continues_that_way_on_the_next_card(folder):
    text = "החבל ארוך מאוד " * 60 + "סוף."
    deck = yaml.dump({"deck": "D", "cards": [{"title": "T", "text": text}]})
    result = press(draft_of(folder, deck, "deck"))
    assert len(result.faces) > 1
    assert ".ףוס" in " ".join(lines_of(result.pdf)[0])
    assert sum(page.count("ח") for page in raw_pages_of(result.pdf)) == 60


PACKING = """
sheet: Packing
blocks:
  - title: Kit
    text: |
      For ____:
      - [ ] A lantern
      - [x] A dry coat

      Ammo [ ] [ ]
    checklist: [A lantern]
"""


def test_a_task_lists_boxes_are_fields_that_shift_no_other_name(folder, tmp_path):
    draft = draft_of(folder, PACKING, "sheet")
    boxes = ["kit_a-lantern", "kit_a-dry-coat", "kit_ammo", "kit_ammo-b"]
    assert fields_of(draft) == ["kit-blank", *boxes, "kit-a-lantern"]

    def read(ticked):
        with pikepdf.open(io.BytesIO(fillable)) as pdf:
            for field in pdf.Root.AcroForm.Fields:
                if str(field.T) in ticked:
                    field.V = field.AS = pikepdf.Name(ticked[str(field.T)])
            pdf.save(tmp_path / "filled.pdf")
        return yaml.load(as_yaml(read_form(tmp_path / "filled.pdf")), yaml.BaseLoader)["fields"]

    fillable = press(draft).fillable
    assert read({}) == {"kit_a-dry-coat": "yes"}
    values = read({"kit_a-lantern": "/Yes", "kit_a-dry-coat": "/Off"})
    assert values == {"kit_a-lantern": "yes", "kit_a-dry-coat": "no"}
    again = Form(values, "Blank", "GM").prose("- [x] A dry coat\n- [ ] A lantern", "Kit")
    assert re.findall(r'data-field="([^"]*)"[^>]*data-checked', again) == ["kit_a-lantern"]


TRACKS = f"{GAME}tracks: {{Health: {{min: 0, max: 5}}, Nerve: {{boxes: 2, text: It frays.}}}}\n"
SHOWN = "blocks: [{show: Health}, {show: Nerve}]"


def test_show_prints_a_track_to_mark(folder):
    draft = draft_of(folder, f"sheet: S\n{SHOWN}", "sheet", TRACKS)
    assert fields_of(draft) == ["track_health", "track_nerve-1", "track_nerve-2"]
    assert "Health 0 1 2 3 4 5 Nerve It frays." in pages_of(press(draft).pdf)[0]


def test_a_playbook_that_shows_a_track_has_its_fields_once(folder):
    draft = draft_of(folder, f"playbook: Diver\n{SHOWN}", "playbook", TRACKS)
    tracks = [name for name in fields_of(draft) if name.startswith("track")]
    assert tracks == ["track-health", "track-nerve-1", "track-nerve-2"]
    assert "0 · 1 · 2 · 3 · 4 · 5" in draft.body and draft.body.count("It frays.") == 2
