import shutil
import subprocess

import pdfplumber
import pikepdf
import pytest

from tests.forms.conftest import ADA, BEACON, names, widgets

MULTILINE = 1 << 12


def page_text(file):
    with pdfplumber.open(file) as pdf:
        return " ".join(page.extract_text() for page in pdf.pages)


def tags(element):
    yield element
    kids = element.get("/K")
    for kid in kids if isinstance(kids, pikepdf.Array) else ():
        if isinstance(kid, pikepdf.Dictionary):
            yield from tags(kid)


def type_sizes(file):
    with pikepdf.open(file) as pdf:
        return {float(str(w.DA).split()[1]) for w, field in widgets(pdf) if field.FT == "/Tx"}


def test_a_paper_with_nothing_to_fill_has_no_twin(build):
    assert build("sheet: Notice\nblocks: [{text: Mind the step.}]").fillable is None


@pytest.mark.parametrize("paper", ["keeper", "ada"])
def test_the_printed_paper_has_no_trace_of_fields(paper, request):
    with pikepdf.open(request.getfixturevalue(paper).pdf) as pdf:
        assert "/AcroForm" not in pdf.Root
        assert widgets(pdf) == []
        assert "/Form" not in {str(tag.get("/S")) for tag in tags(pdf.Root.StructTreeRoot)}


def test_names_are_readable_unique_and_in_reading_order(keeper):
    found = names(keeper.fillable)
    assert len(set(found)) == len(found)
    assert found[:7] == [
        *("name", "player", "fact-home-port", "look-1", "look-2", "stat-wits", "stat-heart")
    ]
    assert found.index("damage-1-crossed-out") + 1 == found.index("damage-1")


def test_adding_a_move_renames_no_field(keeper, build):
    text = (BEACON / "keeper.yaml").read_text("utf-8")
    longer = build(text.replace("\nmoves:\n", "\nmoves:\n  - {name: Points, text: Pay _____.}\n"))

    def tooltips(document):
        with pikepdf.open(document.fillable) as pdf:
            return {str(field.T): str(field.TU) for _, field in widgets(pdf)}

    before, after = tooltips(keeper), tooltips(longer)
    spare_lines = {name for name in before if name.startswith("found-")}
    assert {n: tip for n, tip in before.items() if n not in spare_lines}.items() < after.items()


def test_every_widget_prints_has_a_tooltip_and_is_tagged_in_tab_order(ada):
    with pikepdf.open(ada.fillable) as pdf:
        forms = [tag for tag in tags(pdf.Root.StructTreeRoot) if tag.get("/S") == "/Form"]
        assert [form.K.Obj.objgen for form in forms] == [w.objgen for w, _ in widgets(pdf)]
        owners = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        for form, (widget, field) in zip(forms, widgets(pdf), strict=True):
            assert owners[int(widget.StructParent)].objgen == form.objgen
            assert widget.F == 4
            assert str(field.TU)
            assert "/N" in widget.AP
            assert not {"/A", "/AA"} & {*widget.keys(), *field.keys()}
        assert {str(page.Tabs) for page in pdf.pages} == {"/S"}
        assert "/NeedAppearances" not in pdf.Root.AcroForm


def test_a_tooltip_has_no_markdown(build):
    sheet = build("sheet: List\nblocks: [{checklist: ['**Oil** for <the> lamp']}]")
    with pikepdf.open(sheet.fillable) as pdf:
        assert [str(field.TU) for _, field in widgets(pdf)] == ["Oil for <the> lamp"]


def test_pick_one_lists_are_radio_groups(ada):
    with pikepdf.open(ada.fillable) as pdf:
        [group] = (field for field in pdf.Root.AcroForm.Fields if field.T == "track-standing")
        assert group.Ff & 1 << 15
        assert list(map(str, group.Opt)) == ["-2", "-1", "0", "+1", "+2"]
        assert [str(kid.AS) for kid in group.Kids] == ["/Off", "/1", "/Off", "/Off", "/Off"]


def test_a_value_is_page_text_on_paper_and_only_a_field_in_the_twin(ada):
    for value in ("Żaneta Ирина Ελένη", "the ninth step", "Owes the ferryman."):
        assert value in page_text(ada.pdf)
        assert value not in page_text(ada.fillable)
    assert "Everyone wakes." in page_text(ada.fillable)


def test_a_value_that_the_field_font_lacks_stays_on_the_page(build):
    paper = build("character: Nguyễn\nplaybook: Keeper\nplayer: Sam")
    assert "Nguyễn" in page_text(paper.fillable)
    assert "Sam" not in page_text(paper.fillable)
    with pikepdf.open(paper.fillable) as pdf:
        name = pdf.Root.AcroForm.Fields[0]
        assert (str(name.V), list(name.MK.BG)) == ("Nguyễn", [1, 1, 1])


def test_the_twin_inherits_what_the_paper_tells_a_printer(ada):
    def advice(file):
        with pikepdf.open(file) as pdf:
            boxes = [(list(page.MediaBox), list(page.TrimBox)) for page in pdf.pages]
            return pdf.Root.ViewerPreferences.unparse(resolved=True), boxes

    assert b"/PrintScaling /None" in advice(ada.fillable)[0]
    assert advice(ada.fillable) == advice(ada.pdf)


def test_the_same_paper_gives_the_same_bytes(ada, build):
    assert build(ADA).fillable.read_bytes() == ada.fillable.read_bytes()


def test_type_is_never_below_the_minimum(ada, build):
    assert min(type_sizes(ada.fillable)) >= 9
    assert min(type_sizes(build(ADA, large_print=True).fillable)) >= 16


def test_ruled_room_is_one_field_that_hides_its_rules_once_typed_in(keeper):
    with pikepdf.open(keeper.fillable) as pdf:
        [notes] = (field for field in pdf.Root.AcroForm.Fields if field.T == "notes")
        assert notes.Ff & MULTILINE
        assert list(notes.MK.BG) == [1, 1, 1]


def test_copies_of_a_card_have_their_own_fields(build):
    deck = build("deck: Debts\ncards: [{title: Debt, text: Owed to ______., count: 3}]")
    first, *copies = names(deck.fillable)
    assert copies == [f"{first}-copy-2", f"{first}-copy-3"]


@pytest.mark.skipif(not shutil.which("verapdf"), reason="there is no verapdf on PATH")
def test_twins_pass_pdf_ua(ada, keeper):
    files = [ada.pdf, ada.fillable, keeper.pdf, keeper.fillable]
    command = ["verapdf", "--flavour", "ua1", "--format", "text", *files]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert [line.split()[0] for line in said.splitlines()] == ["PASS"] * len(files)
