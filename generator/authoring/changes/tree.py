"""Where each value stands in a clean text, and what it holds."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal

import yaml

from generator.decoding import composed
from generator.entries import Steps
from generator.load import nodes
from generator.load.parse.lost_words import report_lost_words
from generator.load.parse.syntax import explain
from generator.load.parse.yaml_tree import LOADER, TreeBuilder
from generator.load.report import Report
from generator.problems import KitbagError, Position, Problem

Value = str | list["Value"] | dict[str, "Value"]
Keys = Steps

_SPACE = re.compile(r"(?:\s|#.*)*+")
_PROPERTIES = re.compile(r"(?:(?:\s|#.*)*+(?:&[\w-]++|![^\s,\]}]*+))*+")


class ChangeError(KitbagError):
    """A text that cannot be read, or a change that cannot be made to it. Nothing was changed."""


@dataclass(eq=False)
class Node:
    """A value. Its places are offsets in the text."""

    kind: Literal["text", "list", "mapping", "alias"]
    text: str = ""
    entries: list["YamlEntry"] = field(default_factory=list)
    start: int = 0
    """At its &anchor or tag, if it has one."""
    body: int = 0
    """After any &anchor or tag."""
    end: int = 0
    style: str = ""
    """Its first character, if that is a quote, a bracket, | or >."""
    in_flow: bool = False
    """Whether it stands within brackets."""
    anchor: str = ""
    target: "Node | None" = None
    """What an alias repeats."""
    holder: "YamlEntry | None" = field(default=None, repr=False)

    @property
    def is_flow(self) -> bool:
        """Whether its entries stand within brackets."""
        return self.in_flow or self.style in ("[", "{")

    @property
    def is_block(self) -> bool:
        return bool(self.entries) and not self.is_flow

    @property
    def is_empty(self) -> bool:
        return self.kind == "text" and not self.text and not self.style

    @property
    def real(self) -> "Node":
        return self.target or self


@dataclass(eq=False)
class YamlEntry:
    """An item of a list, or a key with its value."""

    key: Node | None
    value: Node
    start: int = 0
    """At its key or dash."""
    lead: int = 0
    """After its colon or dash."""
    parent: Node = field(default_factory=lambda: Node("list"), repr=False)

    @property
    def name(self) -> str:
        return self.key.real.text if self.key else ""

    @property
    def is_merge(self) -> bool:
        return self.key is not None and self.key.text == "<<" and not self.key.style

    @property
    def index(self) -> int:
        return self.parent.entries.index(self)


@dataclass(frozen=True, eq=False)
class YamlDocument:
    text: str
    root: Node
    slips: int
    """How many of the loader's warnings about lost words it earns."""
    loaded: nodes.Node | None
    """As the loader has it."""

    @property
    def is_json(self) -> bool:
        first = self.root.entries[0].key if self.root.entries else None
        return self.root.style == "{" and first is not None and first.style == '"'

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return self.text.index("\n", offset)

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column, from 1."""
        return self.text.count("\n", 0, offset) + 1, self.column(offset) + 1

    def after_space(self, offset: int) -> int:
        """Where the next thing is that is neither space nor a comment."""
        return _end_of(_SPACE, self.text, offset)


@lru_cache(maxsize=16)
def parse(text: str) -> YamlDocument:
    """Raises ChangeError for a text that the loader cannot read."""
    file, lines, report = Path("text.yaml"), text.split("\n"), Report()
    builder = TreeBuilder(file)
    try:
        # The loader goes first, since it refuses what is too deep or too big to walk.
        loaded = builder.documents(text)
        report_lost_words(builder, lines, report)
    except yaml.MarkedYAMLError as error:
        slip = explain(error, lines)[0]
        position = Position(file, slip.row + 1, slip.column + 1)
        raise ChangeError(Problem(slip.message, position, slip.hint)) from None
    except (yaml.YAMLError, UnicodeError):
        raise ChangeError(Problem("this text holds an invisible control character")) from None
    except KitbagError as error:
        raise ChangeError(error.problems) from None
    roots = [root for root in _Reader(text).roots() if not root.is_empty]
    if len(roots) > 1:
        position = Position(file, text.count("\n", 0, roots[1].start) + 1)
        message = "a second document starts here, and a file holds only one"
        raise ChangeError(Problem(message, position))
    root = roots[0] if roots else Node("mapping", start=len(text), body=len(text), end=len(text))
    return YamlDocument(text, root, len(report.problems), next(iter(loaded), None))


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._rows = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._events: Iterator[Any] = yaml.parse(text, LOADER)
        self._anchors: dict[str, Node] = {}

    def roots(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, in_flow=False)

    def _offset(self, mark: Any) -> int:
        return int(self._rows[mark.line] + mark.column)

    def _node(self, event: Any, in_flow: bool, is_key: bool = False) -> Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        node = Node("text", start=start, body=start, end=end, in_flow=in_flow)
        if isinstance(event, yaml.AliasEvent):
            node.kind, node.target = "alias", self._anchors[str(event.anchor)]
            return node
        if event.anchor or event.tag:
            node.anchor = event.anchor or ""
            node.body = min(end, _end_of(_PROPERTIES, self._text, start))
        if isinstance(event, yaml.ScalarEvent):
            node.style = event.style or ""
            if node.style or is_key or event.value not in ("~", "null"):
                node.text = trimmed(composed(event.value))
            node.end = start + len(self._text[start:end].rstrip())
        else:
            self._fill(node, event)
        if node.anchor:
            self._anchors[node.anchor] = node
        return node

    def _fill(self, node: Node, opening: Any) -> None:
        node.kind = "list" if isinstance(opening, yaml.SequenceStartEvent) else "mapping"
        # The pair in [a: b] is a mapping with no brackets of its own.
        if opening.flow_style and node.end > node.start:
            node.style = self._text[node.end - 1]
        node.end = node.body
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            entry = self._entry(node, event)
            entry.value.holder = entry
            if entry.value.start == entry.value.end:
                entry.value.start = entry.value.body = entry.value.end = entry.lead
            node.entries.append(entry)
            node.end = entry.value.end
        if node.style:
            node.end = self._offset(event.end_mark)

    def _entry(self, parent: Node, event: Any) -> YamlEntry:
        first = self._node(event, parent.is_flow, is_key=parent.kind == "mapping")
        if parent.kind == "mapping":
            colon = _end_of(_SPACE, self._text, first.end)
            lead = colon + 1 if self._text.startswith(":", colon) else first.end
            value = self._node(next(self._events), parent.is_flow)
            return YamlEntry(first, value, first.start, lead, parent)
        if parent.is_flow:
            return YamlEntry(None, first, first.start, first.start, parent)
        dash = _end_of(_SPACE, self._text, parent.end)
        return YamlEntry(None, first, dash, dash + 1, parent)


def _end_of(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset


def trimmed(text: str) -> str:
    """Without spaces at the ends of its lines, or blank lines around it."""
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")


def pairs_of(node: Node, instead: Mapping[Node, Node] | None = None) -> dict[str, YamlEntry]:
    """A mapping's own entries, then those that `<<` brings in. Of two alike, the first counts."""
    instead = instead or {}
    pairs: dict[str, YamlEntry] = {}
    sources: list[Node] = []
    for entry in node.entries:
        if entry.is_merge:
            value = _standing_for(entry.value, instead)
            sources += [x.value for x in value.entries] if value.kind == "list" else [value]
        else:
            pairs.setdefault(entry.name, entry)
    for source in sources:
        taken = {name.casefold() for name in pairs}
        merged = pairs_of(_standing_for(source, instead), instead)
        pairs |= {name: x for name, x in merged.items() if name.casefold() not in taken}
    return pairs


def _standing_for(node: Node, instead: Mapping[Node, Node]) -> Node:
    node = instead.get(node, node).real
    return instead.get(node, node)


def value_of(node: Node, instead: Mapping[Node, Node] | None = None) -> Value:
    """What it holds, or what it would hold with some nodes in place of others."""
    node = _standing_for(node, instead or {})
    if node.kind == "mapping":
        return {name: value_of(x.value, instead) for name, x in pairs_of(node, instead).items()}
    return [value_of(x.value, instead) for x in node.entries] if node.kind == "list" else node.text


def node_of(value: Value) -> Node:
    """A node that stands nowhere."""
    if isinstance(value, str):
        return Node("text", value, style='"')
    if isinstance(value, list):
        return Node("list", entries=[YamlEntry(None, node_of(x)) for x in value])
    return Node("mapping", entries=[YamlEntry(node_of(k), node_of(x)) for k, x in value.items()])


def nodes_in(node: Node) -> Iterator[Node]:
    """It and all that is written within it, in order."""
    yield node
    for entry in node.entries:
        if entry.key:
            yield entry.key
        yield from nodes_in(entry.value)
