"""Finds the line that a problem points at, for whoever shows it."""

import codecs
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from generator.problems import Position, Problem

MOST_BYTES = 6_000_000
"""More than the loader takes of any file."""
REACH = 80
"""How many characters of a long line are shown on each side of the place."""
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def short_path(path: Path) -> str:
    """From the working folder, if it lies there."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def printable(text: str) -> str:
    """Text from a file, made unable to steer a terminal."""
    return _CONTROLS.sub("\ufffd", text.replace("\t", " "))


def excerpt(at: Position) -> tuple[str, str] | None:
    """The line, cut in two at the column. None if there is nothing to show."""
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
        "file": at and short_path(at.file),
        "line": at and at.line,
        "column": at and at.column,
        "message": problem.message,
        "hint": problem.hint,
    }


@lru_cache(maxsize=4)
def _lines(file: Path, *_version: int) -> list[str]:
    with file.open("rb") as stream:
        return re.split(r"\r\n|\r|\n", decode(stream.read(MOST_BYTES)))


def decode(data: bytes) -> str:
    """A guess that never fails, for the files that the loader refuses must be shown too."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif 0 in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    # The loader counts columns with accents composed.
    return unicodedata.normalize("NFC", text)
