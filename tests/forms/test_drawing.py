"""Values as pdfium and poppler draw them."""

import shutil
import subprocess
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdfium2 import raw

from tests.forms.conftest import widgets
from tests.pdfs import read_character

SCALE = 2
needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="there is no poppler")


def pdfium(file, page):
    with pypdfium2.PdfDocument(file) as pdf:
        pdf.init_forms()
        if pdf.formenv:
            raw.FPDF_RemoveFormFieldHighlight(pdf.formenv)
        return pdf[page].render(scale=SCALE).to_pil().convert("L")


def poppler(file, page):
    pages = ["-f", str(page + 1), "-l", str(page + 1)]
    command = ["pdftoppm", "-gray", "-r", str(72 * SCALE), *pages, file]
    ran = subprocess.run(command, capture_output=True, check=True)
    assert ran.stderr == b""
    return Image.open(BytesIO(ran.stdout))


def without_fields(file, target):
    with pikepdf.open(file) as pdf:
        del pdf.Root.AcroForm
        for page in pdf.pages:
            page.Annots = []
        pdf.save(target)
    return target


def ink(difference, widget):
    """The box around what a widget adds to its page, if it adds anything."""
    left, bottom, right, top = (float(edge) * SCALE for edge in widget.Rect)
    area = difference.crop((left, difference.height - top, right, difference.height - bottom))
    return area.point(lambda grey: grey > 100).getbbox()


@pytest.mark.parametrize("draw", [pdfium, pytest.param(poppler, marks=needs_poppler)])
def test_exactly_the_filled_fields_show_without_a_click(draw, ada, tmp_path):
    bare = without_fields(ada.fillable, tmp_path / "bare.pdf")
    added = [ImageChops.subtract(draw(bare, n), draw(ada.fillable, n)) for n in range(ada.pages)]
    with pikepdf.open(ada.fillable) as pdf:
        shown, filled = [], []
        for widget, field in widgets(pdf):
            if ink(added[pikepdf.Page(widget.P).index], widget):
                shown.append(str(field.T))
            if (widget.AS != "/Off") if field.FT == "/Btn" else "/V" in field:
                filled.append(str(field.T))
    assert {"name", "look-2", "track-dread-2", "notes"} < set(filled)
    assert shown == filled


def test_an_unticked_box_leaves_no_mark_on_the_page(ada, tmp_path):
    def is_marked(file, widget):
        left, bottom, right, top = map(float, widget.Rect)
        picture = pdfium(file, pikepdf.Page(widget.P).index)
        middle = (left + right) / 2 * SCALE, picture.height - (bottom + top) / 2 * SCALE
        return picture.getpixel(middle) < 128

    with pikepdf.open(ada.fillable) as pdf:
        [box] = (widget for widget, field in widgets(pdf) if field.T == "track-dread-1")
        assert is_marked(ada.pdf, box)
        assert not is_marked(without_fields(ada.fillable, tmp_path / "bare.pdf"), box)


@needs_poppler
def test_letters_are_drawn_as_themselves(ada):
    text = subprocess.check_output(["pdftotext", ada.fillable, "-"], encoding="utf-8")
    assert text.count("Żaneta Ирина Ελένη") == text.count("Gdańsk") == 1


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_field_turns_with_its_face(turn, build):
    css = f".labelled {{ width: 60mm; margin-top: 60mm; transform: rotate({turn}deg) }}"
    sheet = "sheet: Turned\nblocks: [{fields: [{name: To, value: Wiiiii}]}]"
    paper = build(sheet, templates={"css/custom.css": css})
    printed, fillable = pdfium(paper.pdf, 0), pdfium(paper.fillable, 0)
    with pikepdf.open(paper.fillable) as pdf:
        [(widget, _)] = widgets(pdf)
        assert 360 - turn == widget.MK.R
        on_paper, in_field = (ink(ImageChops.invert(each), widget) for each in (printed, fillable))
    assert in_field == pytest.approx(on_paper, abs=3 * SCALE)


def test_typing_ticking_and_saving_in_pdfium(keeper, tmp_path):
    with pikepdf.open(keeper.fillable) as pdf:
        # Of a group's circles, this keeps the last.
        rects = {str(field.T): list(map(float, w.Rect)) for w, field in widgets(pdf)}
    with pypdfium2.PdfDocument(keeper.fillable) as pdf:
        pdf.init_forms()
        page = pdf[0]
        for name, text in (("name", "Żaneta Ирина Ελένη"), ("look-2", ""), ("gear-cat-chosen", "")):
            left, bottom, right, top = rects[name]
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(pdf.formenv, page, 0, (left + right) / 2, (bottom + top) / 2)
            for character in text:
                raw.FORM_OnChar(pdf.formenv, page, ord(character), 0)
        raw.FORM_ForceToKillFocus(pdf.formenv)
        pdf.save(tmp_path / "saved.pdf")
    assert read_character(tmp_path / "saved.pdf") == {
        "character": "Żaneta Ирина Ελένη",
        "playbook": "Keeper",
        "look": "Łagodny",
        "picks": ["cat"],
    }
    if shutil.which("pdftotext"):
        drawn = subprocess.check_output(
            ["pdftotext", tmp_path / "saved.pdf", "-"], encoding="utf-8"
        )
        assert "Żaneta Ирина Ελένη" in drawn
