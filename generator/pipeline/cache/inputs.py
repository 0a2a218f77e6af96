"""Everything on disk that a build depends on, described without loading any of it."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.pipeline.cache.fingerprints import digest, file_digest, files_under
from generator.pipeline.excerpts import MOST_BYTES
from generator.pipeline.output.ledger import origin_text
from generator.resources import DATA_SUFFIXES, TEMPLATES, YAML_SUFFIXES

CLOCK_TICK_SECONDS = 0.02
"""File times come from a coarser clock than time.time()."""


@dataclass(frozen=True)
class Inputs:
    roots: tuple[Path, ...]
    """The sources. Papers that came from under these go stale with them."""
    files: tuple[Path, ...]
    """What the loader read."""

    def folders(self) -> set[Path]:
        """Where a new file would join the build: the sources' folders, and their games'."""
        games = {game.parent for game in self._games_above()}
        return games | {root for root in self.roots if root.is_dir()}

    def template_folders(self) -> set[Path]:
        """Where templates are, or would be found if they were put there."""
        return {TEMPLATES, *(folder / "templates" for folder in self._homes() | self.folders())}

    def survey(self, out: Path, since: float | None = None) -> str | None:
        """A digest of them all. None if one has changed `since` the loader may have read it."""
        skip = (out.resolve(),)
        read = {*self.files, *self._games_above(), *self._games_beside(), *self._neighbours()}
        read.update(file for each in self.template_folders() for file in files_under(each, skip))
        listed = {file for folder in self.folders() for file in files_under(folder, skip)}
        survey = sorted(
            (origin_text(file, out), file_digest(file) or "" if file in read else "")
            for file in read | listed
        )
        if since and any(_changed(file, since - CLOCK_TICK_SECONDS) for file in read | listed):
            return None
        return digest(repr(survey).encode())

    def _homes(self) -> set[Path]:
        return {file.parent for file in self.files if file.suffix.lower() in DATA_SUFFIXES}

    def _games_above(self) -> Iterator[Path]:
        return _game_files({above for home in self._homes() for above in (home, *home.parents)})

    def _games_beside(self) -> Iterator[Path]:
        """Those that a file could mean by its `game:` key."""
        homes = self._homes()
        near = homes | {home.parent for home in homes if home.name.lower() == "homebrew"}
        entries = (entry for folder in near for entry in _entries(folder))
        return _game_files(Path(entry) for entry in entries if entry.is_dir(follow_symlinks=False))

    def _neighbours(self) -> Iterator[Path]:
        """Where a character's playbook is looked for."""
        files = (Path(entry) for home in self._homes() for entry in _entries(home))
        return (file for file in files if file.suffix.lower() in YAML_SUFFIXES and _is_small(file))


def _is_small(file: Path) -> bool:
    return file.is_file() and file.stat().st_size <= MOST_BYTES


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        return [entry for entry in entries if entry.name[0] != "."]
    return []


def _game_files(folders: Iterable[Path]) -> Iterator[Path]:
    entries = (entry for folder in folders for entry in _entries(folder))
    return (Path(entry) for entry in entries if entry.name.lower().startswith("game."))


def _changed(file: Path, since: float) -> bool:
    try:
        status = file.stat()
    except OSError:
        return False
    now = time.time()
    return any(since <= moment <= now for moment in (status.st_mtime, status.st_ctime))
