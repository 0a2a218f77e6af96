"""Runs a user's templates in a worker, which is ended if they go over a limit."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from uuid import uuid4

from generator.documents import Draft, Paper
from generator.html.draft import Drafter
from generator.model.kit import Kit
from generator.options import PrintOptions
from generator.pipeline.printing.workers import Workers
from generator.problems import KitbagError
from generator.worker_limits import OverLimitError


def limited_drafter(
    kit: Kit, papers: Sequence[Paper], options: PrintOptions, workers: Workers
) -> Callable[[int], Draft]:
    """Drafts a paper by its index. A kit with no templates of a user's needs no worker."""
    drafter = Drafter(kit, options)
    if not drafter.own.templates:
        return lambda index: drafter.draft(papers[index])
    # The id keeps the preview's worker from using the last build's templates again.
    pickled = pickle.dumps((uuid4(), kit, papers, options))
    stopped: dict[tuple[str, ...], KitbagError] = {}

    def draft(index: int) -> Draft:
        # Other papers of the same templates would only be stopped too, each after seconds.
        names = tuple(part.template for part in papers[index].parts)
        if names in stopped:
            raise stopped[names]
        answer = workers.call(_draft, _Request(pickled, index, papers[index].title))
        if isinstance(answer, OverLimitError):
            answer = stopped[names] = drafter.own.blame(answer, names)
        if isinstance(answer, KitbagError):
            raise answer
        return answer

    return draft


@dataclass(frozen=True)
class _Request:
    pickled: bytes
    index: int
    title: str

    def __str__(self) -> str:
        return self.title


def _draft(request: _Request) -> Draft:
    drafter, papers = _unpickled(request.pickled)
    return drafter.draft(papers[request.index])


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> tuple[Drafter, Sequence[Paper]]:
    _, kit, papers, options = pickle.loads(pickled)
    return Drafter(kit, options), papers
