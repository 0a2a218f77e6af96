"""Checks in the finished PDF that `--back-offset` has not pushed text off the paper."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from generator.documents import Draft, Face
from generator.options import UNPRINTABLE_MM
from generator.problems import Problem
from generator.units import POINTS_PER_MM


def offset_problems(pdf: bytes, faces: Sequence[Face], draft: Draft) -> Iterator[Problem]:
    pages = sorted({face.page for face in faces if face.back})
    if not (pages and any(draft.options.back_offset) and draft.options.cards.startswith("duplex")):
        return
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        margin = min(_text_margin(document[page]) for page in pages)
        is_landscape = any(w > h for w, h in map(document.get_page_size, pages))
    hint = "Use a smaller offset, or --cards fold, which needs none."
    if margin < 0:
        yield Problem(f"--back-offset pushes text of '{draft.title}' off the paper", hint=hint)
    elif margin < UNPRINTABLE_MM:
        yield Problem(
            f"--back-offset puts text of '{draft.title}' {margin:.1f} mm from the paper's edge, "
            "where a printer may leave it out",
            hint=hint,
            severity="warning",
        )
    if is_landscape:
        yield Problem(
            f"the cards of '{draft.title}' are on landscape sheets, which have their own offset",
            hint="If the backs miss, measure it with `kitbag calibrate --landscape`.",
            severity="note",
        )


def _text_margin(page: Any) -> float:
    """Millimetres from the page's edge to the nearest text."""
    (width, height), text = page.get_size(), page.get_textpage()
    rectangles = map(text.get_rect, range(text.count_rects()))
    gaps = (min(left, low, width - right, height - top) for left, low, right, top in rectangles)
    return float(min(gaps, default=inf)) / POINTS_PER_MM
