import base64
import io
import struct
import zlib

import pytest
from PIL import Image

from generator.resources import font_files
from generator.sources import load

SHEET = "sheet: Map\nblocks: [{picture: map.img}]"
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def raster(kind, size=(800, 400), **options):
    data = io.BytesIO()
    Image.linear_gradient("L").resize(size).save(data, kind, **options)
    return data.getvalue()


def claiming(width, height):
    """A tiny PNG whose header claims this size."""
    png = raster("PNG", (1, 1))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def svg(inside, before=""):
    return f'{before}<svg {NAMESPACES} viewBox="0 0 20 10">{inside}</svg>'.encode()


def embedded(png):
    return svg(f'<image href="data:image/png;base64,{base64.b64encode(png).decode()}"/>')


def picture(desk, data):
    desk.write("map.img", data)
    return desk.read(SHEET).sheets[0].blocks[0].picture


@pytest.mark.parametrize(
    ("data", "media_type"),
    [
        (raster("PNG"), "image/png"),
        (raster("JPEG"), "image/jpeg"),
        (svg('<path id="a" d="M0 0"/><use xlink:href="#a" fill="url(#a)"/>'), "image/svg+xml"),
        (b'<svg width="2in" height="96"/>', "image/svg+xml"),
        (embedded(raster("PNG")), "image/svg+xml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_pictures_kind_and_shape_come_from_its_bytes(desk, data, media_type):
    read = picture(desk, data)
    assert (read.media_type, read.aspect) == (media_type, 2)
    assert desk.folder / "map.img" in load(["file.yaml"]).files


def test_a_photo_is_turned_upright(desk):
    exif = Image.Exif()
    exif[0x0112] = 6
    read = picture(desk, raster("JPEG", (1600, 800), exif=exif))
    upright = Image.open(io.BytesIO(read.data))
    assert (read.aspect, upright.size, upright.getexif().get(0x0112)) == (0.5, (800, 1600), None)


def test_an_svg_keeps_only_its_drawing(desk):
    doctype = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    inside = "<!-- mine --><metadata><b>Ana</b></metadata><text>A &amp; B</text><set to='1'/>"
    assert picture(desk, svg(inside, doctype)).data == (
        b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><text>A &amp; B</text></svg>'
    )


DOUBLINGS = "".join(
    f'<g id="a{n}"><use href="#a{n + 1}"/><use href="#a{n + 1}"/></g>' for n in range(30)
)
UNUSABLE = {
    "cut png": (raster("PNG")[:-200], "damaged"),
    "cut jpeg": (raster("JPEG")[:-900], "damaged"),
    "icon": (raster("ICO"), "not a PNG"),
    "heic": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
    "cut webp": (raster("WEBP")[:-200], "damaged"),
    "empty": (b"", "not a PNG"),
    "html": (b"<html/>", "not a PNG"),
    "huge": (claiming(9000, 9000), "million pixels"),
    "huger": (claiming(90000, 90000), "million pixels"),
    "huge within an svg": (embedded(claiming(9000, 9000)), "million pixels"),
    "cut svg": (svg("<g>"), "damaged"),
    "no size": (b"<svg/>", "how wide"),
    "script": (svg("<script>1</script>"), "script"),
    "handler": (svg('<g onload="1"/>'), "script"),
    "script in a label": (svg("<foreignObject><script>1</script></foreignObject>"), "script"),
    "nested entity": (svg("&a;", '<!DOCTYPE svg [<!ENTITY b "c"><!ENTITY a "&b;">]>'), "DOCTYPE"),
    "file entity": (svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>'), "DOCTYPE"),
    "long entity": (svg("&a;" * 5000, f'<!DOCTYPE svg [<!ENTITY a "{"b" * 5000}">]>'), "DOCTYPE"),
    "long style": (svg(f"<style>g {{fill: {'a' * 9000}}}</style>{'<g/>' * 3000}"), "many styles"),
    "stylesheet": (svg("", '<?xml-stylesheet href="a.css"?>'), "another file"),
    "other file": (svg('<image xlink:href="other.png"/>'), "outside"),
    "svg within": (svg('<image href="data:image/svg+xml,x"/>'), "outside"),
    "url": (svg("<g style=\"fill: URL( 'other.svg#a')\"/>"), "outside"),
    "import": (svg('<style>@im<![CDATA[port]]> "a.css";</style>'), "outside"),
    "escape": (svg(r"<style>g {fill: \75rl(a.svg)}</style>"), "outside"),
    "endless": (svg('<g id="a"><use href="#a"/></g>'), "repeats"),
    "doubling": (svg(DOUBLINGS), "repeats"),
    "deep": (svg("<g>" * 60 + "</g>" * 60), "levels"),
}


@pytest.mark.parametrize("case", UNUSABLE)
def test_an_unusable_picture_is_an_error_at_its_line(desk, case, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # As WeasyPrint leaves it.
    data, words = UNUSABLE[case]
    desk.write("map.img", data)
    problem = desk.problem(SHEET)
    assert words in problem.message
    assert (problem.severity, problem.position.line) == ("error", 2)


@pytest.mark.parametrize("size", ["30", "0mm", "-3mm", "big", "2,5cm", "30px", "30mm;color:red"])
def test_a_size_that_cannot_be_read_is_explained(desk, size):
    desk.write("map.img", raster("PNG"))
    problem = desk.problem(f'sheet: Map\npicture:\n  file: map.img\n  size: "{size}"')
    assert (problem.position.line, "30mm or 2in" in problem.hint) == (4, True)


def test_an_emblem_takes_no_size(desk):
    desk.write("map.img", raster("PNG"))
    assert "fixed `size`" in desk.problem("sheet: M\nemblem: {file: map.img, size: 9mm}").message


@pytest.mark.parametrize(
    "name", ["../private.png", "link.png", "{folder}/private.png", "C:\\a.png"]
)
def test_a_picture_cannot_come_from_outside_the_sources_folder(desk, name):
    (desk.folder / "kit").mkdir()
    (desk.folder / "kit/link.png").symlink_to(desk.write("private.png", raster("PNG")))
    text = f"sheet: Map\nemblem: {name.format(folder=desk.folder)}"
    assert "outside" in desk.problem(text, "kit/map.yaml").message


@pytest.mark.parametrize("name", [".", "harbour/", "harbour/..", "x" * 5000])
def test_a_folder_or_an_impossible_name_is_no_picture(desk, name):
    assert "there is no picture" in desk.problem(f"sheet: Map\nemblem: {name}").message


def test_a_picture_cannot_be_an_address(desk):
    assert "network" in desk.problem("sheet: Map\nemblem: https://example.invalid/a.png").message


def test_a_path_typed_on_windows_is_found(desk):
    desk.write("art/Map.PNG", raster("PNG"))
    assert desk.read("sheet: Map\nemblem: Art\\map.png").sheets[0].emblem.aspect == 2


def test_a_games_file_may_use_any_picture_in_the_game(desk):
    desk.write("harbour/art/a.png", raster("PNG"))
    assert desk.read("sheet: Map\nemblem: ../art/a.png", "harbour/sheets/map.yaml").sheets[0].emblem


def test_fonts_are_bundled_families_or_files(desk):
    file = desk.write("own.ttf", font_files("Black Ops One")[0].path.read_bytes())
    kit = desk.read("extends: harbour\ntheme: {fonts: {heading: own.ttf, body: fira sans}}")
    fonts = kit.game.theme.fonts
    assert (fonts.heading.path, fonts.body.name, fonts.body.path) == (file, "Fira Sans", None)


@pytest.mark.parametrize("length", [0, 30_000])
def test_a_damaged_font_is_an_error(desk, length):
    desk.write("own.ttf", font_files("Fira Sans")[0].path.read_bytes()[:length])
    assert "damaged" in desk.problem("extends: harbour\ntheme: {fonts: {body: own.ttf}}").message


def test_a_back_of_several_words_is_a_picture_only_if_there_is_such_a_file(desk):
    desk.write("old coin.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    cards = desk.read("deck: D\ncards: [{back: See map.png}, {back: old coin.svg}]").decks[0].cards
    assert [(c.back, bool(c.reverse.picture)) for c in cards] == [
        ("See map.png", False),
        ("", True),
    ]
