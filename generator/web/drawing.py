"""Drafts and prints papers one at a time, in memory, in whatever order is wanted just now.

An edited paper that someone is looking at is sketched first, which paints only its changed sheets.
"""

import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from generator.digests import file_digest
from generator.documents import LayoutMemory
from generator.load.disk import Record
from generator.options import PrintOptions
from generator.pdf.limits import design_error
from generator.pipeline.drafting import Planned, listing_of, task_maker
from generator.pipeline.fingerprints import draft_key, layout_key
from generator.pipeline.known_drafts import KnownDrafts, Task
from generator.pipeline.printing.render import Job, Rendered, render, sketch
from generator.pipeline.printing.workers import Worker, Workers
from generator.pipeline.settings import Settings, is_wanted
from generator.problems import KitbagError, Position, Problem
from generator.web.gallery import UNFINISHED, Drawing, Exhibit, Gallery, Status, pages_of
from generator.web.order import PageOrder
from generator.worker_limits import OverLimitError

if TYPE_CHECKING:
    from generator.pdf.sketch import Sketch

PAUSE_FOR_PICTURES_SECONDS = 0.4
"""After a redraw that someone is waiting for, nothing else starts until its pictures are made."""
FIRST_PICTURE_SECONDS = 6
"""For so long, the first paper has the machine to itself: no other worker starts."""
KEEP_FREE_SECONDS = 8
"""After a sketch, its worker is kept free for the next one: it has that paper's styles at hand."""
Reasons = Callable[[Exhibit], tuple[bool, ...]]
"""Why a paper is wanted now, the weightiest first, which is that its PDF is being waited for.
Papers with none go in the order of the page."""


