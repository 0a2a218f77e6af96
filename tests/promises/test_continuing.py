"""What does not fit is tightened, then continues on marked faces, with a note."""

import io
import re

import pypdfium2
import pytest
from PIL import Image

from generator.pdf.press import press
from tests.pdfs import raw_pages_of
from tests.promises.marking import Mark, Writer, is_body_text
from tests.promises.printing import draft_all

SENTENCE = "The tide comes in and the bells ring under it. "
GAME = "title: Tiny\ntimers: {sizes: []}\n"


def printed(folder, text, kind, files=(), **options):
    source = folder({"game.yaml": GAME, "own.yaml": text, **dict(files)})
    drafted = draft_all(source, **options)[1]
    return press(next(each.draft for each in drafted if each.paper.kind == kind))


@pytest.mark.parametrize(
    ("kind", "text", "line"),
    [
        ("sheet", "# Mine\nsheet: Lore\nblocks: TEXT", 2),
        ("sheet", "sheet: Lore\npages:\n  - blocks: Short\n  - blocks: TEXT", 4),
        ("playbook", "\n\nplaybook: Diver\nmoves: {name: Dive, text: TEXT}", 3),
        ("briefing", "path: P\nmissions:\n  - title: A\n  - title: B\n    intel: TEXT", 4),
        ("handout", "path: P\nmissions:\n  title: A\n  handouts:\n  - {title: H, text: TEXT}", 5),
        ("deck", "deck: D\ncards:\n  - title: A\n  - {title: B, text: TEXT}", 4),
    ],
)
def test_the_note_names_the_line_and_each_later_face_is_marked(folder, kind, text, line):
    result = printed(folder, text.replace("TEXT", SENTENCE * 260), kind)
    (note,) = result.problems
    assert (note.severity, note.position.file.name, note.position.line) == (
        "note",
        "own.yaml",
        line,
    )
    extra = int(re.search(r"on (\d+) extra", note.message)[1])
    words = " ".join(raw_pages_of(result.pdf))
    assert words.count("continued") == extra
    assert all(f"{number}/{extra + 1}" in words for number in range(1, extra + 2))


def test_a_sheet_that_is_a_little_long_is_tightened_to_one_page(folder):
    result = printed(folder, f"sheet: Lore\nblocks: {SENTENCE * 190}", "sheet")
    assert (result.pages, result.problems) == (1, ())
    assert float(re.search(r'class="flow [^>]*font-size:([\d.]+)pt', result.html)[1]) < 10


def test_one_wide_table_leaves_the_rest_of_its_page_alone(folder):
    row = "[" + ", ".join([SENTENCE] * 20) + "]"
    text = f"sheet: S\ncolumns: 2\nblocks:\n- {SENTENCE}\n- table: {{rows: [{row}]}}"
    html = printed(folder, text, "sheet").html.partition("<body")[2]
    assert re.findall(r"<(\w+)[^>]* data-(unfolded|bare)", html)[0] == ("table", "unfolded")
    assert "data-pour" in html and "data-bare" not in html


def test_tall_table_headings_are_not_repeated_but_short_ones_are(folder):
    def headings(heading):
        table = f"{{columns: [Quay {heading}, B], rows: [{'[a, b], ' * 90}]}}"
        pages = raw_pages_of(printed(folder, f"sheet: S\nblocks: {{table: {table}}}", "sheet").pdf)
        return ["quay" in page.lower() for page in pages]

    assert headings("")[:2] == [True, True]
    assert headings(SENTENCE * 120)[:2] == [True, False]


def test_a_form_of_one_column_fills_its_pages(folder):
    text = "sheet: S\nblocks: {table: {columns: [Name], blank_rows: 50}}"
    assert printed(folder, text, "sheet").pages == 2


def test_a_huge_word_is_printed_whole_and_without_hyphens(folder):
    (page,) = raw_pages_of(printed(folder, f"sheet: S\nblocks: {'abcdefghij' * 300}", "sheet").pdf)
    assert "abcdefghij" * 300 in "".join(page.split())


def test_list_items_print_their_typed_numbers(folder):
    text = "sheet: S\nblocks:\n- text: |\n    Roll:\n    2. two\n    7. seven\n    12. twelve"
    (page,) = raw_pages_of(printed(folder, text, "sheet").pdf)
    assert re.findall(r"\d+\.", page) == ["2.", "7.", "12."]


@pytest.mark.parametrize(("suffix", "size"), [("png", (900, 300)), ("jpeg", (300, 1500))])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("briefing", f"path: P\nmissions: {{title: A, intel: {SENTENCE * 8}, picture: PICTURE}}"),
        ("playbook", "playbook: Diver\npicture: PICTURE"),
    ],
    ids=["mission", "playbook"],
)
def test_a_picture_keeps_its_shape_and_adds_no_face(folder, kind, text, size, suffix):
    file = io.BytesIO()
    Image.new("RGB", size, "teal").save(file, suffix)
    text = text.replace("PICTURE", f"{{file: a.{suffix}, caption: The quay}}")
    result = printed(folder, text, kind, {f"a.{suffix}": file.getvalue()})
    assert not result.problems and "The quay" in raw_pages_of(result.pdf)[0]
    with pypdfium2.PdfDocument(result.pdf) as document:
        page = document[0]
        picture, *_ = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        left, bottom, right, top = picture.get_bounds()
    assert (right - left) / (top - bottom) == pytest.approx(size[0] / size[1], rel=0.01)
    assert max(right - left, top - bottom) > 80


def test_a_frame_taller_than_its_page_is_made_to_fit(folder):
    text = "sheet: S\norientation: landscape\nblocks: {title: Map, space: 150}"
    css = {"templates/css/custom.css": ".flow { --end: 40mm }"}
    assert printed(folder, text, "sheet", css).pages == 1


def test_a_fixed_height_in_a_stylesheet_clips_nothing(folder):
    css = {"templates/css/custom.css": ".block { height: 10mm; overflow: hidden }"}
    result = printed(folder, f"sheet: S\nblocks: [{SENTENCE * 30}, The end]", "sheet", css)
    with pypdfium2.PdfDocument(result.pdf) as document:
        text = document[0].get_textpage()
        words = text.get_text_range()
        last_bells, end = (text.get_charbox(words.rindex(w))[1] for w in ("bells", "The end"))
    assert end < last_bells


def test_underscores_are_blanks_wherever_prose_is(tmp_path):
    class Blanks(Writer):
        def text(self, field, trail):
            words = super().text(field, trail)
            return f"{words} ______" if is_body_text(Mark(field, trail)) else words

    writer = Blanks(0, fullness=0.6)
    game = writer.whole_game() | writer.game(playbooks=1, paths=1, decks=1)
    text = " ".join(each.draft.body for each in draft_all(writer.save(game, tmp_path))[1])
    assert text.count('class="blank"') > 50
    printed_rows = re.findall(r"(q\w{4}x)\w* ___", re.sub("<[^>]*>", "", text).lower())
    assert {writer.marks[word].field for word in printed_rows} == set()
