"""Exact odds, counted from a dice rule."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from generator.model.dice import Dice


@dataclass(frozen=True)
class Odds:
    """How many of the equally likely throws end each way."""

    counts: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def percents(self) -> tuple[float, ...]:
        return tuple(100 * count / self.total for count in self.counts)


def opposed(dice: Dice, bonus: int, opposing: int = 0, helper: int | None = None) -> Odds:
    """Wins, draws and losses. A helper rolls with their own bonus, and the better die is kept."""
    faces = dice.rule.faces

    def results(added: int) -> list[int]:
        plain = [face + added for face in range(1, faces + 1)]
        return [min(max(n, 1), faces) for n in plain] if dice.clamp else plain

    ours = results(bonus)
    if helper is not None:
        ours = [max(pair) for pair in product(ours, results(helper))]
    return _compare(ours, results(opposing))


def size_against_size(ours: str, theirs: str) -> Odds:
    """Wins, draws and losses of one die, such as d8, against another."""
    first, second = (list(range(1, int(size[1:]) + 1)) for size in (ours, theirs))
    return _compare(first, second)


def by_band(dice: Dice, row: int) -> Odds:
    """The throws in each band, for a sum with this bonus or a pool of this size."""
    rule = dice.rule
    if rule.mechanic == "highest":
        throws = _kept(row, rule.faces)
    else:
        throws = _sums(rule.count, rule.faces, row)
    return Odds(
        tuple(sum(n for result, n in throws.items() if band.holds(result)) for band in dice.bands)
    )


def _compare(ours: list[int], theirs: list[int]) -> Odds:
    signs: Counter[int] = Counter()
    for (a, ways), b in product(Counter(ours).items(), theirs):
        signs[(a > b) - (a < b)] += ways
    return Odds((signs[1], signs[0], signs[-1]))


def _sums(count: int, faces: int, bonus: int) -> dict[int, int]:
    throws = Counter({bonus: 1})
    for _ in range(count):
        before, throws = throws, Counter()
        for (total, ways), face in product(before.items(), range(1, faces + 1)):
            throws[total + face] += ways
    return throws


def _kept(pool: int, faces: int) -> dict[int, int]:
    if pool == 0:
        return {faces + 1 - face: ways for face, ways in _kept(2, faces).items()}
    return {face: face**pool - (face - 1) ** pool for face in range(1, faces + 1)}
