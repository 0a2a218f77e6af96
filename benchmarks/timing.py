"""Timing a command beside its yardstick, and the memory of its largest process."""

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


def in_turn(rounds: int, *measures: Callable[[], Run]) -> list[Sequence[Run]]:
    """The runs of each. They take turns, so that a slow minute falls on all of them."""
    return list(zip(*([measure() for measure in measures] for _ in range(rounds)), strict=True))


def seconds(runs: Sequence[Run]) -> float:
    return statistics.median(run.seconds for run in runs)


def ratios(ours: Sequence[Run], theirs: Sequence[Run]) -> list[float]:
    return [one.seconds / other.seconds for one, other in zip(ours, theirs, strict=True)]
