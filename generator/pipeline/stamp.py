"""Remembers the last build, so that one with nothing to do need not load anything."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter

import generator.load.find.named_files
import generator.load.find.sources  # noqa: F401 (both define lookups)
from generator.digests import digest, file_digest, files_under, software
from generator.load.disk import Lookup, Record, recorded, recording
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
from generator.resources import TEMPLATES

STAMP = f"{BOOKKEEPING}/last-build.json"


@dataclass(frozen=True)
class Stamp:
    """Every path in it is as `origin_text` writes it."""

    request: str
    lookups: list[tuple[str, str, tuple[str, ...]]]
    survey: str
    ledger: str
    papers: list[str]
    print_files: list[str]
    shared: dict[str, str]
    problems: tuple[Problem, ...]


_STAMP = TypeAdapter(Stamp)


def write_stamp(
    sources: Sequence[str], settings: Settings, record: Record, outcome: Outcome
) -> None:
    out = settings.out
    stamp = Stamp(
        request=_request(sources, settings),
        lookups=[(name, origin_text(path, out), more) for name, path, more in record],
        survey=survey(record),
        ledger=digest(outcome.ledger.to_bytes()),
        papers=list(outcome.papers),
        print_files=list(outcome.print_files),
        shared=outcome.shared,
        problems=_moved(outcome.problems, lambda file: Path(origin_text(file, out))),
    )
    # A stamp that is lost or torn only costs time. ValueError is a file name that is not Unicode.
    with suppress(OSError, ValueError):
        (out / STAMP).write_bytes(_STAMP.dump_json(stamp))


def unchanged(sources: Sequence[str], settings: Settings) -> Result | None:
    """The last build's result, if building again would change nothing."""
    out = settings.out
    with suppress(OSError, ValueError, KeyError, TypeError):
        stamp = _STAMP.validate_json((out / STAMP).read_bytes())
        if stamp.request != _request(sources, settings):
            return None
        lookups = (Lookup(name, origin_path(path, out), more) for name, path, more in stamp.lookups)
        if stamp.survey != survey_again(lookups):
            return None
        ledger = read_ledger(out)
        if stamp.ledger == digest(ledger.to_bytes()) and _is_whole(ledger, stamp, out):
            problems = _moved(stamp.problems, lambda file: origin_path(file.as_posix(), out))
            outcome = Outcome(out, ledger, stamp.papers, stamp.shared, problems)
            return replace(outcome, print_files=stamp.print_files).result()
    return None


def _is_whole(ledger: Ledger, stamp: Stamp, out: Path) -> bool:
    places = [stamp.shared, *(ledger.records[paper].files for paper in stamp.papers)]
    places += (ledger.prints[name].files for name in stamp.print_files)
    listed = [record.is_there(out) for record in ledger.records.values()]
    listed += (record.is_there(out) for record in ledger.prints.values())
    return all(listed) and all(ledger.is_intact(files, out) for files in places)


def _request(sources: Sequence[str], settings: Settings) -> str:
    # A name can mean a folder here, or else a bundled game; no name means ./content if it is here.
    named = [
        origin_text(Path(source), settings.out) if os.path.exists(source) else source  # noqa: PTH110
        for source in sources or ["content"]
    ]
    asked = (bool(sources), named, settings.options, settings.only, settings.png, settings.strict)
    return digest(repr((asked, software())).encode())


def _moved(problems: Iterable[Problem], move: Callable[[Path], Path]) -> tuple[Problem, ...]:
    return tuple(
        replace(each, position=replace(at, file=move(at.file))) if (at := each.position) else each
        for each in problems
    )


def record_templates(record: Record, folders: Iterable[Path]) -> None:
    """Call it before drafting, so that a template saved meanwhile is not missed."""
    with recording(record):
        for folder in (TEMPLATES, *folders):
            templates_in(folder)


def survey(record: Record) -> str:
    """A digest of what the lookups found."""
    return digest(ascii(list(record.values())).encode())


def survey_again(lookups: Iterable[Lookup]) -> str:
    """Equal to the `survey` that these lookups came from, unless the disk has changed."""
    return digest(ascii([lookup.run() for lookup in lookups]).encode())


@recorded
def templates_in(folder: Path) -> list[tuple[Path, str | None]]:
    digest_of = _bundled_digest if folder == TEMPLATES else file_digest
    return [(file, digest_of(file)) for file in files_under(folder)]


def _bundled_digest(file: Path) -> str | None:
    """The preview asks for hundreds at every save, so each is read again only if it was touched."""
    with suppress(OSError):
        status = file.stat()
        return _digest_at(file, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return None


@lru_cache(maxsize=1000)
def _digest_at(file: Path, _status: object) -> str | None:
    return file_digest(file)
