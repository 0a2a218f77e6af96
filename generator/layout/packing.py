"""Packs rectangles onto few sheets, so that straight cuts from edge to edge part them all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.layout.sheets import Size

ROUNDING_MM = 0.01


class Spot(NamedTuple):
    sheet: int
    x: float
    y: float


class _Free(NamedTuple):
    spot: Spot
    width: float
    height: float


_ORDERS: tuple[Callable[[Size], tuple[float, ...]], ...] = (
    lambda size: (),
    lambda size: (-size[1], -size[0]),
    lambda size: (-size[0], -size[1]),
    lambda size: (-size[0] * size[1],),
)
"""As given, and the tallest, widest or largest first."""


def pack(sizes: Sequence[Size], room: Size, gap: Size) -> list[Spot]:
    """Where each goes. They keep their order, unless another takes fewer sheets."""
    padded = [(width + gap[0], height + gap[1]) for width, height in sizes]
    sheet = (room[0] + gap[0], room[1] + gap[1])
    ways = (_packed(padded, sheet, order, rows) for order in _ORDERS for rows in (True, False))
    return min(ways, key=lambda spots: max((spot.sheet for spot in spots), default=0))


def _packed(
    sizes: Sequence[Size], room: Size, order: Callable[[Size], tuple[float, ...]], in_rows: bool
) -> list[Spot]:
    free: list[_Free] = []
    spots: dict[int, Spot] = {}
    sheets = 0
    for index in sorted(range(len(sizes)), key=lambda n: order(sizes[n])):
        width, height = sizes[index]
        fitting = [f for f in free if min(f.width - width, f.height - height) > -ROUNDING_MM]
        if fitting:
            free.remove(taken := min(fitting, key=lambda f: (f.spot.sheet, f.spot.y, f.spot.x)))
        else:
            taken, sheets = _Free(Spot(sheets, 0, 0), *room), sheets + 1
        sheet, x, y = spots[index] = taken.spot
        # The first cut runs under it in rows, and else beside it.
        beside = (taken.width - width, height if in_rows else taken.height)
        under = (taken.width if in_rows else width, taken.height - height)
        free += _Free(Spot(sheet, x + width, y), *beside), _Free(Spot(sheet, x, y + height), *under)
    return [spots[index] for index in range(len(sizes))]
