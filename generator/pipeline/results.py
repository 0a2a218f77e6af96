"""What a build tells its caller, while it runs and when it ends."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.documents import Audience, Kind
from generator.problems import KitbagError, Problem


@dataclass(frozen=True)
class Document:
    """A paper in the output folder."""

    game: str
    kind: Kind
    title: str
    audience: Audience
    pages: int
    pdf: Path
    html: Path
    fillable: Path | None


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


class Progress:
    """Hears how a build is going. This one tells nobody."""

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
