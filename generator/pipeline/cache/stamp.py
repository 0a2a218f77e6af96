"""Remembers the last build, so that one with nothing to do need not load anything."""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.pipeline.cache.fingerprints import digest, software
from generator.pipeline.cache.inputs import Inputs
from generator.pipeline.output.ledger import (
    BOOKKEEPING,
    Ledger,
    origin_path,
    origin_text,
    read_ledger,
)
from generator.pipeline.results import Outcome, Result
from generator.pipeline.settings import Settings
from generator.problems import Position, Problem

STAMP = f"{BOOKKEEPING}/last-build.json"


def write_stamp(
    sources: Sequence[str], settings: Settings, inputs: Inputs, survey: str, outcome: Outcome
) -> None:
    out = settings.out
    stamp = {
        "request": _request(sources, settings),
        "roots": [origin_text(root, out) for root in inputs.roots],
        "files": [origin_text(file, out) for file in inputs.files],
        "survey": survey,
        "ledger": digest(outcome.ledger.to_bytes()),
        "papers": outcome.papers,
        "shared": outcome.shared,
        "problems": [_stored(problem, out) for problem in outcome.problems],
    }
    # A stamp that is lost or torn only costs time.
    with suppress(OSError):
        (out / STAMP).write_text(json.dumps(stamp), encoding="utf-8")


def unchanged(sources: Sequence[str], settings: Settings) -> Result | None:
    """The last build's result, if building again would change nothing."""
    out = settings.out
    with suppress(OSError, ValueError, KeyError, TypeError):
        stamp = json.loads((out / STAMP).read_bytes())
        if stamp["request"] != _request(sources, settings):
            return None
        inputs = Inputs(_paths(stamp["roots"], out), _paths(stamp["files"], out))
        if stamp["survey"] != inputs.survey(out):
            return None
        ledger = read_ledger(out)
        if stamp["ledger"] == digest(ledger.to_bytes()) and _is_whole(ledger, stamp, out):
            problems = tuple(_restored(problem, out) for problem in stamp["problems"])
            return Outcome(out, ledger, stamp["papers"], stamp["shared"], problems).result()
    return None


def _is_whole(ledger: Ledger, stamp: dict[str, Any], out: Path) -> bool:
    places = [stamp["shared"], *(ledger.records[paper].files for paper in stamp["papers"])]
    listed = (record.is_there(out) for record in ledger.records.values())
    return all(listed) and all(ledger.is_intact(files, out) for files in places)


def _request(sources: Sequence[str], settings: Settings) -> str:
    # A name can mean a folder here, or else a bundled game; no name means ./content if it is here.
    named = [
        origin_text(Path(source), settings.out) if os.path.exists(source) else source  # noqa: PTH110
        for source in sources or ["content"]
    ]
    asked = (bool(sources), named, settings.options, settings.only, settings.png, settings.strict)
    return digest(repr((asked, software())).encode())


def _paths(texts: Iterable[str], out: Path) -> tuple[Path, ...]:
    return tuple(origin_path(text, out) for text in texts)


def _stored(problem: Problem, out: Path) -> list[object]:
    at = problem.position
    place = at and [origin_text(at.file, out), at.line, at.column]
    return [problem.message, place, problem.hint, problem.severity]


def _restored(stored: list[Any], out: Path) -> Problem:
    message, place, hint, severity = stored
    at = place and Position(origin_path(place[0], out), *place[1:])
    return Problem(message, at, hint, severity)
