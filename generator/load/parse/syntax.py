"""Explains why a text is not YAML, to someone who has never written any."""

import json
import re
from dataclasses import dataclass

import yaml

from generator.load.parse.yaml_tree import TOO_DEEP
from generator.wording import quote, short

MOST_TABS = 20
TAB = "this line is indented with a tab"
_LINE = re.compile(r"( *+(?:- ++)*+)(?:(\w[^:#\[{]*+): ++)?(.*)")
_CRAMPED = re.compile(r"( *+(?:- ++)*+\w[\w ]*+:| *+-(?=[^\W\d]))(\S.*)")
_BARE_KEY = re.compile(r"( *+(?:- ++)*+[a-z_]++)(?: *+[=;])? ++([^:]+)|( *+[a-z_]++)")
_TAB = re.compile(r"[ -]*+\t")
_LEAD = re.compile(r"^[ \t-]++")
_BULLET = re.compile(r"( *+)([•◦▪·–—])\s++(.+)")
_CURLY = re.compile(r"[“„]([^“”]*+)[”“]")
_OPEN_QUOTE = re.compile(r""""(?:[^"\\]|\\.)*+|'(?:[^']|'')*+""")
_CLOSERS = {"[": "]", "{": "}"}


@dataclass(frozen=True)
class Slip:
    """A mistake in one line. Rows and columns count from 0."""

    row: int
    column: int
    message: str
    hint: str
    mended: str | None = None
    """The line as it was surely meant."""


@dataclass(frozen=True)
class _YamlLine:
    row: int
    text: str
    lead: str
    key: str
    value: str

    @classmethod
    def at(cls, lines: list[str], row: int) -> "_YamlLine":
        parts = _LINE.fullmatch(lines[row])
        assert parts
        return cls(row, lines[row], parts[1], parts[2] or "", parts[3])

    @property
    def value_column(self) -> int:
        return len(self.text) - len(self.value)

    def needs_quotes(self, column: int, message: str) -> Slip:
        mended = with_quoted_value(self.text)
        hint = f"Put the text in quotes: {mended.strip()}"
        if len(hint) > 120 or "\\" in hint:
            hint = (
                f"Write `{short(self.key) + ':' if self.key else '-'} |` and put the text on the "
                "next line, indented further. There, any character is safe."
            )
        return Slip(self.row, column, message, hint, mended)


def with_quoted_value(text: str) -> str:
    line = _YamlLine.at([text], 0)
    curly = _CURLY.fullmatch(line.value)
    meant = curly[1] if curly else line.value
    return text[: line.value_column] + json.dumps(meant, ensure_ascii=False)


def without_tabs(lines: list[str], width: int) -> list[str]:
    return [_LEAD.sub(lambda lead: lead[0].expandtabs(width), line) for line in lines]


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> list[Slip]:
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark or error.context_mark
    assert mark
    begun = error.context_mark or mark
    line = _YamlLine.at(lines, min(mark.line, len(lines) - 1))
    opening = _YamlLine.at(lines, min(begun.line, len(lines) - 1))
    if "nesting" in problem:
        # Some builds of libyaml refuse this before the tree sees its first bracket.
        return [Slip(line.row, mark.column, TOO_DEEP, "Look for brackets that are never closed.")]
    if _TAB.match(line.text) and "flow" not in context:
        return _tabs(lines, line.row)
    if "escape" in problem or "hex" in problem:
        message = "a backslash inside double quotes has a special meaning"
        hint = "Write \\\\ for a backslash, or use 'single quotes'. In a file's path, use /."
        mended = re.sub(r'\\(?!")', "/", line.text)
        return [Slip(line.row, mark.column, message, hint, mended)]
    if "quoted scalar" in context:
        return [_unclosed_quote(opening, begun.column)]
    if slip := _bullet(opening if "simple key" in context else line):
        return [slip]
    if "simple key" in context:
        return [_missing_colon(opening) or _stray_text(opening)]
    if "flow" in context:
        return [_within_brackets(opening, begun.column, line, mark.column)]
    slip = _quote_left_open(lines, line.row) or _in_value(line, mark.column, problem)
    return [slip or _out_of_line(lines, line, problem)]


def _tabs(lines: list[str], first: int) -> list[Slip]:
    hint = "Indent with spaces, two for each level."
    rows = [row for row in range(first, len(lines)) if _TAB.match(lines[row])]
    if len(rows) > MOST_TABS:
        hint += f" {len(rows)} lines have tabs: your editor can replace them all at once."
    return [Slip(row, lines[row].index("\t"), TAB, hint) for row in rows[:MOST_TABS]]


