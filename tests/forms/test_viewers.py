"""Forms that other programs have joined, split, rewritten or redrawn."""

import shutil
import subprocess
from contextlib import ExitStack

import pikepdf
import pypdfium2
import pytest
from pikepdf import Name
from pypdfium2 import raw

from generator.problems import KitbagError
from tests.forms.conftest import ADA, BEACON, changed, fill, widgets
from tests.forms.test_drawing import pdfium
from tests.pdfs import read_character

RELEASED = BEACON.parent / "format-1.pdf"
# The pikepdf that Intel Macs get has no such warning.
if hasattr(pikepdf, "PageCopyWarning"):
    pytestmark = pytest.mark.filterwarnings("ignore::pikepdf.PageCopyWarning")


def by_pikepdf(files, target):
    with ExitStack() as stack:
        first, *others = (stack.enter_context(pikepdf.open(file)) for file in files)
        for other in others:
            first.pages.extend(other.pages)
        first.save(target)


def by_qpdf(files, target):
    """It renames the later fields: name+1."""
    pikepdf.Job(["qpdf", "--empty", "--pages", *map(str, files), "--", str(target)]).run()


def by_pdfium(files, target):
    with pypdfium2.PdfDocument.new() as pdf:
        for file in files:
            with pypdfium2.PdfDocument(file) as other:
                pdf.import_pages(other)
        pdf.save(target)


def by_pdfunite(files, target):
    if not shutil.which("pdfunite"):
        pytest.skip("there is no poppler")
    subprocess.run(["pdfunite", *files, target], check=True, capture_output=True)


@pytest.fixture(params=[by_pikepdf, by_qpdf, by_pdfium, by_pdfunite])
def join(request, tmp_path):
    def joined(*files):
        request.param(files, tmp_path / "joined.pdf")
        return tmp_path / "joined.pdf"

    return joined


@pytest.fixture(scope="module")
def stranger(build):
    return build("character: Bo\nplaybook: Blank playbook")


def drop_custom_keys(pdf):
    pdf.trailer.Info = pdf.make_indirect(pikepdf.Dictionary(Producer="Quartz"))
    for page in pdf.pages:
        if "/Kitbag" in page.obj:
            del page.obj.Kitbag


def test_two_joined_forms_are_refused(join, ada, filled, stranger, tmp_path):
    bo = filled({"name": "Bo", "scars-2": "A burn"})
    bare = changed(stranger.fillable, tmp_path / "bare.pdf", drop_custom_keys)
    for other in (bo, stranger.fillable, bare, RELEASED):
        with pytest.raises(KitbagError, match=r"joined\.pdf holds 2 forms"):
            read_character(join(ada.fillable, other))
    with pytest.raises(KitbagError, match="holds 2 forms"):
        read_character(join(RELEASED, shutil.copy(RELEASED, tmp_path)))


@pytest.fixture(scope="module")
def in_large_print(build):
    return build(ADA, large_print=True)


def test_a_later_page_of_another_player_is_refused(join, in_large_print, tmp_path):
    def drop_the_first_page(pdf):
        del pdf.pages[0]

    form = in_large_print.fillable
    other = fill(form, {"notes": "Another's"}, tmp_path / "other.pdf")
    with pytest.raises(KitbagError, match=r"the field 'notes' twice"):
        read_character(join(form, changed(other, tmp_path / "rest.pdf", drop_the_first_page)))


@pytest.mark.parametrize("form", ["today's", "released"])
def test_a_form_with_an_unrelated_page_still_reads(form, join, ada, keeper):
    file = RELEASED if form == "released" else ada.fillable
    assert read_character(join(file, keeper.pdf)) == read_character(file)
    assert read_character(join(keeper.pdf, file)) == read_character(file)


def test_a_campaign_refuses_a_joined_form(ada, stranger, kitbag, workdir):
    shutil.copytree(BEACON, workdir / "beacon")
    by_qpdf([ada.fillable, stranger.fillable], workdir / "both.pdf")
    (workdir / "tides.yaml").write_text("game: beacon\ncampaign: Tides\ncharacters: [both.pdf]")
    ran = kitbag("night", "tides.yaml")
    assert (ran.status, "both.pdf holds 2 forms" in ran.err) == (1, True)


