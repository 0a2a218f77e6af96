"""A pin prints on its spot, and nothing that players get betrays one of the GM's."""

import io
from math import dist

import pdfplumber
import pytest

from generator.pdf.press import press
from tests.pdfs import MM
from tests.promises.printing import draft_all
from tests.promises.slips import PICTURE, slips_of
from tests.promises.test_printed_pictures import png
from tests.promises.test_slips import is_yaml, outcome

SPOTS = [(0, 0), (100, 100), (82.5, 15), (18, 60)]
PINS = (
    "pins: [{at: [0, 0], name: Gate}, {at: [100, 100]}, {at: [82.5, 15], name: Well}], "
    "gm: {pins: [{at: [18, 60], name: Hatch, text: It is not locked.}]}"
)


def picture(file, keys=""):
    return f"picture: {{file: {file}.png, {keys + ', ' if keys else ''}{PINS}}}"


def marks_in(pdf):
    """For each picture, how many millimetres each pin's number and shape are from its spot."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        for page in document.pages:
            shapes = [x for x in page.rects + page.curves if abs(x["width"] - x["height"]) < 0.1]
            for image in page.images:
                for number, (across, down) in enumerate(SPOTS, 1):
                    x = image["x0"] + image["width"] * across / 100
                    y = image["top"] + image["height"] * down / 100
                    digits = [char for char in page.chars if char["text"] == str(number)]
                    yield nearest(digits, (x, y)), nearest(shapes, (x, y))


def nearest(things, spot):
    middles = (((x["x0"] + x["x1"]) / 2, (x["top"] + x["bottom"]) / 2) for x in things)
    return min(dist(middle, spot) for middle in middles) / MM


SHEET = f"""sheet: S
pages:
- blocks:
  - {picture("tall")}
  - {{text: Beside, {picture("wide", "side: right")}}}
  - {{text: Beside, {picture("tall", "side: left, size: 25mm, caption: Fen")}}}
  - {picture("wide", "size: 40%")}
- {picture("tall", "size: 900mm")}
"""
MISSIONS = f"""path: P
missions:
- {{title: A, {picture("wide")}}}
- {{title: B, {picture("tall", "side: left")}}}
"""
DECK = f"deck: D\ncards:\n- {{title: A, {picture('tall')}}}\n- {{title: B, {picture('wide')}}}"


@pytest.mark.parametrize(
    ("kind", "text", "count", "options"),
    [
        ("sheet", SHEET, 5, {}),
        ("sheet", f"sheet: S\n{picture('wide')}", 1, {"large_print": True, "ink_saver": True}),
        ("mission", MISSIONS, 1, {}),
        ("deck", DECK, 2, {}),
    ],
    ids=["sheet", "large print", "mission", "deck"],
)
def test_pins_print_on_their_spots(folder, kind, text, count, options):
    files = {"tall.png": png(600, 900), "wide.png": png(1500, 500)}
    source = folder({"game.yaml": "title: G", "s.yaml": text, **files})
    drafts = draft_all(source, **options)[1]
    draft = next(x.draft for x in drafts if (x.paper.kind, x.paper.audience) == (kind, "gm"))
    marks = list(marks_in(press(draft).pdf))
    assert len(marks) >= count * len(SPOTS)
    assert max(digit for digit, _ in marks) < 0.8
    assert max(shape for _, shape in marks) < 0.1


@pytest.mark.parametrize(
    "text",
    [
        "sheet: S\npicture: PICTURE",
        "sheet: S\nblocks: [{text: T, picture: PICTURE}]",
        "handout: H\npicture: PICTURE",
        "deck: D\ncards: [{title: A, picture: PICTURE}, {title: B, picture: map.svg}]",
        "path: P\nmissions: [{title: A, picture: PICTURE}]",
    ],
)
@pytest.mark.parametrize("own", ["", ", pins: [{at: [50, 50], name: Gate}]"])
def test_the_players_papers_are_the_same_without_the_secret_pins(folder, text, own):
    def bodies(secret):
        typed = text.replace("PICTURE", f"{{file: map.svg{own}{secret}}}")
        source = folder({"game.yaml": "title: G", "s.yaml": typed, "map.svg": PICTURE})
        drafts = draft_all(source)[1]
        return [[x.draft.body for x in drafts if x.paper.audience == a] for a in ("players", "gm")]

    players, gm = bodies(", gm: {pins: [{at: [0, 100], name: Hatch}]}")
    assert players == bodies("")[0] != []
    assert "Hatch" in "".join(gm)
    assert f'for-the-gm" style="top:100.000%">{2 if own else 1}<' in "".join(gm)


OWN_PINS = {
    "none": [],
    "braces": ["pins:", "  - {at: [9, 9], name: Gate}"],
    "lines": ["pins:", "  - at: [9, 9]", "    name: Gate"],
    "flush": ["pins:", "- at: [9, 9]", "  name: Gate"],
}
SECRET_PINS = {
    "braces": ["  - {at: [20, 20], name: SECRET1}", "  - {at: [40, 40], name: SECRET2}"],
    "lines": ["  - at: [20, 20]", "    name: SECRET1", "    text: SECRET2"],
    "flush": ["- {at: [20, 20], name: SECRET1}", "- at: [40, 40]", "  text: SECRET2"],
}


@pytest.mark.parametrize(
    ("own", "secret", "is_last"),
    [
        ("none", "lines", True),
        ("braces", "braces", True),
        ("lines", "lines", True),
        ("flush", "flush", True),
        ("lines", "flush", False),
    ],
)
def test_no_slip_of_one_line_shows_a_secret_pin(folder, own, secret, is_last):
    hidden = ["gm:", "  pins:", *(f"  {line}" for line in SECRET_PINS[secret])]
    keys = OWN_PINS[own] + hidden if is_last else hidden + OWN_PINS[own]
    lines = ["sheet: S", "blocks:", "  - picture:", "      file: map.svg"]
    lines += [f"      {line}" for line in keys]

    def result(lines):
        return outcome(folder({"s.yaml": "\n".join(lines), "map.svg": PICTURE}) / "s.yaml")

    assert result(lines) == (set(), set())
    for _, _, slipped in slips_of(lines):
        assert not (is_yaml(slipped) and result(slipped)[1]), "\n".join(slipped)
