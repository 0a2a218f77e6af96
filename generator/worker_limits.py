"""Ends a worker process whose work takes far more time or memory than it can need."""

import faulthandler
import mmap
import os
import re
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from generator.units import MEGABYTE

if sys.platform != "win32":
    import resource

CHECK_SECONDS = 0.02
_stack_file: int | None = None


class OverLimitError(Exception):
    """Tells the main process that a worker was ended. Its text is the worker's last stack."""

    def innermost(self, files: Iterable[Path]) -> tuple[Path, int] | None:
        """The last of these files that was running, and the line of its Python code."""
        names = {str(file).encode("ascii", "backslashreplace").decode(): file for file in files}
        frames = re.findall(r'File "(.*)", line (\d*)', str(self))
        return next(((names[name], int(n or 0)) for name, n in frames if name in names), None)


def enforce_limits(stack_file: str) -> None:
    """Makes `limited_to` take effect in this process, which must be a worker."""
    global _stack_file
    _stack_file = os.open(stack_file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)


@contextmanager
def limited_to(seconds: float, megabytes: float) -> Iterator[None]:
    """Ends a worker past that much processor time or new memory. Elsewhere it does nothing."""
    if (file := _stack_file) is None:
        yield
        return
    deadline, ceiling = time.process_time() + seconds, _memory() + megabytes * MEGABYTE
    done = threading.Event()

    def watch() -> None:
        while not done.wait(CHECK_SECONDS):
            if time.process_time() > deadline or _memory() > ceiling:
                faulthandler.dump_traceback(file)
                os._exit(1)
            faulthandler.dump_traceback_later(seconds, file=file, exit=True)

    # One long step of C code keeps that thread from running. Then faulthandler's timer, which the
    # thread keeps putting off, limits the time, and Linux limits the memory.
    with ExitStack() as undo:
        faulthandler.dump_traceback_later(seconds, file=file, exit=True)
        undo.callback(faulthandler.cancel_dump_traceback_later)
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        undo.callback(watcher.join)
        undo.callback(done.set)
        if sys.platform == "linux":
            soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
            if soft == resource.RLIM_INFINITY:
                most = _statm(5) + int(2 * megabytes * MEGABYTE)
                resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
                undo.callback(resource.setrlimit, resource.RLIMIT_DATA, (soft, hard))
        yield


def _memory() -> int:
    """In bytes. Windows has only the limit on time."""
    if sys.platform == "win32":
        return 0
    # The peak serves on macOS, but on Linux a new process starts with its parent's.
    on_linux = sys.platform == "linux"
    return _statm(1) if on_linux else resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def _statm(column: int) -> int:
    """Column 1 is the memory in use, and 5 is the memory asked for."""
    return int(Path("/proc/self/statm").read_bytes().split()[column]) * mmap.PAGESIZE
