"""A game's dice rule, as it is written. `odds` works out what follows from it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from generator.entries import Entry, KeepBlanks, Many, Small, Written
from generator.names import fold
from generator.problems import InvalidValueError

Mechanic = Literal["sum", "opposed", "highest", "sizes"]
MOST_DICE = 20
MOST_FACES = 100
MOST_LOOKUP_FACES = 10
LARGEST_UNLISTED_BONUS = 20

_ROLLS: dict[Mechanic, re.Pattern[str]] = {
    "sum": re.compile(r"(?P<count>\d{0,3})d(?P<faces>\d{1,3})(?: ?\+ ?stat)?"),
    "opposed": re.compile(r"1?d(?P<faces>\d{1,3}) (?:vs\.?|against) 1?d(?P=faces)"),
    "highest": re.compile(r"highest (?:of )?d(?P<faces>\d{1,3})"),
    "sizes": re.compile(r"die (?:vs\.?|against) die"),
}
_BAND = re.compile(r"(-?\d{1,4})(?: ?(?:(\+|or more)|(-|or less)|(?:-|to|\.\.) ?(-?\d{1,4})))?")


@dataclass(frozen=True)
class Roll:
    mechanic: Mechanic
    count: int
    faces: int


@dataclass(frozen=True)
class Band:
    """The results that share an outcome. None is an open end."""

    low: int | None
    high: int | None
    label: str
    text: str

    def holds(self, result: int) -> bool:
        above = self.low is None or result >= self.low
        return above and (self.high is None or result <= self.high)


def parse_roll(text: str) -> Roll:
    for mechanic, pattern in _ROLLS.items():
        if match := pattern.fullmatch(fold(text)):
            parts = match.groupdict()
            roll = Roll(mechanic, int(parts.get("count") or 1), int(parts.get("faces") or 6))
            if not (1 <= roll.count <= MOST_DICE and 2 <= roll.faces <= MOST_FACES):
                raise InvalidValueError(f"Use 1 to {MOST_DICE} dice of 2 to {MOST_FACES} faces.")
            return roll
    raise InvalidValueError("Write it like 2d6, d6 vs d6, highest d6, or die vs die.")


def parse_band(label: str, text: str) -> Band:
    match = _BAND.fullmatch(re.sub("[−–—]", "-", fold(label)))
    if not match:
        message, hint = f"'{label}' is not a band of results", "Write it like 7, 7-9, 10+ or 6-."
        raise InvalidValueError(hint, message=message, field="outcomes", name=label)
    first, upward, downward, last = match.groups()
    low, high = sorted((int(first), int(last or first)))
    return Band(None if downward else low, None if upward else high, label, text)


class Dice(Entry):
    """How the game's dice are rolled and read."""

    called = "a game's `dice`"
    shorthand = "roll"

    roll: str
    """`2d6` adds dice and a bonus. `d6 vs d6` compares two dice. `highest d6` keeps the best of
    a pool. `die vs die` compares dice of different `sizes`."""
    text: str = ""
    """How to roll, in words."""
    outcomes: Annotated[dict[str, str], KeepBlanks] = Field(default_factory=dict)
    """What each band of results means: `10+`, `7-9`, `6-`. For compared dice, each margin from
    0, a draw. The bands must cover every result once."""
    bonuses: Many[Small] = Field(default=(), max_length=20)
    """The bonuses, or for `highest` the pool sizes, to print odds for. A pool of 0 keeps the
    lower of two dice."""
    opposing_bonuses: Many[Small] = Field(default=(0,), min_length=1, max_length=4)
    """For `d6 vs d6`: the opposing die's bonuses to print odds for."""
    clamp: bool = True
    """For `d6 vs d6`: a bonus cannot take a die past its lowest or highest face."""
    helper: bool = False
    """For `d6 vs d6`: also print the odds when a helper rolls a second die."""
    sizes: Many[str] = Field(default=("d4", "d6", "d8", "d10", "d12"), min_length=1, max_length=8)
    """For `die vs die`: the dice in use."""

    @field_validator("roll")
    @classmethod
    def _known_roll(cls, roll: str) -> str:
        parse_roll(roll)
        return roll

    @field_validator("sizes")
    @classmethod
    def _known_sizes(cls, sizes: tuple[str, ...]) -> tuple[str, ...]:
        faces = [fold(size).removeprefix("d") for size in sizes]
        if not all(n.isdecimal() and 2 <= int(n) <= MOST_FACES for n in faces):
            raise InvalidValueError(f"Write each size like d8, from d2 to d{MOST_FACES}.")
        return tuple(f"d{int(n)}" for n in faces)

    @model_validator(mode="after")
    def _bands_cover_each_result_once(self) -> Self:
        if self.rule.mechanic == "highest" and not all(0 <= n <= MOST_DICE for n in self.rows):
            message, hint = (
                f"a pool holds 0 to {MOST_DICE} dice",
                "Change the numbers in `bonuses`.",
            )
            raise InvalidValueError(hint, message=message, field="bonuses")
        bands = self.bands
        for band in bands:
            self._check_reachable(band)
        for result in self._results() if bands else ():
            holders = [band.label for band in bands if band.holds(result)]
            if not holders:
                message = f"the outcomes leave a gap: no band holds a result of {result}"
                hint = "Widen a band, or add one, so that every result has an outcome."
                raise InvalidValueError(hint, message=message, field="outcomes")
            if len(holders) > 1:
                message = f"the outcomes overlap: {' and '.join(holders)} both hold {result}"
                hint = "Narrow one of them, so that every result has only one outcome."
                raise InvalidValueError(hint, message=message, field="outcomes", name=holders[-1])
        return self

    def _check_reachable(self, band: Band) -> None:
        """Refuses a band that no throw gives, even with a bonus that `bonuses` does not list."""
        results, is_pool = self._results(), self.rule.mechanic == "highest"
        is_open = band.low is None or band.high is None
        if is_pool:
            bonus = self.rule.faces if is_open else 0
        elif is_open:
            return
        else:
            bonus = max(LARGEST_UNLISTED_BONUS, results[-1])
        too_high = band.low is not None and band.low > results[-1] + bonus
        too_low = band.high is not None and band.high < min(results[0], 0) - bonus
        if too_high or too_low:
            message = f"no throw of {self.roll} gives {band.label}"
            hint = (
                f"Results run from {results[0]} to {results[-1]}. Remove this band, "
                "and describe a special throw in the dice's `text`."
            )
            raise InvalidValueError(hint, message=message, field="outcomes", name=band.label)

    @classmethod
    def outdated_fields(cls, old: Written, new: Written) -> Iterable[str]:
        has_new_band = new.get("outcomes", set()) - old.get("outcomes", set())
        return ["outcomes"] if has_new_band else []

    @property
    def rule(self) -> Roll:
        return parse_roll(self.roll)

    @property
    def bands(self) -> tuple[Band, ...]:
        return tuple(parse_band(label, text) for label, text in self.outcomes.items())

    @property
    def rows(self) -> tuple[int, ...]:
        """The bonuses or pool sizes that odds are printed for."""
        usual = (1, 2, 3, 4, 5) if self.rule.mechanic == "highest" else (-2, -1, 0, 1, 2, 3)
        return self.bonuses or usual

    @property
    def has_lookup(self) -> bool:
        """Whether every throw fits a table of one die against another."""
        rule = self.rule
        two_dice = rule.mechanic == "opposed" or (rule.mechanic == "sum" and rule.count == 2)
        return two_dice and rule.faces <= MOST_LOOKUP_FACES

    def _results(self) -> range:
        rule = self.rule
        match rule.mechanic:
            case "sum":
                low, high = min(0, *self.rows), max(0, *self.rows)
                return range(rule.count + low, rule.count * rule.faces + high + 1)
            case "highest":
                return range(1, rule.faces + 1)
            case "opposed":
                apart = max(abs(a - b) for a in self.rows for b in self.opposing_bonuses)
                return range(rule.faces + (0 if self.clamp else apart))
            case "sizes":
                return range(max(int(size[1:]) for size in self.sizes))
