"""Spreads papers over processes that stay warm.

These are plain subprocesses, because multiprocessing's spawned ones run the caller's script
again, and its pools cannot be stopped in mid-task.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Self, TypeVar

from generator.pipeline.printing.engine import load_engine
from generator.pipeline.printing.worker_process import Worker
from generator.problems import KitbagError

T = TypeVar("T")
R = TypeVar("R")

MOST_BY_DEFAULT = 8
PAPERS_WORTH_A_WORKER = 2
"""Starting a worker takes about as long as printing this many papers."""


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Until one is started, a few papers are printed in this process; with one job, all are."""

    def __init__(
        self,
        jobs: int | None,
        prepare: Callable[[], None] = load_engine,
        *,
        always_apart: bool = False,
    ) -> None:
        self.jobs = jobs or min(_usable_cores(), MOST_BY_DEFAULT)
        self._prepare = prepare
        self._may_start = always_apart or self.jobs > 1
        self._workers: list[Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self, count: int) -> None:
        """Has that many workers, at most, import WeasyPrint while the caller gets on."""
        while self._may_start and len(self._workers) < min(count, self.jobs):
            self._workers.append(Worker(self._prepare))

    def rehearse(self, function: Callable[[T], object], item: T) -> None:
        """Has each started worker make a call that fills its caches, while the caller gets on."""
        for worker in self._workers:
            worker.prepare(function, item)

    def stop(self) -> None:
        """From any thread. Work that is under way, or asked for later, ends in errors."""
        self._may_start = False
        for worker in self._workers:
            worker.stop()

    def map(
        self, function: Callable[[T], R], items: Sequence[T]
    ) -> Generator[tuple[T, R | KitbagError], None, None]:
        """Starts the items in order, and yields each with its result or error as it ends."""
        if not self._workers and (not self._may_start or len(items) <= PAPERS_WORTH_A_WORKER):
            yield from ((item, _attempt(function, item)) for item in items)
            return
        self.start(-(-len(items) // PAPERS_WORTH_A_WORKER))
        waiting = deque(items)
        answers: SimpleQueue[tuple[T, R | Exception]] = SimpleQueue()
        for worker in self._workers:
            arguments = (worker, function, waiting, answers)
            threading.Thread(target=_feed, args=arguments, daemon=True).start()
        try:
            for _ in items:
                item, answer = _next(answers)
                if isinstance(answer, Exception) and not isinstance(answer, KitbagError):
                    raise answer
                yield item, answer
        finally:
            waiting.clear()


def _attempt(function: Callable[[T], R], item: T) -> R | KitbagError:
    try:
        return function(item)
    except KitbagError as error:
        return error


def _feed(
    worker: Worker,
    function: Callable[[T], R],
    waiting: deque[T],
    answers: SimpleQueue[tuple[T, R | Exception]],
) -> None:
    with worker.busy:
        # A worker that is still starting must not hold a paper that a warm one could take.
        worker.wait_until_ready()
        while True:
            try:
                item = waiting.popleft()
            except IndexError:
                return
            try:
                answers.put((item, worker.call(function, item)))
            except Exception as error:
                answers.put((item, error))


def _next(answers: SimpleQueue[T]) -> T:
    while True:
        # Windows does not deliver Ctrl-C during an endless wait.
        with suppress(Empty):
            return answers.get(timeout=0.5)
