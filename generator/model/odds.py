"""Exact odds, counted from a dice rule."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.model.dice import Dice

# It is slow to import, and many kits print no odds.
if TYPE_CHECKING:
    from icepool import Die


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
    from icepool import d, highest

    def roll(added: int) -> "Die[int]":
        die = d(dice.rule.faces) + added
        return die.clip(1, dice.rule.faces) if dice.clamp else die

    return _compare(
        roll(bonus) if helper is None else highest(roll(bonus), roll(helper)), roll(opposing)
    )


def size_against_size(ours: str, theirs: str) -> Odds:
    """Wins, draws and losses of one die, such as d8, against another."""
    from icepool import d

    return _compare(d(int(ours[1:])), d(int(theirs[1:])))


def by_band(dice: Dice, row: int) -> Odds:
    """The throws in each band, for a sum with this bonus or a pool of this size."""
    from icepool import d

    die = d(dice.rule.faces)
    if dice.rule.mechanic == "highest":
        result = die.highest(row) if row else die.lowest(2)
    else:
        result = dice.rule.count @ die + row
    return Odds(tuple(result.map(band.holds).quantity(True) for band in dice.bands))


def _compare(ours: "Die[int]", theirs: "Die[int]") -> Odds:
    return Odds(tuple(map((ours - theirs).sign().quantity, (1, 0, -1))))
