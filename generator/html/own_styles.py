"""Checks a user's stylesheet for what would spoil the others, or reach outside the paper."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from generator.problems import Position, Problem

DEEPEST = 20
_END = "\nend-of-this-stylesheet{}"
_OUTSIDE = "Stylesheets cannot load files or web addresses. Name pictures and fonts in the YAML."
_SYNTAX = "Each rule looks like `h1 { color: red; }`. Check its brackets, colons and quotes."


def style_problems(css: str, file: Path) -> list[Problem]:
    import tinycss2

    def at(node: Any) -> Position:
        return Position(file, node.source_line, node.source_column)

    rules = tinycss2.parse_stylesheet(css + _END, skip_whitespace=True)
    last = rules.pop()
    faults = list(_faults(rules, 0))
    if last.source_line <= css.count("\n") + 1:
        faults.append((last, "this is never closed, so the rest would be lost", _SYNTAX))
    return [Problem(f"in this stylesheet: {what}", at(node), hint) for node, what, hint in faults]


def _faults(nodes: Iterable[Any], depth: int) -> Iterator[tuple[Any, str, str]]:
    import tinycss2

    for node in nodes:
        if depth > DEEPEST:
            yield node, f"this is nested deeper than the limit of {DEEPEST} levels", _SYNTAX
            return
        if node.type == "error":
            yield node, "this is not valid CSS", _SYNTAX
        elif node.type == "at-rule" and node.lower_at_keyword in ("import", "font-face"):
            yield node, f"@{node.lower_at_keyword} cannot be used", _OUTSIDE
        elif (address := _address(node)) is not None:
            if not address.startswith(("data:", "#")):
                yield node, f"'{address[:60]}' is outside the paper", _OUTSIDE
        elif node.type in ("qualified-rule", "at-rule"):
            yield from _faults(node.prelude, depth + 1)
            yield from _faults(tinycss2.parse_blocks_contents(node.content or []), depth + 1)
        else:
            inner = node.value if node.type == "declaration" else getattr(node, "arguments", None)
            yield from _faults(inner or getattr(node, "content", ()), depth + 1)


def _address(node: Any) -> str | None:
    if node.type == "url":
        return str(node.value)
    if node.type == "function" and node.lower_name == "url":
        return "".join(each.value for each in node.arguments if each.type == "string")
    return None
