"""Pictures print at their size, beside their text, as a browser draws them."""

import io
import re
from random import Random

import pdfplumber
import pytest
from PIL import Image

from generator.pdf.press import press
from tests.pdfs import MM, pictures_of, text_of
from tests.promises.printing import draft_all

WORDS = " ".join(f"word{number}" for number in range(900))
FEW = WORDS[: WORDS.index(" word25")]
MISSION = "path: P\nmissions:\n- title: A\n  "


def png(width, height):
    Image.new("RGB", (width, height), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def printed(folder, text, kind="sheet", picture=None, **options):
    source = folder({"game.yaml": "title: G", "s.yaml": text, "a.png": picture or png(1200, 1600)})
    drafts = [each for each in draft_all(source, **options)[1] if each.paper.kind == kind]
    return press(drafts[0].draft)


def placed(result):
    """Each picture's left, top, right and bottom in millimetres. No letter may lie on one."""
    boxes = []
    with pdfplumber.open(io.BytesIO(result.pdf)) as pdf:
        for page in pdf.pages:
            for image in page.images:
                box = [image[side] for side in ("x0", "top", "x1", "bottom")]
                assert not page.crop([box[0] + 1, box[1] + 1, box[2] - 1, box[3] - 1]).chars
                boxes.append([side / MM for side in box])
    return boxes


@pytest.mark.parametrize(
    ("size", "width"), [("30mm", 30), ("2in", 50.8), ("4.5 cm", 45), ("50%", 96.95)]
)
def test_a_size_is_a_width(folder, size, width):
    result = printed(folder, f"sheet: S\npicture: {{file: a.png, size: {size}}}")
    ((left, top, right, bottom),) = placed(result)
    assert (right - left, bottom - top) == pytest.approx((width, width * 4 / 3), abs=0.2)


@pytest.mark.parametrize(
    "keys",
    [
        "picture: a.png",
        "blocks: [{title: Map, picture: a.png}]\ncolumns: 2",
        "picture: {file: a.png, size: 900mm, caption: Fen}",
        "blocks: [Above, {picture: {file: a.png, size: page}}, Below]",
    ],
)
def test_a_picture_fills_its_page_and_takes_no_other(folder, keys):
    result = printed(folder, f"sheet: S\n{keys}")
    ((_, top, _, bottom),) = placed(result)
    assert (result.pages, result.problems) == (1, ())
    assert bottom - top > 210 and bottom > 250


@pytest.mark.parametrize(
    ("kind", "text", "side"),
    [
        ("sheet", "sheet: S\npicture: PICTURE\nblocks: [TEXT]", "left"),
        ("sheet", "sheet: S\nblocks: [{picture: PICTURE}, {checklist: [TEXT]}]", "right"),
        ("screen", "sheet: S\nkind: screen\nblocks: {text: TEXT, picture: PICTURE}", "right"),
        ("playbook", "playbook: S\npicture: PICTURE\nfacts: {Home: TEXT}", "left"),
        ("briefing", MISSION + "objective: TEXT\n  picture: PICTURE", "left"),
        ("mission", MISSION + "gm: {truth: TEXT, picture: PICTURE}", "left"),
        ("handout", MISSION + "handouts: {title: H, text: TEXT, picture: PICTURE}", "right"),
    ],
)
def test_text_stands_beside_a_picture(folder, kind, text, side):
    text = text.replace("PICTURE", f"{{file: a.png, size: 30mm, side: {side}}}")
    result = printed(folder, text.replace("TEXT", FEW), kind)
    left, top, right, bottom = placed(result)[0]
    with pdfplumber.open(io.BytesIO(result.pdf)) as pdf:
        word = next(found for page in pdf.pages for found in page.search("word0"))
    assert right - left == pytest.approx(30, abs=0.2)
    assert top - 2 < word["top"] / MM < bottom
    assert word["x0"] / MM > right if side == "left" else word["x1"] / MM < left


@pytest.mark.parametrize("marker", ["", "- "], ids=["wrapped", "in a column"])
def test_text_beside_a_picture_continues_whole(folder, marker):
    lines = "".join(f"\n    {marker}{line}" for line in re.findall(r"(?:\w+ ?){30}", WORDS)[:14])
    block = f"- picture: {{file: a.png, side: left}}\n  text: |{lines}"
    result = printed(folder, f"sheet: S\nblocks:\n- {FEW}\n{block}", large_print=True)
    assert result.pages > 1 and len(placed(result)) == 1
    assert re.findall(r"word\d+", text_of(result.pdf)) == re.findall(r"word\d+", FEW + lines)


@pytest.mark.parametrize("size", ["page", "900mm"])
@pytest.mark.parametrize("key", ["text", "checklist"])
def test_a_picture_at_the_side_leaves_room_for_its_text(folder, key, size):
    picture = f"{{file: a.png, size: {size}, side: left}}"
    result = printed(folder, f"sheet: S\nblocks: {{{key}: {FEW}, picture: {picture}}}")
    ((left, _, right, _),) = placed(result)
    assert (result.pages, right - left) == (1, pytest.approx(0.62 * 193.9, abs=0.5))


def test_the_gms_copy_has_its_own_size(folder):
    text = "sheet: S\npicture: {file: a.png, size: 30mm, gm: {size: 60mm, caption: Mine}}"
    drafts = draft_all(folder({"s.yaml": text, "a.png": png(600, 600)}))[1]
    boxes = [placed(press(each.draft))[0] for each in drafts]
    assert [round(right - left) for left, _, right, _ in boxes] == [30, 60]


@pytest.mark.parametrize(
    ("keys", "pixels", "said"),
    [
        ("blocks: [A, picture: a.png]", (200, 200), ["warning"]),
        ("emblem: a.png", (200, 200), []),
        ("emblem: a.png", (60, 60), ["warning"]),
        ("picture: {file: a.png, size: 30mm}", (200, 200), []),
        ("picture: {file: a.png, size: 150mm}", (600, 200), ["warning"]),
        ("picture: a.png", (600, 200), ["note"]),
        ("picture: a.png", (600, 800), ["note"]),
    ],
)
def test_coarseness_is_judged_at_the_printed_size(folder, keys, pixels, said):
    problems = printed(folder, f"sheet: S\n{keys}", picture=png(*pixels)).problems
    assert [(each.severity, each.position.line) for each in problems] == [(x, 2) for x in said]


@pytest.mark.parametrize(("width", "warnings"), [(400, 0), (100, 1)])
def test_coarseness_is_said_once_and_again_from_the_cache(kitbag, workdir, width, warnings):
    (workdir / "a.png").write_bytes(png(width, 75))
    (workdir / "d.csv").write_text("title,text,picture\nPunt,Slow.,a.png\nSkiff,Quick.,a.png\n")
    for more in ((), ("--only", "deck")):
        said = kitbag("build", "d.csv", "--jobs", 1, *more).err
        assert said.count("too coarse") == said.count("d.csv:2:") == warnings


def test_a_photo_is_scaled_down_to_what_its_card_needs(folder):
    noise = Image.frombytes("RGB", (2400, 1800), Random(0).randbytes(2400 * 1800 * 3))
    noise.save(photo := io.BytesIO(), "JPEG", quality=90)
    text = "deck: D\ncards: {title: A, picture: a.png}"
    result, again = (printed(folder, text, "deck", photo.getvalue()) for _ in range(2))
    with pdfplumber.open(io.BytesIO(result.pdf)) as pdf:
        (image,) = pdf.pages[0].images
    assert 72 * image["srcsize"][0] / image["width"] == pytest.approx(300, abs=2)
    assert max(len(result.pdf), len(result.html)) < len(photo.getvalue()) / 8
    assert "data:image/jpeg" in result.html
    assert (result.pdf, result.html) == (again.pdf, again.html)


@pytest.mark.parametrize(
    ("inside", "colour"),
    [
        (
            '<filter id="a"><feGaussianBlur stdDeviation="1"/></filter>'
            '<rect width="10" height="20" filter="url(#a)"/>',
            (128, 128, 128),
        ),
        (
            '<path d="M0 0h20v20H0z" fill="#ff0"/>'
            '<path d="M0 0h20v20H0z" fill="#0ff" style="mix-blend-mode: multiply"/>',
            (0, 255, 0),
        ),
        ('<path d="M0 0h20v20H0z" fill="red" stroke="red" stroke-miterlimit=""/>', (255, 0, 0)),
    ],
    ids=["blur", "blend", "malformed"],
)
def test_what_weasyprint_cannot_draw_prints_as_in_a_browser(folder, inside, colour):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{inside}</svg>'
    result = printed(folder, "sheet: S\npicture: {file: a.png, size: 40mm}", picture=svg.encode())
    ((left, top, right, bottom),) = placed(result)
    middle = (round((left + right) * 2), round((top + bottom) * 2))
    assert not result.problems
    assert pictures_of(result.pdf, 101.6)[0].getpixel(middle) == pytest.approx(colour, abs=25)


def test_effects_that_take_too_long_are_warned_of(folder, monkeypatch):
    monkeypatch.setattr("generator.pdf.svg_pixels.SECONDS", 0)
    svg = b'<svg viewBox="0 0 9 9"><filter id="a"/><path d="M0 0h9v9z" filter="url(#a)"/></svg>'
    (problem,) = printed(folder, "sheet: S\npicture: a.png", picture=svg).problems
    assert (problem.severity, problem.position.line) == ("warning", 2)
