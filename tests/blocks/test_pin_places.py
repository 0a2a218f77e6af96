import pytest

from generator.sources import load
from tests.promises.slips import PICTURE


@pytest.mark.parametrize(
    ("pin", "spot"),
    [
        ("{at: [30, 40]}", (30, 40)),
        ("{at: '30, 40'}", (30, 40)),
        ("{at: 30, 40, name: Gate}", (30, 40)),
        ("{at: 30%, 40%}", (30, 40)),
        ("at: 30,40", (30, 40)),
        ("at: 30 % 40 %", (30, 40)),
        ("at: (30, 40)", (30, 40)),
        ("at: 30x40", (30, 40)),
        ("at: 30,5; 40,25", (30.5, 40.25)),
        ("at: [0.5%, 1%]", (0.5, 1)),
        ("at: [0, 100]", (0, 100)),
        ("[30, 40]", (30, 40)),
    ],
)
def test_a_place_is_read_as_it_is_typed(tmp_path, pin, spot):
    (tmp_path / "map.svg").write_text(PICTURE)
    (file := tmp_path / "s.yaml").write_text(
        f"sheet: S\npicture:\n  file: map.svg\n  pins:\n  - {pin}"
    )
    loaded = load([file])
    assert loaded.problems == ()
    assert [each.spot for each in loaded.kits[0].game.sheets[0].picture.pins] == [spot]
