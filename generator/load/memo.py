"""Keeps slow results between loads, since the preview and the editor load again at every save."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from generator.load.report import Report

T = TypeVar("T")

MOST_KEPT = 512


def reused(step: str, file: Path, content: object, work: Callable[[], T], report: Report) -> T:
    """What `work` gives, which must depend only on the file's `content`.

    Only each file's latest result is kept, and only if `work` had nothing to report.
    """
    latest = _latest(step, file)
    kept_for, result = latest[0]
    if kept_for != content:
        said = report.additions
        result = work()
        if report.additions == said:
            latest[0] = content, result
    return cast(T, result)


@lru_cache(maxsize=MOST_KEPT)
def _latest(step: str, file: Path) -> list[tuple[object, Any]]:
    return [(None, None)]
