"""Spreads papers over processes that stay warm.

These are plain subprocesses, because multiprocessing's spawned ones run the caller's script
again, and its pools cannot be stopped in mid-task.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Self, TypeVar

from generator.pipeline.engine import load_engine
from generator.problems import KitbagError, Problem

T = TypeVar("T")
R = TypeVar("R")

MOST_BY_DEFAULT = 8
PAPERS_WORTH_A_WORKER = 3
"""Starting a worker takes about as long as printing this many papers."""


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Worker:
    """One process, restarted when it dies. It runs one call at a time."""

    def __init__(self, prepare: Callable[[], None]) -> None:
        self._prepare = prepare
        self._stopped = False
        self.busy = threading.Lock()
        self._start()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            # -P keeps Python files in a user's working folder from being imported.
            [sys.executable, "-P", "-m", "generator.pipeline.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            # Ctrl-C is for the main process, which then stops its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._ready = False
        with suppress(OSError):
            self._send(self._prepare)

    def _send(self, function: Callable[..., object], *arguments: object) -> None:
        assert self._process.stdin
        pickle.dump((function, arguments), self._process.stdin)
        self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout
        return pickle.load(self._process.stdout)

    def wait_until_ready(self) -> None:
        if not self._ready:
            self._ready = True
            # If preparing failed, the first call fails in the same way, and says why.
            with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
                self._receive()

    def call(self, function: Callable[[T], R], item: T) -> R | Exception:
        for _ in range(2):
            self.wait_until_ready()
            try:
                self._send(function, item)
                answer: R | Exception = self._receive()
                return answer
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                self.release()
                if self._stopped:
                    break
                self._start()
        hint = "The machine may be short of memory. Close other programs, or try --jobs 1."
        return KitbagError(Problem("a worker process died twice on one paper", hint=hint))

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()
        with self.busy:
            self.release()

    def release(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                pipe and pipe.close()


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
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self, count: int) -> None:
        """Has that many workers, at most, import WeasyPrint while the caller gets on."""
        while self._may_start and len(self._workers) < min(count, self.jobs):
            self._workers.append(_Worker(self._prepare))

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
    worker: _Worker,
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
