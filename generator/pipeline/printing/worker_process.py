"""The main process's end of a worker."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from generator.problems import KitbagError, Problem

T = TypeVar("T")
R = TypeVar("R")


class Worker:
    """One process, restarted when it dies. It runs one call at a time."""

    def __init__(self, prepare: Callable[[], None]) -> None:
        self._prepare = prepare
        self._stopped = False
        # WeasyPrint keeps copies of fonts there, which a killed worker cannot remove.
        self._temporary = TemporaryDirectory(prefix="kitbag-", ignore_cleanup_errors=True)
        self.busy = threading.Lock()
        self._start()

    def _start(self) -> None:
        path = os.pathsep.join(filter(None, sys.path))
        self._process = subprocess.Popen(
            # -P keeps Python files in a user's working folder from being imported.
            [sys.executable, "-P", "-m", "generator.pipeline.printing.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": path, "TMPDIR": self._temporary.name},
            # Ctrl-C is for the main process, which then stops its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._unread = 0
        self.prepare(self._prepare)

    def prepare(self, function: Callable[..., object], *arguments: object) -> None:
        """Has it make a call whose answer nobody waits for."""
        with suppress(OSError):
            self._send(function, *arguments)
            self._unread += 1

    def _send(self, function: Callable[..., object], *arguments: object) -> None:
        assert self._process.stdin
        pickle.dump((function, arguments), self._process.stdin)
        self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout
        return pickle.load(self._process.stdout)

    def wait_until_ready(self) -> None:
        while self._unread:
            self._unread -= 1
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
                self._release()
                if self._stopped:
                    break
                self._start()
        hint = "The machine may be short of memory. Close other programs, or try --jobs 1."
        return KitbagError(
            Problem(f"a worker process died twice while printing '{item}'", hint=hint)
        )

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()
        with self.busy:
            self._release()
        self._temporary.cleanup()

    def _release(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                pipe and pipe.close()
