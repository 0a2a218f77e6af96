"""The ways of rolling dice, and bands of their results, as people write them."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from generator.names import fold
from generator.problems import InvalidValueError

Mechanic = Literal[
    "sum", "opposed", "highest", "sizes", "beat", "fudge", "best", "worst", "count", "under", "d66"
]
Special = Literal["", "critical", "under", "over"]
MOST_DICE = 20
MOST_FACES = 100
MOST_TO_BEAT = 5
MOST_KEPT_FACES = 500
"""Kept dice times their faces. The work grows with its square, and this takes under a second."""

_FACES = r"d(?P<faces>\d{1,3}|%)"
_DICE = rf"(?P<count>\d{{0,3}}){_FACES}"
_STAT = r"(?: ?\+ ?stat)?"
_VERSUS = r" (?:vs\.?|against) "
_KEEP = r"(?P<keep>\d{1,3})"
_POOL = rf"(?:a pool of )?{_FACES}(?:'?s)?"
_ROLLS: tuple[tuple[Mechanic, str], ...] = (
    ("d66", rf"1?d66{_STAT}"),
    ("sum", _DICE + _STAT),
    ("opposed", rf"1?{_FACES}{_VERSUS}1?d(?P=faces)"),
    ("highest", rf"highest (?:of )?{_POOL}"),
    ("sizes", rf"die{_VERSUS}die"),
    ("beat", rf"{_DICE}{_STAT}{_VERSUS}(?P<others>\d{{1,3}})d(?P<other_faces>\d{{1,3}})"),
    ("fudge", rf"(?P<count>\d{{1,3}})df{_STAT}"),
    ("best", rf"(?:best|highest) (?:{_KEEP} )?of {_DICE}{_STAT}"),
    ("best", rf"{_DICE} ?(?:kh|keep (?:best|highest)) ?{_KEEP}?{_STAT}"),
    ("worst", rf"(?:worst|lowest) (?:{_KEEP} )?of {_DICE}{_STAT}"),
    ("worst", rf"{_DICE} ?(?:kl|keep (?:worst|lowest)) ?{_KEEP}?{_STAT}"),
    ("count", rf"count (?P<hits>.{{1,20}}?)(?:'?s)? (?:on|of|in) {_POOL}"),
    ("under", rf"(?:roll )?under {_DICE}"),
)
_NUMBER = r"([-+]?\d{1,4})"
_BAND = re.compile(rf"{_NUMBER}(?: ?(?:(\+|or more)|(-|or less)|(?:-|to|\.\.) ?{_NUMBER}))?")
_CRITICAL = re.compile(r"(?:two|double) (?:six(?:es)?|(\d{1,3})(?:'?s)?)(?: or more)?")
_SIDES: dict[str, Special] = {
    **dict.fromkeys(("under", "at or under", "success", "pass"), "under"),
    **dict.fromkeys(("over", "failure", "fail"), "over"),
}


@dataclass(frozen=True)
class Band:
    """The results that share an outcome. None is an open end."""

    low: int | None
    high: int | None
    label: str
    text: str
    special: Special = ""
    """Set where the band is no range of results."""

    def holds(self, result: int) -> bool:
        above = self.low is None or result >= self.low
        return not self.special and above and (self.high is None or result <= self.high)


@dataclass(frozen=True)
class Roll:
    mechanic: Mechanic
    count: int
    faces: int
    keep: int = 0
    """How many dice `best` and `worst` add up."""
    others: int = 0
    """How many dice are to be beaten."""
    other_faces: int = 0
    hits: tuple[int, ...] = ()
    """The faces that `count` takes for a success."""

    @property
    def is_pool(self) -> bool:
        """Whether a stat gives dice, and not a bonus."""
        return self.mechanic in ("highest", "count")

    @property
    def totals(self) -> list[int]:
        """What the dice can show together, before any bonus."""
        if self.mechanic == "d66":
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        added = self.keep or self.count
        if self.mechanic == "fudge":
            return list(range(-added, added + 1))
        return list(range(added, added * self.faces + 1))


def plain_dice(text: str) -> str:
    """Folded, with a d for the W or K that German and Polish write."""
    return re.sub(r"(?<![a-z])[wk](?=[0-9%]|f\b)", "d", fold(text))


def parse_roll(text: str) -> Roll:
    for mechanic, pattern in _ROLLS:
        if match := re.fullmatch(pattern, plain_dice(text)):
            return _roll(mechanic, match.groupdict())
    raise InvalidValueError(
        "Write it like 2d6, d6 vs d6, highest d6, die vs die, d6 vs 2d10, 4dF, best 2 of 3d6, "
        "count 5+ on d6, under d20 or d66."
    )


def _roll(mechanic: Mechanic, parts: dict[str, str]) -> Roll:
    def number(key: str, default: int = 0) -> int:
        return 100 if parts.get(key) == "%" else int(parts.get(key) or default)

    count, faces = number("count", 1), number("faces", 6)
    if not (1 <= count <= MOST_DICE and 2 <= faces <= MOST_FACES):
        raise InvalidValueError(f"Use 1 to {MOST_DICE} dice of 2 to {MOST_FACES} sides.")
    if mechanic in ("best", "worst"):
        keep = number("keep", 1)
        if not 1 <= keep < count:
            raise InvalidValueError("Keep at least one die, and fewer than are rolled.")
        if keep * faces > MOST_KEPT_FACES:
            most = MOST_KEPT_FACES // faces
            raise InvalidValueError(f"Its odds would take too long. Keep at most {most} d{faces}.")
        return Roll(mechanic, count, faces, keep=keep)
    if mechanic == "beat":
        others, other_faces = number("others"), number("other_faces")
        if not (1 <= others <= MOST_TO_BEAT and 2 <= other_faces <= MOST_FACES):
            hint = f"Use 1 to {MOST_TO_BEAT} dice to beat, of 2 to {MOST_FACES} sides."
            raise InvalidValueError(hint)
        return Roll(mechanic, count, faces, others=others, other_faces=other_faces)
    if mechanic == "count":
        band = _range(parts["hits"], "")
        hits = tuple(face for face in range(1, faces + 1) if band and band.holds(face))
        if not 0 < len(hits) < faces:
            hint = f"Write which numbers count, and leave some that do not: {faces - 1}+, say."
            raise InvalidValueError(hint)
        return Roll(mechanic, count, faces, hits=hits)
    return Roll(mechanic, count, faces)


def parse_band(label: str, text: str, roll: Roll | None = None) -> Band:
    mechanic = roll.mechanic if roll else "sum"
    critical = _CRITICAL.fullmatch(fold(label))
    if roll and mechanic == "highest" and critical and int(critical[1] or 6) == roll.faces:
        return Band(None, None, label, text, "critical")
    if mechanic == "under" and (side := _SIDES.get(fold(label))):
        return Band(None, None, label, text, side)
    # Percentile dice show 100 as 00.
    is_percent = roll and mechanic == "under" and roll.faces == 100
    if band := _range(re.sub(r"\b00\b", "100", label) if is_percent else label, text):
        return replace(band, label=label)
    hint = "Write it like 7, 7-9, 10+ or 6-."
    if roll and mechanic == "highest":
        hint = f"Write it like 4, 4-5 or 3-, or `two {roll.faces}s` for a critical."
    elif mechanic == "under":
        hint = "Write `under` or `over`, or a throw that counts whatever the score, such as 1."
    elif critical:
        hint += f" Only a roll such as `highest d6` has `{label}`."
    message = f"'{label}' is not a band of results"
    raise InvalidValueError(hint, message=message, field="outcomes", name=label)


def _range(label: str, text: str) -> Band | None:
    match = _BAND.fullmatch(re.sub("[−–—]", "-", fold(label)))
    if not match:
        return None
    first, upward, downward, last = match.groups()
    low, high = sorted((int(first), int(last or first)))
    return Band(None if downward else low, None if upward else high, label, text)
