"""Picks the papers that `--only` asks for."""

from collections.abc import Sequence

from generator.documents import Paper
from generator.names import closest, fold, slug
from generator.problems import Problem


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
