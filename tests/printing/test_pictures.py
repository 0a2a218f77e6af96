"""--png"""

import io
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

import generator
from generator.documents import Face
from generator.pipeline.printing.tabletop import MOST_PIXELS, TabletopDeck
from tests.printing.conftest import deck

PATH = """\
path: Tides
game: harriers
missions:
  - {title: Ebb, objective: Wait., gm: {truth: Hush}, handouts: [{title: Note, text: Run.}]}
  - {title: Flood, spoiler: true, objective: Swim., handouts: [{title: Chart, text: Deep.}]}
"""


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean) / 3


def cell(sheet, slot):
    (width, across), (height, down) = divmod(sheet.width, 10), divmod(sheet.height, 7)
    assert across == down == 0
    left, top = slot % 10 * width, slot // 10 * height
    return sheet.crop((left, top, left + width, top + height))


def unsaved(sheet, scale):
    return sheet


def test_players_and_gm_are_kept_apart(kitbag, workdir):
    (workdir / "tides.yaml").write_text(PATH)
    only = ("--only", "briefing", "--only", "mission", "--only", "handout")
    assert kitbag("build", "tides.yaml", "--png", "--jobs", "1", *only).status == 0

    def pictures(audience):
        folder = workdir / "output/harriers" / audience / "png"
        return {file.relative_to(folder).as_posix() for file in folder.rglob("*.png")}

    assert {"briefings-tides/01-ebb.png", "handout-tides-note.png"} < pictures("players")
    assert len(pictures("players")) == 3
    assert not any("flood" in name for name in pictures("players"))
    assert {
        "missions-tides/01-ebb.png",
        "missions-tides/01-ebb_back.png",
        "sealed-briefings-tides/01-flood.png",
        "handout-tides-chart.png",
    } < pictures("gm")


def test_pictures_do_not_show_how_the_deck_was_imposed(kitbag, workdir):
    (workdir / "deck.yaml").write_text(deck(cards=2))
    kitbag("build", "deck.yaml", "--png", "--jobs", "1", "--cards", "shop", "--out", "shop")
    kitbag("build", "deck.yaml", "--png", "--jobs=1", "--cards=duplex-short", "--back-offset=2,2")
    (folder,), (unmarked,) = (
        list(workdir.glob(f"{o}/*/players/png/*")) for o in ("output", "shop")
    )

    def picture(name, folder=folder):
        with Image.open(folder / name) as opened:
            return opened.convert("RGB")

    front, back, plain = map(picture, ("01-test.png", "01-test_back.png", "tabletop/back.png"))
    assert front.size == back.size == (750, 1050)
    assert (
        difference(back, ImageOps.crop(picture("01-test_back.png", unmarked), 38))
        < difference(back, back.rotate(180)) / 2
    )
    rim = front.copy()
    rim.paste("white", (25, 25, 725, 1025))
    assert rim.convert("L").getextrema() == (255, 255)

    faces, backs = picture("tabletop/faces-1.png"), picture("tabletop/backs-1.png")
    assert max(faces.size) <= 4096
    assert cell(faces, 0).width / cell(faces, 0).height == pytest.approx(63.5 / 88.9, abs=0.005)
    shown = (cell(faces, 0), cell(backs, 0), cell(backs, 1), cell(faces, 69))
    candidates = [front, back, plain]
    nearest = [min(range(3), key=lambda n: difference(each, candidates[n])) for each in shown]
    assert nearest == [0, 1, 2, 2]
    assert "Number: 2" in (folder / "tabletop/import.txt").read_text()


@pytest.mark.parametrize(("cards", "counts"), [(69, [69]), (70, [35, 35]), (140, [47, 47, 46])])
def test_big_decks_take_more_sheets(cards, counts):
    faces = [Face(0, 0, 0, 5, 7, "", card) for card in range(cards)]
    tabletop = TabletopDeck(faces, Image.new("RGB", (5, 70), "red"), unsaved)
    sheets = [
        sheet
        for face in faces
        for _, sheet in tabletop.add(
            face, tabletop.cell(Image.new("RGB", (5, 70), (0, face.card, 0)))
        )
    ]
    colours = [[cell(sheet, slot).getpixel((1, 1)) for slot in range(70)] for sheet in sheets]
    numbers = [[green for red, green, _ in sheet if not red] for sheet in colours]
    assert list(map(len, numbers)) == counts
    assert [number for sheet in numbers for number in sheet] == list(range(cards))
    assert {sheet[69] for sheet in colours} == {(255, 0, 0)}


