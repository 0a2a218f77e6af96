"""A few pages against small reference pictures. `make references` redraws them."""

import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.pdfs import pictures_of

REFERENCES = Path(__file__).with_name("pictures")
SHRINK = 4
"""Drawing large and shrinking evens out the differences between rasterisers."""
NOTICEABLE = 40
MOST_CHANGED = 0.002


@pytest.mark.parametrize(
    ("game", "paper", "page"),
    [
        ("harriers", "playbook-veteran", 1),
        ("harriers", "roll-results", 1),
        ("harriers", "missions-biological", 2),
        ("carry", "playbook-grunt", 1),
    ],
)
def test_a_page_looks_as_it_did(stock, tmp_path, game, paper, page):
    large = pictures_of(stock(game, paper)[paper].pdf, 40 * SHRINK)[page - 1]
    drawn = large.convert("L").reduce(SHRINK)
    reference = REFERENCES / f"{game}-{paper}.png"
    if os.environ.get("UPDATE_PICTURES"):
        drawn.save(reference, optimize=True)
    drawn.save(tmp_path / "drawn.png")
    with Image.open(reference) as expected:
        assert expected.size == drawn.size
        changed = sum(ImageChops.difference(drawn, expected).histogram()[NOTICEABLE:])
    assert changed <= MOST_CHANGED * drawn.width * drawn.height, f"see {tmp_path / 'drawn.png'}"
