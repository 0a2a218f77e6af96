"""Files as viewers leave them, and the command."""

import pikepdf
import pytest

from generator.problems import KitbagError
from tests.forms.conftest import ADA, BEACON, changed, fill, widgets
from tests.pdfs import read_character


def restamp(old, new):
    def change(pdf):
        assert old in str(pdf.docinfo.Kitbag)
        pdf.pages[0].obj.Kitbag = str(pdf.docinfo.Kitbag).replace(old, new)

    return change


def unstamp(pdf):
    del pdf.docinfo.Kitbag, pdf.pages[0].obj.Kitbag, pdf.pages[0].Annots[-1]


def flatten(pdf):
    pdf.flatten_annotations()


def lose_a_field(pdf):
    del pdf.pages[0].Annots[0]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (unstamp, "is not a Kitbag form"),
        (flatten, "was flattened"),
        (lose_a_field, "has lost 1 of its"),
        (restamp('{"format":1,"game"', '{"format":2,"world"'), "format 2, from a newer Kitbag"),
        (restamp('"fields"', '"fie'), "is damaged"),
    ],
)
def test_a_changed_form_is_explained(change, said, ada, tmp_path):
    with pytest.raises(KitbagError, match=said):
        read_character(changed(ada.fillable, tmp_path / "form.pdf", change))


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"character: Bo", "is not a PDF"),
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: data[:2000] + data[9000:], "is damaged"),
        (lambda data: data + b"900 0 obj\n<< /V (half a sa", "is damaged"),
    ],
)
def test_a_spoilt_file_is_explained(spoil, said, ada, kitbag, workdir):
    (workdir / "form.pdf").write_bytes(spoil(ada.fillable.read_bytes()))
    ran = kitbag("read", "form.pdf")
    assert (ran.status, ran.out) == (1, "")
    assert f"form.pdf {said}" in ran.err


def test_the_printed_twin_and_a_missing_file_are_explained(ada, kitbag):
    assert "-fillable.pdf" in kitbag("read", ada.pdf).err
    assert "nobody.pdf does not exist" in kitbag("read", "nobody.pdf").err


def test_only_a_password_to_open_it_stops_reading(ada, tmp_path):
    def locked(user):
        encryption = pikepdf.Encryption(user=user, owner="owner")
        return changed(ada.fillable, tmp_path / "locked.pdf", encryption=encryption)

    assert read_character(locked("")) == read_character(ada.fillable)
    with pytest.raises(KitbagError, match="encrypted"):
        read_character(locked("secret"))


def test_it_survives_a_program_that_rewrites_the_properties(ada, tmp_path):
    def forget(pdf):
        del pdf.trailer.Info

    saved = changed(ada.fillable, tmp_path / "form.pdf", forget)
    assert read_character(saved) == read_character(ada.fillable)


def test_viewers_own_ways_of_saving_are_understood(keeper, tmp_path):
    def save_oddly(pdf):
        last = {str(field.T): widget for widget, field in widgets(pdf)}
        last["name"].V = pdf.make_stream("\ufeffZ\u0307aneta\0".encode("utf-16-be"))
        last["notes"].V = " one \rtwo\r\nthree"
        last["gear-cat-chosen"].AS = pikepdf.Name.Yes
        last["look-1"].AS = pikepdf.Name("/1")
        note = pikepdf.Dictionary(Subtype=pikepdf.Name.FreeText, Contents="In the margin")
        pdf.pages[0].Annots.append(note)

    assert read_character(changed(keeper.fillable, tmp_path / "form.pdf", save_oddly)) == {
        "character": "Żaneta",
        "playbook": "Keeper",
        "look": "Salty",
        "picks": ["cat"],
        "fields": {"notes": "one\ntwo\nthree", "comment-1": "In the margin"},
    }


def test_a_pick_saved_on_each_circle_of_its_group_is_read(keeper, tmp_path):
    def save_as_pypdf_does(pdf):
        circles = [widget for widget, field in widgets(pdf) if field.T == "look-1"]
        for circle in circles:
            circle.V = circle.AS = pikepdf.Name.Off
        circles[1].V = circles[1].AS = pikepdf.Name("/1")
        circles[1].Parent.V = "/1"

    saved = changed(keeper.fillable, tmp_path / "form.pdf", save_as_pypdf_does)
    assert read_character(saved)["look"] == "Salty"


def test_read_prints_yaml_or_writes_it_without_replacing_another_file(ada, kitbag, workdir):
    out = workdir / "squad" / "ada.yaml"
    assert kitbag("read", ada.fillable).out == ADA
    assert [kitbag("read", ada.fillable, "--out", out).status for _ in range(2)] == [0, 0]
    assert out.read_text("utf-8") == ADA
    out.write_text("mine")
    refused = kitbag("read", ada.fillable, "--out", out)
    assert (refused.status, out.read_text()) == (1, "mine")
    assert "--force" in refused.err
    assert kitbag("read", ada.fillable, "--out", out, "--force").status == 0
    assert out.read_text("utf-8") == ADA
    assert kitbag("read", ada.fillable, "--out", ada.fillable, "--force").status == 1


def test_a_form_saved_in_place_outlives_a_forced_build(kitbag, workdir):
    build = ("build", BEACON / "keeper.yaml", "--jobs", 1, "--force")
    assert kitbag(*build).status == 0
    form = workdir / "output/beacon/players/playbook-keeper-fillable.pdf"
    fill(form, {"name": "Bo"}, workdir / "saved.pdf").replace(form)
    rebuilt = kitbag(*build)
    assert rebuilt.status == 0
    assert form.name in rebuilt.err
    assert read_character(form)["character"] == "Bo"
