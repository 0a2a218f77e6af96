"""How large print fills its pages, and letters a drawing."""

import pytest

from tests.pdfs import text_of
from tests.printing.paper import read


def test_a_last_page_has_more_than_a_few_lines(printed):
    count = 13
    blocks = ", ".join(f"{{title: T{n}, text: Words.}}" for n in range(count))
    pages = read(printed(f"sheet: Rules\nblocks: [{blocks}]\n", large_print=True).pdf)
    titles = [[word.text for word in page.find(r"T\d+")] for page in pages]
    assert [name for page in titles for name in page] == [f"T{n}" for n in range(count)]
    assert len(titles) == 2 and len(titles[0]) >= len(titles[1]) >= 4


def drawn(printed, folder, body, **options):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100">{body}</svg>'
    (folder / "map.svg").write_text(svg)
    return printed("sheet: Map\nblocks: [{picture: map.svg}]\n", **options).pdf


def test_lettering_grows_unless_the_labels_would_run_together(printed, tmp_path):
    def height(count):
        labels = (
            f'<text x="{n % 10 * 30}" y="{10 + n // 10 * 9}" font-size="4">Harbour</text>'
            for n in range(count)
        )
        (page,) = read(drawn(printed, tmp_path, "".join(labels), large_print=True))
        return page.find("Harbour")[0].size[1]

    assert height(1) == pytest.approx(4.15, abs=0.1)
    assert height(100) == pytest.approx(1.8, abs=0.1)


def test_a_drawing_may_bring_its_own_large_lettering(printed, tmp_path):
    body = (
        '<text x="9" y="20" font-size="4">Harbour</text>'
        '<g id="large-print" display="none"><text x="9" y="50" font-size="10">Port</text></g>'
    )
    usual, large = (text_of(drawn(printed, tmp_path, body, large_print=x)) for x in (False, True))
    assert ("Harbour" in usual, "Port" in usual) == (True, False)
    assert ("Harbour" in large, "Port" in large) == (False, True)
