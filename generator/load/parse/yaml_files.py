"""Reads a YAML or JSON file into nodes, and reports all that stops it."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import yaml

from generator.load import limits
from generator.load.memo import reused
from generator.load.nodes import Node, is_empty
from generator.load.parse.lost_words import report_lost_words
from generator.load.parse.syntax import TAB, Slip, explain, with_quoted_value, without_tabs
from generator.load.parse.text import read_text
from generator.load.parse.yaml_tree import TreeBuilder
from generator.load.report import Report
from generator.problems import KitbagError, Position
from generator.units import MEGABYTE

MOST_ATTEMPTS = 30
TAB_WIDTHS = (4, 8, 2)
_JSON_COMMENT = re.compile(r"^[ \t]*+//.*", re.MULTILINE)
_JSON_ESCAPE = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|\\u00a0|\\ufeff", re.IGNORECASE)


class _Reading(NamedTuple):
    builder: TreeBuilder
    documents: list[Node]
    lines: list[str]


def read_yaml(file: Path, report: Report) -> Node | None:
    """The file's tree. A line whose mistake is plain is read as meant, to find the rest too."""
    text = read_text(file, report)
    if text is None:
        return None
    return reused("parse", file, text, lambda: _tree_of(text, file, report), report)


def _tree_of(text: str, file: Path, report: Report) -> Node | None:
    if file.suffix.lower() == ".json":
        text = with_whole_escapes(_JSON_COMMENT.sub("", text))
    # Each attempt reads the whole file again, so a big one gets few.
    attempts = min(MOST_ATTEMPTS, 1 + MEGABYTE // 2 // (len(text) + 1))
    if text.count("\n") > limits.LINES:
        message = f"this file is longer than the limit of {limits.LINES:,} lines"
        report.error(Position(file), message, "Split it into several files.")
        return None
    lines = [line.rstrip() for line in text.split("\n")]
    slips, reading = _read_as_meant(file, lines, attempts)
    for slip in slips:
        report.error(Position(file, slip.row + 1, slip.column + 1), slip.message, slip.hint)
    if reading is None:
        return None
    report_lost_words(reading.builder, reading.lines, report)
    return _only_document(reading.documents, file, report)


def _read_as_meant(
    file: Path, lines: list[str], attempts: int
) -> tuple[list[Slip], _Reading | None]:
    found: list[Slip] = []
    for left in reversed(range(attempts)):
        builder = TreeBuilder(file)
        try:
            return found, _Reading(builder, builder.documents("\n".join(lines)), lines)
        except yaml.MarkedYAMLError as error:
            slips = explain(error, lines)
        except KitbagError as refusal:
            slips = [_as_slip(refusal, lines)]
        found += slips
        if slips[0].message == TAB:
            # Only the writer's editor knows how wide a tab is, so each usual width is tried.
            for width in TAB_WIDTHS:
                spaced = without_tabs(lines, width)
                more, reading = _read_as_meant(file, spaced, left // len(TAB_WIDTHS))
                if reading:
                    return found + more, reading
            break
        if slips[0].mended in (None, lines[slips[0].row]):
            break
        lines[slips[0].row] = slips[0].mended or ""
    return found, None


def with_whole_escapes(json_text: str) -> str:
    return _JSON_ESCAPE.sub(_unescaped, json_text)


def _unescaped(match: re.Match[str]) -> str:
    # JSON spells an emoji as two halves, which YAML refuses.
    known = {"\\\\": "\\\\", "\\u00a0": " ", "\\ufeff": ""}
    try:
        return known.get(match[0].lower()) or str(json.loads(f'"{match[0]}"')).strip("\ufeff")
    except ValueError:
        return match[0]


def _as_slip(refusal: KitbagError, lines: list[str]) -> Slip:
    problem = refusal.problems[0]
    assert problem.position
    row, column = problem.position.line - 1, problem.position.column - 1
    is_text = lines[row][column : column + 1] == "!"
    mended = with_quoted_value(lines[row]) if is_text else None
    return Slip(row, column, problem.message, problem.hint, mended)


def _only_document(documents: list[Node], file: Path, report: Report) -> Node | None:
    written = [document for document in documents if not is_empty(document)]
    if not written:
        hint = "Write something in it, or delete it. `kitbag new` starts a file for you."
        report.error(Position(file), "this file is empty", hint)
        return None
    for extra in written[1:]:
        hint = "Remove the --- line above, or move what follows it to a file of its own."
        report.error(extra, "a second document starts here, and a file holds only one", hint)
    return written[0]
