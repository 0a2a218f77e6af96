"""Shows problems as compilers do: where, what, the line itself, and how to mend it."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Sequence

import typer

from generator.pipeline.excerpts import excerpt, printable
from generator.problems import Problem
from generator.wording import counted, path_name

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def is_decorated() -> bool:
    """Whether standard error may have colours and a progress bar."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stderr.isatty() and not plain


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(_describe(problem), file=sys.stderr)


def tally(problems: Sequence[Problem]) -> str:
    counts = Counter[str](problem.severity for problem in problems)
    return ", ".join(counted(counts[kind], kind) for kind in _COLOURS if counts[kind])


def verdict(problems: Sequence[Problem]) -> str:
    """The last line of a command that failed."""
    erred = any(problem.severity == "error" for problem in problems)
    return f"Stopped{'' if erred else ' by --strict'}: {tally(problems)}. Nothing was written."


def _describe(problem: Problem) -> str:
    colour = _COLOURS[problem.severity]
    at = problem.position
    place = f"{path_name(at.file)}:{at.line}:{at.column}" if at else "kitbag"
    severity = _bold(f"{problem.severity}:", colour)
    lines = [f"{_bold(printable(place))}: {severity} {printable(problem.message)}"]
    if at and (shown := excerpt(at)):
        from rich.cells import cell_len

        before, after = shown
        lines.append(f"    {before}{after}")
        lines.append(" " * (4 + cell_len(before)) + _bold("^", colour))
    if problem.hint:
        hint = printable(problem.hint).replace("\n", "\n        ")
        lines.append(f"  {_bold('hint:', 'green')} {hint}")
    return "\n".join(lines)


def _bold(text: str, colour: str | None = None) -> str:
    return typer.style(text, fg=colour, bold=True) if is_decorated() else text
