"""Values as the YAML that a careful person would type."""

import json
import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

import yaml

from generator.authoring.changes.expected import Expected
from generator.authoring.changes.tree import ChangeError, Node, Value, trimmed
from generator.decoding import composed, with_plain_line_ends
from generator.load.parse.text import CONTROL, TOO_MANY_ACCENTS, piled_accents, plain
from generator.problems import Problem
from generator.shapes import Flag, OneOf, Whole

WIDTH = 100
STEP = 2
_SOFT_BREAK = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_HALF_LETTER = re.compile("[\ud800-\udfff]")
_NEEDS_QUOTES = re.compile(
    r"""^(?:[\s,\[\]{}#&*!|>'"%@`]|[-?:](?:\s|$)|---|\.\.\.)|:(?: |$)| #|\t"""
)
_NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?]|^:")
_NUMBER = re.compile(r"[-+]?(?:0|[1-9]\d*)(?:\.\d*[1-9])?")
_TEXT_TAG = "tag:yaml.org,2002:str"


def as_value(typed: object, is_json: bool = False) -> Value:
    """What was typed, without what no file can hold: control characters and trailing spaces."""
    if isinstance(typed, Mapping):
        return {as_text(name): as_value(each, is_json) for name, each in typed.items()}
    if isinstance(typed, list | tuple):
        return [as_value(each, is_json) for each in typed]
    text = as_text(typed)
    # The loader takes these out of JSON even where they are escaped.
    return trimmed(text.replace("\xa0", " ").replace("\ufeff", "")) if is_json else text


def as_text(typed: object) -> str:
    if isinstance(typed, bool):
        return "yes" if typed else "no"
    text = _SOFT_BREAK.sub("\n", with_plain_line_ends("" if typed is None else str(typed)))
    text = _HALF_LETTER.sub("\ufffd", CONTROL.sub("", text))
    if piled_accents(text) is not None:
        raise ChangeError(Problem(TOO_MANY_ACCENTS, hint="Type it again."))
    return trimmed(composed(text))


def has_line_breaks(value: Value) -> bool:
    if isinstance(value, str):
        return "\n" in value
    return any(map(has_line_breaks, value.values() if isinstance(value, dict) else value))


@dataclass(frozen=True)
class Writer:
    is_json: bool = False
    dash_indent: int = STEP
    """How far a list's dashes stand in from its key."""
    step: int = STEP
    quotes_all: bool = False
    """For a place where the lines around would change the meaning of anything else."""

    def key(self, name: str, in_flow: bool) -> str:
        is_plain = _can_be_plain(name, in_flow) and name != "<<" and not self.is_json
        return name if is_plain else _double_quoted(name)

    def inline(
        self, value: Value, expected: Expected, in_flow: bool, old: Node | None = None
    ) -> str:
        """On one line."""
        if isinstance(value, list):
            items = (self.inline(x, expected.under(n), True) for n, x in enumerate(value))
            return f"[{', '.join(items)}]"
        if isinstance(value, dict):
            pairs = (self.flow_entry(name, x, expected.under(name)) for name, x in value.items())
            return f"{{{', '.join(pairs)}}}"
        if self.is_json:
            return _as_json(value, expected)
        # Quotes that the old text did not need were the writer's choice.
        is_chosen = old is not None and old.text and _is_best_plain(old.text, expected, in_flow)
        quote = old.style if old and is_chosen and old.style in ("'", '"') else ""
        if not quote and not self.quotes_all and _is_best_plain(value, expected, in_flow):
            return value
        if old and old.style == "'":
            quote = "'"
        is_simpler = not quote and "'" not in value and ('"' in value or "\\" in value)
        if (quote == "'" or is_simpler) and "\n" not in value and _survives(value):
            return "'" + value.replace("'", "''") + "'"
        return _double_quoted(value)

    def flow_entry(self, name: str | None, value: Value, expected: Expected) -> str:
        lead = "" if name is None else f"{self.key(name, True)}: "
        return lead + self.inline(value, expected, True)

    def block_entry(
        self, name: str | None, value: Value, expected: Expected, indent: int
    ) -> list[str]:
        """The lines of a key and its value, or with no name, of a list's item."""
        head, below = self.block_value(value, expected, indent, is_item=name is None)
        lead = "-" if name is None else f"{self.key(name, False)}:"
        return [f"{' ' * indent}{lead} {head}".rstrip(), *below]

    def block_value(
        self, value: Value, expected: Expected, indent: int, is_item: bool, old: Node | None = None
    ) -> tuple[str, list[str]]:
        """What follows the colon or dash of an entry at this indent, and the lines below that."""
        if isinstance(value, str):
            style = old.style if old and old.style in ("|", ">") else "|" * ("\n" in value)
            if style and value and _survives(value) and not self.quotes_all:
                return _block_text(value, style, indent, STEP if is_item else self.step)
        if isinstance(value, str) or _suits_one_line(value, expected, indent, is_item):
            return self.inline(value, expected, False, old), []
        if isinstance(value, list):
            inner = indent + (STEP if is_item else self.dash_indent)
            parts = [self.block_entry(None, x, expected.under(0), inner) for x in value]
        else:
            inner = indent + (STEP if is_item else self.step)
            parts = [self.block_entry(k, x, expected.under(k), inner) for k, x in value.items()]
        lines = [line for part in parts for line in part]
        return (lines[0].lstrip(), lines[1:]) if is_item else ("", lines)


