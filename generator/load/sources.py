"""The loader's entry point: sources in, kits and problems out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.load.gathering.finding import default_sources, game_file, game_name, resolve_source
from generator.load.gathering.library import Library
from generator.load.kits import PLAIN_KIT, read_kit
from generator.load.report import GivenUpError, Report
from generator.model.kit import Kit
from generator.problems import Position, Problem
from generator.wording import path_name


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
    library = Library(roots, report)
    kits = []
    with suppress(GivenUpError):
        library.shelve_sources()
        _report_games_of_one_name(library)
        for shelf in list(library.shelves.values()):
            if kit := read_kit(shelf, report, roots):
                kits.append(kit)
    return Loaded(tuple(kits), report.problems, tuple(roots), tuple(report.files))


def _report_games_of_one_name(library: Library) -> None:
    named: dict[str, Path | None] = {}
    for folder in library.shelves:
        name = game_name(folder) if folder else PLAIN_KIT
        first = named.setdefault(name, folder)
        if first != folder:
            both = " and ".join(
                path_name(each) if each else "gameless files" for each in (first, folder)
            )
            file = game_file(each) if (each := folder or first) else None
            message = f"two games would be written to the output's folder '{name}': {both}"
            where = Position(file) if file else None
            library.report.error(where, message, "Rename one game's folder.")
