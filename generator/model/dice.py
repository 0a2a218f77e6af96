"""A game's dice rule, as it is written. `odds` works out what follows from it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from generator.entries import MOST_BOXES, Entry, KeepBlanks, Many, Small, Written
from generator.model.rolls import (
    MOST_DICE,
    MOST_FACES,
    Band,
    Roll,
    parse_band,
    parse_roll,
    plain_dice,
)
from generator.problems import InvalidValueError

MOST_COUNTED_DICE = 50
MOST_LOOKUP_FACES = 10
MOST_LOOKUP_TOTALS = 21
LARGEST_UNLISTED_BONUS = 20


class Dice(Entry):
    """How the game's dice are rolled and read."""

    called = "a game's `dice`"
    shorthand = "roll"

    roll: str
    """Such as `2d6`, `d6 vs d6`, `highest d6`, `die vs die`, `d6 vs 2d10`, `4dF`, `best 2 of 3d6`,
    `worst 2 of 3d6`, `count 5+ on d6`, `under d20` or `d66`. See [Dice](games.md#dice)."""
    text: str = ""
    """How to roll, in words."""
    outcomes: Annotated[dict[str, str], KeepBlanks] = Field(default_factory=dict)
    """What each band of results means: `10+`, `7-9`, `6-`. For compared dice, each margin from
    0, a draw. The bands must cover every result once."""
    bonuses: Many[Small] = Field(default=(), max_length=20)
    """The bonuses to print odds for: for `highest` and `count` the pool sizes, and for `under`
    the scores. For `highest`, a pool of 0 keeps the lower of two dice."""
    best: Literal["high", "low"] = "high"
    """Which results are the good ones, and so are shaded darkest. `under` needs no telling."""
    cap: Annotated[int, Field(ge=1, le=MOST_BOXES)] | None = None
    """For `d6 vs 2d10`: the most that the die and its bonus can score."""
    opposing_bonuses: Many[Small] = Field(default=(0,), min_length=1, max_length=4)
    """For `d6 vs d6`: the opposing die's bonuses to print odds for."""
    clamp: bool = True
    """For `d6 vs d6`: a bonus cannot take a die past its lowest or highest number."""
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
        faces = [plain_dice(size).removeprefix("d") for size in sizes]
        if not all(n.isdecimal() and 2 <= int(n) <= MOST_FACES for n in faces):
            raise InvalidValueError(f"Write each size like d8, from d2 to d{MOST_FACES}.")
        return tuple(f"d{int(n)}" for n in faces)

    @model_validator(mode="after")
    def _keys_suit_the_roll(self) -> Self:
        rule = self.rule
        if rule.is_pool and not all(0 <= n <= self._most_in_pool for n in self.rows):
            message = f"a pool holds 0 to {self._most_in_pool} dice"
            hint = "Change the numbers in `bonuses`."
            raise InvalidValueError(hint, message=message, field="bonuses")
        if self.cap is not None and rule.mechanic != "beat":
            message = f"{self.roll} has no score to cap"
            hint = "Remove `cap`. It is for a roll such as d6 vs 2d10."
            raise InvalidValueError(hint, message=message, field="cap")
        if self.best == "low" and rule.mechanic in ("opposed", "sizes"):
            message, hint = f"in {self.roll} the higher die wins", "Remove `best`."
            raise InvalidValueError(hint, message=message, field="best")
        return self

    @model_validator(mode="after")
    def _bands_cover_each_result_once(self) -> Self:
        bands, is_under = self.bands, self.rule.mechanic == "under"
        for band in bands:
            if not band.special:
                self._check_reachable(band)
        for side in ("critical", "under", "over") if bands else ():
            holders = [band for band in bands if band.special == side]
            if is_under and side != "critical" and not holders:
                message = f"the outcomes leave a gap: none is for a roll that is {side} the score"
                raise InvalidValueError(f"Add `{side}:`.", message=message, field="outcomes")
            _refuse_overlap(holders, "mean the same")
        for result in self._results() if bands else ():
            holders = [band for band in bands if band.holds(result)]
            if not holders and not is_under:
                message = f"the outcomes leave a gap: no band holds a result of {result}"
                hint = "Widen a band, or add one, so that every result has an outcome."
                raise InvalidValueError(hint, message=message, field="outcomes")
            _refuse_overlap(holders, f"both hold {result}")
        return self

    def _check_reachable(self, band: Band) -> None:
        """Refuses a band that no throw gives, even with a bonus that `bonuses` does not list."""
        results, mechanic = self._results(), self.rule.mechanic
        least, most = results[0], results[-1]
        is_open = band.low is None or band.high is None
        advice = "Remove this band, and describe a special throw in the dice's `text`."
        if mechanic == "highest":
            spare = self.rule.faces if is_open else 0
            least, most = -spare, most + spare
            advice += f" A critical is written `two {self.rule.faces}s`."
        elif mechanic == "count":
            results = range((most := self._most_in_pool) + 1)
        elif mechanic == "beat":
            advice = "They count the dice that are beaten."
        elif mechanic != "under":
            if is_open:
                return
            spare = max(LARGEST_UNLISTED_BONUS, most)
            least, most = min(least, 0) - spare, most + spare
        too_high = band.low is not None and band.low > most
        if too_high or (band.high is not None and band.high < least):
            message = f"no throw of {self.roll} gives {band.label}"
            hint = f"Results run from {results[0]} to {results[-1]}. {advice}"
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
        return tuple(parse_band(label, text, self.rule) for label, text in self.outcomes.items())

    @property
    def odds_bands(self) -> tuple[Band, ...]:
        """What odds are printed for. Some rolls have bands that go without saying."""
        rule = self.rule
        usual = {
            "beat": [str(beaten) for beaten in range(rule.others, -1, -1)],
            "count": ["3+", "2", "1", "0"],
            "under": ["under", "over"],
        }
        return self.bands or tuple(parse_band(x, "", rule) for x in usual.get(rule.mechanic, ()))

    @property
    def rows(self) -> tuple[int, ...]:
        """The bonuses, pool sizes or scores that odds are printed for."""
        if self.bonuses:
            return self.bonuses
        match self.rule.mechanic:
            case "highest":
                return (1, 2, 3, 4, 5)
            case "count":
                return (1, 2, 3, 4, 5, 6, 7, 8)
            case "beat" | "fudge":
                return (0, 1, 2, 3, 4)
            case "under":
                totals = self.rule.totals
                tenths = (totals[max(0, len(totals) * n // 10 - 1)] for n in range(3, 9))
                return tuple(dict.fromkeys(tenths))
            case "d66":
                return (0,)
        return (-2, -1, 0, 1, 2, 3)

    @property
    def scores(self) -> range:
        """What the dice to be beaten are compared with, as far as it makes a difference."""
        return range(1, min(self.rule.other_faces + 1, self.cap or MOST_BOXES) + 1)

    @property
    def has_lookup(self) -> bool:
        """Whether every throw fits a small table."""
        rule = self.rule
        match rule.mechanic:
            case "highest" | "sizes":
                return False
            case "sum" | "opposed":
                is_two = rule.count == 2 or rule.mechanic == "opposed"
                return is_two and rule.faces <= MOST_LOOKUP_FACES
            case "beat":
                return len(self.scores) <= MOST_LOOKUP_TOTALS
        return rule.mechanic == "d66" or len(rule.totals) <= MOST_LOOKUP_TOTALS

    @property
    def _most_in_pool(self) -> int:
        return MOST_COUNTED_DICE if self.rule.mechanic == "count" else MOST_DICE

    def _results(self) -> Sequence[int]:
        rule = self.rule
        match rule.mechanic:
            case "highest" | "under":
                return rule.totals
            case "count":
                return range(max(self.rows) + 1)
            case "beat":
                return range(rule.others + 1)
            case "d66":
                return sorted({total + bonus for total in rule.totals for bonus in (0, *self.rows)})
            case "opposed":
                apart = max(abs(a - b) for a in self.rows for b in self.opposing_bonuses)
                return range(rule.faces + (0 if self.clamp else apart))
            case "sizes":
                return range(max(int(size[1:]) for size in self.sizes))
        low, high = min(0, *self.rows), max(0, *self.rows)
        return range(rule.totals[0] + low, rule.totals[-1] + high + 1)


def _refuse_overlap(holders: Sequence[Band], how: str) -> None:
    if len(holders) > 1:
        labels = [band.label for band in holders]
        message = f"the outcomes overlap: {' and '.join(labels)} {how}"
        hint = "Narrow one of them, so that every result has only one outcome."
        raise InvalidValueError(hint, message=message, field="outcomes", name=labels[-1])
