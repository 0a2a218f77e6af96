"""Adds, removes and reorders the entries of one list or mapping, in a clean text."""

import re
from collections import Counter
from itertools import pairwise

from generator.authoring.changes.tree import Node, YamlDocument, YamlEntry, nodes_in
from generator.load.nodes import indent_of

_LINE_ENDS = re.compile(r"(?P<comma> *,)?(?: +#.*)?\n")


def rows_of(document: YamlDocument, node: Node) -> "LineRows | InlineRows":
    has_lines = node.style and all(_has_own_lines(document, entry) for entry in node.entries)
    if node.is_block or (has_lines and node.entries):
        return LineRows(document, node)
    return InlineRows(document, node)


def _has_own_lines(document: YamlDocument, entry: YamlEntry) -> bool:
    if not _LINE_ENDS.match(document.text, entry.value.end):
        return False
    return not document.text[document.line_start(entry.start) : entry.start].strip()


def _without_anchors(document: YamlDocument, entry: YamlEntry, start: int, end: int) -> str:
    """Aliases in a copy then repeat what the original's anchors mark, which is the same."""
    text = document.text[start:end]
    marked = [x for x in (entry.key, *nodes_in(entry.value)) if x and x.anchor]
    for node in reversed(marked):
        at = text.index(f"&{node.anchor}", node.start - start)
        before, after = text[:at], text[at + len(node.anchor) + 1 :]
        if not after.startswith("\n"):
            text = before + after.lstrip(" ")
        elif before.endswith("- ") and node.is_block and after.lstrip()[0] != "#":
            column = len(before) - before.rfind("\n") - 1
            text = before + (after.lstrip() if indent_of(after[1:]) == column else after)
        else:
            text = before.rstrip(" ") + after
    return text


class InlineRows:
    """Entries in brackets that share their lines."""

    def __init__(self, document: YamlDocument, node: Node) -> None:
        self._document, self._node = document, node
        text, entries = document.text, node.entries
        # In `{a: , b: c}`, the space after the colon is needed.
        ends = [x.value.end + text.startswith(": ", x.value.end - 1) for x in entries]
        self._rows = [text[entry.start : end] for entry, end in zip(entries, ends, strict=True)]
        self._gaps = [
            text[end : entry.start] for end, entry in zip(ends, entries[1:], strict=False)
        ]
        start = entries[0].start if entries else node.end - 1
        end = ends[-1] if entries else start
        self._before, self._after = text[:start], text[end:]
        if not node.style:
            self._before, self._after = self._before + "{", "}" + self._after

    def add(self, index: int, lines: list[str]) -> str:
        if self._rows:
            self._gaps.insert(max(index - 1, 0), ", ")
        self._rows.insert(index, lines[0])
        return self._joined()

    def remove(self, index: int) -> str:
        del self._rows[index]
        if not self._rows:
            self._after = re.sub(r"^\s*,", "", self._after)
            return self._joined()
        # Of the gaps beside it, one with a line break or a comment is the one to keep.
        beside = [n for n in (index, index - 1) if 0 <= n < len(self._gaps)]
        gap = self._gaps.pop(min(beside, key=lambda n: len(self._gaps[n])))
        if "#" in gap and index == len(self._rows):
            self._after = gap.replace(",", "", 1) + self._after.removeprefix(",")
        return self._joined()

    def move(self, index: int, to: int) -> str:
        self._rows.insert(to, self._rows.pop(index))
        return self._joined()

    def copy(self, index: int) -> str:
        entry = self._node.entries[index]
        source = _without_anchors(self._document, entry, entry.start, entry.value.end)
        return self.add(index + 1, [source])

    def _joined(self) -> str:
        rows = (row + " " * row.endswith(":") for row in self._rows)
        middle = "".join(a + b for a, b in zip(rows, [*self._gaps, ""], strict=False))
        return self._before + middle + self._after


