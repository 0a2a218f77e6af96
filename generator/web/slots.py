"""Keeps each paper's last drawing, and works out what it needs after a change."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TYPE_CHECKING

from generator.digests import file_digest
from generator.documents import LayoutMemory
from generator.load.disk import Record
from generator.options import PrintOptions
from generator.pdf.limits import design_error
from generator.pipeline.drafting import Planned, listing_of, task_maker
from generator.pipeline.fingerprints import draft_key, layout_key
from generator.pipeline.known_drafts import KnownDrafts, Task
from generator.pipeline.printing.render import Job, Rendered
from generator.pipeline.printing.workers import Workers
from generator.pipeline.settings import Settings, is_wanted
from generator.problems import KitbagError, Position, Problem
from generator.web.gallery import (
    SCALES,
    UNFINISHED,
    Drawing,
    Exhibit,
    Gallery,
    Status,
    pages_of,
    picture_of,
)
from generator.web.order import PageOrder
from generator.worker_limits import OverLimitError

if TYPE_CHECKING:
    from generator.pdf.sketch import Sketch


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
class Due:
    job: Job
    options: PrintOptions
    key: str
    sketch_from: _Layout | None


@dataclass
class Slot:
    exhibit: Exhibit
    make_task: Callable[[], Task]
    problems: tuple[Problem, ...]
    due: Due | None = None


class Slots:
    def __init__(self, settings: Settings) -> None:
        self.options = settings.options
        self.gallery = Gallery()
        self.done = 0
        """How many papers were printed since the last plan."""
        self.drafters = Workers(1, prepare=None)
        """Users' templates have a worker apart, so that they never wait for a long paper."""
        self._settings = settings
        self._order = PageOrder()
        self._slots: dict[str, Slot] = {}
        self._kept: dict[tuple[str, PrintOptions], _Kept] = {}
        self._layouts: dict[str, _Layout] = {}
        self._known = KnownDrafts()
        self._font_digest = cache(file_digest)

    @property
    def unfinished(self) -> list[Slot]:
        return self._with(*UNFINISHED)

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
        self.options, self.done = options, 0
        self._font_digest.cache_clear()
        self._known.loaded(record)
        self._order.note(planned)
        slots = sorted(self._new_slots(planned), key=lambda pair: pair[0])
        self._slots = {slot.exhibit.listing.id: slot for _, slot in slots}
        self._kept = {key: kept for key, kept in self._kept.items() if key[0] in self._slots}
        self._layouts = {key: each for key, each in self._layouts.items() if key in self._slots}
        self._show()

    def _new_slots(self, planned: Planned) -> Iterator[tuple[tuple[object, ...], Slot]]:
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
                slot = Slot(exhibit, partial(task_of, index, listing), old.problems if old else ())
                yield (self._order.key(kit, paper.origin), paper.audience == "gm"), slot

    def slot_for(self, due: Due) -> Slot | None:
        """The paper that this job is, or may yet turn out to be, right for."""
        slot = self._slots.get(due.job.listing.id)
        if not slot or due.options != self.options:
            return None
        is_right = slot.due and slot.due.key == due.key
        return slot if is_right or slot.exhibit.status == "unchecked" else None

    def check(self, slot: Slot) -> None:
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
        slot.due = Due(job, self.options, key, last if can_sketch else None)
        slot.exhibit = replace(slot.exhibit, status="sketched" if is_sketched else "due")
        self._show()

    def finish(self, due: Due, answer: "Rendered | Sketch | BaseException | None") -> None:
        slot, draft = self.slot_for(due), due.job.draft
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

    def _finish_sketch(self, slot: Slot, due: Due, last: _Layout, sketch: "Sketch") -> None:
        pages = dict(zip(last.memory.sheets, last.drawing.pages, strict=False))
        pages.update(zip(sketch.drawn, pages_of(sketch.pdf, sketch.drawn, last.key), strict=False))
        shown = [pages[sheet] for sheet in sketch.memory.sheets]
        for sheet in sketch.drawn[:1]:
            picture_of(pages[sheet], SCALES[0])
        facts = replace(last.drawing.facts, pages=len(shown))
        drawing = Drawing(due.options, facts, due.key, shown, last.drawing.has_fields)
        self._layouts[due.job.listing.id] = _Layout(last.key, sketch.fitted, sketch.memory, drawing)
        slot.due = replace(
            due, job=replace(due.job, draft=replace(due.job.draft, fitted=sketch.fitted))
        )
        slot.exhibit = replace(slot.exhibit, drawing=drawing, status="sketched")
        slot.problems = tuple(each for each in slot.problems if each.severity != "error")
        self._show()

    def _finish_print(self, due: Due, printed: Rendered, slot: Slot | None) -> None:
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

    def _use(self, slot: Slot, kept: _Kept, sources: tuple[Position, ...]) -> None:
        slot.exhibit = replace(slot.exhibit, drawing=kept.drawing)
        self._settle(slot, "current", _moved(kept.problems, kept.sources, sources))

    def _settle(self, slot: Slot, status: Status, problems: tuple[Problem, ...]) -> None:
        slot.exhibit, slot.problems, slot.due = replace(slot.exhibit, status=status), problems, None
        self._show()

    def _show(self) -> None:
        self.gallery = Gallery({paper: slot.exhibit for paper, slot in self._slots.items()})

    def _with(self, *statuses: Status) -> list[Slot]:
        return [slot for slot in self._slots.values() if slot.exhibit.status in statuses]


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
