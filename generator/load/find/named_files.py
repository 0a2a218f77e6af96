"""Finds a file that a value names, such as a picture, and keeps it within its source."""

import os
from pathlib import Path, PureWindowsPath

from generator.load import limits
from generator.load.disk import file_version, recorded
from generator.load.find.sources import entries_of
from generator.load.nodes import Scalar
from generator.load.report import Report
from generator.names import fold
from generator.wording import meant, quote

Bounds = dict[Path, Path]
"""For each data file, the folder that the files which it names must lie in."""


def named_file(name: Scalar, what: str, bounds: Bounds, report: Report) -> Path | None:
    """The file that a value names, if it exists and lies in its source's folder."""
    folder = bounds.get(name.file, name.file.parent)
    hint = f"Put the {what} beside this file or in a folder below, and write its path from here."
    if "://" in name.text or name.text.lower().startswith(("data:", "file:")):
        report.error(name, f"a {what} must be a file: Kitbag never uses the network", hint)
        return None
    relative = name.text.replace("\\", "/")
    if not (path := _within(folder, name.file.parent, relative)):
        report.error(name, f"the {what} {quote(name.text)} is outside this source's folder", hint)
        return None
    if not os.path.isfile(path):  # noqa: PTH113
        file_version(path)
        beside = entries_of(path.parent) if path != folder else []
        if guess := meant(path.name, (each.name for each in beside if each != name.file)):
            hint = f"Did you mean '{(Path(relative).parent / guess).as_posix()}'?"
        report.error(name, f"there is no {what} {quote(name.text)}", hint)
        return None
    return path


@recorded
def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113


def find_file(start: Path, written: str, bound: Path) -> Path | None:
    """The file that `named_file` would give, where it is no mistake if there is none."""
    path = _within(bound, start, written.replace("\\", "/"))
    return path if path and _is_file(path) else None


def _within(bound: Path, start: Path, relative: str) -> Path | None:
    # Resolving a network path on Windows would already contact its server.
    if PureWindowsPath(relative).anchor and not Path(relative).is_relative_to(bound):
        return None
    return path if (path := _locate(start, relative)).is_relative_to(bound) else None


@recorded
def _locate(folder: Path, relative: str) -> Path:
    """The path as Windows and macOS would find it, so that a kit builds alike everywhere."""
    path = folder / relative
    if os.path.lexists(path) or len(Path(relative).parts) > limits.NESTING:
        return Path(os.path.realpath(path))
    for part in Path(relative).parts:
        alike = [each for each in entries_of(folder) if fold(each.name) == fold(part)]
        folder = alike[0] if len(alike) == 1 else folder / part
    return Path(os.path.realpath(folder))


def in_an_output(written: str, *starts: Path) -> Path | None:
    """A sheet in an output folder, which seldom lies below the campaign's own."""
    written = written.replace("\\", "/")
    if written.startswith("//"):  # Never touch a network share.
        return None
    for start in starts:
        path, is_output = find_in_output(start, written)
        if path:
            return path if is_output else None
    return None


@recorded
def find_in_output(start: Path, written: str) -> tuple[Path | None, bool]:
    """The file, if there is one, and whether it lies in an output folder."""
    path = Path(os.path.realpath(start / written))
    if not os.path.isfile(path):  # noqa: PTH113
        return None, False
    return path, (path.parent.parent.parent / "manifest.json").is_file()
