"""The whole Harriers kit, built once and read back."""

import re
from collections import Counter

import pikepdf

import generator
from generator.resources import FONT_FAMILIES
from tests.pdfs import MM, ink_of, letters_of, lower_text_of, pictures_of

PAGES = {
    "playbook-veteran": 2,
    "playbook-blank-playbook": 2,
    "roll-results": 2,
    "gm-screen-landscape": 4,
    "gm-screen-portrait": 4,
    "screen-players-side-landscape": 4,
    "screen-players-side-portrait": 4,
    "briefings-occult": 3,
    "missions-occult": 6,
    "blank-mission-cards": 2,
    "overview-occult": 1,
    "blank-timers": 2,
    "threshold-cards": 1,
    "scripted-timers": 1,
    "escalation": 1,
    "scene-log": 1,
    "first-night": 1,
    "campaign-log": 1,
    "squad-roster": 1,
}
SAYS = {
    ("playbook-veteran", 1): ["improvised weapon", "very far, deadly, loud", "lowest tough"],
    ("playbook-veteran", 2): ["scars", "helping", "mission record"],
    ("roll-results", 1): ["+1 20 6 10 14 8 14", "125 36 55", "ambiguity", "outwit"],
    ("roll-results", 2): ["forge documents", "heavy mg", "last legs", "healing"],
    ("gm-screen-portrait", 2): ["divide and conquer", "take some notes"],
    ("missions-biological", 2): ["dodge + precise", "charge + tough", "telepathy"],
    ("briefings-occult", 3): ["????"],
    ("scripted-timers", 1): ["airstrike"],
    ("threshold-cards", 1): ["ally", "tank", "plane", "trap", "forgery"],
}


def test_the_kit(stock_folder):
    # One test, so that parallel test workers do not each build the kit.
    result = generator.build("harriers", out=stock_folder)
    papers = {document.pdf.stem: document for document in result.documents}
    kinds = Counter(document.kind for document in result.documents)

    assert not result.problems, "nothing bundled may continue on an extra page"
    assert (kinds["playbook"], kinds["mission"], kinds["screen"]) == (9, 5, 4)
    assert {name: papers[name].pages for name in PAGES} == PAGES
    for (name, page), phrases in SAYS.items():
        text = lower_text_of(papers[name].pdf, page)
        assert [phrase for phrase in phrases if phrase not in text] == [], name
    for document in result.documents:
        assert foreign_fonts(document.pdf) == [], document.pdf.name
    for name in PAGES:
        check_type_and_margins(papers[name])
        assert max(map(ink_of, pictures_of(papers[name].pdf, 100))) < 20, name

    first_nights = [file for file in result.print_files if file.title.endswith("First night")]
    assert len(first_nights) == 4
    for file in first_nights:
        text = lower_text_of(file.pdf)
        assert file.sheets <= 20, file.title
        assert text.count("service record") == 8 and "which horror shall we stop" in text


def foreign_fonts(file):
    """Those that are not embedded, or came from this machine and not with Kitbag."""
    bundled = "|".join(family.replace(" ", "-") for family in FONT_FAMILIES)
    with pikepdf.open(file) as pdf:
        fonts = [f for page in pdf.pages for f in page.Resources.Font.values()]
        assert fonts
        descriptors = (font.DescendantFonts[0].FontDescriptor for font in fonts)
        names = {str(each.FontName): "/FontFile2" in each for each in descriptors}
        return [
            x for x, is_embedded in names.items() if not (is_embedded and re.search(bundled, x))
        ]


def check_type_and_margins(document):
    edge = 6.35 * MM
    for (width, height), letters in letters_of(document.pdf):
        assert sorted((width, height)) == [612, 792]
        sizes = Counter(round(letter["points"], 2) for letter in letters if letter["points"])
        assert min(sizes) >= 7, document.title
        assert sizes.most_common(1)[0][0] >= (10.5 if document.kind == "screen" else 9) or (
            len(letters) < 700  # A blank form's text is mostly labels.
        ), document.title
        assert all(edge <= letter["x0"] and letter["x1"] <= width - edge for letter in letters)
        assert all(
            edge <= letter["top"] and letter["bottom"] <= height - edge for letter in letters
        )


def test_a_tag_changes_on_every_paper_that_shows_it(build, tmp_path):
    rules = tmp_path / "rules.yaml"
    rules.write_text("extends: harriers\nweapons:\n  - {name: MG, tags: [far, wobbly]}\n")
    shown_on = ("playbook-veteran", "roll-results", "gm-screen-portrait", "missions-biological")
    papers = build(rules, *shown_on)
    assert [name for name in shown_on if "far, wobbly" not in lower_text_of(papers[name].pdf)] == []


def test_a_playbooks_stats_are_its_largest_numbers(stock):
    _, letters = next(letters_of(stock("harriers", "Spy")["playbook-spy"].pdf))
    largest = max(letter["size"] for letter in letters)
    assert "".join(each["text"] for each in letters if each["size"] > largest - 0.1) == "−10+1"


def test_a_games_own_layout_still_prints_what_it_has_no_place_for(build, tmp_path):
    medic = tmp_path / "medic.yaml"
    medic.write_text("game: carry\nplaybook: Doc\ngear: [stretcher]\nmoves: [Triage]\n")
    text = lower_text_of(build(medic)["playbook-doc"].pdf)
    assert "stretcher" in text and "triage" in text
