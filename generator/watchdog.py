"""Stops Python code that takes far more time or memory than its work can need."""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

MEGABYTE = 1024 * 1024
PATROL_SECONDS = 0.02
AGAIN_SECONDS = 0.5


class Runaway(BaseException):
    """Not an Exception, so that no library takes it for a failure of its own and carries on."""


def watched(work: Callable[[], T], seconds: float, megabytes: float) -> T:
    """The work's result. Raises Runaway within it, past that much processor time or new memory."""
    deadline, ceiling = time.process_time() + seconds, _peak_memory() + megabytes * MEGABYTE
    worker, done, turn = ctypes.c_ulong(threading.get_ident()), threading.Event(), threading.Lock()

    def patrol() -> None:
        pause = PATROL_SECONDS
        while not done.wait(pause):
            if time.process_time() > deadline or _peak_memory() > ceiling:
                with turn:
                    if not done.is_set():
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(
                            worker, ctypes.py_object(Runaway)
                        )
                # One that lands in a finaliser is swallowed.
                pause = AGAIN_SECONDS

    guard = threading.Thread(target=patrol, daemon=True)
    guard.start()
    try:
        try:
            return work()
        finally:
            with turn:
                done.set()
            guard.join()
    finally:
        done.set()  # In case Runaway landed in the lines above.


def _peak_memory() -> int:
    """In bytes. Windows has only the limit on time."""
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
