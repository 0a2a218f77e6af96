"""Flows to sheets, and the check that no text is lost on them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from xml.etree.ElementTree import Element, SubElement

from generator.documents import LEAST_POINTS, Draft, Face
from generator.layout.cache import LayoutCache, digest_of
from generator.layout.fitting import TooLongError, fit, lone_face, overflow
from generator.layout.flows import Flow, read_sections
from generator.layout.geometry import MM, UNBOUNDED, Geometry
from generator.layout.imposition import Imposed, impose
from generator.layout.looks import LookMemory, set_alike
from generator.layout.markup import clone, has
from generator.layout.prop_pages import PropPieces, prop_area
from generator.layout.sheets import PrintSheet, mark_copies, page_rules, sheet_element, skeleton
from generator.problems import KitbagError, Position, Problem
from generator.wording import counted

MOST_ROUNDS = 6
SLACK_STEP = 1 * MM
MOST_SLACK = 0.4
"""As a share of a face."""


@dataclass(frozen=True)
class Run:
    """Any of a paper's sheets, as a document that can be laid out by itself."""

    root: Element
    sheets: list[PrintSheet]
    """Their placed faces are elements of `root`."""

    def overflows(self, geometry: Geometry) -> list[tuple[Flow, float]]:
        """The flow of each face that does not hold its text, and how much too tall that is."""
        placed = (each for sheet in self.sheets for each in sheet.placed)
        return [(p.flow, over) for p in placed if (over := overflow(p.face, geometry)) is not None]

    def faces(self, geometry: Geometry, first_page: int) -> Iterator[Face]:
        for page, sheet in enumerate(self.sheets, first_page):
            for p in sheet.placed:
                yield Face(
                    page,
                    p.x,
                    p.y,
                    *p.flow.size,
                    p.flow.title,
                    p.card,
                    p.back,
                    p.upside_down,
                    p.flow.is_handout,
                    sheet.bleed,
                    prop_area(p, geometry),
                )


class Composer:
    """Fits a draft's flows to faces, and puts those on sheets.

    Call `impose`, then `assemble` and lay out the sheets in runs. If any run `overflows`, give all
    that did to `refit`, and start again.
    """

    def __init__(
        self, draft: Draft, body: Element, lay_out: Callable[[Element], Geometry], looks: LookMemory
    ) -> None:
        self._draft = draft
        self._sections = read_sections(body, draft.options.paper)
        if draft.options.cards == "fronts":
            self._sections = [section.without_backs() for section in self._sections]
        styles = self._styles = body.findall("section/style")

        def measure(galley: Element) -> Geometry:
            root, _, page = skeleton(draft.language)
            (SubElement(page, "div", {UNBOUNDED: ""}) if styles else page).extend((*styles, galley))
            return lay_out(root)

        self._measure = measure
        self._cache = LayoutCache(draft.fitted)
        self._props = PropPieces(measure, self._cache, styles)
        for section in self._sections:
            for page in section.pages:
                self._props.make_room(page)
        self._styled, self._faces = set_alike(self._sections, measure, looks)
        self._slack: dict[Flow, float] = {}
        self._too_long: list[Problem] = []
        self._round = 0

    def impose(self) -> Imposed:
        imposed = impose(self._sections, self._faces_of, self._draft.options)
        if self._too_long:
            raise KitbagError(dict.fromkeys(self._too_long))
        mark_copies(imposed.sheets)
        return imposed

    def assemble(self, sheets: Sequence[PrintSheet]) -> Run:
        root, head, body = skeleton(self._draft.language)
        SubElement(head, "title").text = self._draft.title
        SubElement(head, "style").text = page_rules(sheets)
        head.extend(self._styles)
        body.extend([sheet_element(sheet) for sheet in sheets])
        self._props.put_into(root)
        return Run(root, [_pointing_into(*pair) for pair in zip(body, sheets, strict=True)])

    def digests(self, sheets: Sequence[PrintSheet]) -> list[str]:
        """Of all that is on each sheet. A picture's address follows from its bytes."""
        _, body = self.assemble(sheets).root
        return [digest_of([sheet, *self._styles]) for sheet in body]

    def refit(self, overflows: Sequence[tuple[Flow, float]]) -> None:
        """Has the next `impose` cut these flows again. Raises if that has failed too often."""
        excess: dict[Flow, float] = {}
        for flow, over in overflows:
            excess[flow] = max(over, excess.get(flow, 0))
        if self._round + 1 == MOST_ROUNDS:
            raise KitbagError(_cannot_fit(self._draft, flow) for flow in excess)
        # Cut text can rewrap, so a measured flow is cut again with that much room to spare.
        slack = self._slack
        for flow, over in excess.items():
            wanted = slack[flow] + over + SLACK_STEP * self._round**2 if flow in slack else 0
            slack[flow] = min(wanted, MOST_SLACK * flow.size[1] * MM)
            del self._faces[flow]
        self._round += 1

    def notes(self) -> list[Problem]:
        """Of the flows that take more faces than they were meant to."""
        flows = (flow for section in self._sections for flow in section.flows)
        counts = ((flow, len(self._faces[flow])) for flow in flows if flow in self._faces)
        return [note for flow, count in counts if (note := _note(self._draft, flow, count))]

    def fitted(self) -> bytes:
        """For `Draft.fitted`."""
        return self._cache.stored()

    def _faces_of(self, flow: Flow) -> list[Element]:
        if flow not in self._faces:
            self._faces[flow] = self._fit(flow)
        return self._faces[flow]

    def _fit(self, flow: Flow) -> list[Element]:
        if not (flow in self._slack or flow in self._styled or flow.needs_measuring):
            return [lone_face(flow, clone(flow.main))]
        own, spare = self._styled.get(flow, flow), self._slack.setdefault(flow, 0)
        fitted = partial(fit, own, self._measure, spare)
        try:
            return self._cache.faces([own.element, *self._styles], spare, fitted)
        except TooLongError as error:
            # The rest are still fitted, so that all are reported at once.
            self._too_long.append(_too_long(self._draft, own, error.words))
            return [lone_face(own, clone(own.main))]


