"""Finds the line that a problem points at, for whoever shows it."""

import re
from functools import lru_cache
from pathlib import Path

from generator.decoding import composed, encoding_of, with_plain_line_ends
from generator.load.parse.text import NOT_TEXT
from generator.problems import Position, Problem
from generator.resources import is_workbook
from generator.wording import path_name

MOST_BYTES = 6_000_000
"""More than the loader takes of any file."""
REACH = 80
"""How many characters of a long line are shown on each side of the place."""
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text from a file, made unable to steer a terminal."""
    return _CONTROLS.sub("\ufffd", text.replace("\t", " "))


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
