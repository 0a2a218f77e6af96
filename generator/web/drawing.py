"""Drafts and prints papers one at a time, in memory, in whatever order is wanted just now."""

import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from generator.digests import file_digest
from generator.documents import Draft
from generator.options import PrintOptions
from generator.pdf.limits import design_error
from generator.pipeline.drafting import Planned, listing_of
from generator.pipeline.fingerprints import draft_key, layout_key, summary_of
from generator.pipeline.limited_drafter import limited_drafter
from generator.pipeline.printing.render import Job, Rendered, render
from generator.pipeline.printing.workers import Worker, Workers
from generator.pipeline.settings import Settings, is_wanted
from generator.problems import KitbagError, Position, Problem
from generator.web.gallery import Drawing, Exhibit, Gallery, Pdf, Status
from generator.web.order import PageOrder
from generator.worker_limits import OverLimitError

# Drafting the rest would slow down the redraw that someone is waiting for, and then its pictures.
PAUSE_FOR_REDRAW_SECONDS = 8
PAUSE_FOR_PICTURES_SECONDS = 0.4
Reasons = Callable[[Exhibit], tuple[bool, ...]]
"""Why a paper is wanted now, the weightiest first. Papers with none go in the order of the page."""


@dataclass(frozen=True)
class _Kept:
    """A drawing, and what is needed to use it again."""

    drawing: Drawing
    key: str
    sources: tuple[Position, ...]
    problems: tuple[Problem, ...]
    layout_key: bytes
    fitted: bytes


@dataclass
class _Slot:
    exhibit: Exhibit
    make_draft: Callable[[], Draft]
    problems: tuple[Problem, ...]
    due: "_Due | None" = None


@dataclass(frozen=True)
class _Due:
    job: Job
    options: PrintOptions
    key: str
    layout_key: bytes