def _pointing_into(element: Element, sheet: PrintSheet) -> PrintSheet:
    pairs = zip(sheet.placed, element, strict=True)
    return replace(sheet, placed=[replace(placed, face=face) for placed, face in pairs])


def _position(draft: Draft, flow: Flow) -> Position | None:
    return None if flow.source is None else draft.sources[flow.source]


def _note(draft: Draft, flow: Flow, count: int) -> Problem | None:
    # Large print takes as many pages as it needs, and so do papers that nobody wrote as one page.
    expected = draft.options.large_print or not (flow.meant_faces or flow.source is not None)
    extra = count - max(flow.meant_faces, 1)
    if expected or extra <= 0:
        return None
    what = "card side" if "data-side" in flow.element.attrib else "page"
    why = "does not fit at the smallest type" if flow.meant_faces else f"is longer than a {what}"
    hint = "Nothing is lost. Shorten it if you want to save the paper."
    if has(flow.main, "data-look") and flow.type_sizes[0] > LEAST_POINTS:
        hint = "Nothing is lost. To keep it on one card, shorten it or lower `smallest_type`."
    return Problem(
        f"'{flow.title}' {why}, so it continues on {extra} extra {what}{'s' * (extra > 1)}",
        _position(draft, flow),
        hint,
        "note",
    )


def _too_long(draft: Draft, flow: Flow, words: int) -> Problem:
    what = "the back of " * (flow.element.get("data-side") == "back") + f"'{flow.title}'"
    cut = f"Cut about {counted(words, 'word')}" if words else "Leave out a block or some facts"
    smaller = "lower `smallest_type`, " * (flow.type_sizes[0] > LEAST_POINTS)
    return Problem(
        f"{what} does not fit one card, even in {flow.type_sizes[0]:g} pt type",
        _position(draft, flow),
        f"{cut}. Or {smaller}use a larger `size`, or write `overflow: continue`.",
    )


def _cannot_fit(draft: Draft, flow: Flow) -> Problem:
    width, height = flow.size
    return Problem(
        f"part of '{flow.title}' cannot be made to fit {width:g} × {height:g} mm",
        _position(draft, flow),
        "Use a larger size, or look for a fixed width or height in your own templates.",
    )
