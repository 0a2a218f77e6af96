"""Phrases that many messages share."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path

from generator.names import closest
from generator.problems import Position
from generator.resources import is_workbook

LONGEST_QUOTE = 60
LONGEST_LIST = 30
CLOSE_IT = "Close it in other programs, and check that you are allowed to open it."
COMPARISONS = 60_000
"""Of one letter with another, for one suggestion."""


def short(text: str) -> str:
    """A user's words, on one line and of a length that suits a message."""
    words = " ".join(text[: 4 * LONGEST_QUOTE].split())
    return words if len(words) <= LONGEST_QUOTE else words[: LONGEST_QUOTE - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def quote(text: str) -> str:
    return f"'{short(text)}'"


def as_sentence(message: str) -> str:
    """With a capital, unless it starts with a file's name, a key or the user's own words."""
    return message[0].upper() + message[1:] if re.match("[a-z]+,? ", message) else message


def listing(names: Iterable[str], last: str = "and") -> str:
    words = [short(name) for name in islice(dict.fromkeys(names), LONGEST_LIST + 1)]
    if len(words) > LONGEST_LIST:
        words[-1] = "more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def meant(name: str, known: Iterable[str]) -> str | None:
    """The known name that was probably meant. Bounded, since comparing long texts is slow."""
    start = name[:2].casefold()
    likely = sorted(known, key=lambda n: (n[:2].casefold() != start, abs(len(n) - len(name))))
    return closest(short(name), map(short, likely[: COMPARISONS // (len(short(name)) + 1) ** 2]))


def is_slip_of(name: str, other: str) -> bool:
    """Whether two names differ by no more than a slip of the finger."""
    return SequenceMatcher(None, short(name).casefold(), short(other).casefold()).ratio() >= 0.8


def suggest(name: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names what was probably meant, or else what there is to choose from."""
    names = list(known)
    if guess := meant(name, names):
        return f"Did you mean '{guess}'?"
    choices = f"Use {listing(names, 'or')}." if names else ""
    return f"{choices} {otherwise}".strip()


def place(position: Position | None, seen_from: Position | None) -> str:
    """Another place, as a message at `seen_from` should name it."""
    if position is None:
        return "elsewhere"
    if position.cell:
        return f"in {position_name(position)}"
    if seen_from and seen_from.file == position.file:
        return f"on line {position.line}"
    return f"in {path_name(position.file)}:{position.line}"


def position_name(at: Position) -> str:
    """As in `deck.yaml:3:5` or `deck.xlsx:Cards!C7`. A workbook as a whole has no lines."""
    if at.cell:
        return f"{path_name(at.file)}:{at.cell}"
    return path_name(at.file) + ("" if is_workbook(at.file) else f":{at.line}:{at.column}")


def path_name(path: Path) -> str:
    """From the working folder, if it lies there."""
    here = Path.cwd().resolve()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
