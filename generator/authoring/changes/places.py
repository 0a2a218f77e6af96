"""Follows keys and indexes through a document, as the loader would, and finds them from a line."""

from dataclasses import dataclass

from generator.authoring.changes.expected import Expected
from generator.authoring.changes.tree import Keys, Node, YamlDocument, YamlEntry, pairs_of, value_of


@dataclass(frozen=True)
class Location:
    """As far as some keys lead."""

    node: Node
    expected: Expected
    """What is expected after the keys that were followed."""
    rest: Keys
    """The keys that lead to nothing."""
    implied: Keys = ()
    """The last keys that were followed, if a short form leaves them out."""
    borrowed: tuple[Node, YamlEntry | None] | None = None
    """The first alias on the way, or the first mapping with the entry that `<<` brought it."""

    @property
    def entry(self) -> YamlEntry:
        assert self.node.holder
        return self.node.holder


def expected_of(document: YamlDocument) -> Expected:
    return Expected.of_file(pairs_of(document.root) if document.root.kind == "mapping" else ())


def follow(document: YamlDocument, keys: Keys) -> Location:
    node, expected = document.root, expected_of(document)
    implied: Keys = ()
    borrowed: tuple[Node, YamlEntry | None] | None = None
    while keys:
        step, real = keys[0], node.real
        if _is_implied(real, expected, step):
            expected, implied, keys = expected.under(step), (*implied, step), keys[1:]
            continue
        entry = _entry_at(real, expected, step)
        is_lone = real.kind == "list" and len(real.entries) == 1 and isinstance(step, str)
        if is_lone and expected.model and not expected.list_word:
            entry = real.entries[0]
        elif entry:
            expected, keys = expected.under(step), keys[1:]
        else:
            break
        if node.target:
            borrowed = borrowed or (node, None)
        elif entry.parent is not node:
            borrowed = borrowed or (node, entry)
        node, implied = entry.value, ()
    return Location(node, expected, keys, implied, borrowed)


def _is_implied(node: Node, expected: Expected, step: str | int) -> bool:
    if isinstance(step, int) and node.kind == "list" and not expected.holds_lists:
        return False
    if isinstance(step, str) and node.kind == "mapping":
        return False
    word = expected.word(step) if isinstance(step, str) else step
    return expected.implied_step(value_of(node)) == word


def _entry_at(node: Node, expected: Expected, step: str | int) -> YamlEntry | None:
    if isinstance(step, int):
        if _is_implied(node, expected, 0):
            return None
        return node.entries[step] if node.kind == "list" and 0 <= step < len(node.entries) else None
    pairs = pairs_of(node) if node.kind == "mapping" else {}
    name = expected.find(step, pairs)
    return None if name is None else pairs[name]


def keys_to(node: Node) -> Keys:
    """As they are written."""
    if not (entry := node.holder):
        return ()
    return *keys_to(entry.parent), entry.name if entry.key else entry.index


def _node_at(document: YamlDocument, offset: int) -> Node:
    """The value of the innermost entry that starts at or before this place."""
    node = document.root
    while before := [x for x in node.entries if x.start <= offset and not x.is_merge]:
        if node.style and offset >= node.end:
            break
        node = before[-1].value
    return node


def keys_at(document: YamlDocument, offset: int) -> Keys:
    """The keys that lead to this place once every short form is written out."""
    node = last = _node_at(document, offset)
    way = []
    while node.holder:
        way.append(node.holder)
        node = node.holder.parent
    keys: list[str | int] = []
    expected = expected_of(document)
    for entry in reversed(way):
        while (step := expected.implied_step(value_of(entry.parent))) is not None:
            keys.append(step)
            expected = expected.under(step)
        if entry.key:
            keys.append(expected.word(entry.name))
        elif not (expected.model and len(entry.parent.entries) == 1):
            keys.append(entry.index)
        expected = expected.under(entry.name if entry.key else entry.index)
    is_in_text = last.kind == "text" and offset >= last.start
    while is_in_text and (step := expected.implied_step(last.text)) is not None:
        keys.append(step)
        expected = expected.under(step)
    return tuple(keys)
