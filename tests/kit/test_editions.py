"""A4, ink-saver and large print, on the densest papers of each kind."""

import re

import pytest
from PIL import Image, ImageChops

from tests.pdfs import ink_of, letters_of, lower_text_of, pictures_of
from tests.printing.paper import read

DENSEST = (
    "playbook-veteran",
    "roll-results",
    "screen-players-side-landscape",
    "briefings-biological",
)
ACRONYMS = {"GM", "MG", "LL", "VF", "RQF", "NW", "GS"}


def words_of(document):
    """A page that continues repeats a few words, so these are compared as a set."""
    return set(re.findall(r"[a-z]{4,}", lower_text_of(document.pdf).replace("‐ ", "")))


def test_a4_is_laid_out_and_not_scaled(build):
    papers = build("harriers", "playbook-veteran", "roll-results", paper="a4")
    for document in papers.values():
        pages = list(letters_of(document.pdf))
        assert [size for size, _ in pages] == [(595, 842)] * 2
        foot = max(letter["bottom"] for letter in pages[0][1])
        assert 842 - foot == pytest.approx(28, abs=3)
    _, letters = next(letters_of(papers["playbook-veteran"].pdf))
    assert max(letter["size"] for letter in letters) == pytest.approx(36, abs=0.05)


def test_the_ink_saver_is_grey_and_light(build):
    for document in build("harriers", *DENSEST, ink_saver=True).values():
        for picture in pictures_of(document.pdf, 100):
            red, green, blue = picture.split()
            assert ImageChops.difference(red, blue).getbbox() is None
            assert ImageChops.difference(red, green).getbbox() is None
            assert ink_of(picture) <= 8, document.title


def test_the_ink_saver_pales_a_users_pictures(build, tmp_path):
    Image.new("RGB", (1500, 1200), "#400000").save(tmp_path / "night.png")
    (tmp_path / "flag.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="10" height="10"/>'
        '<rect x="10" width="10" height="10" style="fill:red"/></svg>'
    )
    sheet = tmp_path / "sheet.yaml"
    sheet.write_text("sheet: Dark\nblocks: [{picture: night.png}, {picture: flag.svg}]\n")
    (picture,) = pictures_of(build(sheet, ink_saver=True)["dark"].pdf, 50)
    assert ImageChops.difference(*picture.split()[:2]).getbbox() is None
    assert 1 < ink_of(picture) <= 8


def test_large_print_is_large_upright_and_whole(build, stock):
    usual = {name: words_of(paper) for name, paper in stock("harriers", *DENSEST).items()}
    for name, document in build("harriers", *DENSEST, large_print=True).items():
        letters = [letter for _, page in letters_of(document.pdf) for letter in page]
        assert min(letter["size"] for letter in letters) >= 15.95, name
        assert not any("Italic" in letter["fontname"] for letter in letters)
        capitals = re.findall(r"[A-Z]{5,}", "".join(letter["text"] for letter in letters))
        assert [run for run in capitals if not any(each in run for each in ACRONYMS)] == []
        assert usual[name] - words_of(document) == set(), name


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_outer_panels_columns_reach_the_foot(build, stock, paper):
    names = ("screen-players-side-landscape", "screen-players-side-portrait")
    papers = build("harriers", *names, paper=paper) if paper == "a4" else stock("harriers", *names)
    for name in names:
        pages = read(papers[name].pdf.read_bytes())
        assert len(pages) == 4
        for page in pages[2:]:
            foot = page.find("unofficial")[0].top
            for is_right in (False, True) if "landscape" in name else (False,):
                words = (x for x in page.words if (x.left > page.width / 2) == is_right)
                assert foot - max(x.bottom for x in words if x.bottom < foot - 1) < 14, name


@pytest.mark.parametrize(("large_print", "least"), [(False, 7), (True, 16)])
def test_both_maps_of_dietfurt_can_be_read(build, large_print, least):
    papers = build("harriers", "map-of-dietfurt", large_print=large_print)
    for name in ("map-of-dietfurt", "map-of-dietfurt-gm"):
        sizes = [letter["size"] for _, page in letters_of(papers[name].pdf) for letter in page]
        assert min(sizes) >= least - 0.01, name
