"""The die of a random table, and which of its results each row gets."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, product

from generator.names import fold
from generator.wording import counted, listing, quote

MOST_RESULTS = 1000
NEAR_ENOUGH = 0.1
"""A row may get this much more or less than its share of a die, with nothing said."""
DICE_HINT = "Write a die such as d6, d20, d100, d%, 2d6, d6+1 or d66."
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_OTHER_DICE = ("2d4", "2d6", "2d8", "2d10", "3d6", "d66")
# K, W, к and д stand for the d in Polish, German and Russian.
_DIE = re.compile(r"([1-9][0-9]?)?[dkwкд](%|00|[1-9][0-9]{0,3})([-+][0-9]{1,2})?")
_NUMBER = "([0-9]{1,4})"
_RANGE = re.compile(rf"{_NUMBER}(?:(?:-+|to|\.\.+|…){_NUMBER})?")
_AT_LEAST = re.compile(
    rf"{_NUMBER}(?:\+|(?:or|and)(?:more|higher|above|over|up))|(?:≥|>=){_NUMBER}"
)
_AT_MOST = re.compile(rf"{_NUMBER}(?:-|(?:or|and)(?:less|lower|below|under))|(?:≤|<=){_NUMBER}")
_BEYOND = re.compile(rf"([<>]){_NUMBER}")
_ROLL_THEN_TEXT = re.compile(r"([0-9]{1,4}(?:[-–—][0-9]{1,4}|[-+])?)([.:)]?)\s+(.+)")
_BETWEEN_PARTS = re.compile(r"[,;/&]|(?:or|and)(?=[0-9])")


@dataclass(frozen=True)
class Die:
    name: str = field(compare=False)
    results: tuple[int, ...]
    is_even: bool = True
    """Whether all results are as likely."""

    @property
    def is_percentile(self) -> bool:
        return self.results[-1] in (99, 100) and len(self.results) == 100

    @property
    def span(self) -> str:
        is_digits = self.results[-1] - self.results[0] >= len(self.results)
        return f"{self.results[0]} to {self.results[-1]}" + ", with digits from 1 to 6" * is_digits

    def label(self, results: Iterable[int]) -> str:
        """As in 3, 1-2 or 96-00."""
        chosen = set(results)
        runs = (list(run) for is_in, run in groupby(self.results, chosen.__contains__) if is_in)
        ends = (dict.fromkeys((run[0], run[-1])) for run in runs)
        return ", ".join("-".join(map(self._number, each)) for each in ends)

    def _number(self, result: int) -> str:
        return f"{result % 100:02}" if self.is_percentile else str(result)


def _plain(text: str) -> str:
    return re.sub("[‐‑‒–—−]", "-", "".join(fold(text).split()))


def read_die(text: str) -> Die | None:
    """None if it is no die, or has too many results for a table."""
    found = _DIE.fullmatch(_plain(text))
    if not found:
        return None
    name, count, bonus = text.strip(), int(found[1] or 1), int(found[3] or 0)
    if found[2] in ("66", "666") and count == 1 and not bonus:
        digits = product("123456", repeat=len(found[2]))
        return Die(name, tuple(int("".join(each)) for each in digits))
    sides = 100 if found[2] in ("%", "00") else int(found[2])
    results = range(count + bonus, count * sides + bonus + 1)
    is_usable = 1 < len(results) <= MOST_RESULTS and results[0] >= 0
    return Die(name, tuple(results), count == 1) if is_usable else None


def _ends(text: str) -> list[tuple[int | None, int | None]] | None:
    """The two ends of each range in a row's roll, with None for one that is open."""
    ends: list[tuple[int | None, int | None]] = []
    for part in _BETWEEN_PARTS.split(_plain(text).rstrip(".:")):
        if found := _RANGE.fullmatch(part):
            ends.append((int(found[1]), int(found[2] or found[1])))
        elif found := _AT_LEAST.fullmatch(part):
            ends.append((int(found[1] or found[2]), None))
        elif found := _AT_MOST.fullmatch(part):
            ends.append((None, int(found[1] or found[2])))
        elif found := _BEYOND.fullmatch(part):
            number = int(found[2])
            ends.append((number + 1, None) if found[1] == ">" else (None, number - 1))
        else:
            return None
    return ends