class LineRows:
    """Entries that each have lines of their own, and take their comments with them.

    An entry's comments are those just above it, and those below that are indented further.
    """

    def __init__(self, document: YamlDocument, node: Node) -> None:
        self._document, self._node = document, node
        text, first = document.text, node.entries[0]
        self.indent = document.column(first.start)
        self._lead = text[first.start - self.indent : first.start]
        """The dashes of outer lists that share the first entry's line."""
        self._spans: list[tuple[int, int]] = []
        for entry in node.entries:
            self._spans.append((self._top(entry), self._bottom(entry)))
        self._before, self._after = text[: self._spans[0][0]], text[self._spans[-1][1] :]
        self._gaps = ["", *(text[a[1] : b[0]] for a, b in pairwise(self._spans))]
        """What lies above each row."""
        self._rows = [self._row(index) for index in range(len(node.entries))]

    def _top(self, entry: YamlEntry) -> int:
        document = self._document
        top = document.line_start(entry.start)
        if self._spans:
            limit = self._spans[-1][1]
        elif self._lead.strip() or not self._node.holder:
            return top  # Those comments are the outer entry's, or the whole file's.
        else:
            limit = 0
        while top > limit:
            above = document.line_start(top - 1)
            if not document.text[above:top].lstrip().startswith("#"):
                break
            top = above
        return top

    def _bottom(self, entry: YamlEntry) -> int:
        text = self._document.text
        bottom = self._document.line_end(entry.value.end) + 1
        deeper = re.compile(rf"(?:\n* {{{self.indent + 1},}}#.*\n)*").match(text, bottom)
        return deeper.end() if deeper else bottom

    def _row(self, index: int, anchors: bool = True) -> tuple[str, str]:
        """Its text up to the end of its value, and the rest without any comma."""
        document, entry = self._document, self._node.entries[index]
        top, bottom = self._spans[index]
        end = entry.value.end
        words = document.text[top:end] if anchors else _without_anchors(document, entry, top, end)
        if not index and self._lead.strip():
            words = " " * self.indent + words[self.indent :]
        rest = document.text[end:bottom]
        return words, re.sub("^ *,", "", rest) if self._node.is_flow else rest

    def add(self, index: int, lines: list[str]) -> str:
        words = "\n".join(lines)
        if self._node.is_flow:
            words = self._lead + words
        return self._put(index, (words, "\n"), self._usual_gap(index, words))

    def remove(self, index: int) -> str:
        entry = self._node.entries[index]
        # Above a key, a comment is often about its neighbours too, or is a key put out of use.
        above = self._document.text[self._spans[index][0] : self._document.line_start(entry.start)]
        if entry.key and above:
            self._gaps[index] += above
        # A `<<` goes only because its keys are written out, so what was said of it still holds.
        if entry.is_merge and (comment := self._rows[index][1].lstrip()):
            self._gaps[index] += " " * self.indent + comment
        self._take(index)
        return self._joined()

    def move(self, index: int, to: int) -> str:
        row = self._rows[index]
        return self._put(to, row, self._take(index))

    def copy(self, index: int) -> str:
        row = self._row(index, anchors=False)
        return self._put(index + 1, row, self._usual_gap(index + 1, row[0]))

    def _usual_gap(self, index: int, words: str) -> str:
        holder = self._node.holder
        if self._node.is_flow:
            return ""
        if not holder:
            is_long = words.partition("\n")[0].endswith(":")
            return "\n" * (is_long or self._node.entries[index - 1].value.is_block)
        if len(self._rows) > 1:
            return Counter("\n" * x.startswith("\n") for x in self._gaps[1:]).most_common(1)[0][0]
        is_outermost = self._node.kind == "list" and not holder.parent.holder
        return "\n" * (is_outermost and self._rows[0][0].count("\n") > 5)

    def _take(self, index: int) -> str:
        """Takes out a row and the blank lines on one side of it, and gives those."""
        del self._rows[index]
        above = self._gaps.pop(index)
        if index == len(self._rows):
            comments = above.rstrip("\n") + "\n" if above.strip() else ""
            self._after = comments + self._after
            return above.removeprefix(comments)
        below = self._gaps[index]
        blanks = [x for x in (below, above)[: 2 if index else 1] if not x.strip()]
        dropped = min(blanks, key=len, default="")
        self._gaps[index] = above if dropped == below else above.removeprefix(dropped) + below
        return dropped

    def _put(self, index: int, row: tuple[str, str], gap: str) -> str:
        self._rows.insert(index, row)
        self._gaps.insert(index or 1, gap)
        return self._joined()

    def _joined(self) -> str:
        commas = [""] * len(self._rows)
        if self._node.is_flow and self._rows:
            last = self._document.text[self._node.entries[-1].value.end :].lstrip(" ")
            commas = [*[","] * (len(self._rows) - 1), "," * last.startswith(",")]
        parts = zip(self._gaps, self._rows, commas, strict=True)
        middle = "".join(
            gap + words + " " * bool(comma and words.endswith(":")) + comma + rest
            for gap, (words, rest), comma in parts
        )
        if self._lead.strip() and (first := re.search(r"^ *[^\s#]", middle, re.MULTILINE)):
            at = first.start()
            middle = middle[:at].lstrip("\n") + self._lead + middle[at + self.indent :]
        return self._before + middle + self._after
