"""Which files and folders a source stands for."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from generator.load import limits
from generator.load.disk import recorded
from generator.load.report import Report
from generator.names import fold, slug
from generator.problems import Problem
from generator.resources import (
    CSV_SUFFIXES,
    DATA_SUFFIXES,
    HOMEBREW,
    YAML_SUFFIXES,
    bundled_games,
    is_workbook,
)
from generator.wording import listing, meant, path_name

MOST_NEIGHBOURS = 200
_SKIPPED_FOLDERS = ("templates", "__pycache__", "__macosx", "node_modules")
_SKIPPED_FILES = ("kitbag.yaml", "kitbag.yml")
THEME_FILE = "theme.yaml"
_HIDDEN_OR_BACKUP = re.compile(r"[.~#]")


def resolve_sources(sources: Sequence[str | Path], report: Report) -> list[Path]:
    """Each source's file or folder. No source means ./content, or else the bundled games."""
    content = Path("content")
    sources = sources or ([content] if content.is_dir() else list(bundled_games().values()))
    return list(dict.fromkeys(filter(None, (_resolve(source, report) for source in sources))))


def _resolve(source: str | Path, report: Report) -> Path | None:
    path = Path(source)
    bundled = bundled_games().get(str(source).casefold())
    # os.path answers False, where pathlib raises, for a name that no file could have.
    if os.path.exists(path) and (not bundled or game_file(path.resolve())):  # noqa: PTH110
        return path.resolve()
    if bundled:
        return bundled
    beside = [str(path.parent / each.name) for each in entries_of(path.parent)]
    # `new` writes there, so that is where a file given by its bare name often is.
    homebrew = {each.name: each.as_posix() for each in entries_of(HOMEBREW)}
    guess = homebrew.get(path.name) or meant(str(source), [*bundled_games(), *beside])
    guess = guess or homebrew.get(meant(path.name, homebrew) or "")
    usual = f"Name a file, a folder, or a bundled game: {listing(bundled_games(), 'or')}."
    message = f"there is no file, folder or bundled game called '{source}'"
    report.error(None, message, f"Did you mean '{guess}'?" if guess else usual)
    return None


def entries_of(folder: Path) -> list[Path]:
    """What a folder holds, in the same order on every system, without hidden files or backups."""
    try:
        found = [path for path in folder.iterdir() if not _HIDDEN_OR_BACKUP.match(path.name)]
    except (OSError, ValueError):
        return []
    return sorted(found, key=lambda path: (path.name.casefold(), path.name))


@recorded
def game_file(folder: Path) -> Path | None:
    return next((path for path in entries_of(folder) if is_game_file(path)), None)


@recorded
def games_in(folder: Path) -> list[Path]:
    inner = (each for each in entries_of(folder) if not os.path.islink(each))  # noqa: PTH114
    return [each for each in inner if game_file(each)]


@recorded
def yaml_files_in(folder: Path) -> list[Path]:
    return list(filter(is_yaml_file, entries_of(folder)))[:MOST_NEIGHBOURS]


@recorded
def themes_in(templates: Path) -> list[Path]:
    """The folder of each theme. Links are left out, since they could lead anywhere."""
    files = (folder / THEME_FILE for folder in entries_of(templates / "themes"))
    return [file.parent for file in files if is_yaml_file(file) and file.is_file()]


@recorded
def csv_beside(workbook: Path) -> Path | None:
    """A CSV file of its name, which was probably saved from it."""
    alike = (each for each in entries_of(workbook.parent) if fold(each.stem) == fold(workbook.stem))
    return next((each for each in alike if each.suffix.lower() in CSV_SUFFIXES), None)


def is_yaml_file(path: Path) -> bool:
    """Whether it is YAML or JSON that Kitbag reads, and no link leads to it."""
    is_yaml = path.suffix.lower() in YAML_SUFFIXES and _is_data_file(path)
    return is_yaml and Path(os.path.realpath(path)) == path


def is_game_file(path: Path) -> bool:
    return path.stem.lower() == "game" and path.suffix.lower() in YAML_SUFFIXES


def _is_data_file(path: Path) -> bool:
    known = path.suffix.lower() in DATA_SUFFIXES
    return known and path.name.lower() not in _SKIPPED_FILES and not _is_our_json(path)


def game_name(folder: Path) -> str:
    return slug(folder.name, "game")


def files_under(root: Path, report: Report) -> list[Path]:
    """The files that Kitbag reads in a folder and below."""
    files, problems = scan(root)
    report.extend(problems)
    return files


@recorded
def scan(root: Path) -> tuple[list[Path], list[Problem]]:
    problems: list[Problem] = []
    files = list(islice(_walk(root, root, problems), limits.FILES_IN_A_SOURCE + 1))
    if len(files) > (most := limits.FILES_IN_A_SOURCE):
        message = f"the folder {path_name(root)} holds more than the limit of {most:,} files"
        return [], [*problems, Problem(message, hint="Name a smaller folder.")]
    return files, problems


def _walk(folder: Path, root: Path, problems: list[Problem]) -> Iterator[Path]:
    if not os.access(folder, os.R_OK | os.X_OK):
        hint = "Check that you are allowed to open it."
        problems.append(Problem(f"the folder {path_name(folder)} cannot be read", hint=hint))
        return
    for path in entries_of(folder):
        if path.is_symlink():
            # What a link within the source leads to is found under its own name.
            wanted = os.path.isdir(path) or _is_data_file(path)  # noqa: PTH112
            if wanted and not Path(os.path.realpath(path)).is_relative_to(root):
                message = (
                    f"{path_name(path)} is a link that leads out of its folder, so is not read"
                )
                hint = "Copy it here, or name it as a source of its own."
                problems.append(
                    Problem(message, None, hint, "note" if is_workbook(path) else "warning")
                )
        elif path.is_dir():
            if not _is_skipped(path):
                yield from _walk(path, root, problems)
        elif _is_data_file(path):
            yield path


def _is_skipped(folder: Path) -> bool:
    is_output = _is_our_json(folder / "manifest.json") and not game_file(folder)
    return folder.name.lower() in _SKIPPED_FOLDERS or is_output


def _is_our_json(file: Path) -> bool:
    """Whether it is a manifest or a schema, which Kitbag writes and never reads."""
    if file.suffix != ".json" or not os.path.isfile(file):  # noqa: PTH113
        return False
    try:
        with file.open("rb") as stream:
            start = stream.read(200)
    except OSError:
        return False
    return (file.name == "manifest.json" and b'"documents"' in start) or b"json-schema.org" in start
