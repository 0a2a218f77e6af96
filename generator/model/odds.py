"""Exact odds, counted from a dice rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from generator.model.dice import Dice
from generator.model.rolls import Band, Roll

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
    """The throws in each band, with this bonus, pool size or score."""
    from icepool import d

    rule, bands = dice.rule, dice.odds_bands
    die = d(rule.faces)
    match rule.mechanic:
        case "highest":
            return _highest(die, row, bands)
        case "under":
            ways = _total(rule).items()
            found = [(_under(total, row, bands), count) for total, count in ways]
            return Odds(tuple(sum(n for held, n in found if held is band) for band in bands))
        case "count":
            return _banded(row @ die.map(lambda face: int(face in rule.hits)), bands)
        case "beat":
            capped = (_total(rule) + row).clip(None, dice.cap).items()
            each = [[ways * n for n in by_score(dice, score).counts] for score, ways in capped]
            return Odds(tuple(map(sum, zip(*each, strict=True))))
    return _banded(_total(rule) + row, bands)


def by_score(dice: Dice, score: int) -> Odds:
    """The throws of the dice to be beaten in each band. A tie is not beaten."""
    rule = dice.rule
    # Every score past the die's faces is the same.
    beaten = _beaten(rule.others, rule.other_faces, max(1, min(score, rule.other_faces + 1)))
    return _banded(beaten, dice.odds_bands)


def by_total(dice: Dice) -> dict[int, int]:
    """How many throws give each total, before any bonus."""
    return dict(_total(dice.rule).items())


@cache
def _total(rule: Roll) -> "Die[int]":
    from icepool import Die, d

    die = d(rule.faces)
    match rule.mechanic:
        case "fudge":
            return rule.count @ Die([-1, 0, 1])
        case "best":
            return die.highest(rule.count, rule.keep)
        case "worst":
            return die.lowest(rule.count, rule.keep)
        case "d66":
            return 10 * die + die
    return rule.count @ die


@cache
def _beaten(count: int, faces: int, score: int) -> "Die[int]":
    from icepool import d

    return count @ d(faces).map(lambda face: int(face < score))


def _highest(die: "Die[int]", size: int, bands: Sequence[Band]) -> Odds:
    """A critical is taken out of the highest face's band. A pool of none has no criticals."""
    counts = _banded(die.highest(size) if size else die.lowest(2), bands).counts
    if not any(band.special for band in bands):
        return Odds(counts)
    top = die.max_outcome()
    criticals = (size @ die.map(lambda face: int(face == top))).quantity(">=", 2)
    return Odds(
        tuple(
            criticals if band.special else count - criticals * band.holds(top)
            for band, count in zip(bands, counts, strict=True)
        )
    )


def _under(total: int, score: int, bands: Sequence[Band]) -> Band:
    """A throw that has a band of its own counts whatever the score."""
    side = "under" if total <= score else "over"
    own = [band for band in bands if band.holds(total)]
    return (own or [band for band in bands if band.special == side])[0]


def _banded(result: "Die[int]", bands: Sequence[Band]) -> Odds:
    return Odds(tuple(result.map(band.holds).quantity(True) for band in bands))


def _compare(ours: "Die[int]", theirs: "Die[int]") -> Odds:
    return Odds(tuple(map((ours - theirs).sign().quantity, (1, 0, -1))))
