"""What a build tells its caller, while it runs and when it ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.pipeline.output.ledger import INDEX, Document, Ledger, PrintFile, PrintRecord, Record
from generator.problems import KitbagError, Problem


@dataclass(frozen=True)
class Result:
    """A build that succeeded."""

    index: Path
    """The page that shows everything in the output folder."""
    documents: tuple[Document, ...]
    """This build's papers, whether printed now or already up to date."""
    problems: tuple[Problem, ...] = ()
    """Warnings and notes."""
    printed: int = 0
    """How many of the documents had to be printed."""
    removed: int = 0
    """How many stale papers were removed."""
    print_files: tuple[PrintFile, ...] = ()
    """This build's files to send to the printer whole. Each one-sided version follows its own."""


class Progress:
    """Is told how a build is going. This base class shows nothing."""

    def waiting(self) -> None:
        """Another build is writing to the same folder."""

    def printing(self, done: int, total: int, title: str) -> None:
        """`done` of `total` papers are printed; `title` is the latest."""


def fails(problems: Iterable[Problem], strict: bool) -> bool:
    fatal = ("error", "warning") if strict else ("error",)
    return any(problem.severity in fatal for problem in problems)


def distinct(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, though several papers may meet it."""
    return tuple(dict.fromkeys(problems))


def raise_if_failed(problems: Iterable[Problem], strict: bool) -> None:
    problems = distinct(problems)
    if fails(problems, strict):
        raise KitbagError(problems)


@dataclass(frozen=True)
class Outcome:
    """All that is known about a build that succeeded. Callers are given its Result."""

    out: Path
    ledger: Ledger
    papers: Sequence[str]
    """The ledger's names for this build's papers."""
    shared: dict[str, str]
    """The usual and actual paths of the index, the manifest and the fonts."""
    problems: tuple[Problem, ...]
    printed: int = 0
    removed: int = 0
    spared: Sequence[str] = ()
    """Stale files that stay, because someone had changed them."""
    withdrawn: Sequence[Problem] = ()
    """What became of outdated print files, and of papers that showed a secret. Said only once."""
    print_files: Sequence[str] = ()
    """The ledger's names for this build's print files."""

    def records(self) -> list[Record]:
        records = (self.ledger.records[paper] for paper in self.papers)
        return sorted(records, key=lambda record: record.order)

    def result(self) -> Result:
        documents = tuple(record.document(self.out) for record in self.records())
        problems = (*self.problems, *self.withdrawn, *self._kept())
        index = self.out / self.shared[INDEX]
        files = tuple(file for record in self.prints() for file in record.print_files(self.out))
        return Result(index, documents, problems, self.printed, self.removed, files)

    def prints(self) -> list[PrintRecord]:
        return [self.ledger.prints[name] for name in self.print_files]

    def _kept(self) -> list[Problem]:
        hints = dict.fromkeys(self.spared, "The kit no longer has it. It is yours to delete.")
        made = [record.files for record in self.records()] + [each.files for each in self.prints()]
        for files in (*made, self.shared):
            for wanted, path in sorted(files.items()):
                if path != wanted:
                    hints[wanted] = f"The fresh version is beside it, as {Path(path).name}."
        return [
            Problem(f"kept {self.out / path}, which was changed outside Kitbag", None, hint, "note")
            for path, hint in hints.items()
        ]
