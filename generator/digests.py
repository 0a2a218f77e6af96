"""Digests of files, and of the software that is running."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator.resources import CONTENT, TEMPLATES

_PACKAGE = Path(__file__).resolve().parent


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path) -> str | None:
    """None when there is no file there that can be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return None


def files_under(folder: Path, skip: tuple[Path, ...] = ()) -> Iterator[Path]:
    """The files that are not hidden, in a fixed order."""
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = Path(parent).resolve()
        if real in seen or real in skip:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "__pycache__")
        yield from (Path(parent, name) for name in sorted(names) if name[0] != ".")


@cache
def software() -> str:
    """Kitbag's own code, Python, and the version of every installed package."""
    code = [digest(file.read_bytes()) for file in files_under(_PACKAGE, (TEMPLATES, CONTENT))]
    # These folders' names hold the versions, and importlib.metadata is slow to read them.
    packages: set[str] = set()
    for folder in sys.path:
        with suppress(OSError):
            names = (entry.name for entry in os.scandir(folder or "."))
            packages.update(name for name in names if name.endswith(".dist-info"))
    return digest(repr((code, sorted(packages), sys.version)).encode())
