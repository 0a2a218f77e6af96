"""Spreads papers over processes that stay warm.

loky cannot do this: its helper processes import Python files from the user's working folder, its
workers print tracebacks on an early Ctrl-C, and they outlive a main process that is killed.
"""

import gc
import os
import pickle
import subprocess
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any, Self, TypeVar

from generator.pipeline.printing.engine import load_engine
from generator.problems import KitbagError, Problem
from generator.worker_limits import OverLimitError, enforce_limits

T = TypeVar("T")
R = TypeVar("R")

Failure = KitbagError | OverLimitError

MOST_BY_DEFAULT = 8
PAPERS_WORTH_A_WORKER = 2
"""Starting a worker takes about as long as printing this many papers."""


class Worker:
    """A process that answers pickled calls, and is restarted if it dies. Only `thread` uses it."""

    def __init__(self, prepare: Callable[[], None] | None) -> None:
        self.thread = ThreadPoolExecutor(1)
        self._prepare = prepare
        self._stopped = self._abandoned = False
        self._latest: Future[Any] | None = None
        self.seconds_to_start = 0.0
        # WeasyPrint keeps copies of fonts there, which a killed worker cannot remove.
        self._temporary = TemporaryDirectory(prefix="kitbag-", ignore_cleanup_errors=True)
        self._stack = Path(self._temporary.name, "stack")
        self._start()

    def _start(self) -> None:
        self._stack.write_bytes(b"")
        path = os.pathsep.join(filter(None, sys.path))
        self._process = subprocess.Popen(
            # -P keeps Python files in a user's working folder from being imported.
            [sys.executable, "-P", "-m", __name__, self._stack],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": path, "TMPDIR": self._temporary.name},
            # Ctrl-C is for the main process, which then stops its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        if self._prepare:
            # If this fails, the first call fails in the same way, and says why.
            self._latest = self.thread.submit(self._get_ready, self._prepare, time.monotonic())

    def _get_ready(self, prepare: Callable[[], None], started: float) -> None:
        self.ask(prepare)
        self.seconds_to_start = time.monotonic() - started

    @property
    def is_idle(self) -> bool:
        """Whether it is warm, and has finished all that `submit` gave it."""
        return not self._abandoned and (not self._latest or self._latest.done())

    def submit(self, function: Callable[[T], R], item: T) -> Future[R | Exception]:
        """As `call`, without waiting."""
        self._latest = self.thread.submit(self.call, function, item)
        return self._latest

    def abandon(self) -> None:
        """Ends the call under way, whose answer then means nothing, and starts afresh."""
        self._abandoned = True
        self._process.kill()
        self.thread.submit(self._restart)

    def _restart(self) -> None:
        self._release()
        if not self._stopped:
            self._start()
        self._abandoned = False

    def ask(self, function: Callable[..., object], *arguments: object) -> Any:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(pickle.dumps((function, arguments)))
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def call(self, function: Callable[[Any], object], item: object) -> Any:
        """The function's result or its exception. It is tried again if the process dies."""
        for _ in range(2):
            with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
                if not (self._stopped or self._abandoned):
                    return self.ask(function, item)
            self._release()
            if self._stopped or self._abandoned:
                break
            stack = self._stack.read_text("ascii")
            self._start()
            if stack:
                return OverLimitError(stack)
        hint = "The machine may be short of memory. Close other programs, or try --jobs 1."
        message = f"a worker process died twice while printing '{item}'"
        return KitbagError(Problem(message, hint=hint))

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()
        self.thread.submit(self._release).result()
        self._temporary.cleanup()

    def _release(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:
            pass  # Leaving it closes the pipes, and waits for the end.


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

    def idle(self, spare_first: bool = False) -> Worker | None:
        """One that could start on something now. `spare_first` keeps the first free, of several."""
        others = self._workers[spare_first and self.jobs > 1 :]
        return next((worker for worker in others if worker.is_idle), None)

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
        if self._workers or len(items) > PAPERS_WORTH_A_WORKER:
            self.start(len(items))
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


def _attempt(function: Callable[..., R], *arguments: object) -> R | KitbagError:
    try:
        return function(*arguments)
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


def collect_garbage_seldom() -> None:
    # Layout makes millions of objects that live until a paper ends: looking for garbage
    # among them at Python's usual rate costs much and finds little.
    gc.set_threshold(100_000, 5, 5)


def _serve(stack_file: str) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not land among the answers.
    os.dup2(2, 1)
    collect_garbage_seldom()
    enforce_limits(stack_file)
    # Windows reports a closed pipe as a plain OSError.
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer = _attempt(function, *arguments)
            except Exception:
                answer = RuntimeError(f"in a worker:\n{traceback.format_exc()}")
            pickle.dump(answer, answers)
            answers.flush()
            # Now a paper's boxes are all garbage, and nobody is waiting for them to be freed.
            del answer, arguments
            gc.collect(1)
    os._exit(0)


if __name__ == "__main__":
    _serve(sys.argv[1])
