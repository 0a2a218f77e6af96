"""Runs a user's templates in a worker, which is ended if they go over a limit.

It stands apart from drafting.py so that a worker need not import the loader.
"""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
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
        answer = workers.call(partial(_draft, pickled, index), papers[index].title)
        if isinstance(answer, OverLimitError):
            answer = stopped[names] = drafter.own.blame(answer, names)
        if isinstance(answer, KitbagError):
            raise answer
        return answer

    return draft


def _draft(pickled: bytes, index: int, _title: str) -> Draft:
    drafter, papers = _unpickled(pickled)
    return drafter.draft(papers[index])


@lru_cache(maxsize=1)
def _unpickled(pickled: bytes) -> tuple[Drafter, Sequence[Paper]]:
    _, kit, papers, options = pickle.loads(pickled)
    return Drafter(kit, options), papers
