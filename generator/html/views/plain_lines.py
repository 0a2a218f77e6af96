"""Turns plain lines into the Markdown for a price list, a form or a terminal's output."""

import re
from itertools import groupby

from generator.inline_secrets import BAR

LONGEST_ROW = 300
"""In letters. A longer line is a paragraph."""
LONGEST_ON_SCREEN = 64
_NUMBER = r"\d[\d.,/½¼¾-]*+(?: \d{3}\b[\d.,]*+)*+"
_SIGN = "[$£€¥₽¢]"
_UNIT = r"[^\W\d_]{1,12}+\.?"
_SECRET = rf"(?:{BAR}|\[gm:[^\]]*+\])"
_AMOUNT = rf"[-−+]?{_SIGN}? ?(?:(?:{_NUMBER}|{_SECRET}) ?(?:{_SIGN}|{_UNIT})? ?){{1,3}}"
_MONEY = rf"[-−+]?(?:{_SIGN}{_NUMBER}|{_NUMBER} ?(?:{_SIGN}|[cspg]p|zł)|\d++[.,]\d\d)"
_PRICED = (
    re.compile(r"(.*?[^\s.…])\s*+(?:\.{4,}+|(?:\. ){3,}+\.?|…{2,}+)\s*+(\S.{0,24})"),
    re.compile(
        rf"(.*?\S)(?:\s*+(?:\.{{2,}}+|…)|\s++[-–—](?=\s)|:(?=\s)|\s\s)\s*+(\**{_AMOUNT}\**)"
    ),
    re.compile(rf"(.*?[^\s,]),?\s++(\**{_MONEY}\**)"),
)
_BULLET = re.compile(r"^[-*+•]\s+")
_CELL_GAP = re.compile(r"\t+|\|")
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ \t|:-]+$", re.MULTILINE)
_HEADING = re.compile(r"(\*\*)?([^\W\d_](?:[^\W\d_]|[ &'’]){2,30})(:)?(?:\*\*)?(:)?")
_ENTRY = re.compile(
    r"(?:[-*] )?(\*\*)?([^\W\d_][\w .'’/-]{0,17})(?(1)(?::\*\*|\*\*:)|:) +([^|]{1,80})"
)


def as_price_list(text: str) -> str:
    """Markdown in which `Eel pie ... 8d` is a table's row, and `SOUPS` or `Soups:` a heading."""
    lines = text.rstrip().split("\n")
    has_table = bool(_TABLE_RULE.search(text))
    rows = [[] if has_table and "|" in line else _cells(line) for line in lines]
    # One line that ends in a sum may well be a sentence.
    if sum(map(bool, rows)) < 2:
        rows = [[] for _ in lines]
    parts: list[str | list[str]] = []
    for number, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        if row:
            parts.append(row)
        elif parts and isinstance(parts[-1], list) and _describes(line):
            parts[-1][-2] += f"<br>{_BULLET.sub('', line.strip())}"
        else:
            parts.append(_as_heading(line, text.isupper()) if number < len(lines) else line)
    return _joined(parts, sums=True)


def as_form(text: str) -> str:
    """Markdown in which a line such as `Keep: dry` is a row of a name and its entry."""
    parts: list[str | list[str]] = []
    for line in text.split("\n"):
        found = _ENTRY.fullmatch(line.strip())
        if found and _is_whole(found[3]):
            parts.append([found[2], found[3]])
        elif parts and isinstance(parts[-1], list) and _describes(line):
            parts[-1][-1] += f" {line.strip()}"
        else:
            parts.append(line)
    return _joined(parts, sums=False)


def as_terminal(text: str) -> str:
    """Markdown that keeps a terminal's short lines, its `>` prompts and its columns of spaces."""
    lines = []
    for line in text.split("\n"):
        line = re.sub(r"^>", r"\\>", line.rstrip())
        if "|" not in line and not _BULLET.match(line.lstrip()):
            line = re.sub(
                r"(?<=[^\s.]) ++(?<=  )", lambda gap: "\xa0" * (len(gap[0]) - 1) + " ", line
            )
        if not re.fullmatch(r"```\w*", line):
            lines.append(line + "  " * (0 < len(line) <= LONGEST_ON_SCREEN))
    return "\n".join(lines)


def _joined(parts: list[str | list[str]], sums: bool) -> str:
    """Each run of rows becomes one table."""
    blocks: list[str] = []
    for are_rows, run in groupby(parts, lambda part: isinstance(part, list)):
        if are_rows:
            blocks.append(_table(list(map(list, run)), sums))
        else:
            blocks += map(str, run)
    return "\n".join(blocks)


def _cells(line: str) -> list[str]:
    line = _BULLET.sub("", line.strip())
    if len(line) > LONGEST_ROW or line.startswith(("#", ">")):
        return []
    if len(cells := _CELL_GAP.split(line.strip("|"))) > 1:
        return [cell.strip() for cell in cells]
    found = next(filter(None, (pattern.fullmatch(line) for pattern in _PRICED)), None)
    return list(found.groups()) if found and _is_whole(found[1]) else []


def _is_whole(cell: str) -> bool:
    """Whether it holds both ends of its bold words and secrets."""
    return not cell.count("**") % 2 and cell.count("[") == cell.count("]")


def _describes(line: str) -> bool:
    """Whether it says more about the row above it."""
    return "|" not in line and (line[:1].islower() or bool(re.match(r"\s+\S|[*_]\w|\(", line)))


def _as_heading(line: str, all_in_capitals: bool) -> str:
    found = _HEADING.fullmatch(line.rstrip())
    if found and (any(found.group(1, 3, 4)) or (line.isupper() and not all_in_capitals)):
        return f"## {found[2]}"
    return line


def _table(rows: list[list[str]], sums: bool) -> str:
    """With an empty head, which the styles hide."""
    width = max(map(len, rows))
    ends_in_sums = sums and any(re.fullmatch(rf"\**{_AMOUNT}\**", row[-1]) for row in rows)
    rule = [*["-"] * (width - 1), "-:" if ends_in_sums else "-"]
    padded = [[*row[:-1], *[" "] * (width - len(row)), row[-1]] for row in rows]
    return "".join(f"\n|{'|'.join(row)}|" for row in [[" "] * width, rule, *padded]) + "\n"
