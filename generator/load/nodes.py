"""A file's contents as a tree of text, with the line and column of every part."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.names import key_name
from generator.problems import Position


@dataclass(slots=True, eq=False)
class Located:
    file: Path
    line: int
    column: int
    worksheet: str = field(default="", kw_only=True)

    @property
    def position(self) -> Position:
        return Position(self.file, self.line, self.column, self.worksheet)

    @property
    def place(self) -> tuple[Path, int, int]:
        return self.file, self.line, self.column


@dataclass(slots=True, eq=False)
class Scalar(Located):
    """Text as it was typed. The model decides whether it is a number."""

    text: str
    quoted: bool = False
    lines: tuple[str, ...] = ()
    """For YAML text that has a colon or several lines: each line as it stands in the file."""
    last_line: int = 0
    has_colon: bool = True
    """False for the empty value of a word that stands alone inside { }."""


@dataclass(slots=True, eq=False)
class PlayerText(Scalar):
    """A character's value. It is printed as it was typed, and is never an error."""

    field: str = ""
    """If it came from a PDF, which has no lines: its field and file, in words."""


@dataclass(slots=True, eq=False)
class Items(Located):
    items: list["Node"]


@dataclass(slots=True, eq=False)
class Pairs(Located):
    pairs: list["Pair"]
    braces: bool = False
    """Whether it was written inside { }, where a comma ends a value."""


Node = Scalar | Items | Pairs
Pair = tuple[Scalar, Node]


def is_empty(node: Node) -> bool:
    """Whether nothing was written. Empty quotes are something: they are empty text."""
    return isinstance(node, Scalar) and not node.text and not node.quoted


def items_of(node: Node) -> list[Node]:
    """A list's items, where one value alone is a list of one."""
    return node.items if isinstance(node, Items) else [node]


def pair_of(node: Node, *keys: str) -> Pair | None:
    """The first of a mapping's pairs that has one of these keys."""
    pairs = node.pairs if isinstance(node, Pairs) else []
    return next((pair for pair in pairs if key_name(pair[0].text) in keys), None)


def text_of(node: Node, word: str) -> str:
    """The text under a mapping's key, or nothing."""
    pair = pair_of(node, word)
    return pair[1].text if pair and isinstance(pair[1], Scalar) else ""


def items_under(node: Node, word: str) -> list[Node]:
    """A copy of the list under a mapping's key, or an empty one."""
    pair = pair_of(node, word)
    return list(items_of(pair[1])) if pair else []


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
