"""Stops Python code that takes far more time or memory than its work can need."""

import ctypes
import mmap
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from generator.units import MEGABYTE

T = TypeVar("T")

PATROL_SECONDS = 0.02
AGAIN_SECONDS = 0.5


class Runaway(BaseException):
    """Not an Exception, so that no library takes it for a failure of its own and carries on."""


def watched(work: Callable[[], T], seconds: float, megabytes: float) -> T:
    """The work's result. Raises Runaway within it, past that much processor time or new memory."""
    deadline, ceiling = time.process_time() + seconds, _memory() + megabytes * MEGABYTE
    quiet_until = 0.0

    def is_due() -> bool:
        nonlocal quiet_until
        now = time.process_time()
        if now < quiet_until or (now < deadline and _memory() < ceiling):
            return False
        # It is raised again after a while, for one that lands in a finaliser is swallowed.
        quiet_until = now + AGAIN_SECONDS
        return True

    by_signal = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    stop = _patrol_by_signal(is_due) if by_signal else _patrol_by_thread(is_due)
    try:
        try:
            return work()
        finally:
            stop()
    finally:
        stop()  # In case Runaway landed in the call above.


def _patrol_by_signal(is_due: Callable[[], bool]) -> Callable[[], None]:
    """The better way, for a signal also gets through to much of Python's own C code."""
    assert sys.platform != "win32"

    def patrol(*_: object) -> None:
        if is_due():
            raise Runaway

    def stop() -> None:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        # One last signal may be on its way, and by default it would end the process.
        signal.signal(signal.SIGVTALRM, before or (lambda *_: None))

    before = signal.signal(signal.SIGVTALRM, patrol)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATROL_SECONDS, PATROL_SECONDS)
    return stop


def _patrol_by_thread(is_due: Callable[[], bool]) -> Callable[[], None]:
    worker, done, turn = ctypes.c_ulong(threading.get_ident()), threading.Event(), threading.Lock()

    def patrol() -> None:
        while not done.wait(PATROL_SECONDS):
            with turn:
                if not done.is_set() and is_due():
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(worker, ctypes.py_object(Runaway))

    def stop() -> None:
        with turn:
            done.set()
        guard.join()

    guard = threading.Thread(target=patrol, daemon=True)
    guard.start()
    return stop


def _memory() -> int:
    """In bytes. Windows has only the limit on time."""
    # The peak serves elsewhere, but on Linux a new process starts with its parent's.
    with suppress(OSError):
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
