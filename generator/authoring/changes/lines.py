"""A file's text as the loader sees it, and the way back to the user's own bytes.

A change is made to the clean text. Every line that it leaves alone, or only moves, then gets its
own line end, trailing spaces and unseen characters back.
"""

import re
from collections import Counter, defaultdict, deque
from difflib import SequenceMatcher

from generator.decoding import composed
from generator.load.parse.text import plain
from generator.load.parse.yaml_files import with_whole_escapes

BOM = "\ufeff"
_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")
_JSON = re.compile(r'(?:\s|//.*)*+\{(?:\s|//.*)*+"')
_JSON_COMMENT = re.compile(r"^([ \t]*+)//")
_FENCE = re.compile(r"\s*```\w*")


class Lines:
    def __init__(self, text: str, cleans: bool = True) -> None:
        self._bom = BOM if text.startswith(BOM) else ""
        parts = _LINE_END.split(text.removeprefix(BOM))
        self._usual_end = Counter(parts[1::2] or ["\n"]).most_common(1)[0][0]
        self._is_open_ended = bool(parts[-1])
        self._own = list(zip(parts[::2], [*parts[1::2], self._usual_end], strict=True))
        if not self._is_open_ended:
            self._own.pop()
        lines = [line for line, _ in self._own]
        self._clean = _cleaned(lines) if cleans else lines
        self.clean = "".join(f"{line}\n" for line in self._clean)

    def restored(self, changed: str, gone: int | None = None) -> str:
        """`changed` is the clean text after a change. `gone` is a row that it removed, if known."""
        lines = changed.split("\n")[:-1]
        kept = self._matches(lines, gone)
        moved: dict[str, deque[int]] = defaultdict(deque)
        for row in sorted(set(range(len(self._clean))) - set(kept.values())):
            moved[self._clean[row]].append(row)
        parts: list[str] = []
        for row, line in enumerate(lines):
            if row not in kept and moved[line]:
                kept[row] = moved[line].popleft()
            own, end = self._own[kept[row]] if row in kept else (line, self._usual_end)
            if not own and end == "\n" and parts and parts[-1] == "\r":
                end = "\r"  # Else the two line ends would be read as one.
            parts += own, end
        return self._bom + "".join(parts[:-1] if self._is_open_ended else parts)

    def _matches(self, new: list[str], gone: int | None) -> dict[int, int]:
        """The old row of each new row that has stayed in place."""
        old = self._clean
        most = min(len(old), len(new))
        head = next((n for n in range(most) if old[n] != new[n] or n == gone), most)
        tail = next((n for n in range(most - head) if old[~n] != new[~n]), most - head)
        middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
        runs = [(head + a, head + b, size) for a, b, size in middle.get_matching_blocks()]
        runs += (0, 0, head), (len(old) - tail, len(new) - tail, tail)
        return {b + n: a + n for a, b, size in runs for n in range(size)}


def retyped(old: str, typed: str) -> str:
    """A whole new text, with the line ends and BOM that a browser's text box took from the old."""
    before, after = Lines(old, cleans=False), Lines(typed, cleans=False)
    before._is_open_ended = after._is_open_ended
    return before.restored(after.clean)


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def _cleaned(lines: list[str]) -> list[str]:
    """What the loader passes by becomes a comment, so that it keeps its line."""
    lines = [(x if x.isascii() and x.isprintable() else composed(plain(x))).rstrip() for x in lines]
    rows = [row for row, line in enumerate(lines) if line]
    if len(rows) > 1 and _FENCE.fullmatch(lines[rows[0]]) and lines[rows[-1]] == "```":
        for row in rows[0], rows[-1]:
            lines[row] = "#" + lines[row]
    if is_json("\n".join(lines)):
        return [with_whole_escapes(_JSON_COMMENT.sub(r"\1#/", line)) for line in lines]
    return lines
