"""The single steps that changes are made of. Each reads its result back before it gives it."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.authoring.changes import splices
from generator.authoring.changes.expected import Expected
from generator.authoring.changes.rows import rows_of
from generator.authoring.changes.tree import (
    ChangeError,
    Node,
    Value,
    YamlDocument,
    YamlEntry,
    node_of,
    nodes_in,
    parse,
    value_of,
)
from generator.authoring.changes.writing import STEP, WIDTH, Writer
from generator.problems import Problem

BY_HAND = "Make this change in the file's source."


def put(document: YamlDocument, entry: YamlEntry, value: Value, expected: Expected) -> YamlDocument:
    """With another value for this entry."""
    old = entry.value

    def attempts() -> Iterator[str]:
        for writer in _writers(document):
            if old.in_flow:
                new = writer.inline(value, expected, True, old)
                yield splices.with_flow_value(document, entry, new)
            else:
                indent = document.column(entry.start)
                head, below = writer.block_value(value, expected, indent, not entry.key, old)
                yield splices.with_block_value(document, entry, head, below)

    return _checked(document, old, node_of(value), attempts())


def add(
    document: YamlDocument,
    node: Node,
    index: int,
    name: str | None,
    value: Value,
    expected: Expected,
) -> YamlDocument:
    """With one more entry in a list or mapping. `expected` is about that entry."""
    entries = list(node.entries)
    entries.insert(index, YamlEntry(None if name is None else node_of(name), node_of(value)))

    def attempts() -> Iterator[str]:
        for writer in _writers(document):
            if node.is_flow:
                yield rows_of(document, node).add(index, [writer.flow_entry(name, value, expected)])
            elif node.entries:
                indent = document.column(node.entries[0].start)
                lines = writer.block_entry(name, value, expected, indent)
                if _has_flow_siblings(node) and isinstance(value, dict) and value:
                    line = f"{' ' * indent}- {writer.inline(value, expected, False)}"
                    lines = [line] if len(line) <= WIDTH and "\\n" not in line else lines
                yield rows_of(document, node).add(index, lines)
            else:
                yield document.text + "\n".join([*writer.block_entry(name, value, expected, 0), ""])

    return _checked(document, node, replace(node, entries=entries), attempts())


def drop(document: YamlDocument, entry: YamlEntry) -> YamlDocument:
    node = entry.parent
    if len(node.entries) == 1 and node.holder and not node.is_flow:
        return put(document, node.holder, [] if node.kind == "list" else {}, Expected())
    entries = [each for each in node.entries if each is not entry]
    text = rows_of(document, node).remove(entry.index)
    return _checked(document, node, replace(node, entries=entries), [text])


def shift(document: YamlDocument, entry: YamlEntry, to: int) -> YamlDocument:
    node = entry.parent
    entries = [each for each in node.entries if each is not entry]
    entries.insert(to, entry)
    text = rows_of(document, node).move(entry.index, to)
    return _checked(document, node, replace(node, entries=entries), [text])


def repeat(document: YamlDocument, entry: YamlEntry) -> YamlDocument:
    node = entry.parent
    entries = list(node.entries)
    entries.insert(entry.index, entry)
    text = rows_of(document, node).copy(entry.index)
    return _checked(document, node, replace(node, entries=entries), [text])


def rename(document: YamlDocument, entry: YamlEntry, name: str) -> YamlDocument:
    assert entry.key
    node = entry.parent
    entries = [replace(x, key=node_of(name)) if x is entry else x for x in node.entries]
    key = _writer(document).key(name, node.is_flow)
    text = splices.with_key(document, entry.key, key)
    return _checked(document, node, replace(node, entries=entries), [text])


def wrap(document: YamlDocument, entry: YamlEntry, step: str | int) -> YamlDocument:
    """With a short form written out: under the key that it stood for, or as a list of one."""
    writer, old = _writer(document), entry.value
    if isinstance(step, str):
        key, new = writer.key(step, old.in_flow), node_of({step: value_of(old)})
    else:
        key, new = None, node_of([value_of(old)])
    text = splices.wrapped(document, entry, key, writer.step if key else writer.dash_indent)
    # Its anchor goes down with it, so its aliases hold what they held.
    entries = [replace(x, value=new) if x is entry else x for x in entry.parent.entries]
    return _checked(document, entry.parent, replace(entry.parent, entries=entries), [text])


def unfold(document: YamlDocument, entry: YamlEntry) -> YamlDocument:
    """With a value in brackets written as lines."""
    writer, old = _writer(document), entry.value
    step = writer.dash_indent if old.kind == "list" else writer.step
    return _checked(document, old, old, [splices.unfolded(document, entry, step)])


def detach(document: YamlDocument, entry: YamlEntry) -> YamlDocument:
    """With an alias made into a value that can be changed alone."""
    alias = entry.value
    if alias.real.kind != "mapping" or document.is_json:
        return put(document, entry, value_of(alias), Expected())
    text = splices.wrapped(document, entry, "<<", _writer(document).step)
    return _checked(document, alias, alias, [text])


def _checked(document: YamlDocument, old: Node, new: Node, attempts: Iterable[str]) -> YamlDocument:
    """The first attempt that holds just what the document would with `new` in place of `old`."""
    meant = json.dumps(value_of(document.root, {old: new}))
    right = []
    for text in attempts:
        try:
            result = parse(text)
        except ChangeError:
            continue
        if json.dumps(value_of(result.root)) == meant:
            if result.slips <= document.slips:
                return result
            right.append(result)
    if right:
        return right[0]
    raise cannot_change()


def cannot_change() -> ChangeError:
    message = "this change cannot be made without disturbing the rest of the file"
    return ChangeError(Problem(message, hint=BY_HAND))


def _has_flow_siblings(node: Node) -> bool:
    values = [entry.value for entry in node.entries]
    return node.kind == "list" and all(x.style == "{" and x.entries for x in values)


def _writers(document: YamlDocument) -> tuple[Writer, Writer]:
    writer = _writer(document)
    return writer, replace(writer, quotes_all=True)


def _writer(document: YamlDocument) -> Writer:
    """One that indents as this file mostly does."""
    steps: dict[str, Counter[int]] = {"list": Counter(), "mapping": Counter()}
    for node in nodes_in(document.root):
        if node.is_block and node.holder and node.holder.key:
            inner, outer = node.entries[0].start, node.holder.start
            steps[node.kind][document.column(inner) - document.column(outer)] += 1
    step = max(steps["mapping"], key=steps["mapping"].__getitem__, default=STEP)
    dash_indent = max(steps["list"], key=steps["list"].__getitem__, default=step)
    return Writer(document.is_json, dash_indent, min(step, 8))
