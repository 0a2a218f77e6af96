"""Rewrites one value or key in a clean text. Nothing here checks its own work."""

import re
from collections.abc import Sequence

from generator.authoring.changes.tree import Node, YamlDocument, YamlEntry

_COMMENT = re.compile(r"(?:^|\s+)#.*")
_BLOCK_HEAD = re.compile(r"[|>][-+\d]*")


def replaced(document: YamlDocument, start: int, end: int, new: str) -> str:
    return document.text[:start] + new + document.text[end:]


def source_of(document: YamlDocument, node: Node) -> str:
    return document.text[node.start : node.end]


def indented(lines: Sequence[str], by: int) -> list[str]:
    if by >= 0:
        return [line and " " * by + line for line in lines]
    return [line[:-by].lstrip(" ") + line[-by:] for line in lines]


def with_flow_value(document: YamlDocument, entry: YamlEntry, new: str) -> str:
    old = entry.value
    if old.start == old.end and entry.key:
        new = f" {new}" if entry.lead > entry.key.end else f": {new}"
    elif old.anchor:
        new = f"&{old.anchor} {new}"
    return replaced(document, old.start, old.end, new)


def with_block_value(
    document: YamlDocument, entry: YamlEntry, head: str, below: Sequence[str]
) -> str:
    """Puts `head` after the entry's colon or dash. Its anchor and its own comments stay."""
    text, old = document.text, entry.value
    line_start, line_end = document.line_start(entry.start), document.line_end(entry.lead)
    first = document.after_space(old.body) if old.end > old.body else old.end
    end = document.line_end(old.end)
    is_beside = old.start < line_end and old.start < old.end
    space = text[entry.lead : old.start] if is_beside else " "
    if old.anchor and not entry.key and _starts_entries(head):
        head, below = "", [" " * (entry.lead - line_start + 1) + head, *below]
    was = _BLOCK_HEAD.match(text, first) if old.style in ("|", ">") else None
    if was and head == was[0].rstrip("-+"):
        head = was[0]
    words = " ".join(filter(None, (old.anchor and f"&{old.anchor}", head)))
    if not entry.key and _starts_entries(head):
        space = " "
    line = (text[line_start : entry.lead] + space + words).rstrip()

    if first > line_end:
        comment_from = old.body if is_beside else entry.lead
    elif was:
        comment_from = was.end()
    else:
        comment_from = old.end
    rest = text[comment_from : document.line_end(comment_from)]
    if comment := _COMMENT.match(rest):
        line = with_comment(line, comment[0], document.column(comment_from))
    return replaced(document, line_start, end, "\n".join([line, *below]))


def _starts_entries(head: str) -> bool:
    return bool(re.match(r"""- |(?:"(?:[^"\\]|\\.)*"|[^"'\[{].*?):(?: |$)""", head))


def with_comment(line: str, comment: str, column: int) -> str:
    """A comment that was lined up with others keeps its column. It stood after `column`."""
    words = comment.lstrip()
    gap = len(comment) - len(words)
    # After one space, Kitbag may ask whether the words were meant to be printed.
    return line + " " * (max(2, column + gap - len(line)) if gap > 2 else 2) + words


def with_key(document: YamlDocument, key: Node, new: str) -> str:
    return replaced(document, key.start, key.end, f"&{key.anchor} {new}" if key.anchor else new)


def wrapped(document: YamlDocument, entry: YamlEntry, key: str | None, step: int) -> str:
    """With the value one level down: under a key, or else as a list's only item."""
    text, old = document.text, entry.value
    source = source_of(document, old)
    if old.in_flow:
        new = f"[{source}]" if key is None else f"{{{key}: {source}}}"
        return replaced(document, old.start, old.end, new)
    indent = document.column(entry.start)
    lead = "-" if key is None else f"{key}:"
    line_end = document.line_end(entry.lead)
    end = document.line_end(old.end)
    if old.start > line_end:
        # On lines of its own, it keeps them, and the new key or dash gets a line above.
        inner = indent + step
        lines = text[line_end + 1 : end].split("\n")
        column = document.column(old.start)
        lines = indented(lines, inner + 2 - column)
        row = text.count("\n", line_end + 1, old.start)
        if key is None:
            lines[row] = f"{' ' * inner}- {lines[row].lstrip()}"
        else:
            lines.insert(0, " " * inner + lead)
        return replaced(document, line_end + 1, end, "\n".join(lines))
    inner = indent + (step if entry.key else 2)
    first, *rest = text[old.start : end].split("\n")
    if old.is_block and old.entries[0].start < line_end:
        lines = [" " * document.column(old.start) + first, *rest]
        lines = indented(lines, inner + 2 - document.column(old.start))
        lines = [f"- {lines[0].lstrip()}", *lines[1:]] if key is None else [lead, *lines]
    else:
        lines = [f"{lead} {first}", *indented(rest, inner - indent + 2 * old.is_block)]
    between = f"\n{' ' * inner}" if entry.key else " "
    return replaced(document, entry.lead, end, between + "\n".join(lines))


def unfolded(document: YamlDocument, entry: YamlEntry, step: int) -> str:
    """With a value in brackets written as lines, each of its entries as it was typed."""
    node = entry.value
    inner = " " * (document.column(entry.start) + (step if entry.key else 2))
    lines = []
    for each in node.entries:
        source = source_of(document, each.value)
        lead = f"{source_of(document, each.key)}:" if each.key else "-"
        lines.append(f"{inner}{lead} {source}".rstrip())
    if entry.key:
        return with_block_value(document, entry, "", lines)
    return with_block_value(document, entry, lines[0].lstrip(), lines[1:])
