"""Prepares problems for whoever shows them: their order, and the line that each points at."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from generator.decoding import composed, encoding_of, with_plain_line_ends
from generator.load.parse.text import NOT_TEXT
from generator.problems import Position, Problem
from generator.resources import is_workbook
from generator.wording import listing, path_name

MOST_BYTES = 6_000_000
"""More than the loader takes of any file."""
REACH = 80
"""How many characters of a long line are shown on each side of the place."""
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text from a file, made unable to steer a terminal."""
    return _CONTROLS.sub("\ufffd", text.replace("\t", " "))


def grouped(problems: Iterable[Problem]) -> list[tuple[Problem, str]]:
    """Errors last, where they are seen. A warning or note that a file repeats comes once.

    Each comes with a phrase that names its other lines, if it has any.
    """
    groups: dict[object, list[Problem]] = {}
    for each in sorted(problems, key=lambda problem: problem.severity == "error"):
        at = each.position
        where = (at.file, at.worksheet) if at and each.severity != "error" else at
        same = (each.severity, each.message, each.hint, where)
        groups.setdefault(same, []).append(each)
    return [(group[0], _other_lines(group)) for group in groups.values()]


def _other_lines(group: list[Problem]) -> str:
    first, *others = [each.position.line if each.position else 0 for each in group]
    lines = [str(line) for line in sorted(set(others) - {first})]
    if lines:
        return f"also on line{'s' * (len(lines) > 1)} {listing(lines)}"
    return f"{len(group)} times on this line" if others and first else ""


def excerpt(at: Position) -> tuple[str, str] | None:
    """The line, cut in two at the column. None if there is nothing to show."""
    if is_workbook(at.file):
        return None
    try:
        status = at.file.stat()
        lines = _lines(at.file, status.st_mtime_ns, status.st_size) if at.file.is_file() else []
    except OSError:
        return None
    if not 1 <= at.line <= len(lines) or not lines[at.line - 1].strip():
        return None
    line, cut = lines[at.line - 1], max(at.column - 1, 0)
    before, after = line[:cut], line[cut:].rstrip()
    before = "…" + before[-REACH:] if len(before) > REACH else before
    after = after[:REACH] + "…" if len(after) > REACH else after
    return printable(before), printable(after)


def as_json(problem: Problem) -> dict[str, object]:
    at = problem.position
    return {
        "severity": problem.severity,
        "file": at and path_name(at.file),
        "line": at and at.line,
        "column": at and at.column,
        **({"cell": at.cell} if at and at.cell else {}),
        "message": problem.message,
        "hint": problem.hint,
    }


@lru_cache(maxsize=4)
def _lines(file: Path, *_version: int) -> list[str]:
    with file.open("rb") as stream:
        data = stream.read(MOST_BYTES)
    if data.startswith(tuple(NOT_TEXT)):
        return []
    return with_plain_line_ends(composed(data.decode(encoding_of(data), "replace"))).split("\n")