def split_groups(value_on, keep_parent):
    """As Apple Preview saves: each circle is a field, with its own name and value."""

    def split(pdf):
        fields = [pdf.Root.AcroForm.Fields[-1]]
        for widget, field in widgets(pdf):
            if "/Kids" in field:
                widget.T, widget.FT, widget.Ff = field.T, field.FT, field.Ff
                widget.V = field.get("/V", Name.Off) if value_on == "all" else widget.AS
                if not keep_parent:
                    del widget.Parent
            fields.append(widget)
        if not keep_parent:
            pdf.Root.AcroForm.Fields = fields

    return split


def in_pdfium(file, target, clicks):
    """Each click is a field, which of its widgets, and whether to delete its text."""
    with pikepdf.open(file) as pdf:
        places = {}
        for widget, field in widgets(pdf):
            place = pikepdf.Page(widget.P).index, *map(float, widget.Rect)
            places.setdefault(str(field.T), []).append(place)
    with pypdfium2.PdfDocument(file) as pdf:
        pdf.init_forms()
        pages = list(pdf)
        for name, index, empty in clicks:
            number, left, bottom, right, top = places[name][index]
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(pdf.formenv, pages[number], 0, (left + right) / 2, (bottom + top) / 2)
            if empty:
                raw.FORM_SelectAllText(pdf.formenv, pages[number])
                raw.FORM_OnChar(pdf.formenv, pages[number], ord("\b"), 0)
        raw.FORM_ForceToKillFocus(pdf.formenv)
        pdf.save(target)
    return target


@pytest.mark.parametrize("keep_parent", [False, True])
@pytest.mark.parametrize("value_on", ["all", "picked"])
def test_a_split_group_that_pdfium_changes_gives_the_new_value(
    value_on, keep_parent, ada, tmp_path
):
    split = changed(ada.fillable, tmp_path / "split.pdf", split_groups(value_on, keep_parent))
    expected = read_character(ada.fillable)
    assert read_character(split) == expected
    del expected["player"]
    expected["picks"].remove("Sound the Horn")
    others = [("move-sound-the-horn-chosen", 0, False), ("player", 0, True)]
    for index, value in enumerate(["-2", "-1", "0", "+1", "+2"]):
        saved = in_pdfium(
            split, tmp_path / "saved.pdf", [("track-standing", index, False), *others]
        )
        expected["tracks"]["Standing"] = value
        assert read_character(saved) == expected


def test_a_split_group_that_is_emptied_has_no_value(ada, tmp_path):
    def split_and_empty(pdf):
        circles = [widget for widget, field in widgets(pdf) if field.T == "track-standing"]
        split_groups("all", keep_parent=False)(pdf)
        circles[0].V = circles[1].AS = Name.Off

    saved = changed(ada.fillable, tmp_path / "saved.pdf", split_and_empty)
    assert read_character(saved)["tracks"] == {"Dread": "2"}


def test_a_form_reads_without_its_custom_keys_even_after_a_reset(ada, tmp_path):
    def reset(pdf):
        drop_custom_keys(pdf)
        for field in pdf.Root.AcroForm.Fields:
            if field.FT == "/Tx":
                field.V = field.get("/DV", "")

    saved = changed(ada.fillable, tmp_path / "saved.pdf", drop_custom_keys)
    assert read_character(saved) == read_character(ada.fillable)
    assert read_character(changed(ada.fillable, saved, reset))["playbook"] == "Keeper"


def test_the_identity_is_hidden_and_draws_nothing(keeper):
    with pikepdf.open(keeper.fillable) as pdf:
        field = pdf.Root.AcroForm.Fields[-1]
        assert (str(field.V), field.F & 2, field.Ff & 1) == (str(pdf.docinfo.Kitbag), 2, 1)
        assert field.AP.N.read_bytes() == b"q Q"
    assert pdfium(keeper.fillable, 0) == pdfium(keeper.pdf, 0)


def test_a_viewer_that_draws_its_own_marks_is_given_their_font(ada):
    with pikepdf.open(ada.fillable) as pdf:
        fonts = pdf.Root.AcroForm.DR.Font
        buttons = [widget for widget, field in widgets(pdf) if field.FT == "/Btn"]
        marks = {(str(fonts[str(b.DA).split()[0]].BaseFont), str(b.MK.CA)) for b in buttons}
    assert marks == {("/ZapfDingbats", "8"), ("/ZapfDingbats", "l")}