def _bullet(line: _YamlLine) -> Slip | None:
    """As word processors and chat apps turn a dash."""
    parts = _BULLET.fullmatch(line.text)
    if not parts:
        return None
    mended = f"{parts[1]}- {parts[3]}"
    message = f"an entry of a list starts with a plain dash, not {parts[2]}"
    return Slip(line.row, len(parts[1]), message, f"Write it like this: {short(mended)}", mended)


def _unclosed_quote(line: _YamlLine, column: int) -> Slip:
    mark = line.text[column : column + 1]
    hint = f"Put a matching {mark} at the end of the text."
    mended = line.text + mark if column == line.value_column else None
    return Slip(line.row, column, "this quote is never closed", hint, mended)


def _quote_left_open(lines: list[str], row: int) -> Slip | None:
    """A quote above that ran on until this line's own quote closed it."""
    for mark in (mark for mark in "\"'" if mark in lines[row]):
        above = next((n for n in range(row - 1, -1, -1) if mark in lines[n]), None)
        line = _YamlLine.at(lines, above) if above is not None else None
        if line and line.value.startswith(mark) and _OPEN_QUOTE.fullmatch(line.value):
            return _unclosed_quote(line, line.value_column)
    return None


def _missing_colon(line: _YamlLine) -> Slip | None:
    if cramped := _CRAMPED.fullmatch(line.text):
        sign = "colon" if cramped[1].endswith(":") else "dash"
        mended = f"{cramped[1]} {cramped[2]}"
        hint = f"Write it like this: {short(mended)}"
        return Slip(line.row, cramped.end(1), f"a space must follow this {sign}", hint, mended)
    if bare := _BARE_KEY.fullmatch(line.text):
        key = bare[1] or bare[3]
        hint = (
            f"If this is a key, write `{short(key + ': ' + (bare[2] or ''))}`. "
            "If it continues the text above, indent it further."
        )
        return Slip(line.row, len(key), f"a colon is missing after {quote(key.lstrip(' -'))}", hint)
    return None


def _stray_text(line: _YamlLine) -> Slip:
    hint = "If it continues the text above, indent it further. If not, write it as `key: value`."
    return Slip(line.row, len(line.lead), "this line belongs to no key", hint)


def _within_brackets(opening: _YamlLine, start: int, line: _YamlLine, column: int) -> Slip:
    bracket = opening.text[start : start + 1]
    if bracket in _CLOSERS and opening.text.count(bracket) > opening.text.count(_CLOSERS[bracket]):
        closer = _CLOSERS[bracket]
        if opening.text[start + 1 :] and line.text.count(closer) <= line.text.count(bracket):
            hint = f"Put a {closer} after the last of its values."
            mended = opening.text + closer if not opening.text.endswith(",") else None
            return Slip(opening.row, start, f"this {bracket} is never closed", hint, mended)
    message = "Kitbag cannot follow what is inside the brackets here"
    hint = (
        "Put a comma between values and close every bracket. "
        'Text that holds a comma, colon or bracket needs "double quotes".'
    )
    return Slip(line.row, min(column, len(line.text)), message, hint)


def _in_value(line: _YamlLine, column: int, problem: str) -> Slip | None:
    is_value = line.key or line.lead.strip()
    if not is_value or not line.value or column < line.value_column:
        return None
    first = line.value[0]
    if first in "\"'":
        return line.needs_quotes(column, "the text goes on after its closing quote")
    if first in "*&@`%|>[]{},?:-!":
        return line.needs_quotes(line.value_column, f"text that starts with {first} needs quotes")
    if "mapping values" in problem and line.key:
        kind = "straight quotes, not curly ones" if _CURLY.fullmatch(line.value) else "quotes"
        return line.needs_quotes(column, f"text with a colon in it needs {kind}")
    return None


def _out_of_line(lines: list[str], line: _YamlLine, problem: str) -> Slip:
    indent = len(line.text) - len(line.text.lstrip())
    rows = range(line.row - 1, -1, -1)
    above = next((row for row in rows if lines[row].strip()[:1] not in ("", "#")), None)
    if above is not None and "mapping values" in problem:
        previous = _YamlLine.at(lines, above)
        if not previous.key and (slip := _missing_colon(previous)):
            return slip
        hint = (
            "If it is a key, line it up with the keys above. If it is more text, it holds a colon: "
            "put | after the key above, and all of the text on the lines below that."
        )
        return Slip(
            line.row, indent, "this line is indented as if it continued the text above", hint
        )
    if slip := _missing_colon(line) if not line.key and not line.text.endswith(":") else None:
        return slip
    if line.text[indent : indent + 1] in tuple("*&@`%|>]},"):
        return line.needs_quotes(indent, f"text that starts with {line.text[indent]} needs quotes")
    hint = (
        "Keys of one entry start in the same column, and so do the dashes of one list. "
        "Each entry of a list starts with a dash and a space."
    )
    return Slip(line.row, indent, "this line does not line up with the lines above it", hint)
