"""A picture is stored once, however often it is shown."""

import io
import pickle
import re
from base64 import b64decode
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from generator.pdf.press import press
from generator.pipeline.drafting import draft_sources
from generator.pipeline.output.ledger import Facts
from generator.pipeline.printing import pictures, render
from generator.pipeline.printing.joining import Source, join
from generator.pipeline.settings import Settings
from tests.conftest import contents
from tests.pdfs import pictures_of
from tests.places import CHROMIUM
from tests.printing.conftest import deck
from tests.printing.test_long_papers import stored

TEAL, PLUM = (0, 128, 128), (128, 0, 128)
CSV = "Name,Text,Image\nOne,A {seal},a.jpg\nTwo,B ![Seal](b.jpg),b.jpg\nThree,C,a.jpg\n"
DECK = "deck: Test\nback: b.jpg\nicons: {seal: a.jpg}\ncards: rows.csv\n"
OWN_TEMPLATE = """\
{% import "macros/page.html" as page with context %}
{% call page.page("Own") %}
{% for _ in range(2) %}
<div style="height:50mm;background:url('{{ picture_url(deck.reverse.picture) }}')"></div>
{% endfor %}
{% endcall %}
"""


def photo():
    noise = Image.frombytes("RGB", (1200, 1600), Random(1).randbytes(1200 * 1600 * 3))
    Image.blend(Image.new("RGB", noise.size, TEAL), noise, 0.05).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def large_svg():
    specks = "".join(f'<rect x="{n / 100}" width=".01" height=".1"/>' for n in range(600))
    shapes = f'<rect width="6" height="8" fill="rgb{PLUM}"/>{specks}'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 8">{shapes}</svg>'.encode()


def drafted(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    result = draft_sources([str(folder / next(iter(files)))], Settings())
    assert not [each for each in result.problems if each.severity == "error"]
    return [job.draft for job in result.jobs]


@pytest.fixture(scope="module")
def photo_deck(tmp_path_factory):
    files = {"deck.yaml": DECK, "rows.csv": CSV, "a.jpg": photo(), "b.jpg": photo()}
    (draft,) = drafted(tmp_path_factory.mktemp("photo"), files)
    return draft, press(draft)


@pytest.fixture(scope="module")
def drawing_deck(tmp_path_factory):
    files = {"deck.yaml": "deck: Test\nback: a.svg\ncards: [A, B, C]", "a.svg": large_svg()}
    (draft,) = drafted(tmp_path_factory.mktemp("drawing"), files)
    return draft, press(draft)


def embedded(html):
    return [b64decode(data) for data in re.findall(r";base64,([\w+/=]{3000,})", html)]


def middle(picture, face, pixels_per_mm):
    x, y = face.x + face.width / 2, face.y + face.height / 2
    return picture.convert("RGB").getpixel((x * pixels_per_mm, y * pixels_per_mm))


def test_a_photo_as_art_back_and_icon_under_two_names(photo_deck):
    draft, result = photo_deck
    (picture,) = draft.pictures
    assert pickle.dumps(draft).count(picture.data) == 1
    assert repr(picture.data) not in repr(draft)
    (width,), (data,) = stored(result.pdf)[0], embedded(result.html)
    assert 600 < width == Image.open(io.BytesIO(data)).width < 800
    assert result.pdf.count(data) == 1


def test_a_large_drawing(drawing_deck):
    draft, result = drawing_deck
    assert embedded(draft.body) == []
    assert embedded(result.html) == [draft.pictures[0].data]
    backs = pictures_of(result.pdf, 25.4)[1]
    assert [middle(backs, face, 1) for face in result.faces if face.back] == [PLUM] * 3


def test_a_print_file_shares_it_between_papers(photo_deck):
    pdf = photo_deck[1].pdf
    facts = Facts(2, "long", 3, False, "letter", "duplex")
    joined, pages = join("All", [Source("A", pdf, facts, 2), Source("B", pdf, facts)], "long")
    assert (pages, stored(joined)[0]) == (6, stored(pdf)[0])
    assert pictures_of(joined, 20) == pictures_of(pdf, 20) * 3


def test_a_photo_counts_once_against_the_limit(tmp_path):
    cards = "deck: Test\nback: a.bmp\ncards: [{text: A, count: 200}]"
    Image.frombytes("RGB", (800, 800), Random(1).randbytes(1920000)).save(tmp_path / "a.bmp")
    (draft,) = drafted(tmp_path, {"deck.yaml": cards})
    assert len(draft.pictures[0].data) * 200 > 300 * 2**20


def test_the_players_file_has_no_picture_of_the_gms(tmp_path):
    cards = "deck: T\ncards: [{text: A, count: 2, picture: {file: a.jpg, gm: {file: b.svg}}}]"
    drafts = drafted(tmp_path, {"deck.yaml": cards, "a.jpg": photo(), "b.svg": large_svg()})
    kinds = [[data[:2] for data in embedded(press(draft).html)] for draft in drafts]
    assert kinds == [[b"\xff\xd8"], [b"<s"]]


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
def test_a_browser_shows_it_everywhere(photo_deck, drawing_deck, tmp_path):
    files = {"own.yaml": "deck: Test\nback: a.jpg\ncards: [A]"}
    (own,) = drafted(tmp_path, files | {"a.jpg": photo(), "templates/deck.html": OWN_TEMPLATE})
    own = press(own)
    assert len(embedded(own.html)) == 1
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        for result, selector, colour, count in (
            (photo_deck[1], "main img", TEAL, 8),
            (drawing_deck[1], "main img", PLUM, 3),
            (own, "main > div", TEAL, 2),
        ):
            (tmp_path / "page.html").write_text(result.html, encoding="utf-8")
            page.goto((tmp_path / "page.html").as_uri())
            shown = page.locator(selector).all()
            assert len(shown) == count
            for each in shown:
                shot = Image.open(io.BytesIO(each.screenshot())).convert("RGB")
                found = shot.getpixel((shot.width / 2, shot.height / 2))
                assert found == pytest.approx(colour, abs=20)
                assert result is own or each.get_attribute("alt")


@pytest.mark.usefixtures("small_tabletop")
def test_equal_backs_are_drawn_once_and_pngs_can_wait_on_disk(kitbag, workdir, monkeypatch):
    (workdir / "deck.yaml").write_text(deck(cards=3, bare=(0, 1)) + "back: Same\n")
    drawn, cut_out = [], pictures.cut_out
    monkeypatch.setattr(
        pictures, "cut_out", lambda pdf, faces: drawn.append(len(faces)) or cut_out(pdf, faces)
    )
    assert kitbag("build", "deck.yaml", "--png", "--jobs=1").status == 0
    # The plain back, then three fronts and two of their backs.
    assert drawn == [1, 5]
    files = contents(workdir / "output")
    backs = [data for name, data in sorted(files.items()) if name.endswith("_back.png")]
    assert backs[0] == backs[1] != backs[2]

    monkeypatch.setattr(render, "MOST_PICTURE_BYTES", 0)
    assert kitbag("build", "deck.yaml", "--png", "--jobs=1", "--out=spilt").status == 0
    assert contents(workdir / "spilt") == files
    assert not (workdir / "spilt/.kitbag/staging").exists()
