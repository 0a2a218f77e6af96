"""Chooses which paper to draw next, and on which worker, by what is wanted just now.

An edited paper that someone is looking at is sketched first, which paints only its changed sheets.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

from generator.load.disk import Record
from generator.options import PrintOptions
from generator.pipeline.drafting import Planned
from generator.pipeline.printing.render import Job, render, sketch
from generator.pipeline.printing.workers import Worker, Workers
from generator.pipeline.settings import Settings
from generator.web.gallery import Exhibit
from generator.web.slots import Due, Slots

PAUSE_FOR_PICTURES_SECONDS = 0.4
"""After a redraw that someone is waiting for, nothing else starts until its pictures are made."""
FIRST_PICTURE_SECONDS = 6
"""For so long, the first paper has the machine to itself: no other worker starts."""
KEEP_FREE_SECONDS = 8
"""After a sketch, its worker is kept free for the next one: it has that paper's styles at hand."""
Reasons = Callable[[Exhibit], tuple[bool, ...]]
"""Why a paper is wanted now, the weightiest first, which is that its PDF is being waited for.
Papers with none go in the order of the page."""


@dataclass(eq=False)
class _Running:
    due: Due
    worker: Worker
    answer: Future[Any]
    is_sketch: bool
    in_the_way_since: float | None = None


class Drawer:
    """One thread calls `plan` after each change, and `step` until no slot is unfinished."""

    def __init__(self, settings: Settings, wake: Callable[[], None]) -> None:
        self.slots = Slots(settings)
        self._wake = wake
        self._running: list[_Running] = []
        self._put_off_until = self._paused_until = self._kept_free_until = 0.0
        # This process draws pictures with PDFium meanwhile, so it must not print as well.
        self._printers = Workers(settings.jobs)
        self._starting_until = time.monotonic() + FIRST_PICTURE_SECONDS
        self._printers.start(1, needed=True)

    def stop(self) -> None:
        """Any thread may call this."""
        self._printers.stop()
        self.slots.drafters.stop()

    @property
    def has_work(self) -> bool:
        return bool(self._running or self.slots.unfinished)

    def plan(self, planned: Planned, options: PrintOptions, record: Record) -> None:
        self._paused_until = 0.0
        self.slots.plan(planned, options, record)

    def put_off(self, seconds: float) -> None:
        """For so long, no paper is started without a reason."""
        self._put_off_until = time.monotonic() + seconds

    def step(self, reasons: Reasons) -> bool:
        """Does one small piece of work. False if there is only waiting to do."""
        now = time.monotonic()
        if finished := next((each for each in self._running if each.answer.done()), None):
            self._running.remove(finished)
            if (slot := self.slots.slot_for(finished.due)) and any(reasons(slot.exhibit)):
                self._paused_until = now + PAUSE_FOR_PICTURES_SECONDS
            self.slots.finish(finished.due, finished.answer.exception() or finished.answer.result())
            self._starting_until = 0.0
            return True
        is_starting = now < self._starting_until
        if not is_starting:
            self._printers.start(self._printers.jobs)
        started = {(each.due.job.listing.id, each.due.key) for each in self._running}
        queue = [
            slot
            for slot in self.slots.unfinished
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
            self.slots.check(unchecked)
            return True
        return False

    def _start(self, due: Due, worker: Worker, as_sketch: bool) -> None:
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
        slots = [(each, self.slots.slot_for(each.due)) for each in self._running]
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


def _urgency(reasons: Reasons, exhibit: Exhibit) -> tuple[bool, ...]:
    """Once a paper is sketched, only its PDF can be wanted."""
    is_awaited, *others = reasons(exhibit)
    return is_awaited, *(each and exhibit.status != "sketched" for each in others)
