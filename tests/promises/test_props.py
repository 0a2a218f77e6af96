"""Every style of prop prints all that it is given inside its cut line, and gives nothing away."""

import json
import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pikepdf
import pypdfium2
import pytest
from PIL import Image

from generator.html.draft import Drafter
from generator.html.views.props import with_meant_breaks
from generator.model.handout import PROP_STYLES
from generator.options import PrintOptions
from generator.pdf.press import press
from tests.pdfs import MM, pages_of
from tests.promises.marking import MARK, Writer, marked_picture
from tests.promises.printing import draft_all, sure_text
from tests.promises.reading import read
from tests.promises.test_no_secret_leaks import marks_in

LENGTHS = {"title": 2, "to": 2, "from": 2, "date": 1, "headline": 2, "stamp": 1, "scrawl": 3}
PICTURE = {"p.svg": marked_picture("", 30, 10)}


def path_of(folder, handouts, **options):
    """The kit of one mission with these handouts, and its papers by name."""
    path = {"name": "P", "missions": {"title": "M", "handouts": handouts}}
    game = {"title": "T", "timers": {"sizes": []}, "paths": path}
    kit, drafted = draft_all(folder({"game.yaml": json.dumps(game), **PICTURE}), **options)
    return kit, {each.paper.name: each for each in drafted}


def with_every_key(writer, style, length):
    def words(key, count):
        return writer.words(count, key, (style,))

    return {key: words(key, count) for key, count in LENGTHS.items()} | {
        "style": style,
        "text": words("text", length),
        "picture": {"file": "p.svg", "size": "25mm", "caption": words("caption", 1)},
        "blocks": {"title": words("block", 1), "text": words("block", 3)},
    }


def printed_together(kit, papers, **options):
    """Every handout's own pages, in one PDF."""
    own = [each.paper for each in papers.values() if each.paper.kind == "handout"]
    paper = replace(own[0], parts=tuple(each.parts[0] for each in own), fillable=False)
    return press(Drafter(kit, PrintOptions(**options)).draft(paper))


def words_on_props(printed):
    """The letters inside the cut lines, and those around them, page by page."""
    with pypdfium2.PdfDocument(printed.pdf) as document:
        for face in printed.faces:
            page = document[face.page]
            text, height = page.get_textpage(), page.get_height()
            x, y, across, down = (MM * each for each in face.prop)
            inside = text.get_text_bounded(x, height - y - down, x + across, height - y)
            around = text.get_text_bounded(bottom=height - y)
            around += text.get_text_bounded(top=height - y - down)
            yield (re.sub(r"\W", "", each).lower() for each in (inside, around))


def test_every_style_prints_every_key_and_only_that_inside_its_cut_line(folder):
    writer = Writer(0)
    kit, papers = path_of(folder, [with_every_key(writer, style, 12) for style in PROP_STYLES])
    printed = printed_together(kit, papers)
    reading = read(printed)
    assert reading.faults == []
    assert {mark for word, mark in writer.marks.items() if not reading.has(word)} == set()
    for word, size in reading.sizes.items():
        assert size > (9 if writer.marks[word].field == "text" else 7) - 0.05, writer.marks[word]
    for inside, around in words_on_props(printed):
        assert MARK.search(inside)
        assert not re.search("cutalong|whatwemake|handout", inside)
        assert {writer.marks[word].field for word in MARK.findall(around)} <= {"title"}


def test_every_style_goes_on_to_another_prop_in_large_print_with_no_word_lost(folder):
    writer, options = Writer(0), {"large_print": True, "ink_saver": True, "paper": "a4"}
    handouts = [with_every_key(writer, style, 170) for style in PROP_STYLES]
    printed = press(path_of(folder, handouts, **options)[1]["props-p"].draft)
    reading = read(printed)
    assert reading.faults == []
    assert {mark for word, mark in writer.marks.items() if not reading.has(word)} == set()
    assert min(reading.sizes.values()) > 15.95
    assert set(re.findall(r'class="prop prop-(\w+)[^"]* continued', printed.html)) == {*PROP_STYLES}


def test_no_style_shows_a_secret_or_its_length(folder):
    def drafted(length):
        writer = Writer(0)

        def secret(words):
            return f"{words} [gm: {writer.words(length, words, ())}]"

        keys = ("text", *LENGTHS)
        handouts = [
            {key: secret(f"{key} {style}") for key in keys} | {"style": style}
            for style in PROP_STYLES
        ]
        drafts = {"players": {}, "gm": {}}
        for name, each in path_of(folder, handouts)[1].items():
            audience = "players" if name == "props-p" else each.paper.audience
            drafts[audience][name] = replace(each.draft, sources=())
        return set(writer.marks), drafts["players"], drafts["gm"]

    (secrets, players, gm), (_, with_longer, _) = drafted(1), drafted(9)
    assert len(players) > len(PROP_STYLES)
    # A draft is all that decides the PDF, the HTML and the pictures.
    assert players == with_longer
    assert not marks_in(repr(players))
    copies = (draft for name, draft in gm.items() if name.endswith("-gm"))
    assert set(MARK.findall(" ".join(map(sure_text, copies)))) == secrets