@dataclass(eq=False)
class _Running:
    due: _Due
    worker: Worker
    answer: Future[Rendered | Exception]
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
        self._running: list[_Running] = []
        self._put_off_until = 0.0
        self._paused_until = 0.0
        self._font_digest = cache(file_digest)
        # This process draws pictures with PDFium meanwhile, so it must not print as well.
        self._printers = Workers(settings.jobs)
        self._printers.start(self._printers.jobs, needed=True)
        self.drafters = Workers(1, prepare=None)
        """Users' templates have a worker apart, so that they never wait for a long paper."""

    def stop(self) -> None:
        """Any thread may call this."""
        self._printers.stop()
        self.drafters.stop()

    @property
    def is_busy(self) -> bool:
        return bool(self._with("unchecked", "due"))

    @property
    def is_printing(self) -> bool:
        return bool(self._running)

    @property
    def to_do(self) -> int:
        """How many papers are known to need printing."""
        unchecked = (slot.exhibit.listing.id for slot in self._with("unchecked"))
        never_drawn = [paper for paper in unchecked if (paper, self.options) not in self._kept]
        return len(self._with("due")) + len(never_drawn)

    @property
    def problems(self) -> list[Problem]:
        return [problem for slot in self._slots.values() for problem in slot.problems]

    def plan(self, planned: Planned, options: PrintOptions) -> None:
        """Drops whatever was still to do. Each paper keeps its pages and problems until checked."""
        self.options, self.done, self._paused_until = options, 0, 0.0
        self._font_digest.cache_clear()
        self._order.note(planned)
        slots = sorted(self._new_slots(planned), key=lambda pair: pair[0])
        self._slots = {slot.exhibit.listing.id: slot for _, slot in slots}
        self._kept = {key: kept for key, kept in self._kept.items() if key[0] in self._slots}
        self._show()

    def _new_slots(self, planned: Planned) -> Iterator[tuple[tuple[object, ...], _Slot]]:
        for kit, papers in planned:
            drafter = cache(partial(limited_drafter, kit, papers, self.options, self.drafters))
            for index, paper in enumerate(papers):
                if not is_wanted(paper, self._settings.only):
                    continue
                listing = listing_of(kit, paper, index, self._settings.out)
                old = self._slots.get(listing.id)
                is_apart = self._order.has_own_section(kit, paper.origin)
                drawing = old.exhibit.drawing if old else None
                exhibit = Exhibit(listing, paper.origin, is_apart, drawing, "unchecked")
                slot = _Slot(exhibit, partial(_draft, drafter, index), old.problems if old else ())
                yield (self._order.key(kit, paper.origin), paper.audience == "gm"), slot

    def put_off(self, seconds: float) -> None:
        """For so long, no paper is started without a reason."""
        self._put_off_until = time.monotonic() + seconds

    def step(self, reasons: Reasons) -> bool:
        """Does one small piece of work. False if there is only waiting to do."""
        if finished := next((each for each in self._running if each.answer.done()), None):
            self._running.remove(finished)
            if (slot := self._slot_for(finished.due)) and any(reasons(slot.exhibit)):
                self._paused_until = time.monotonic() + PAUSE_FOR_PICTURES_SECONDS
            self._finish(finished)
            return True
        started = {(each.due.job.listing.id, each.due.key) for each in self._running}
        queue = [
            slot
            for slot in self._with("unchecked", "due")
            if not slot.due or (slot.exhibit.listing.id, slot.due.key) not in started
        ]
        if time.monotonic() < self._put_off_until:
            queue = [slot for slot in queue if any(reasons(slot.exhibit))]
        queue.sort(key=lambda slot: reasons(slot.exhibit), reverse=True)
        if queue and (due := queue[0].due) and (worker := self._printers.idle()):
            answer = worker.submit(render, due.job)
            answer.add_done_callback(lambda _: self._wake())
            self._running.append(_Running(due, worker, answer))
            if due.job.draft.fitted and any(reasons(queue[0].exhibit)):
                self._paused_until = time.monotonic() + PAUSE_FOR_REDRAW_SECONDS
            return True
        urgent = [slot for slot in queue if any(reasons(slot.exhibit))]
        self._clear_the_way(any(slot.due for slot in urgent), reasons)
        to_check = queue if time.monotonic() > self._paused_until else urgent
        unchecked = next((slot for slot in to_check if not slot.due), None)
        if unchecked:
            self._check(unchecked)
        return bool(unchecked)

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
        """Drafts a paper, to learn whether its last drawing will do."""
        listing = slot.exhibit.listing
        try:
            draft = slot.make_draft()
        except Exception as error:
            self._settle(slot, "failed", problems_of(error))
            return
        fonts: dict[Path, str] = {f.path: self._font_digest(f.path) or "" for f in draft.fonts}
        key, kept = (
            draft_key(summary_of(draft), fonts, png=False),
            self._kept.get((listing.id, self.options)),
        )
        if kept and kept.key == key:
            self._use(slot, kept, draft)
            return
        layout = layout_key(draft, fonts)
        fitted = kept.fitted if kept and kept.layout_key == layout else b""
        slot.due = _Due(Job(listing, replace(draft, fitted=fitted)), self.options, key, layout)
        slot.exhibit = replace(slot.exhibit, status="due")
        self._show()

    def _finish(self, running: _Running) -> None:
        due, answer = running.due, running.answer.exception() or running.answer.result()
        listing, draft = due.job.listing, due.job.draft
        slot = self._slot_for(due)
        if isinstance(answer, Rendered):
            fillable = answer.files.get(listing.fillable)
            pdfs = Pdf.of(answer.files[listing.pdf]), Pdf.of(fillable) if fillable else None
            drawing = Drawing(due.options, answer.facts, *pdfs)
            fitted = answer.files.get(listing.fitted, b"")
            kept = _Kept(drawing, due.key, draft.sources, answer.problems, due.layout_key, fitted)
            if slot or (listing.id, due.options) not in self._kept:
                self._kept[listing.id, due.options] = kept
            if slot and slot.due:
                self.done += 1
                self._use(slot, kept, slot.due.job.draft)
        elif slot and slot.due:
            self.done += 1
            error = design_error(draft, answer) if isinstance(answer, OverLimitError) else answer
            problems = _moved(problems_of(error), draft.sources, slot.due.job.draft)
            self._settle(slot, "failed", problems)

    def _use(self, slot: _Slot, kept: _Kept, draft: Draft) -> None:
        slot.exhibit = replace(slot.exhibit, drawing=kept.drawing)
        self._settle(slot, "current", _moved(kept.problems, kept.sources, draft))

    def _settle(self, slot: _Slot, status: Status, problems: tuple[Problem, ...]) -> None:
        slot.exhibit, slot.problems, slot.due = replace(slot.exhibit, status=status), problems, None
        self._show()

    def _show(self) -> None:
        self.gallery = Gallery({paper: slot.exhibit for paper, slot in self._slots.items()})

    def _with(self, *statuses: Status) -> list[_Slot]:
        return [slot for slot in self._slots.values() if slot.exhibit.status in statuses]


def _draft(drafter: Callable[[], Callable[[int], Draft]], index: int) -> Draft:
    return drafter()(index)


def _moved(
    problems: tuple[Problem, ...], sources: tuple[Position, ...], draft: Draft
) -> tuple[Problem, ...]:
    """An equal draft's problems, at the lines where their causes are in this one."""
    now: dict[Position | None, Position] = dict(zip(sources, draft.sources, strict=False))
    return tuple(replace(each, position=now.get(each.position, each.position)) for each in problems)


def problems_of(error: BaseException) -> tuple[Problem, ...]:
    """A bug in Kitbag becomes a problem too, so that the preview lives on."""
    if isinstance(error, KitbagError):
        return error.problems
    traceback.print_exception(error)
    hint = "This is a bug in Kitbag. The terminal has the details."
    return (Problem("the pages could not be drawn", hint=hint),)
