"""Which files and folders a source stands for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from generator.load import limits
from generator.load.report import Report
from generator.names import slug
from generator.resources import DATA_SUFFIXES, HOMEBREW, YAML_SUFFIXES, bundled_games
from generator.wording import listing, meant, path_name

_SKIPPED_FOLDERS = ("templates", "__pycache__", "__macosx", "node_modules")
_SKIPPED_FILES = ("kitbag.yaml", "kitbag.yml")
_HIDDEN_OR_BACKUP = re.compile(r"[.~#]")


def default_sources() -> list[Path]:
    content = Path("content")
    return [content] if content.is_dir() else list(bundled_games().values())


def resolve_source(source: str | Path, report: Report) -> Path | None:
    """The file or folder that a source names."""
    path = Path(source)
    bundled = bundled_games().get(str(source).casefold())
    # os.path answers False, where pathlib raises, for a name that no file could have.
    if os.path.exists(path) and (not bundled or game_file(path)):  # noqa: PTH110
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


def game_file(folder: Path) -> Path | None:
    return next((path for path in entries_of(folder) if is_game_file(path)), None)


def is_game_file(path: Path) -> bool:
    return path.stem.lower() == "game" and path.suffix.lower() in YAML_SUFFIXES


def is_readable_kind(path: Path) -> bool:
    known = path.suffix.lower() in DATA_SUFFIXES
    return known and path.name.lower() not in _SKIPPED_FILES and not _is_our_json(path)


def game_name(folder: Path) -> str:
    return slug(folder.name, "game")


def files_under(root: Path, report: Report) -> list[Path]:
    """The files that Kitbag reads in a folder and below."""
    files: list[Path] = []
    for file in _walk(root, root, report):
        if len(files) == limits.FILES_IN_A_SOURCE:
            message = f"{path_name(root)} holds more than the limit of {len(files):,} files"
            report.error(None, message, "Name a smaller folder.")
            return []
        files.append(file)
    return files


def _walk(folder: Path, root: Path, report: Report) -> Iterator[Path]:
    if not os.access(folder, os.R_OK | os.X_OK):
        hint = "Check that you are allowed to open it."
        report.error(None, f"the folder {path_name(folder)} cannot be read", hint)
        return
    for path in entries_of(folder):
        if path.is_symlink():
            # What a link within the source leads to is found under its own name.
            wanted = os.path.isdir(path) or is_readable_kind(path)  # noqa: PTH112
            if wanted and not Path(os.path.realpath(path)).is_relative_to(root):
                message = (
                    f"{path_name(path)} is a link that leads out of its folder, so is not read"
                )
                report.warn(None, message, "Copy it here, or name it as a source of its own.")
        elif path.is_dir():
            if not _is_skipped(path):
                yield from _walk(path, root, report)
        elif is_readable_kind(path):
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
