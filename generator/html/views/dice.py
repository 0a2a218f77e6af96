"""Odds, arranged for printing."""

from dataclasses import dataclass
from math import inf

from generator.model import odds
from generator.model.dice import Dice


@dataclass(frozen=True)
class OddsRow:
    value: int
    """A bonus, or the size of a pool."""
    bars: tuple[odds.Odds, ...]
    with_helper: bool = False


def odds_rows(dice: Dice) -> list[OddsRow]:
    if dice.rule.mechanic != "opposed":
        return [OddsRow(row, (odds.by_band(dice, row),)) for row in dice.rows]

    def bars(bonus: int, helper: int | None = None) -> tuple[odds.Odds, ...]:
        return tuple(odds.opposed(dice, bonus, other, helper) for other in dice.opposing_bonuses)

    rows = [OddsRow(bonus, bars(bonus)) for bonus in dice.rows]
    return [*rows, OddsRow(0, bars(0, helper=0), with_helper=True)] if dice.helper else rows


def band_shades(dice: Dice) -> list[str]:
    """Each band's CSS class: darkest for the highest, and never the same as its neighbour's."""
    lows = [-inf if band.low is None else band.low for band in dice.bands]
    ranks = [sorted(lows, reverse=True).index(low) for low in lows]
    last = len(ranks) - 1
    return [
        "best"
        if rank == 0
        else "worst"
        if rank == last
        else ("fair", "middling")[(last - rank) % 2]
        for rank in ranks
    ]


def shade_of(dice: Dice, result: int) -> str:
    """The look-up table's class for a sum."""
    shades = zip(dice.bands, band_shades(dice), strict=True)
    shade = next((shade for band, shade in shades if band.holds(result)), "")
    return {"best": "good", "worst": "bad", "middling": "even"}.get(shade, "")
