"""The progress bar, and the summary that ends a build."""

import sys
from collections import Counter
from typing import TYPE_CHECKING, Self

from generator.cli.report import is_decorated, report, tally
from generator.pipeline.excerpts import printable
from generator.pipeline.results import Progress, Result
from generator.wording import counted

if TYPE_CHECKING:
    import rich.progress


class Bar(Progress):
    """Shown only on a terminal, and only once there is something to print."""

    def __init__(self) -> None:
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def waiting(self) -> None:
        print("Waiting for another build in the same folder…", file=sys.stderr)

    def printing(self, done: int, total: int, title: str) -> None:
        if not is_decorated():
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
