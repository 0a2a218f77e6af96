from io import BytesIO

import pdfplumber
import pikepdf
import pytest
from fontTools.ttLib import TTFont

from generator import build
from generator.html.styles import fonts_named_in
from generator.resources import FONT_FAMILIES, font_files

SHEET = "sheet: Sign\nblocks:\n  - text: Harbour\n  - text: '**Harbour**'"


@pytest.mark.parametrize("family", sorted(set(FONT_FAMILIES) - {"Black Ops One", "Cinzel"}))
def test_a_bundled_family_has_polish_and_cyrillic_and_starts_with_its_regular_face(family):
    regular = font_files(family)[0]
    assert not (regular.bold or regular.italic)
    assert set(map(ord, "ŻółćĘŚЖыёЯ")) <= TTFont(regular.path).getBestCmap().keys()


def test_only_the_families_that_a_stylesheet_names_are_loaded():
    css = 'p { font-family: "Fira Sans Condensed", Oswald } .caveat { color: red }'
    assert {file.family for file in fonts_named_in(css)} == {"Fira Sans Condensed", "Oswald"}


def test_a_variable_font_is_spaced_for_its_weight_and_keeps_its_own_date(tmp_path):
    (tmp_path / "in/templates/css").mkdir(parents=True)
    (tmp_path / "in/templates/css/custom.css").write_text("main p { font-family: Oswald }")
    (tmp_path / "in/sign.yaml").write_text(SHEET)
    build([tmp_path / "in"], out=tmp_path / "out", jobs=1)
    file = tmp_path / "out/general/players/sign.pdf"
    with pdfplumber.open(file) as pdf:
        plain, bold = (w for w in pdf.pages[0].extract_words() if w["text"] == "Harbour")
    assert bold["width"] > plain["width"] * 1.05
    with pikepdf.open(file) as pdf:
        fonts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        streams = [each.FontFile2 for each in fonts if "Oswald" in str(each.get("/FontName"))]
        dates = {TTFont(BytesIO(each.read_bytes()))["head"].modified for each in streams}
    assert dates == {TTFont(font_files("Oswald")[0].path)["head"].modified}
