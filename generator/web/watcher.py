"""Notices when anything that the last load looked at has changed."""

import os
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from watchfiles import watch

from generator.load.disk import file_version, has_changed, paths_in
from generator.load.find.sources import scan
from generator.pipeline.drafting import Drafted
from generator.pipeline.stamp import templates_in

QUIET_MS = 20
"""A save is over when nothing has changed for this long."""
_NEVER_READ = ("__pycache__", "node_modules")


class Watcher:
    """It judges a change by asking the disk what the loader asked, and not by the file's name."""

    def __init__(
        self, loaded: Drafted, on_change: Callable[[], None], stopping: threading.Event
    ) -> None:
        self.loaded = loaded
        """Any thread may put a later load here."""
        self._on_change = on_change
        self._stopping = stopping
        self._folders = _folders_of(loaded)

    def run(self) -> None:
        polling = None
        while not self._stopping.is_set():
            try:
                self._watch(polling)
            except FileNotFoundError:
                continue
            except (OSError, RuntimeError):
                # The system has run out of watches, or gives none on this disk.
                polling = True
                self._stopping.wait(0.5)

    def _watch(self, polling: bool | None) -> None:
        """Returns when other folders must be watched."""
        folders, seen = self._folders, None
        changes = watch(
            *(folder for folder in folders if folder.is_dir()),
            watch_filter=None,
            recursive=False,
            step=QUIET_MS,
            rust_timeout=100,
            yield_on_timeout=True,
            stop_event=self._stopping,
            force_polling=polling,
            ignore_permission_denied=True,
        )
        with closing(changes):
            for changed in changes:
                paths, loaded = {Path(path) for _, path in changed}, self.loaded
                if not paths and loaded is seen:
                    continue
                # The first turn looks too, for what was saved while nothing was watching.
                if (paths or not seen) and _is_outdated(loaded, paths):
                    self._on_change()
                # Folders are never dropped: a load that fails does not reach them all.
                self._folders, seen = folders | _folders_of(loaded), loaded
                # A folder that was replaced needs a new watch.
                if self._folders != folders or paths & folders:
                    return


def _is_outdated(loaded: Drafted, changed: set[Path]) -> bool:
    if not changed.isdisjoint(_files_of(loaded)):
        return True
    if changed and all(_is_hidden(path.name) for path in changed):
        return False
    # A source that could not be found left nothing in the record.
    is_unplaced = any(not each.position and each.severity == "error" for each in loaded.problems)
    return (bool(changed) and is_unplaced) or has_changed(loaded.record)


def _files_of(loaded: Drafted) -> tuple[Path, ...]:
    return *paths_in(loaded.record, file_version), *loaded.roots


def _folders_of(loaded: Drafted) -> set[Path]:
    """Folders and not files, since many editors save by renaming a new file over the old.

    Each is watched without its subfolders: a lone file may lie in a huge one, such as a home.
    """
    folders = {
        next(folder for folder in file.parents if folder.is_dir()) for file in _files_of(loaded)
    }
    # A new file anywhere below these could join the build.
    for tree in paths_in(loaded.record, scan) + paths_in(loaded.record, templates_in):
        for parent, children, _ in os.walk(tree):
            children[:] = [name for name in children if not _is_hidden(name)]
            folders.add(Path(parent))
    return folders


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "#", "~")) or name in _NEVER_READ
