"""A draft to its finished files."""

import gc
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from math import inf
from xml.etree.ElementTree import Element, tostring

import tinyhtml5
from weasyprint import Document

from generator.documents import Draft, Face, LayoutMemory, Printed
from generator.layout.compose import Composer, Run
from generator.layout.flows import Flow
from generator.layout.geometry import Geometry
from generator.layout.imposition import Imposed
from generator.layout.looks import LookMemory
from generator.layout.markup import clone, empty_copy
from generator.layout.sheets import in_runs, look_of
from generator.pdf.complaints import complaints
from generator.pdf.limits import blaming_the_design, limited
from generator.pdf.offset import offset_problems
from generator.pdf.pictures import PrintedPictures
from generator.pdf.private.blanks import is_filled_in
from generator.pdf.typesetter import DraftSetter
from generator.pdf.writing import MakeTwin, Twins, has_fields, standalone_html
from generator.problems import KitbagError

RUN_ELEMENTS = 3000
"""About how many elements are laid out at once. Their boxes take some 50 MB."""
_ACROSS_SHEETS = re.compile(
    r"\b(?:counters?|string|running|target-text)\(|\.sheet:|@page[^{]*:|position\s*:\s*fixed", re.I
)
"""CSS by which one sheet depends on the others, such as a counter that numbers the cards."""
_BY_PLACE_OR_TITLE = re.compile(
    r"[\[(]\s*data-title|(?:article|\.(?:face|card|flow))(?:\.[\w-]+)*:(?:nth|first|last)", re.I
)
"""CSS that tells equal faces apart."""

LayOut = Callable[[Element], tuple[Document, Geometry]]


def press(draft: Draft, to_sketch_from: bool = False) -> Printed:
    """With `to_sketch_from`, it also notes what a sketch of the next draft will need."""
    # fontTools stamps each embedded font with this time, or else with the clock's.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    printed, make_twin = _print(draft, to_sketch_from, frozenset())
    if _is_long(draft):
        # The twin and the PNGs need the room that its elements took.
        gc.collect()
    with blaming_the_design(draft):
        return replace(printed, fillable=make_twin()) if make_twin else printed


def _print(
    draft: Draft, to_sketch_from: bool, failed: frozenset[str]
) -> tuple[Printed, MakeTwin | None]:
    body = body_of(draft)
    is_filled = has_fields(draft) and is_filled_in(body)
    plain_back = _plain_back(body)
    with complaints() as heard, blaming_the_design(draft):
        setter, looks = DraftSetter(draft), LookMemory()
        composer = Composer(draft, body, setter.measure, looks)
        while True:
            imposed = composer.impose()
            painting = _Painting(draft, imposed, PrintedPictures(draft, failed), is_filled)
            painting.paint(composer, setter.lay_out)
            if not painting.overflows:
                break
            composer.refit(painting.overflows)
        of_pictures = painting.pictures.finish()
        root = composer.assemble(imposed.sheets).root
        assert painting.twins
        with limited(draft, root):
            pdf, make_twin = painting.twins.finish()
    # One malformed value, which a browser would skip, makes WeasyPrint give up on a whole SVG.
    given_up = {p.url for p in draft.pictures if any(p.url in each.said for each in heard)}
    if given_up - failed:
        return _print(draft, to_sketch_from, failed | given_up)
    said = dict.fromkeys((*setter.typesetter.complaints, *heard))
    problems = [each.problem(draft.title, setter.typesetter.css, draft.sources) for each in said]
    problems += offset_problems(pdf, painting.faces, draft)
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise KitbagError(errors)
    memory = None
    if to_sketch_from:
        digests = composer.digests(imposed.sheets) if sheets_stand_alone(draft) else []
        memory = LayoutMemory(digests, looks.stored())
    printed = Printed(
        pdf=pdf,
        fillable=None,
        html=standalone_html(root, draft, painting.pictures.files()),
        pages=len(imposed.sheets),
        faces=tuple(_with_looks(painting.faces, imposed, draft)),
        duplex=imposed.duplex,
        problems=(*problems, *of_pictures, *composer.notes()),
        fitted=composer.fitted(),
        plain_back=plain_back,
        landscape=any(sheet.size[0] > sheet.size[1] for sheet in imposed.sheets[:1]),
        memory=memory,
    )
    return printed, make_twin


