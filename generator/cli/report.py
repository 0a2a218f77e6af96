"""What the terminal shows: problems, the progress bar, and the summary that ends a build."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import typer

from generator.documents import ONE_SIDED
from generator.pipeline.excerpts import excerpt, grouped, printable
from generator.pipeline.results import Progress, Result
from generator.problems import Problem
from generator.wording import counted, position_name

if TYPE_CHECKING:
    import rich.progress

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
FEW_PAPERS = 3


def _is_decorated() -> bool:
    """Whether standard error may have colours and a progress bar."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stderr.isatty() and not plain


def report(problems: Iterable[Problem]) -> None:
    """Shows problems as compilers do: where, what, the line itself, and how to mend it."""
    for problem, elsewhere in grouped(problems):
        print(_describe(problem, elsewhere), file=sys.stderr)


def tally(problems: Sequence[Problem]) -> str:
    counts = Counter[str](problem.severity for problem in problems)
    return ", ".join(counted(counts[kind], kind) for kind in _COLOURS if counts[kind])


def verdict(problems: Sequence[Problem]) -> str:
    """The last line of a command that failed."""
    erred = any(problem.severity == "error" for problem in problems)
    return f"Stopped{'' if erred else ' by --strict'}: {tally(problems)}. Nothing was written."


def _describe(problem: Problem, elsewhere: str) -> str:
    colour = _COLOURS[problem.severity]
    at = problem.position
    place = position_name(at) if at else "kitbag"
    severity = _bold(f"{problem.severity}:", colour)
    lines = [f"{_bold(printable(place))}: {severity} {printable(problem.message)}"]
    if at and (shown := excerpt(at)):
        from rich.cells import cell_len

        before, after = shown
        lines.append(f"    {before}{after}")
        lines.append(" " * (4 + cell_len(before)) + _bold("^", colour))
    if elsewhere:
        lines.append(f"  {elsewhere}")
    if problem.hint:
        hint = printable(problem.hint).replace("\n", "\n        ")
        lines.append(f"  {_bold('hint:', 'green')} {hint}")
    return "\n".join(lines)


def _bold(text: str, colour: str | None = None) -> str:
    return typer.style(text, fg=colour, bold=True) if _is_decorated() else text


class Bar(Progress):
    """Shown only on a terminal, and only once there is something to print."""

    _bar: "rich.progress.Progress | None" = None

    def close(self) -> None:
        if self._bar:
            self._bar.stop()

    def waiting(self) -> None:
        print("Waiting for another build in the same folder…", file=sys.stderr)

    def printing(self, done: int, total: int, title: str) -> None:
        if not _is_decorated():
            return
        self._bar = self._bar or _start_bar()
        task = self._bar.task_ids[0]
        self._bar.update(task, completed=done, total=total, description=printable(title)[:40])


def _start_bar() -> "rich.progress.Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
    from rich.progress import Progress as RichProgress

    bar = RichProgress(
        TextColumn("Printing"),
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        refresh_per_second=4,
        transient=True,
    )
    bar.add_task("", total=None)
    bar.start()
    return bar


def summarise(result: Result) -> None:
    report(result.problems)
    documents = result.documents
    pages = counted(sum(document.pages for document in documents), "page")
    papers = f"{counted(len(documents), 'paper')} ({pages})"
    unchanged = len(documents) - result.printed
    if not documents:
        print("These sources have no papers to print. For a campaign's, use `kitbag night`.")
    elif not result.printed:
        print(f"Up to date: {papers}.")
    else:
        print(f"Built {papers}" + (f"; {unchanged} had not changed." if unchanged else "."))
    folders = Counter(document.pdf.parent for document in documents)
    forms = Counter(document.pdf.parent for document in documents if document.fillable)
    width = max((len(str(folder)) for folder in folders), default=0)
    for folder, number in folders.items():
        fillable = f", {forms[folder]} also fillable" if forms[folder] else ""
        print(f"  {folder!s:{width}}  {counted(number, 'paper')}{fillable}")
    if result.removed:
        print(f"Removed {counted(result.removed, 'paper')} that the sources no longer have.")
    if result.problems:
        print(f"See above for {tally(result.problems)}.")
    print(f"Open {result.index} to see the papers and how to print them.")


def name_what_to_print(result: Result) -> None:
    """The last lines of a build."""
    files = [file for file in result.print_files if ONE_SIDED not in file.pdf.name]
    if len(files) < len(result.print_files):
        print(f"For a one-sided printer, use the file that ends in {ONE_SIDED}.pdf.")
    if len(files) > 1:
        print("Print the one for what you are playing:")
        width = max(len(str(file.pdf)) for file in files)
        for file in files:
            print(printable(f"  {file.pdf!s:{width}}  {counted(file.sheets, 'sheet')}"))
    elif files:
        print(printable(f"Print {files[0].pdf} ({counted(files[0].sheets, 'sheet')})"))
    elif len(result.documents) <= FEW_PAPERS:
        for document in result.documents:
            print(printable(f"Print {document.pdf}"))