@dataclass(frozen=True)
class _Kept:
    """A finished drawing, and what is needed to use it again."""

    drawing: Drawing
    sources: tuple[Position, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class _Layout:
    """A paper's last layout, from which its next starts if the styles are the same."""

    key: bytes
    fitted: bytes
    memory: LayoutMemory
    drawing: Drawing


@dataclass(frozen=True)
class _Due:
    job: Job
    options: PrintOptions
    key: str
    sketch_from: _Layout | None


@dataclass
class _Slot:
    exhibit: Exhibit
    make_task: Callable[[], Task]
    problems: tuple[Problem, ...]
    due: _Due | None = None


@dataclass(eq=False)
class _Running:
    due: _Due
    worker: Worker
    answer: Future[Any]
    is_sketch: bool
    in_the_way_since: float | None = None


class Drawer:
    """One thread calls `plan` after each change, and `step` until it is no longer busy."""

    def __init__(self, settings: Settings, wake: Callable[[], None]) -> None:
        self.options = settings.options
        self.gallery = Gallery()
        self.done = 0
        """How many papers were printed since the last plan."""
        self._settings = settings
        self._wake = wake
        self._order = PageOrder()
        self._slots: dict[str, _Slot] = {}
        self._kept: dict[tuple[str, PrintOptions], _Kept] = {}
        self._layouts: dict[str, _Layout] = {}
        self._known = KnownDrafts()
        self._running: list[_Running] = []
        self._put_off_until = 0.0
        self._paused_until = self._kept_free_until = 0.0
        self._font_digest = cache(file_digest)
        # This process draws pictures with PDFium meanwhile, so it must not print as well.
        self._printers = Workers(settings.jobs)
        self._starting_until = time.monotonic() + FIRST_PICTURE_SECONDS
        self._printers.start(1, needed=True)
        self.drafters = Workers(1, prepare=None)
        """Users' templates have a worker apart, so that they never wait for a long paper."""

    def stop(self) -> None:
        """Any thread may call this."""
        self._printers.stop()
        self.drafters.stop()

    @property
    def is_busy(self) -> bool:
        return bool(self._with(*UNFINISHED))

    @property
    def is_printing(self) -> bool:
        return bool(self._running)

    @property
    def to_do(self) -> int:
        """How many papers are known to need printing."""
        unchecked = (slot.exhibit.listing.id for slot in self._with("unchecked"))
        never_drawn = [paper for paper in unchecked if (paper, self.options) not in self._kept]
        return len(self._with("due", "sketched")) + len(never_drawn)

    @property
    def problems(self) -> list[Problem]:
        return [problem for slot in self._slots.values() for problem in slot.problems]

    def plan(self, planned: Planned, options: PrintOptions, record: Record) -> None:
        """Drops whatever was still to do. Each paper keeps its pages and problems until checked."""
        self.options, self.done, self._paused_until = options, 0, 0.0
        self._font_digest.cache_clear()
        self._known.loaded(record)
        self._order.note(planned)
        slots = sorted(self._new_slots(planned), key=lambda pair: pair[0])
        self._slots = {slot.exhibit.listing.id: slot for _, slot in slots}
        self._kept = {key: kept for key, kept in self._kept.items() if key[0] in self._slots}
        self._layouts = {key: each for key, each in self._layouts.items() if key in self._slots}
        self._show()

    def _new_slots(self, planned: Planned) -> Iterator[tuple[tuple[object, ...], _Slot]]:
        for kit, papers in planned:
            task_of = task_maker(kit, papers, self.options, self.drafters, self._known)
            for index, paper in enumerate(papers):
                if not is_wanted(paper, self._settings.only):
                    continue
                listing = listing_of(kit, paper, index, self._settings.out)
                old = self._slots.get(listing.id)
                is_apart = self._order.has_own_section(kit, paper.origin)
                drawing = old.exhibit.drawing if old else None
                exhibit = Exhibit(listing, paper.origin, is_apart, drawing, "unchecked")
                slot = _Slot(exhibit, partial(task_of, index, listing), old.problems if old else ())
                yield (self._order.key(kit, paper.origin), paper.audience == "gm"), slot

    def put_off(self, seconds: float) -> None:
        """For so long, no paper is started without a reason."""
        self._put_off_until = time.monotonic() + seconds

    def step(self, reasons: Reasons) -> bool:
        """Does one small piece of work. False if there is only waiting to do."""
        now = time.monotonic()
        if finished := next((each for each in self._running if each.answer.done()), None):
            self._running.remove(finished)
            if (slot := self._slot_for(finished.due)) and any(reasons(slot.exhibit)):
                self._paused_until = now + PAUSE_FOR_PICTURES_SECONDS
            self._finish(finished)
            self._starting_until = 0.0
            return True
        is_starting = now < self._starting_until
        if not is_starting:
            self._printers.start(self._printers.jobs)
        started = {(each.due.job.listing.id, each.due.key) for each in self._running}
        queue = [
            slot
            for slot in self._with(*UNFINISHED)
            if not slot.due or (slot.exhibit.listing.id, slot.due.key) not in started
        ]
        if now < self._put_off_until:
            queue = [slot for slot in queue if any(reasons(slot.exhibit))]
        urgency = partial(_urgency, reasons)
        queue.sort(key=lambda slot: (urgency(slot.exhibit), reasons(slot.exhibit)), reverse=True)
        urgent = [slot for slot in queue if any(urgency(slot.exhibit))]
        if now < self._paused_until or any(each.is_sketch for each in self._running):
            queue = urgent
        spare_first = not urgent and now < self._kept_free_until
        if queue and (due := queue[0].due) and (worker := self._printers.idle(spare_first)):
            is_awaited, *is_seen = reasons(queue[0].exhibit)
            self._start(due, worker, as_sketch=any(is_seen) and not is_awaited)
            return True
        self._clear_the_way(any(slot.due for slot in urgent), urgency)
        unchecked = next((slot for slot in queue if not slot.due), None)
        if unchecked and not (is_starting and (self._running or unchecked is not queue[0])):
            self._check(unchecked)
            return True
        return False

    def _start(self, due: _Due, worker: Worker, as_sketch: bool) -> None:
        last = due.sketch_from if as_sketch else None
        work: Callable[[Job], object] = render
        if last:
            work = partial(sketch, last.memory.looks, set(last.memory.sheets))
            self._kept_free_until = time.monotonic() + KEEP_FREE_SECONDS
        answer = worker.submit(work, due.job)
        answer.add_done_callback(lambda _: self._wake())
        self._running.append(_Running(due, worker, answer, bool(last)))

    def _clear_the_way(self, has_urgent: bool, reasons: Reasons) -> None:
        """Abandons papers that are no longer wanted, or else one that holds up an urgent paper."""
        slots = [(each, self._slot_for(each.due)) for each in self._running]
        in_the_way = [each for each, slot in slots if not slot]
        # Otherwise a worker that is starting, or is about to be freed, will take the urgent paper.
        is_full = not in_the_way and len(slots) == self._printers.jobs
        all_can_wait = not any(slot and any(reasons(slot.exhibit)) for _, slot in slots)
        if has_urgent and is_full and all_can_wait:
            in_the_way = self._running[-1:]
        now = time.monotonic()
        for each, _ in slots:
            if each not in in_the_way:
                each.in_the_way_since = None
            elif each.in_the_way_since is None:
                each.in_the_way_since = now
            # It may be nearly done, so it gets as long as a new worker would take to start.
            elif now - each.in_the_way_since > each.worker.seconds_to_start:
                each.worker.abandon()
                self._running.remove(each)

    def _slot_for(self, due: _Due) -> _Slot | None:
        """The paper that this job is, or may yet turn out to be, right for."""
        slot = self._slots.get(due.job.listing.id)
        if not slot or due.options != self.options:
            return None
        is_right = slot.due and slot.due.key == due.key
        return slot if is_right or slot.exhibit.status == "unchecked" else None

    def _check(self, slot: _Slot) -> None:
        """Learns whether a paper's last drawing will do."""
        listing = slot.exhibit.listing
        try:
            task = slot.make_task()
            fonts = {f.path: self._font_digest(f.path) or "" for f in task.summary.fonts}
            key, kept = (
                draft_key(task.summary, fonts, False),
                self._kept.get((listing.id, self.options)),
            )
            if kept and kept.drawing.key == key:
                self._use(slot, kept, task.summary.sources)
                return
            draft = task.draft
        except Exception as error:
            self._settle(slot, "failed", problems_of(error))
            return
        styles, last = layout_key(draft, fonts), self._layouts.get(listing.id)
        if last and last.key != styles:
            last = None
        draft = replace(draft, fitted=last.fitted if last else b"")
        job = Job(listing, draft, layout_key=styles, for_preview=True)
        is_sketched = bool(
            last and last.drawing.key == key and last.drawing is slot.exhibit.drawing
        )
        can_sketch = last and len(last.memory.sheets) == len(last.drawing.pages) and not is_sketched
        slot.due = _Due(job, self.options, key, last if can_sketch else None)
        slot.exhibit = replace(slot.exhibit, status="sketched" if is_sketched else "due")
        self._show()

    def _finish(self, running: _Running) -> None:
        due, answer = running.due, running.answer.exception() or running.answer.result()
        slot, draft = self._slot_for(due), due.job.draft
        if isinstance(answer, Rendered):
            self._finish_print(due, answer, slot)
        elif not (slot and slot.due):
            return
        elif isinstance(answer, BaseException):
            self.done += 1
            error = design_error(draft, answer) if isinstance(answer, OverLimitError) else answer
            problems = _moved(problems_of(error), draft.sources, slot.due.job.draft.sources)
            self._settle(slot, "failed", problems)
        else:
            slot.due = replace(slot.due, sketch_from=None)
            if answer and due.sketch_from:
                self._finish_sketch(slot, slot.due, due.sketch_from, answer)

    def _finish_sketch(self, slot: _Slot, due: _Due, last: _Layout, sketch: "Sketch") -> None:
        pages = dict(zip(last.memory.sheets, last.drawing.pages, strict=False))
        pages.update(zip(sketch.drawn, pages_of(sketch.pdf, sketch.drawn, last.key), strict=False))
        shown = [pages[sheet] for sheet in sketch.memory.sheets]
        facts = replace(last.drawing.facts, pages=len(shown))
        drawing = Drawing(due.options, facts, due.key, shown, last.drawing.has_fields)
        self._layouts[due.job.listing.id] = _Layout(last.key, sketch.fitted, sketch.memory, drawing)
        slot.due = replace(
            due, job=replace(due.job, draft=replace(due.job.draft, fitted=sketch.fitted))
        )
        slot.exhibit = replace(slot.exhibit, drawing=drawing, status="sketched")
        slot.problems = tuple(each for each in slot.problems if each.severity != "error")
        self._show()

    def _finish_print(self, due: _Due, printed: Rendered, slot: _Slot | None) -> None:
        listing, styles, memory = due.job.listing, due.job.layout_key, printed.memory
        assert memory
        pdf, fillable = printed.files[listing.pdf], printed.files.get(listing.fillable)
        pages = pages_of(pdf, memory.sheets, styles)
        drawing = Drawing(due.options, printed.facts, due.key, pages, bool(fillable), pdf, fillable)
        kept = _Kept(drawing, due.job.draft.sources, printed.problems)
        if slot or (listing.id, due.options) not in self._kept:
            self._kept[listing.id, due.options] = kept
        if slot or listing.id not in self._layouts:
            fitted = printed.files.get(listing.fitted, b"").removeprefix(styles)
            self._layouts[listing.id] = _Layout(styles, fitted, memory, drawing)
        if slot and slot.due:
            self.done += 1
            self._use(slot, kept, slot.due.job.draft.sources)

    def _use(self, slot: _Slot, kept: _Kept, sources: tuple[Position, ...]) -> None:
        slot.exhibit = replace(slot.exhibit, drawing=kept.drawing)
        self._settle(slot, "current", _moved(kept.problems, kept.sources, sources))

    def _settle(self, slot: _Slot, status: Status, problems: tuple[Problem, ...]) -> None:
        slot.exhibit, slot.problems, slot.due = replace(slot.exhibit, status=status), problems, None
        self._show()

    def _show(self) -> None:
        self.gallery = Gallery({paper: slot.exhibit for paper, slot in self._slots.items()})

    def _with(self, *statuses: Status) -> list[_Slot]:
        return [slot for slot in self._slots.values() if slot.exhibit.status in statuses]


def _urgency(reasons: Reasons, exhibit: Exhibit) -> tuple[bool, ...]:
    """Once a paper is sketched, only its PDF can be wanted."""
    is_awaited, *others = reasons(exhibit)
    return is_awaited, *(each and exhibit.status != "sketched" for each in others)


def _moved(
    problems: tuple[Problem, ...], before: tuple[Position, ...], after: tuple[Position, ...]
) -> tuple[Problem, ...]:
    """An equal draft's problems, at the lines where their causes are in this one."""
    now: dict[Position | None, Position] = dict(zip(before, after, strict=False))
    return tuple(replace(each, position=now.get(each.position, each.position)) for each in problems)


def problems_of(error: BaseException) -> tuple[Problem, ...]:
    """A bug in Kitbag becomes a problem too, so that the preview lives on."""
    if isinstance(error, KitbagError):
        return error.problems
    traceback.print_exception(error)
    hint = "This is a bug in Kitbag. The terminal has the details."
    return (Problem("the pages could not be drawn", hint=hint),)
