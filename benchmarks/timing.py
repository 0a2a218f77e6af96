"""Timing a command, and the memory of its largest process."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

KITBAG = (str(Path(sys.executable).with_name("kitbag")),)
WEASYPRINT = (str(Path(sys.executable).with_name("weasyprint")), "--quiet")


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float = 0.0


def timed(command: Sequence[object], folder: Path) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen([*map(str, command)], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed")
    return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def median(measure: Callable[[], Run], repeats: int) -> Run:
    """The median time, and the most memory."""
    runs = [measure() for _ in range(repeats)]
    return Run(statistics.median(r.seconds for r in runs), max(r.megabytes for r in runs))
