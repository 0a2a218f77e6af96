"""What a build is asked to do, and which papers `--only` picks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.documents import Paper
from generator.options import PrintOptions
from generator.papers.selection import matches, what_to_say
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
    return not only or any(matches(paper, word) for word in only)


def unmatched(papers: Sequence[Paper], only: Sequence[str]) -> list[Problem]:
    """An error for each word that picks nothing."""
    unknown = (word for word in only if not any(matches(paper, word) for paper in papers))
    return [Problem(f"--only '{w}' matches no paper", hint=what_to_say(w, papers)) for w in unknown]
