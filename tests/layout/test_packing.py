from itertools import combinations
from random import Random

import pytest

from generator.layout.outlines import is_path
from generator.layout.packing import pack

ROOM, GAP = (190, 250), (4, 4)


@pytest.mark.parametrize("seed", range(20))
def test_everything_lies_on_a_sheet_with_room_to_cut_around_it(seed):
    random = Random(seed)
    sizes = [(random.randint(30, 190), random.randint(15, 250)) for _ in range(15)]
    placed = list(zip(pack(sizes, ROOM, GAP), sizes, strict=True))
    for spot, (width, height) in placed:
        assert 0 <= spot.x <= ROOM[0] - width and 0 <= spot.y <= ROOM[1] - height
    for (a, a_size), (b, b_size) in combinations(placed, 2):
        across = max(a.x - b.x - b_size[0], b.x - a.x - a_size[0])
        down = max(a.y - b.y - b_size[1], b.y - a.y - a_size[1])
        assert a.sheet != b.sheet or across >= GAP[0] or down >= GAP[1]


def test_things_keep_their_order_unless_another_saves_a_sheet():
    assert pack([(93, 50)] * 3, ROOM, GAP) == [(0, 0, 0), (0, 97, 0), (0, 0, 54)]
    spots = pack([(190, 90), (190, 90), (190, 150), (190, 150)], ROOM, GAP)
    assert sorted(spot.sheet for spot in spots) == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("path", "is_sound"),
    [("M 0 0 ~ w-1 h/2+3 Z", True), ("0 0", False), ("M 0 w/0", False), ("M 0 0 ~ 4", False)],
)
def test_the_path_of_a_props_edge_is_checked(path, is_sound):
    assert is_path(path) == is_sound
