"""Which lines of a text are items of a list, and what marks each.

A line seldom tells by itself: "- 1 Armour" may be a penalty, and "A. Smith" a name. So each is
read together with its neighbours.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from generator.pasted import BULLET

BOX, TICKED_BOX = "\ue020", "\ue021"
"""Each stands for a tick box."""

_ROMAN = [
    tens + units
    for tens in ("", "x", "xx")
    for units in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]
_MARK = re.compile(
    rf"(?P<pasted>{BULLET.pattern})"
    r"|(?P<number>\d{1,3})[.)]\s+"
    r"|(?P<label>\(?(?:[^\W\d_]|[ivx]{2,6}|[IVX]{2,6})[.)]|\(\d{1,3}\))\s+"
    r"|(?P<sign>[-+*])\s+"
    rf"|(?P<symbol>(?=[-+−–]\d|[−–○■□◆►➢➤→✓✔✗★]\s))"
    rf"|(?P<box>(?=[{BOX}{TICKED_BOX}]))"
)
_AMOUNT = re.compile(r"[*_$£€]{0,3}[\d½¼¾]")
_SUM = re.compile(r"[-+−–] ?\d")
_DEPTHS = dict.fromkeys("o○◦", 1) | dict.fromkeys("§■▪\uf0a7", 2)
"""Word processors paste a sub-list without its indent, but with a bullet of its own."""


@dataclass(frozen=True)
class ListItem:
    kind: Literal["bullet", "number", "label", "sign"]
    """A `label` is such as b) or iv. A `sign` is part of the text, and needs no bullet."""
    mark: str
    text: str
    indent: int
    depth: int = 0
    """Among items of one indent."""


def find_items(lines: list[str]) -> dict[int, ListItem]:
    """By their lines' indexes."""
    items: dict[int, ListItem] = {}
    for group in _neighbours(lines):
        items |= _signs(group, lines) | _labels(group, lines)
        for index, found in group.items():
            indent, text = _indent(lines[index]), found.string[found.end() :]
            if found["pasted"]:
                items[index] = ListItem("bullet", "", text, indent, _DEPTHS.get(found[0][0], 0))
            elif found["number"]:
                items[index] = ListItem("number", found["number"], text, indent)
            elif found.lastgroup == "box" and len(lines) > 1:
                items[index] = ListItem("bullet", "", text, indent)
    return items


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def _neighbours(lines: list[str]) -> Iterator[dict[int, re.Match[str]]]:
    """Each run of marked lines at one indent. Blank lines and deeper ones do not end a run."""
    runs: dict[int, dict[int, re.Match[str]]] = {}
    for index, line in enumerate(lines):
        if not line.strip():
            continue
        indent, found = _indent(line), _MARK.match(line.lstrip())
        if found and not found.string[found.end() :].strip():
            found = None
        for ended in [each for each in runs if each > indent or (each == indent and not found)]:
            yield runs.pop(ended)
        if found:
            runs.setdefault(indent, {})[index] = found
    yield from runs.values()


def _signs(group: dict[int, re.Match[str]], lines: list[str]) -> dict[int, ListItem]:
    """A + or - is a bullet only where its neighbours show that. Otherwise it prints as typed,
    on a line of its own, and so reads as either."""
    texts: dict[str, list[str]] = {"-": [], "+": [], "*": []}
    for found in group.values():
        if found["sign"]:
            texts[found["sign"]].append(found.string[found.end() :])
    plus, minus = texts["+"], texts["-"]
    is_bullet = {
        "*": True,
        "+": len(plus) > 1 and not minus and not any(map(_AMOUNT.match, plus)),
        "-": not all(map(_AMOUNT.match, minus)) and (not plus or minus[0][0] in BOX + TICKED_BOX),
    }
    signed = (i for i, found in group.items() if found.lastgroup in ("sign", "symbol"))
    is_sum = {index: bool(_SUM.match(group[index].string)) for index in signed}
    items = {}
    for index in is_sum:
        found, indent = group[index], _indent(lines[index])
        beside = is_sum.get(index - 1), is_sum.get(index + 1)
        text = found.string[found.end() :]
        if found["sign"] and (is_bullet[found["sign"]] or text[0] in BOX + TICKED_BOX):
            items[index] = ListItem("bullet", "", text, indent)
        # A paragraph's line may start with +1 or a dash by chance, but seldom two in a row.
        elif found["sign"] or found.string[1] == "\t" or is_sum[index] in beside:
            items[index] = ListItem("sign", "", found.string, indent)
    return items


def _labels(group: dict[int, re.Match[str]], lines: list[str]) -> dict[int, ListItem]:
    """Letters and roman numbers that count up, or that start a sub-list."""
    labels = {i: found["label"].strip("(.)") for i, found in group.items() if found["label"]}
    seen = set(labels.values())
    letters = [label for label in labels.values() if len(label) == 1]
    items = {}
    for index, label in labels.items():
        found, indent = group[index], _indent(lines[index])
        item = ListItem("label", found["label"], found.string[found.end() :], indent)
        in_alphabet = len(label) == 1 and {chr(ord(label) + n) for n in (-1, 1)} & seen
        is_roman = label.lower() in _ROMAN and not in_alphabet
        above = _MARK.match(lines[index - 1].lstrip()) if index else None
        starts_sub_list = label in ("a", "i") and above and (indent or above["number"])
        counts = (
            in_alphabet or _counts_in_roman(label, seen) or (label.isdigit() and len(letters) > 1)
        )
        if counts or starts_sub_list or "\t" in found[0]:
            items[index] = replace(item, depth=label.islower() * (2 if is_roman else 1))
    return items


def _counts_in_roman(label: str, seen: set[str]) -> bool:
    if label.lower() not in _ROMAN:
        return False
    place = _ROMAN.index(label.lower())
    beside = _ROMAN[place - 1 : place + 2 : 2]
    return any((each if label.islower() else each.upper()) in seen for each in beside)
