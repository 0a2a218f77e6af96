"""Odds, arranged for printing."""

from dataclasses import dataclass
from math import inf

from generator.model import odds
from generator.model.dice import Dice
from generator.model.rolls import Band


@dataclass(frozen=True)
class OddsRow:
    value: int
    """A bonus, the size of a pool, or a score."""
    bars: tuple[odds.Odds, ...]
    with_helper: bool = False


def odds_rows(dice: Dice) -> list[OddsRow]:
    if dice.rule.mechanic != "opposed":
        return [OddsRow(row, (odds.by_band(dice, row),)) for row in dice.rows]

    def bars(bonus: int, helper: int | None = None) -> tuple[odds.Odds, ...]:
        return tuple(odds.opposed(dice, bonus, other, helper) for other in dice.opposing_bonuses)

    rows = [OddsRow(bonus, bars(bonus)) for bonus in dice.rows]
    return [*rows, OddsRow(0, bars(0, helper=0), with_helper=True)] if dice.helper else rows


def score_rows(dice: Dice) -> list[OddsRow]:
    return [OddsRow(score, (odds.by_score(dice, score),)) for score in dice.scores]


def under_rows(dice: Dice) -> list[tuple[int, float]]:
    """Each score with its chance of success, in percent."""
    worth = [_worth(dice, band) for band in dice.odds_bands]
    over = next(_worth(dice, band) for band in dice.odds_bands if band.special == "over")

    def chance(score: int) -> float:
        found = odds.by_band(dice, score)
        good = (count for count, each in zip(found.counts, worth, strict=True) if each > over)
        return 100 * sum(good) / found.total

    return [(score, chance(score)) for score in dice.rule.totals]


@dataclass(frozen=True)
class TotalRow:
    total: int
    ways: int
    width: float
    """Of its bar, in percent of the longest."""
    at_least: float
    """In percent."""
    at_most: float


def total_rows(dice: Dice) -> list[TotalRow]:
    """Lowest first."""
    ways = odds.by_total(dice)
    rows, below, throws, most = [], 0, sum(ways.values()), max(ways.values())
    for total, count in ways.items():
        at_least, at_most = 100 * (throws - below) / throws, 100 * (below + count) / throws
        rows.append(TotalRow(total, count, 100 * count / most, at_least, at_most))
        below += count
    return rows


def band_shades(dice: Dice) -> list[str]:
    """Each band's CSS class: darkest for the best, and never the same as its neighbour's."""
    worth = [_worth(dice, band) for band in dice.odds_bands]
    ranks = [sorted(worth, reverse=True).index(each) for each in worth]
    last = len(ranks) - 1
    return [
        "best"
        if rank == 0
        else "worst"
        if rank == last
        else ("fair", "middling")[(last - rank) % 2]
        for rank in ranks
    ]


def _worth(dice: Dice, band: Band) -> float:
    low = inf if band.special else -inf if band.low is None else band.low
    if dice.rule.mechanic != "under":
        return -low if dice.best == "low" else low
    # The throws that count whatever the score lie beyond these two, at either end.
    totals = dice.rule.totals
    middle = (totals[0] + totals[-1]) / 2
    return -{"under": middle - 0.2, "over": middle + 0.2}.get(band.special, low)


def band_shade_of(dice: Dice, result: int) -> str:
    shades = zip(dice.odds_bands, band_shades(dice), strict=True)
    return next((shade for band, shade in shades if band.holds(result)), "")


def shade_of(dice: Dice, result: int) -> str:
    """The look-up table's class for a sum."""
    shade = band_shade_of(dice, result)
    return {"best": "good", "worst": "bad", "middling": "even"}.get(shade, shade)
