"""One worker process, from both ends. It answers pickled calls on its standard streams."""

import gc
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.problems import KitbagError, Problem
from generator.worker_limits import OverLimitError, enforce_limits


class Worker:
    """The process is started again when it dies. Only `thread` talks to it."""

    def __init__(self, prepare: Callable[[], None] | None) -> None:
        self.thread = ThreadPoolExecutor(1)
        self._prepare = prepare
        self._stopped = False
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
            self.thread.submit(self.ask, self._prepare)

    def ask(self, function: Callable[..., object], *arguments: object) -> Any:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(pickle.dumps((function, arguments)))
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def call(self, function: Callable[[Any], object], item: object) -> Any:
        """The function's result or its exception. It is tried again if the process dies."""
        for _ in range(2):
            with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
                if not self._stopped:
                    return self.ask(function, item)
            self._release()
            if self._stopped:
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
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer = function(*arguments)
            except KitbagError as error:
                answer = error
            except Exception:
                answer = RuntimeError(f"in a worker:\n{traceback.format_exc()}")
            pickle.dump(answer, answers)
            answers.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve(sys.argv[1])
