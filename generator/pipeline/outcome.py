"""All that is known about a build that succeeded. Callers are given its Result."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.pipeline.output.ledger import Ledger, Record
from generator.pipeline.results import Result
from generator.problems import Problem

INDEX = "index.html"
CALIBRATION = "calibration.pdf"
MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Outcome:
    out: Path
    ledger: Ledger
    papers: Sequence[str]
    """The ledger's names for this build's papers."""
    shared: dict[str, str]
    """Where the index, manifest and fonts are, by where they belong."""
    problems: tuple[Problem, ...]
    printed: int = 0
    removed: int = 0
    spared: Sequence[str] = ()
    """Stale files that stay, because someone had changed them."""

    def records(self) -> list[Record]:
        records = (self.ledger.records[paper] for paper in self.papers)
        return sorted(records, key=lambda record: record.order)

    def result(self) -> Result:
        documents = tuple(record.document(self.out) for record in self.records())
        problems = (*self.problems, *self._kept())
        index = self.out / self.shared[INDEX]
        return Result(index, documents, problems, self.printed, self.removed)

    def _kept(self) -> list[Problem]:
        hints = dict.fromkeys(self.spared, "The kit no longer has it. It is yours to delete.")
        for files in (*(record.files for record in self.records()), self.shared):
            for wanted, path in sorted(files.items()):
                if path != wanted:
                    hints[wanted] = f"The fresh version is beside it, as {Path(path).name}."
        return [
            Problem(f"kept {self.out / path}, which was changed outside Kitbag", None, hint, "note")
            for path, hint in hints.items()
        ]