def _suits_one_line(value: Value, expected: Expected, indent: int, is_item: bool) -> bool:
    """Nothing, or a few short words such as [34, 48]."""
    if not value or not isinstance(value, list):
        return not value
    words = [x for x in value if isinstance(x, str) and _can_be_plain(x, True) and x.count(" ") < 3]
    return len(words) == len(value) and indent + len(", ".join(words)) < WIDTH * 2 // 3


def _block_text(text: str, style: str, indent: int, step: int) -> tuple[str, list[str]]:
    lines = text.split("\n")
    if style == ">" and not any(
        line[:1].isspace() or "\t" in line or "  " in line for line in lines
    ):
        wrapper = textwrap.TextWrapper(
            max(WIDTH - indent - step, 40), break_long_words=False, break_on_hyphens=False
        )
        lines = [part for line in lines for part in (*wrapper.wrap(line), "")][:-1]
    else:
        style = "|"
    head = f"{style}{step}" if text[0].isspace() else style
    return head, [line and " " * (indent + step) + line for line in lines]


def _survives(text: str) -> bool:
    """Whether the loader leaves these characters alone when they stand unescaped in a file."""
    return text.isascii() or plain(f" {text}".replace("\n", "\n ")) == f" {text}".replace(
        "\n", "\n "
    )


def _can_be_plain(text: str, in_flow: bool) -> bool:
    if in_flow and (_NEEDS_QUOTES_IN_FLOW.search(text) or text.count("(") != text.count(")")):
        return False
    return bool(text) and "\n" not in text and not _NEEDS_QUOTES.search(text) and _survives(text)


def _is_best_plain(text: str, expected: Expected, in_flow: bool) -> bool:
    """Kitbag reads `no` and `05` as text, but other programs need the quotes."""
    if not _can_be_plain(text, in_flow) or text in ("~", "null"):
        return False
    if isinstance(expected.shape, Flag | Whole | OneOf) or _NUMBER.fullmatch(text):
        return True
    tag: str = yaml.resolver.Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return tag == _TEXT_TAG


def _double_quoted(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    if plain(quoted) == quoted:
        return quoted
    return "".join(c if plain(c) == c else f"\\u{ord(c):04x}" for c in quoted)


def _as_json(text: str, expected: Expected) -> str:
    is_bare = isinstance(expected.shape, Whole) and re.fullmatch(r"0|-?[1-9]\d*", text)
    return text if is_bare or text in ("true", "false") else _double_quoted(text)