def sheets_stand_alone(draft: Draft) -> bool:
    """Whether each sheet looks the same, whichever others it is laid out with."""
    return not _of_a_design(_ACROSS_SHEETS, draft)


def _is_long(draft: Draft) -> bool:
    return draft.body.count("</") > 3 * RUN_ELEMENTS


def body_of(draft: Draft) -> Element:
    body: Element
    body = tinyhtml5.parse(f"<body>{draft.body}", namespace_html_elements=False).find("body")
    if _is_long(draft):
        # The parser's own nodes, and its copies of equal strings, take more room than the tree.
        gc.collect()
        one = cache(lambda text: text)
        for each in body.iter():
            each.tag, each.text, each.tail = one(each.tag), one(each.text), one(each.tail)
            each.attrib = {one(name): one(value) for name, value in each.items()}
    return body


def _plain_back(body: Element) -> str:
    part, card = body.find("section"), body.find("section[1]/div[@data-plain-back]")
    if part is None or card is None:
        return ""
    alone, card = empty_copy(part), clone(card)
    card.set("data-copies", "1")
    alone.extend((*part.findall("style"), card))
    return tostring(alone, "unicode", method="html")


def _with_looks(faces: list[Face], imposed: Imposed, draft: Draft) -> Iterator[Face]:
    may_differ = not sheets_stand_alone(draft) or _of_a_design(_BY_PLACE_OR_TITLE, draft)
    every = ((sheet, placed) for sheet in imposed.sheets for placed in sheet.placed)
    for face, (sheet, placed) in zip(faces, every, strict=True):
        yield face if may_differ else replace(face, look=look_of(placed, sheet))


def _of_a_design(css: re.Pattern[str], draft: Draft) -> bool:
    return bool(draft.designs and (css.search(draft.css) or css.search(draft.body)))


class _Painting:
    """One try at a paper, a run at a time. Once a face overflows, the rest are only checked."""

    def __init__(
        self, draft: Draft, imposed: Imposed, pictures: PrintedPictures, is_filled: bool
    ) -> None:
        self._draft, self._imposed, self._is_filled = draft, imposed, is_filled
        self.pictures = pictures
        self.twins: Twins | None = None
        self.faces: list[Face] = []
        self.overflows: list[tuple[Flow, float]] = []

    def paint(self, composer: Composer, lay_out: LayOut) -> None:
        most = RUN_ELEMENTS if sheets_stand_alone(self._draft) else inf
        runs, first_page = list(in_runs(self._imposed.sheets, most)), 0
        with _collecting(len(runs) > 1) as collect:
            for sheets in runs:
                self._add(composer.assemble(sheets), first_page, lay_out)
                first_page += len(sheets)
                collect()

    def _add(self, run: Run, first_page: int, lay_out: LayOut) -> None:
        document, geometry = lay_out(run.root)
        self.overflows += run.overflows(geometry)
        if self.overflows:
            return
        self.faces += run.faces(geometry, first_page)
        self.pictures.put_into(document)
        with limited(self._draft, run.root):
            self.twins = self.twins or Twins(self._draft, self._imposed, document, self._is_filled)
            self.twins.add(document, run.sheets)


@contextmanager
def _collecting(is_needed: bool) -> Iterator[Callable[[], None]]:
    """Gives a function that frees a run's boxes, which refer to each other and so would linger."""

    def collect() -> None:
        if is_needed:
            gc.collect()
            # What is left lasts as long as the paper, and need not be searched after every run.
            gc.freeze()

    collect()
    try:
        yield collect
    finally:
        if is_needed:
            gc.unfreeze()