def test_a_paths_props_share_sheets_and_say_when_to_hand_each_over(folder):
    handouts = [
        {"title": f"Clue {n}", "style": "note", "text": "Run.", "reveal": f"At {n} o'clock"}
        for n in range(6)
    ]
    handouts.append({"title": "Map", "picture": {"file": "p.svg", "size": "page"}, "reveal": "Now"})
    packed = path_of(folder, handouts)[1]["props-p"]
    printed = press(packed.draft)
    notes, map_page = pages_of(printed.pdf)
    assert packed.paper.audience == "gm"
    assert notes.count("Run.") == notes.count("clock") == 6
    assert "Now" in map_page and "GM only" in map_page
    assert printed.faces[1].width > printed.faces[1].height
    assert press(packed.draft).pdf == printed.pdf


def test_the_title_decides_how_a_prop_is_torn(folder):
    handouts = [{"title": title, "style": "note", "text": "Run."} for title in "ABC"]
    html = press(path_of(folder, handouts)[1]["props-p"].draft).html
    edges = re.findall(r'class="prop-edge"[^>]*', html)
    assert len(edges) == 3
    assert all(one != other for one, other in combinations(edges, 2))


def test_many_props_are_packed_in_several_files(folder):
    papers = path_of(folder, [{"title": f"Clue {n}"} for n in range(25)])[1]
    packed = {name: each.draft.body.count("data-prop=") for name, each in papers.items()}
    assert (packed["props-p-1-to-24"], packed["props-p-25-to-25"]) == (24, 1)


def test_text_that_is_a_little_too_long_is_set_smaller_and_stays_on_one_prop(folder):
    text = "\n\n".join(["All trains are to stop at the signal, and to wait there. " * 4] * 10)
    draft = path_of(folder, {"title": "H", "text": text})[1]["handout-p-h"].draft
    assert press(draft).pages == 1


def test_a_lone_handout_has_a_copy_for_the_gm_and_a_picture_of_only_the_prop(kitbag, workdir):
    (workdir / "h.yaml").write_text("handout: Orders\ntext: Go.\nreveal: At dawn\nnotes: no")
    assert kitbag("build", "h.yaml", "--png", "--jobs", 1).status == 0
    out = workdir / "output/general"
    (players,) = pages_of(out / "players/handout-orders.pdf")
    (gm,) = pages_of(out / "gm/handout-orders-gm.pdf")
    assert "At dawn" in gm and "At dawn" not in players
    assert "what we make" not in players.lower()
    with Image.open(out / "players/png/handout-orders.png") as picture:
        size = [pixels * 25.4 / picture.info["dpi"][0] for pixels in picture.size]
    assert size == pytest.approx([126 + 3, 60 + 3], abs=0.5)


@pytest.mark.parametrize(
    ("text", "breaks"),
    [
        ("Otto Aal\n4 Weir Lane\nDietfurt", 2),
        ("To: the stationmaster, or else whoever is found at his desk\nKeep: cold", 1),
        ("Residents of Station Street have complained for the third week to\nMrs Huber.", 0),
        ("A sentence that was\nwrapped early.", 0),
    ],
)
def test_lines_that_were_ended_on_purpose_stay_apart(text, breaks):
    assert with_meant_breaks(text).count("  \n") == breaks


@pytest.mark.parametrize(
    ("theme", "css", "is_typewriter"),
    [
        ("{}", "", True),
        ("{fonts: {typed: IBM Plex Serif}}", "", False),
        ("{}", ":root { --typed-font: Oswald }", False),
    ],
)
def test_a_typed_prop_is_typewritten_unless_a_font_is_chosen(theme, css, is_typewriter, folder):
    game = f"title: T\ntheme: {theme}\nhandouts: {{title: H, text: Typed.}}"
    drafted = draft_all(folder({"game.yaml": game, "templates/css/custom.css": css}))[1]
    (draft,) = (each.draft for each in drafted if each.paper.kind == "handout")
    with pikepdf.open(BytesIO(press(draft).pdf)) as pdf:
        fonts = [str(font.BaseFont) for font in pdf.pages[0].Resources.Font.values()]
    assert any("Mono" in font for font in fonts) == is_typewriter