def is_roll(text: str) -> bool:
    return _ends(text) is not None


def run_through(die: Die, texts: Sequence[str]) -> bool:
    """Whether these are rolls that go upwards from the die's lowest result."""
    starts = [ends[0][0] or 0 for text in texts if (ends := _ends(text))]
    rising = starts[:-1] if starts[-1:] == [0] else starts
    is_in_order = rising == sorted(set(rising))
    return len(starts) == len(texts) > 1 and starts[0] <= die.results[0] and is_in_order


def roll_within_text(die: Die, texts: Sequence[str]) -> str | None:
    """The first row as a pair, if rows were pasted from a book: "1-2 Rain", "3. Fog"."""
    found = [match for text in texts if (match := _ROLL_THEN_TEXT.match(text))]
    # "1 goblin" and "2 goblins" are counts.
    is_marked = any(match[2] or not match[1].isdigit() for match in found)
    if len(found) == len(texts) and is_marked and run_through(die, [match[1] for match in found]):
        return f"{found[0][1]}: {found[0][3]}"
    return None


@dataclass(frozen=True)
class Fault:
    row: int | None
    """None if it is the whole table's."""
    message: str
    hint: str
    is_error: bool = True


@dataclass
class Numbering:
    die: Die
    labels: list[str] = field(default_factory=list)
    """Each row's rolls, as they are printed."""
    faults: list[Fault] = field(default_factory=list)


def number_rows(die: Die, rolls: Sequence[str], weights: Sequence[int]) -> Numbering:
    """Rows with no roll share out, by weight, the results between their neighbours'."""
    first = _ends(rolls[0]) if rolls else None
    if first and first[0][0] == 0 and die.results in (tuple(range(1, 11)), tuple(range(1, 101))):
        # Ten-sided dice are marked from 0, and some games read them so.
        die = replace(die, results=tuple(range(len(die.results))))
    numbering = Numbering(die)
    taken = [_own_results(numbering, row, roll) if roll else () for row, roll in enumerate(rolls)]
    for has_roll, group in groupby(range(len(rolls)), lambda row: bool(rolls[row])):
        if not (has_roll or any(fault.is_error for fault in numbering.faults)):
            _share_out(numbering, list(group), weights, taken)
    if not any(fault.is_error for fault in numbering.faults):
        _find_gaps_and_overlaps(numbering, taken)
    for roll, results in zip(rolls, taken, strict=True):
        # With a bonus, a roll can go past the die's own results.
        is_open = any(None in ends for ends in _ends(roll) or ())
        numbering.labels.append(roll if is_open else die.label(results))
    return numbering


def _own_results(numbering: Numbering, row: int, roll: str) -> tuple[int, ...]:
    die, results = numbering.die, set[int]()

    def refuse(message: str, hint: str) -> tuple[int, ...]:
        numbering.faults.append(Fault(row, message, hint))
        return ()

    if (ranges := _ends(roll)) is None:
        return refuse(f"{quote(roll)} is not a roll", "Write it like 3, 1-2, 96-00 or 5+.")
    # The 0 of a d10 is 10, and the 00 of a d100 is 100.
    zero = die.results[-1] if die.results[0] == 1 and die.results[-1] in (10, 100) else 0
    for start, end in ranges:
        low = die.results[0] if start is None else start or zero
        high = die.results[-1] if end is None else end or zero
        if wrong := [str(each) for each in (low, high) if each not in die.results]:
            hint = f"Its results are {die.span}. Change this roll, or the table's die."
            return refuse(f"{die.name} cannot roll {listing(wrong, 'or')}", hint)
        if low > high:
            return refuse(f"the roll {quote(roll)} runs backwards", f"Write {high}-{low}.")
        results.update(each for each in die.results if low <= each <= high)
    return tuple(sorted(results))


