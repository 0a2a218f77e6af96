"""The loader's entry point: sources in, kits and problems out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.load.finding import default_sources, resolve_source
from generator.load.kits import read_kit
from generator.load.library import Library
from generator.load.report import GivenUpError, Report
from generator.model.kit import Kit
from generator.problems import Problem


@dataclass(frozen=True)
class Loaded:
    kits: tuple[Kit, ...]
    """One for each game. If any problem is an error they are incomplete, and not to be printed."""
    problems: tuple[Problem, ...]
    """In the order of files and lines."""
    roots: tuple[Path, ...]
    """The file or folder of each source."""
    files: tuple[Path, ...]
    """Every file that was read, pictures and fonts too."""


def load(sources: Sequence[str | Path]) -> Loaded:
    """Reads and checks the sources. A user's mistake is a problem in the result, never raised."""
    report = Report()
    found = (resolve_source(source, report) for source in sources or default_sources())
    roots = list(dict.fromkeys(root for root in found if root))
    library = Library(report)
    kits = []
    with suppress(GivenUpError):
        library.add_sources(roots)
        for shelf in list(library.shelves.values()):
            if kit := read_kit(shelf, report):
                kits.append(kit)
    return Loaded(tuple(kits), report.problems, tuple(roots), tuple(report.files))
