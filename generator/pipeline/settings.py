"""What a build is asked to do, and which papers `--only` picks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.documents import Paper
from generator.names import closest, fold, slug
from generator.options import PrintOptions
from generator.problems import Problem

MOST_OFFSET_MM = 20.0


def is_usable_offset(offset: tuple[float, float]) -> bool:
    """False for NaN too."""
    return all(abs(millimetres) <= MOST_OFFSET_MM for millimetres in offset)


@dataclass(frozen=True)
class Settings:
    out: Path = Path("output")
    options: PrintOptions = field(default_factory=PrintOptions)
    only: tuple[str, ...] = ()
    png: bool = False
    jobs: int | None = None
    """How many papers are printed at once; None suits the machine."""
    force: bool = False
    strict: bool = False


def is_wanted(paper: Paper, only: Sequence[str]) -> bool:
    return not only or any(_matches(paper, word) for word in only)


def unmatched(papers: Sequence[Paper], only: Sequence[str]) -> list[Problem]:
    """An error for each word that picks nothing."""
    problems = []
    for word in only:
        if not any(_matches(paper, word) for paper in papers):
            meant = closest(word, (name for paper in papers for name in _names(paper)))
            kinds = ", ".join(sorted({paper.kind for paper in papers})) or "none"
            hint = f"Give a paper's name or title, or a kind. The kinds here: {kinds}."
            message = f"--only '{word}' matches no paper"
            problems.append(Problem(message, hint=f"Did you mean '{meant}'?" if meant else hint))
    return problems


def _names(paper: Paper) -> tuple[str, ...]:
    return paper.title, *paper.aliases, paper.name, paper.kind


def _matches(paper: Paper, word: str) -> bool:
    return _plain(word.removesuffix(".pdf")) in map(_plain, _names(paper))


def _plain(name: str) -> str:
    return slug(name, fallback=fold(name))
