"""Records what the loader finds on disk, so that the cache can look again without loading."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from generator.load import limits

F = TypeVar("F", bound=Callable[..., Any])


class Lookup(NamedTuple):
    """One call of a `@recorded` function."""

    function: str
    path: Path
    arguments: tuple[str, ...] = ()

    def run(self) -> object:
        return _FUNCTIONS[self.function](self.path, *self.arguments)


Record = dict[Lookup, object]
_FUNCTIONS: dict[str, Callable[..., object]] = {}
_RECORD: ContextVar[Record] = ContextVar("record")


@contextmanager
def recording(record: Record) -> Iterator[None]:
    token = _RECORD.set(record)
    try:
        yield
    finally:
        _RECORD.reset(token)


def recorded(function: F) -> F:
    """Marks a function that asks the disk about a path. A recording asks once, and keeps it."""
    _FUNCTIONS[function.__name__] = function

    @wraps(function)
    def ask(path: Path, *arguments: str) -> object:
        record, lookup = _RECORD.get({}), Lookup(function.__name__, path, arguments)
        if lookup not in record:
            record[lookup] = lookup.run()
        return record[lookup]

    return cast(F, ask)


def has_changed(record: Record, but_for: Path | None = None) -> bool:
    """Whether the disk would now answer any lookup differently."""
    return any(each.run() != found for each, found in record.items() if each.path != but_for)


def paths_in(record: Record, function: Callable[..., object]) -> tuple[Path, ...]:
    """The paths that this function was asked about, in order."""
    return tuple(lookup.path for lookup in record if lookup.function == function.__name__)


@recorded
def file_version(file: Path) -> str | None:
    """None if there is no such file. Call it before reading, so a later save is never missed."""
    try:
        if not file.is_file():
            return None
        if (status := file.stat()).st_size > limits.FONT_BYTES:  # Too big to read just for this.
            return f"{status.st_size} {status.st_mtime_ns}"
        return hashlib.sha256(file.read_bytes()).hexdigest()
    except (OSError, ValueError):
        return None


@recorded
def is_folder(path: Path) -> bool:
    return path.is_dir()
