"""A file's contents as a tree of text, where every part knows its place."""

from dataclasses import dataclass
from pathlib import Path

from generator.problems import Position


@dataclass(slots=True, eq=False)
class Placed:
    file: Path
    line: int
    column: int

    @property
    def position(self) -> Position:
        return Position(self.file, self.line, self.column)

    @property
    def place(self) -> tuple[Path, int, int]:
        return self.file, self.line, self.column


@dataclass(slots=True, eq=False)
class Scalar(Placed):
    """Text as it was typed. The model decides whether it is a number."""

    text: str
    quoted: bool = False


@dataclass(slots=True, eq=False)
class Items(Placed):
    items: list["Node"]


@dataclass(slots=True, eq=False)
class Pairs(Placed):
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


def key_name(text: str) -> str:
    """A key as the model spells it, so that `Pick moves` is `pick_moves`."""
    return "_".join(text.casefold().replace("-", " ").split())


def pair_of(node: Node, *keys: str) -> Pair | None:
    """The first of a mapping's pairs that has one of these keys."""
    pairs = node.pairs if isinstance(node, Pairs) else []
    return next((pair for pair in pairs if key_name(pair[0].text) in keys), None)
