"""Builds into a temporary folder whenever a file is saved or a switch is turned."""

import os
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from watchfiles import Change, watch

from generator.load.disk import file_version, paths_in
from generator.load.find.sources import scan
from generator.options import PrintOptions
from generator.pipeline.drafting import Drafted, draft_sources
from generator.pipeline.fingerprints import digest
from generator.pipeline.printing.workers import Workers
from generator.pipeline.publish import publish
from generator.pipeline.results import Outcome, Progress
from generator.pipeline.settings import Settings
from generator.pipeline.stamp import templates_in
from generator.problems import KitbagError, Problem
from generator.resources import DATA_SUFFIXES, PICTURE_SUFFIXES
from generator.web.gallery import Gallery

QUIET_MS = 20
"""A save is over when nothing has changed for this long."""
HEAD_START_SECONDS = 0.25
"""A pause for serving the new pictures, since drafting the whole kit would hold them up."""
_PICTURES_AND_FONTS = {*PICTURE_SUFFIXES, ".ttf", ".otf", ".woff", ".woff2"}
_TEMPLATES = {".html", ".css", ".jinja", ".j2"}
_FOLDERS = {""}
_SUFFIXES = set(DATA_SUFFIXES) | _PICTURES_AND_FONTS | _TEMPLATES | _FOLDERS


@dataclass(frozen=True)
class State:
    gallery: Gallery = field(default_factory=Gallery)
    problems: tuple[Problem, ...] = ()
    busy: bool = True
    done: int = 0
    total: int = 0


class Session(Progress):
    """Other threads only read `state`, and call `switch` and `focus`."""

    def __init__(
        self,
        sources: Sequence[str],
        settings: Settings,
        report: Callable[[Sequence[Problem]], None],
    ) -> None:
        self.state = State()
        self.options = settings.options
        self._sources = sources
        self._settings = replace(settings, force=False, strict=False, png=False)
        self._report = report
        self._folders: set[Path] = set()
        self._shown: Outcome | None = None
        self._focus: set[Path] = set()
        self._switched = threading.Event()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        """Raises KitbagError if there is nothing to watch."""
        # This process draws pictures with PDFium meanwhile, so it must not print as well.
        self._workers = Workers(self._settings.jobs)
        self._workers.start(self._workers.jobs, needed=True)
        drafted = draft_sources(self._sources, self._settings, self._workers)
        if not drafted.roots:
            self._workers.stop()
            raise KitbagError(drafted.problems)
        self._folders = _folders_of(drafted)
        self._temporary = TemporaryDirectory(prefix="kitbag-", ignore_cleanup_errors=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._workers.stop()
        self._thread.join()
        self._temporary.cleanup()

    def switch(self, options: PrintOptions) -> None:
        self.options = options
        self._switched.set()

    def focus(self, file: Path | None) -> None:
        """From now on, this file's papers are drawn before any others."""
        self._focus = {file.resolve()} if file else set()

    def printing(self, done: int, total: int, title: str) -> None:
        self.state = replace(self.state, done=done, total=total)

    def _run(self) -> None:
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
        folders = self._folders
        changes = watch(
            *(folder for folder in folders if folder.is_dir()),
            watch_filter=_matters,
            recursive=False,
            step=QUIET_MS,
            rust_timeout=100,
            yield_on_timeout=True,
            stop_event=self._stopping,
            force_polling=polling,
            ignore_permission_denied=True,
        )
        with closing(changes):
            for count, changed in enumerate(changes):
                # The first turn builds too, for what was saved while nothing was watching.
                if changed or count == 0 or self._switched.is_set():
                    self._switched.clear()
                    self._rebuild({Path(path) for _, path in changed})
                if self._folders != folders or any(Path(path) in folders for _, path in changed):
                    return

    def _rebuild(self, saved: set[Path]) -> None:
        self.state = replace(self.state, busy=True, done=0, total=0)
        # Each setting of the switches has its own folder, so that switching back is quick.
        options = self.options
        out = Path(self._temporary.name, digest(repr(options).encode())[:8])
        settings = replace(self._settings, out=out, options=options)
        try:
            self._redraw_first(saved and saved | self._focus, settings)
            drafted = draft_sources(self._sources, settings, self._workers)
            self._folders = self._folders | _folders_of(drafted)
            outcome = publish(drafted, settings, self._workers, self, drafted.roots)
            self._show(outcome)
            problems = outcome.problems
        except KitbagError as error:
            problems = error.problems
        except Exception:
            traceback.print_exc()
            hint = "This is a bug in Kitbag. The terminal has the details."
            problems = (Problem("the pages could not be drawn", hint=hint),)
        if problems != self.state.problems and not self._stopping.is_set():
            with suppress(OSError):
                self._report(problems)
        self.state = State(self.state.gallery, problems, busy=False)

    def _redraw_first(self, saved: set[Path], settings: Settings) -> None:
        """Shows the saved files' own papers, without waiting for the whole kit to be drafted."""
        shown = self._shown
        if saved and shown and shown.out == settings.out:
            # The whole build, which follows, reports any problem.
            with suppress(KitbagError):
                drafted = draft_sources(self._sources, settings, self._workers, saved)
                if drafted.jobs:
                    outcome = publish(drafted, settings, self._workers, self)
                    self._show(replace(outcome, papers=shown.papers))
                    self._stopping.wait(HEAD_START_SECONDS)

    def _show(self, outcome: Outcome) -> None:
        self._shown = outcome
        self.state = replace(self.state, gallery=self.state.gallery.updated(outcome))


def _folders_of(drafted: Drafted) -> set[Path]:
    """Folders and not files, since many editors save by renaming a new file over the old.

    Each is watched without its subfolders: a lone file may lie in a huge one, such as a home.
    """
    folders = {
        next(folder for folder in file.parents if folder.is_dir())
        for file in (*paths_in(drafted.record, file_version), *drafted.roots)
    }
    # A new file anywhere below these could join the build.
    for tree in paths_in(drafted.record, scan) + paths_in(drafted.record, templates_in):
        for parent, children, _ in os.walk(tree):
            children[:] = [name for name in children if not _is_hidden(name)]
            folders.add(Path(parent))
    return folders


def _matters(_change: Change, path: str) -> bool:
    file = Path(path)
    return not _is_hidden(file.name) and file.suffix.lower() in _SUFFIXES


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "#", "~", "__")) or name == "node_modules"
