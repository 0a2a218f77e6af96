"""Remembers the last build, so that one with nothing to do need not load anything."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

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
from generator.problems import Problem

STAMP = f"{BOOKKEEPING}/last-build.json"


@dataclass(frozen=True)
class Stamp:
    """Every path in it is as `origin_text` writes it."""

    request: str
    roots: list[str]
    files: list[str]
    survey: str
    ledger: str
    papers: list[str]
    shared: dict[str, str]
    problems: tuple[Problem, ...]


_STAMP = TypeAdapter(Stamp)


def write_stamp(
    sources: Sequence[str], settings: Settings, inputs: Inputs, survey: str, outcome: Outcome
) -> None:
    out = settings.out
    stamp = Stamp(
        request=_request(sources, settings),
        roots=[origin_text(root, out) for root in inputs.roots],
        files=[origin_text(file, out) for file in inputs.files],
        survey=survey,
        ledger=digest(outcome.ledger.to_bytes()),
        papers=list(outcome.papers),
        shared=outcome.shared,
        problems=_moved(outcome.problems, lambda file: Path(origin_text(file, out))),
    )
    # A stamp that is lost or torn only costs time. ValueError is a file name that is not Unicode.
    with suppress(OSError, ValueError):
        (out / STAMP).write_bytes(_STAMP.dump_json(stamp))


def unchanged(sources: Sequence[str], settings: Settings) -> Result | None:
    """The last build's result, if building again would change nothing."""
    out = settings.out
    with suppress(OSError, ValueError, KeyError):
        stamp = _STAMP.validate_json((out / STAMP).read_bytes())
        if stamp.request != _request(sources, settings):
            return None
        if stamp.survey != Inputs(_paths(stamp.roots, out), _paths(stamp.files, out)).survey(out):
            return None
        ledger = read_ledger(out)
        if stamp.ledger == digest(ledger.to_bytes()) and _is_whole(ledger, stamp, out):
            problems = _moved(stamp.problems, lambda file: origin_path(file.as_posix(), out))
            return Outcome(out, ledger, stamp.papers, stamp.shared, problems).result()
    return None


def _is_whole(ledger: Ledger, stamp: Stamp, out: Path) -> bool:
    places = [stamp.shared, *(ledger.records[paper].files for paper in stamp.papers)]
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


def _moved(problems: Iterable[Problem], move: Callable[[Path], Path]) -> tuple[Problem, ...]:
    return tuple(
        replace(each, position=replace(at, file=move(at.file))) if (at := each.position) else each
        for each in problems
    )
