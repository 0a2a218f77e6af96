"""The words that pick papers, for `--only` and a campaign's `include` and `skip`."""

from collections.abc import Sequence

from generator.documents import Paper
from generator.names import closest, fold, slug


def matches(paper: Paper, word: str) -> bool:
    return _plain(word) in map(_plain, _names(paper))


def exactness(paper: Paper, words: Sequence[str]) -> int:
    """2 if a word is this paper's own name or title, 1 if one picks it among others, or else 0."""
    own = _plain(paper.name), _plain(paper.title)
    return max(((_plain(word) in own) + matches(paper, word) for word in words), default=0)


def what_to_say(word: str, papers: Sequence[Paper]) -> str:
    """A hint for a word that picks nothing."""
    if meant := closest(word, (name for paper in papers for name in _names(paper))):
        return f"Did you mean '{meant}'?"
    kinds = ", ".join(sorted({paper.kind for paper in papers})) or "none"
    return f"Give a paper's name or title, or a kind. The kinds here: {kinds}."


def _names(paper: Paper) -> tuple[str, ...]:
    return paper.title, *paper.aliases, paper.name, paper.kind


def _plain(name: str) -> str:
    name = name.removesuffix(".pdf")
    return slug(name, fallback=fold(name))
