"""Finds words that YAML takes for a comment, for two values, or for nothing."""

import re
from itertools import pairwise

from generator.load.nodes import Items, Node, Pairs, Scalar, is_empty
from generator.load.parse.yaml_tree import QUOTE_IT, TreeBuilder
from generator.load.report import Report
from generator.problems import Position
from generator.wording import quote

_COLOUR = re.compile(r" +(#(?:[0-9a-fA-F]{3}){1,2})\b")
_COMMENT = re.compile(r" (#.*)")
_GOES_ON = re.compile(r"#(?:\d|s\b| of\b| \d++$| \d++[.,:;)])")
_CUT_SHORT = re.compile(
    r"(?:\w (?:a|an|the|your|their|its|to|of|by|per|with|and|or|than|equals?)"
    r"|\b(?:text|intel|objective): (?:.* )?(?i:roll|deal|take|draw|gain|lose|spend|add|mark)s?"
    r"|[(=+×])$"
)
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3},(?:0\d\d\b|\d{3} [^\W\d])")
_WORDS = ("name", "title", "text")
_NULL = re.compile(r"null\b")
_NOTHING = re.compile(r"~|null\b")


def report_lost_words(builder: TreeBuilder, lines: list[str], report: Report) -> None:
    for row, column, empty in builder.unquoted_ends:
        if row < len(lines) and lines[row].startswith(" ", column):
            _report_comment(lines[row], column, empty, Position(builder.file, row + 1), report)
    for node in builder.collections:
        if isinstance(node, Items):
            _report_split_items(node, report)
        if builder.file.suffix.lower() != ".json":
            _report_nothing(node, lines, report)


def _report_comment(line: str, end: int, empty: bool, at: Position, report: Report) -> None:
    if empty and (lost := _COLOUR.match(line, end)):
        where = Position(at.file, at.line, lost.start(1) + 1)
        message = "a # starts a comment, so this value would be lost"
        report.error(where, message, f'Put it in quotes: "{lost[1]}".')
    elif (lost := _COMMENT.match(line, end)) and (
        # One space before the #, and a sentence that reads on after it or is cut short there.
        _GOES_ON.match(lost[1]) or (not empty and _CUT_SHORT.search(line[:end][-200:]))
    ):
        message = f"a # starts a comment, so {quote(lost[1])} will not be printed"
        hint = 'To print it, put the whole text in "double quotes". Else add a space before #.'
        report.warn(Position(at.file, at.line, end + 2), message, hint)


def _report_split_items(node: Items, report: Report) -> None:
    """`[1,000 coins]` and `[Rope (hemp, 10 m)]` are each two entries."""
    for first, second in pairwise(node.items):
        if not (isinstance(first, Scalar) and isinstance(second, Scalar)):
            continue
        if first.quoted or second.quoted or first.line != second.line:
            continue
        is_cramped = second.column == first.column + len(first.text) + 1
        is_number = is_cramped and _THOUSANDS.search(f"{first.text[-4:]},{second.text[:5]}")
        if is_number or first.text.count("(") > first.text.count(")"):
            message = f"inside [ ] a comma ends the text, so {quote(second.text)} stands alone"
            report.warn(second, message, QUOTE_IT)


def _report_nothing(node: Items | Pairs, lines: list[str], report: Report) -> None:
    """`null` where a word is likelier than a gap. `~` is the usual way to leave a cell blank."""
    values: list[tuple[Node, re.Pattern[str]]]
    if isinstance(node, Items):
        values = [(item, _NULL) for item in node.items]
    else:
        values = [(value, _NOTHING) for key, value in node.pairs if key.text in _WORDS]
        values += [(value, _NULL) for key, value in node.pairs if key.text[:1].isupper()]
    for value, nothing in values:
        line = lines[value.line - 1] if is_empty(value) and value.line <= len(lines) else ""
        if typed := nothing.match(line, value.column - 1):
            message = f"{quote(typed[0])} alone means nothing at all, so it will not be printed"
            report.note(value, message, f'To print it, put it in quotes: "{typed[0]}".')
