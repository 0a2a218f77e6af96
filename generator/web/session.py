"""Keeps the papers drawn as files are saved and switches are turned."""

import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from generator.load.disk import Record, file_version
from generator.options import PrintOptions
from generator.pipeline.drafting import Drafted, Planned, clashes_within, plan_sources
from generator.pipeline.results import distinct, fails
from generator.pipeline.settings import Settings, unmatched
from generator.problems import KitbagError, Problem
from generator.web.drawing import Drawer
from generator.web.gallery import Exhibit, Gallery
from generator.web.slots import problems_of
from generator.web.watcher import Watcher

TICK_SECONDS = 0.05
"""How often to look for a worker that has warmed up, or has been in the way for too long."""


@dataclass(frozen=True)
class State:
    options: PrintOptions
    gallery: Gallery = field(default_factory=Gallery)
    """Each paper's last good pages."""
    problems: tuple[Problem, ...] = ()
    reading: bool = True
    """Whether there is a change that the gallery does not know of yet."""
    busy: bool = True
    done: int = 0
    total: int = 0
    behind: bool = False
    """Whether errors keep the files from being read, so that all pages are from before."""


class Session:
    """Other threads read `state`, and call the public methods. None of these waits."""

    def __init__(
        self,
        sources: Sequence[str],
        settings: Settings,
        report: Callable[[Sequence[Problem]], None],
    ) -> None:
        self.state = State(settings.options)
        self._sources = sources
        self._settings = settings
        self._report = report
        self._reported: tuple[Problem, ...] = ()
        self._planned: Planned = ()
        """The last plan that had no errors."""
        self._record: Record = {}
        """What its load looked up on disk."""
        self._saved: set[Path] = set()
        self._awaited: frozenset[str] = frozenset()
        self._in_view: frozenset[str] = frozenset()
        self._changed = False
        self._lock = threading.RLock()
        self._wake = threading.Event()
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        """Raises KitbagError if there is nothing to watch."""
        self._drawer = Drawer(self._settings, self._wake.set)
        try:
            loaded = self._load(self.options)
            if not loaded.roots:
                raise KitbagError(loaded.problems)
        except BaseException:
            self._drawer.stop()
            raise
        self._watcher = Watcher(loaded, self.refresh, self._stopping)
        self._take(loaded, self.options)
        self._threads = [
            threading.Thread(target=run, daemon=True) for run in (self._run, self._watcher.run)
        ]
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._wake.set()
        self._drawer.stop()
        for thread in self._threads:
            thread.join()
        # The last step may have started a worker.
        self._drawer.stop()

    @property
    def options(self) -> PrintOptions:
        return self.state.options

    def switch(self, options: PrintOptions) -> None:
        with self._lock:
            self.state = replace(self.state, options=options)
            self.refresh()

    def refresh(self) -> None:
        """Drops the redraw under way, and reads the files again. The state is busy at once."""
        with self._lock:
            self._changed = True
            self.state = replace(self.state, reading=True, busy=True, done=0, total=0)
        self._wake.set()

    def hurry(self, paper: str) -> None:
        """Someone is waiting to download this paper."""
        with self._lock:
            self._awaited |= {paper}

    def look_at(self, papers: Collection[str]) -> None:
        """These are on the screen, so they go before others."""
        self._in_view = frozenset(papers)

    def _run(self) -> None:
        drawer = self._drawer
        while not self._stopping.is_set():
            self._wake.clear()
            with self._lock:
                changed, self._changed, options = self._changed, False, self.options
            if changed:
                self._read_again(options)
            worked = drawer.step(self._reasons)
            self._publish()
            if not worked:
                self._wake.wait(TICK_SECONDS if drawer.has_work else None)

    def _load(self, options: PrintOptions) -> Drafted:
        settings = replace(self._settings, options=options)
        loaded = plan_sources(self._sources, settings, self._drawer.slots.drafters)
        if not fails(loaded.problems, strict=False):
            papers = [paper for _, each in loaded.planned for paper in each]
            loaded.problems += (*clashes_within(papers), *unmatched(papers, settings.only))
        return loaded

    def _read_again(self, options: PrintOptions) -> None:
        before = self._watcher.loaded
        try:
            loaded = self._load(options)
        except Exception as error:
            loaded = replace(before, problems=list(problems_of(error)))
        if loaded is before:
            return
        self._watcher.loaded = loaded
        versions = (each for each in loaded.record if each.function == file_version.__name__)
        saved = {each.path for each in versions if loaded.record[each] != before.record.get(each)}
        self._saved = saved or self._saved
        self._take(loaded, options)

    def _take(self, loaded: Drafted, options: PrintOptions) -> None:
        """While the files have errors, drawing goes on from the last good plan."""
        is_good = not fails(loaded.problems, strict=False)
        if is_good:
            self._planned, self._record = loaded.planned, loaded.record
        if is_good or options != self._drawer.slots.options:
            self._drawer.plan(self._planned, options, self._record)

    def _reasons(self, exhibit: Exhibit) -> tuple[bool, ...]:
        paper = exhibit.listing.id
        return paper in self._awaited, paper in self._in_view, exhibit.file in self._saved

    def _publish(self) -> None:
        slots, problems = self._drawer.slots, distinct(self._watcher.loaded.problems)
        behind = fails(problems, strict=False)
        if not behind:
            problems = distinct((*problems, *slots.problems))
        unfinished = {slot.exhibit.listing.id for slot in slots.unfinished}
        done, busy = slots.done, bool(unfinished)
        with self._lock:
            if self._changed:
                return
            old = self.state
            # After a save the same problem may stand on a changed line, so the page is told again.
            if problems == old.problems and not old.reading:
                problems = old.problems
            total = done + slots.to_do if busy else 0
            new = State(slots.options, slots.gallery, problems, False, busy, done, total, behind)
            if new != old:
                self.state = new
            self._awaited &= unfinished
            if not busy:
                self._saved = set()
        if (behind or not busy) and problems != self._reported and not self._stopping.is_set():
            self._reported = problems
            with suppress(OSError):
                self._report(problems)
