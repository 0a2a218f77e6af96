"""YAML or JSON text as a tree of nodes.

The tree is put together here from the parser's events, without recursion, so that a file is
refused at the first value past a limit. PyYAML's own composer would overflow the stack first.
"""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator.load import limits
from generator.load.nodes import Items, Located, Node, Pair, Pairs, Scalar, items_of
from generator.load.parse.text import CONTROL, TOO_MANY_ACCENTS, piled_accents, trimmed_value
from generator.problems import KitbagError, refusal
from generator.units import MEGABYTE
from generator.wording import quote, suggest

QUOTE_IT = 'Put the whole text in "double quotes".'
TOO_DEEP = f"this is nested deeper than the limit of {limits.NESTING} levels"
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_NOTHING = ("", "~", "null")
_COLON = re.compile(r" *+:")


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet, and the totals at its start."""

    node: Items | Pairs
    children: list[Node]
    anchor: str | None
    values: int
    characters: int
    height: int = 1


@dataclass(frozen=True)
class _Anchored:
    node: Node
    values: int
    characters: int
    height: int


class TreeBuilder:
    """Raises yaml.YAMLError for what is not YAML, and KitbagError for what Kitbag refuses."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.unquoted_ends: list[tuple[int, int, bool]] = []
        """The line and column, from 0, where each unquoted value ends, and whether it is empty."""
        self.collections: list[Items | Pairs] = []
        self._lines: list[str] = []
        self._last_end = 0, 0
        self._documents: list[Node] = []
        self._open: list[_Open] = []
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._characters = 0

    def documents(self, text: str) -> list[Node]:
        self._lines = text.split("\n")
        event: Any
        for event in yaml.parse(text, LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._start(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._end()
            elif isinstance(event, yaml.AliasEvent):
                self._alias(event)
        return self._documents

    def _place(self, event: Any) -> tuple[Path, int, int]:
        place = self.file, event.start_mark.line + 1, event.start_mark.column + 1
        if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
            raise _refusal(Located(*place), "text that starts with ! needs quotes", QUOTE_IT)
        return place

    def _scalar(self, event: Any) -> None:
        text = event.value
        if not event.style:
            self.unquoted_ends.append((event.end_mark.line, event.end_mark.column, not text))
            text = "" if text in _NOTHING and not self._expects_key() else text
        elif event.style == '"':
            if piled_accents(text) is not None:
                raise _refusal(Located(*self._place(event)), TOO_MANY_ACCENTS, "Type it again.")
            text = unicodedata.normalize("NFC", text.replace("\r\n", "\n"))
        node = Scalar(*self._place(event), trimmed_value(text), bool(event.style))
        start, end = event.start_mark, event.end_mark
        node.last_line = end.line + 1
        row, column = self._last_end
        self._last_end = end.line, end.column
        if not event.value and not event.style and row < len(self._lines):
            node.has_colon = bool(_COLON.match(self._lines[row], column))
        elif ":" in text or end.line > start.line:
            node.lines = self._lines_of(event)
        if event.style == '"' and CONTROL.search(text):
            message = "a backslash in this text stands for an invisible character"
            raise _refusal(node, message, "Write \\\\ for a backslash, or use 'single quotes'.")
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, 1, len(text), 0)
        self._count(node, 1, len(text), 0)
        self._attach(node, 0)

    def _expects_key(self) -> bool:
        inside = self._open[-1] if self._open else None
        return bool(inside and isinstance(inside.node, Pairs) and not len(inside.children) % 2)

    def _lines_of(self, event: Any) -> tuple[str, ...]:
        """A text's own lines, without its quotes or its | or >."""
        start, end = event.start_mark, event.end_mark
        if start.line == end.line:
            return tuple(event.value.split("\n"))
        lines = self._lines[start.line : end.line + 1]
        is_quoted = event.style in ('"', "'")
        if end.line < len(self._lines):
            lines[-1] = lines[-1][: end.column - is_quoted]
        lines[0] = "" if event.style in ("|", ">") else lines[0][start.column + is_quoted :]
        return tuple(lines)

    def _start(self, event: Any) -> None:
        place = self._place(event)
        is_list = isinstance(event, yaml.SequenceStartEvent)
        node = Items(*place, []) if is_list else Pairs(*place, [], bool(event.flow_style))
        opened = _Open(node, [], event.anchor, self._values, self._characters)
        self._count(node, 1, 0, 1)
        self._open.append(opened)
        self.collections.append(node)

    def _end(self) -> None:
        done = self._open.pop()
        if isinstance(done.node, Items):
            done.node.items = done.children
        else:
            done.node.pairs = _paired(done.children)
        if done.anchor:
            size = self._values - done.values, self._characters - done.characters
            self._anchors[done.anchor] = _Anchored(done.node, *size, done.height)
        self._attach(done.node, done.height)

    def _alias(self, event: Any) -> None:
        here = Located(*self._place(event))
        if not (known := self._anchors.get(event.anchor)):
            message = f"{quote('*' + event.anchor)} repeats something that is not finished above"
            hint = suggest(event.anchor, self._anchors, f"If this is text: {QUOTE_IT}")
            raise _refusal(here, message, hint)
        self._count(here, known.values, known.characters, known.height)
        self._attach(known.node, known.height)

    def _count(self, here: Located, values: int, characters: int, height: int) -> None:
        self._values += values
        self._characters += characters
        if len(self._open) + height > limits.NESTING:
            raise _refusal(here, TOO_DEEP, "Look for brackets that are never closed.")
        if self._values > limits.VALUES or self._characters > limits.CHARACTERS:
            message = (
                f"this file passes the limit of {limits.VALUES:,} values or "
                f"{limits.CHARACTERS // MEGABYTE} MB of text, counting each *alias in full"
            )
            raise _refusal(here, message, "Repeat less, or split it into several files.")

    def _attach(self, node: Node, height: int) -> None:
        if not self._open:
            self._documents.append(node)
            return
        parent = self._open[-1]
        parent.children.append(node)
        if height >= parent.height:
            parent.height = height + 1


def _paired(children: list[Node]) -> list[Pair]:
    """Keys with their values, then whatever `<<` brings in that they do not replace."""
    pairs: list[Pair] = []
    merged: list[Node] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise _refusal(key, "text that starts with a bracket needs quotes", QUOTE_IT)
        if key.text == "<<" and not key.quoted:
            merged += items_of(value)
        else:
            pairs.append((key, value))
    taken = {key.text.casefold() for key, _ in pairs} if merged else set()
    for other in merged:
        if not isinstance(other, Pairs):
            hint = "Write `<<: *name`, where `&name` marks an entry above."
            raise _refusal(other, "`<<` can only bring in an entry's keys", hint)
        pairs += [pair for pair in other.pairs if pair[0].text.casefold() not in taken]
        taken.update(key.text.casefold() for key, _ in other.pairs)
    return pairs


def _refusal(where: Located, message: str, hint: str) -> KitbagError:
    return refusal(message, hint, where.position)
