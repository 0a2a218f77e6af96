"""The numbers that the test sheet gives put the backs right."""

from dataclasses import replace

import pytest

from generator.cli.config import settings_from
from tests.printing.conftest import deck
from tests.printing.paper import read, reverse

SLIP = (2.0, -3.0)
"""How far this printer moves every second page."""


def slipped(inks):
    x, y = SLIP
    return [
        replace(i, left=i.left + x, right=i.right + x, top=i.top + y, bottom=i.bottom + y)
        for i in inks
    ]


def reading(labels, axis, line):
    """The value at which a line crosses a scale, from where the scale's numbers are."""
    places = {int(word.text.replace("−", "-")): word.middle[axis] for word in labels}
    return -8 + 16 * (line - places[-8]) / (places[8] - places[-8])


@pytest.mark.parametrize(("cards", "edge"), [("duplex", "long"), ("duplex-short", "short")])
@pytest.mark.parametrize(("size", "options"), [("poker", []), ("88x63mm", ["--landscape"])])
def test_the_reading_corrects_the_printer(kitbag, workdir, printed, cards, edge, size, options):
    assert kitbag("calibrate", "--cards", cards, "--back-offset", "4,4", *options).status == 0
    front, back = read((workdir / "output/calibration.pdf").read_bytes())
    numbers = reverse(back, edge, slipped(back.find(r"[−+](4|8)")))
    assert {word.angle for word in numbers} == {0}
    (cross,) = (line.middle for line in front.frames if line.size == pytest.approx((120, 0)))
    level = [word for word in numbers if word.bottom < cross[1] - 18]
    upright = [word for word in numbers if word not in level]
    offset = reading(level, 0, cross[0]), reading(upright, 1, cross[1])
    assert offset == pytest.approx((-SLIP[0], -SLIP[1]), abs=0.3)

    typed = tuple(round(2 * number) / 2 for number in offset)
    front, back = read(printed(deck(size, 1), cards=cards, back_offset=typed).pdf)
    card = front.card_at(*front.find("F0"))
    frames = [shape for shape in reverse(back, edge, slipped(back.frames)) if card.holds(shape, 3)]
    widest = max(frames, key=lambda shape: shape.size[0])
    assert widest.middle == pytest.approx(card.middle, abs=0.05)


def test_the_ruler_is_true(kitbag, workdir):
    kitbag("calibrate", "--paper", "a4")
    front, _ = read((workdir / "output/calibration.pdf").read_bytes())
    (start,), (end,) = front.find("10"), front.find("140")
    assert end.middle[0] - start.middle[0] == pytest.approx(130, abs=0.1)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "back-offset: -1, 0.5\n"),
        ("# Mine\npaper: a4", "# Mine\npaper: a4\nback-offset: -1, 0.5"),
        ("Back_Offset: 3, 3  # old\r\npng: no\r\n", "Back_Offset: -1, 0.5  # old\r\npng: no\r\n"),
        ("back-offset:\n  - 3\n  - 3\npng: no\n", "back-offset: -1, 0.5\npng: no\n"),
        ("back-offset:\npng: no\n", "back-offset: -1, 0.5\npng: no\n"),
        ("{paper: a4}\n", '{paper: a4, back-offset: "-1, 0.5"}\n'),
    ],
)
def test_saving_changes_nothing_else(kitbag, workdir, before, after):
    file = workdir / "kitbag.yaml"
    if before:
        file.write_bytes(before.encode())
    assert kitbag("calibrate", "--save", "-1,0.5").status == 0
    assert file.read_bytes() == after.encode()
    assert settings_from({}).options.back_offset == (-1, 0.5)


def test_nonsense_is_not_saved(kitbag, workdir):
    assert kitbag("calibrate", "--save", "left a bit").status == 2
    assert not list(workdir.iterdir())


def test_a_build_leaves_the_sheet(kitbag, workdir, tiny_game):
    kitbag("calibrate")
    assert kitbag("build", tiny_game, "--jobs", "1").status == 0
    assert (workdir / "output/calibration.pdf").exists()