def _share_out(
    numbering: Numbering, rows: list[int], weights: Sequence[int], taken: list[tuple[int, ...]]
) -> None:
    die, wanted = numbering.die, [weights[row] for row in rows]
    after = taken[rows[0] - 1][-1] if rows[0] else -1
    before = taken[rows[-1] + 1][0] if rows[-1] + 1 < len(taken) else die.results[-1] + 1
    free = [each for each in die.results if after < each < before]
    if not free:
        hint = "Give it a roll of its own, and narrow the rolls around it."
        numbering.faults.append(
            Fault(rows[0], f"no result of {die.name} is left for this row", hint)
        )
        return
    exact = [len(free) * weight / sum(wanted) for weight in wanted]
    shares = [int(share) for share in exact]
    by_remainder = sorted(range(len(rows)), key=lambda index: shares[index] - exact[index])
    for index in by_remainder[: len(free) - sum(shares)]:
        shares[index] += 1
    worst = max(abs(share / fair - 1) for share, fair in zip(shares, exact, strict=True))
    is_whole = len(rows) == len(taken)
    # The totals of several dice are not equally likely, so a share of them is no share of chance.
    is_curved = not die.is_even and sum(wanted) != len(free) and len(rows) > 1
    if worst > NEAR_ENOUGH or is_curved:
        is_error = is_curved or not all(shares) or not is_whole
        row = rows[len(free)] if len(rows) > len(free) else None if is_whole else rows[0]
        numbering.faults.append(Fault(row, *_misfit(die, wanted, free, is_whole), is_error))
    for row, share in zip(rows, shares, strict=True):
        taken[row], free = tuple(free[:share]), free[share:]


def _misfit(die: Die, weights: list[int], free: list[int], is_whole: bool) -> tuple[str, str]:
    """The message and hint for rows that do not share these results evenly."""
    total, count = sum(weights), len(free)
    is_weighted = total > len(weights)
    what = f"weights that add up to {total}" if is_weighted else counted(total, "row")
    if not is_whole:
        message = f"{what} cannot share the results that are left here, {die.label(free)}"
        return message, "Give each of these rows its own `roll`."
    fault = "are too many for" if len(weights) > count else "cannot evenly share"
    message = f"{what} {fault} the {count} results of {die.name}"
    sizes = [n for n in range(len(weights) if is_weighted else 2, count + 1) if count % n == 0]
    sizes = sorted(sorted(sizes, key=lambda n: abs(n - total))[:2]) if die.is_even else []
    fitting = listing(map(str, sizes or [count]), "or")
    ways = [f"Make the weights add up to {fitting}" if is_weighted else f"Write {fitting} rows"]
    if is_weighted and len(weights) > count:
        ways = [f"Write at most {count} rows"]
    elif not is_weighted and total < count:
        ways.append("give the likelier ones a `weight` or each its own `roll`")
    dice = [f"d{sides}" for sides in _USUAL_SIDES if sides % total == 0]
    dice += [name for name in _OTHER_DICE if (d := read_die(name)) and len(d.results) == total]
    ways.append(f"roll {listing(dice[:3] or [f'd{total}'], 'or')}")
    return message, ", or ".join(ways) + "."


def _find_gaps_and_overlaps(numbering: Numbering, taken: list[tuple[int, ...]]) -> None:
    die, owners = numbering.die, dict[int, int]()
    for row, results in enumerate(taken):
        if twice := [each for each in results if each in owners]:
            other = die.label(taken[owners[twice[0]]])
            message = f"this row and the one for {other} both have {die.label(twice)}"
            numbering.faults.append(Fault(row, message, "Give each result to one row only."))
        owners |= {each: row for each in results if each not in owners}
    for is_owned, run in groupby(die.results, owners.__contains__):
        if not is_owned:
            gap = list(run)
            nearest = min((each for each in owners if each > gap[0]), default=max(owners))
            hint = "Widen this row's roll, or add a row."
            message = f"no row has a roll of {die.label(gap)} on {die.name}"
            numbering.faults.append(Fault(owners[nearest], message, hint))