def test_no_sheet_takes_memory_while_it_waits_for_backs():
    faces = [Face(0, 0, 0, 5, 7, "", card, back) for back in (False, True) for card in range(70)]
    picture = Image.new("RGB", (5, 70), "red")
    tabletop = TabletopDeck(faces, picture, unsaved)
    small = tabletop.cell(picture)
    with patch.object(Image, "new", wraps=Image.new) as new:
        assert [made for face in faces[:70] for made in tabletop.add(face, small)] == []
    assert all(call.args[1][1] < MOST_PIXELS / 2 for call in new.call_args_list)
    sheets = dict(made for face in faces[70:] for made in tabletop.add(face, small))
    assert len(sheets) == 4
    assert sheets["tabletop/backs-1.png"] is sheets["tabletop/backs-2.png"]


@pytest.mark.parametrize(("size", "pixels"), [("poker", (825, 1125)), ("tarot", (900, 1500))])
@pytest.mark.usefixtures("small_tabletop")
def test_a_shop_gets_the_bleed_and_a_tabletop_does_not(kitbag, workdir, size, pixels):
    (workdir / "deck.yaml").write_text(deck(size, 1))
    assert kitbag("build", "deck.yaml", "--png", "--jobs=1", "--cards=shop").status == 0
    (folder,) = workdir.glob("output/*/players/png/*")
    front, back, faces, plain = (
        Image.open(io.BytesIO((folder / f"{name}.png").read_bytes()))
        for name in ("01-test", "01-test_back", "tabletop/faces-1", "tabletop/back")
    )
    for side in (front, back):
        assert (side.size, side.mode) == (pixels, "RGB")
        assert side.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    left, top, right, bottom = ImageOps.invert(back).getbbox()
    assert (left + right, top + bottom) == pytest.approx(pixels, abs=2)
    assert plain.size == pytest.approx((pixels[0] - 75, pixels[1] - 75), abs=1)
    shown = cell(faces, 0)
    assert difference(shown, ImageOps.crop(front, 38)) < difference(shown, front) / 2


def test_every_picture_knows_its_size_and_a_tabletop_gets_rgb(kitbag, workdir):
    (workdir / "deck.yaml").write_text(deck(cards=1))
    (workdir / "note.yaml").write_text("sheet: Note\nkind: handout\npaper: a5\nblocks: [Run.]\n")
    assert kitbag("build", "deck.yaml", "note.yaml", "--png", "--jobs=1").status == 0
    widths = {}
    for file in workdir.rglob("*.png"):
        with Image.open(file) as picture:
            widths[file.stem] = picture.width / picture.info["dpi"][0] * 25.4
            assert picture.mode == "RGB" or file.parent.name != "tabletop"
    cards = dict.fromkeys(("01-test", "01-test_back", "back"), 63.5)
    wanted = {"note": 148, "faces-1": 635, "backs-1": 635, **cards}
    assert widths == pytest.approx(wanted, rel=0.003)


def test_a_photo_keeps_its_colours_in_a_png(tmp_path):
    across = Image.linear_gradient("L").resize((900, 900))
    Image.merge("RGB", (across, across.rotate(90), across.rotate(180))).save(tmp_path / "sky.jpg")
    (tmp_path / "sky.yaml").write_text("deck: Sky\ncards: [{title: Dusk, picture: sky.jpg}]")
    generator.build(tmp_path / "sky.yaml", out=tmp_path / "out", png=True, jobs=1)
    with Image.open(next((tmp_path / "out").rglob("01-dusk.png"))) as card:
        assert card.convert("RGB").getcolors(1000) is None
