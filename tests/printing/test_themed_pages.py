"""Every theme's pages and cards, printed."""

import shutil

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

import generator
from generator.resources import bundled_themes
from tests.places import DOCS

PIXELS_A_MM = 4
DRAWN = [theme for theme in bundled_themes() if theme != "plain"]


def pages_of(theme, folder, only, **options):
    game = shutil.copytree(DOCS / "sampler", folder / "sampler")
    (game / "look.yaml").write_text(f"theme: {theme}")
    # Strictly, so that a rule which the typesetter cannot read is a failure.
    built = generator.build(game, out=folder / "out", only=only, jobs=1, strict=True, **options)
    scale = PIXELS_A_MM * 25.4 / 72
    return [
        page.render(scale=scale).to_pil().convert("RGB")
        for each in built.documents
        for page in pypdfium2.PdfDocument(each.pdf)
    ]


@pytest.mark.parametrize("theme", DRAWN)
def test_a_playbook_keeps_to_one_side_and_off_the_papers_edge(theme, tmp_path):
    page, _fronts, _backs = pages_of(theme, tmp_path, ["playbook-the-stranger", "deck"])
    left, top, right, bottom = ImageOps.invert(page).getbbox()
    margins = left, top, page.width - right, page.height - bottom
    assert min(margins) >= int(6.35 * PIXELS_A_MM)


@pytest.mark.parametrize("theme", DRAWN)
def test_the_ink_saver_edition_has_no_colour_and_little_ink(theme, tmp_path):
    (page,) = pages_of(theme, tmp_path, ["playbook-the-stranger"], ink_saver=True)
    red, _, blue = page.split()
    assert ImageChops.difference(red, blue).getextrema()[1] < 16
    dark = sum(page.convert("L").histogram()[:128])
    assert dark / (page.width * page.height) < 0.06
