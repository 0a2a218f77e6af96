"""Spreads papers over processes that stay warm.

loky cannot do this: its helper processes import Python files from the user's working folder, its
workers print tracebacks on an early Ctrl-C, and they outlive a main process that is killed.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Self, TypeVar

from generator.pipeline.printing.engine import load_engine
from generator.pipeline.printing.worker import Worker
from generator.problems import KitbagError
from generator.worker_limits import OverLimitError

T = TypeVar("T")
R = TypeVar("R")

Failure = KitbagError | OverLimitError

MOST_BY_DEFAULT = 8
PAPERS_WORTH_A_WORKER = 2
"""Starting a worker takes about as long as printing this many papers."""


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Until one is started, a few papers are printed in this process; with one job, all are."""

    def __init__(self, jobs: int | None, prepare: Callable[[], None] | None = load_engine) -> None:
        self.jobs = jobs or min(_usable_cores(), MOST_BY_DEFAULT)
        self._prepare = prepare
        self._cold = prepare is not None
        self._workers: list[Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self, count: int, needed: bool = False) -> None:
        """Starts up to `count`, without waiting. With one job it starts none, unless `needed`."""
        if needed or self.jobs > 1:
            while len(self._workers) < min(count, self.jobs):
                self._workers.append(Worker(self._prepare))

    def warm_up(self, function: Callable[[T], object], item: T) -> None:
        """The first time, has each started worker make a call that fills its caches."""
        for worker in self._workers if self._cold else ():
            worker.thread.submit(worker.ask, function, item)
        self._cold = False

    def stop(self) -> None:
        """Any thread may call this. Work that is under way, or asked for later, ends in errors."""
        for worker in self._workers:
            worker.stop()

    def call(self, function: Callable[[T], R], item: T) -> R | Failure:
        """Always runs in a worker, and in the same one."""
        self.start(1, needed=True)
        ((_, answer),) = _spread(self._workers[:1], function, [item])
        return answer

    def map(
        self, function: Callable[[T], R], items: Sequence[T]
    ) -> Generator[tuple[T, R | Failure], None, None]:
        """Starts the items in order, and yields each with its result or error as it ends."""
        if len(items) > PAPERS_WORTH_A_WORKER:
            self.start(-(-len(items) // PAPERS_WORTH_A_WORKER))
        if self._workers:
            return _spread(self._workers, function, items)
        return ((item, _attempt(function, item)) for item in items)


def _spread(
    workers: Sequence[Worker], function: Callable[[T], R], items: Sequence[T]
) -> Generator[tuple[T, R | Failure], None, None]:
    waiting, answers = deque(items), SimpleQueue[Any]()

    def feed(worker: Worker) -> None:
        with suppress(IndexError):
            while True:
                item = waiting.popleft()
                try:
                    answers.put((item, worker.call(function, item)))
                except Exception as error:
                    answers.put((item, error))

    # A worker takes its first paper only once it is warm, so it keeps none waiting.
    for worker in workers:
        worker.thread.submit(feed, worker)
    try:
        yield from (_next(answers) for _ in items)
    finally:
        waiting.clear()


def _attempt(function: Callable[[T], R], item: T) -> R | KitbagError:
    try:
        return function(item)
    except KitbagError as error:
        return error


def _next(answers: SimpleQueue[tuple[T, R]]) -> tuple[T, R]:
    """Raises an answer that is a bug in Kitbag."""
    while True:
        # Windows does not deliver Ctrl-C during an endless wait.
        with suppress(Empty):
            item, answer = answers.get(timeout=0.5)
            if isinstance(answer, Exception) and not isinstance(answer, Failure):
                raise answer
            return item, answer
