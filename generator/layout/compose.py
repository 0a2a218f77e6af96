"""Flows to a finished document, checked so that no text is lost."""

import gc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar
from xml.etree.ElementTree import Element, SubElement

from generator.documents import Draft, Face
from generator.layout.cache import LayoutCache
from generator.layout.fitting import TooLongError, fit, lone_face, overflow
from generator.layout.flows import Flow, read_sections
from generator.layout.geometry import MM, UNBOUNDED, Geometry
from generator.layout.imposition import Imposed, impose
from generator.layout.looks import set_alike
from generator.layout.markup import clone, has
from generator.layout.prop_pages import PropPieces, prop_area
from generator.layout.sheets import assemble, skeleton
from generator.model.deck import LEAST_POINTS
from generator.problems import KitbagError, Position, Problem
from generator.wording import counted

MOST_ROUNDS = 6
SLACK_STEP = 1 * MM
MOST_SLACK = 0.4
"""As a share of a face."""
MANY_SHEETS = 20
"""With more sheets than this, a layout's memory is freed before the next is made."""

Laid = TypeVar("Laid")


@dataclass(frozen=True)
class Composed(Generic[Laid]):
    root: Element
    laid_out: Laid
    imposed: Imposed
    notes: tuple[Problem, ...]
    fitted: bytes
    faces: tuple[Face, ...]


def compose(
    draft: Draft, body: Element, lay_out: Callable[[Element], tuple[Laid, Geometry]]
) -> Composed[Laid]:
    sections = read_sections(body, draft.options.paper)
    if draft.options.cards == "fronts":
        sections = [section.without_backs() for section in sections]
    styles = body.findall("section/style")

    def measure(galley: Element) -> Geometry:
        root, _, page = skeleton(draft.language)
        (SubElement(page, "div", {UNBOUNDED: ""}) if styles else page).extend((*styles, galley))
        return lay_out(root)[1]

    cache = LayoutCache(draft.fitted)
    props = PropPieces(measure, cache, styles)
    for section in sections:
        for page in section.pages:
            props.make_room(page)
    styled, faces = set_alike(sections, measure)
    slack: dict[Flow, float] = {}
    too_long: list[Problem] = []

    def faces_of(flow: Flow) -> list[Element]:
        if flow in faces:
            return faces[flow]
        if flow in slack or flow in styled or flow.needs_measuring:
            own, spare = styled.get(flow, flow), slack.setdefault(flow, 0)
            fitted = partial(fit, own, measure, spare)
            try:
                faces[flow] = cache.faces([own.element, *styles], spare, fitted)
            except TooLongError as error:
                # The rest are still fitted, so that all are reported at once.
                too_long.append(_too_long(draft, own, error.words))
                faces[flow] = [lone_face(own, clone(own.main))]
        else:
            faces[flow] = [lone_face(flow, clone(flow.main))]
        return faces[flow]

    for attempt in range(MOST_ROUNDS):
        imposed = impose(sections, faces_of, draft.options)
        if too_long:
            raise KitbagError(dict.fromkeys(too_long))
        root = assemble(imposed.sheets, draft.title, draft.language)
        root[0].extend(styles)
        props.put_into(root)
        laid_out, geometry = lay_out(root)
        excess: dict[Flow, float] = {}
        for placed in (placed for sheet in imposed.sheets for placed in sheet.placed):
            if (over := overflow(placed.face, geometry)) is not None:
                excess[placed.flow] = max(over, excess.get(placed.flow, 0))
        if not excess:
            flows = (flow for section in sections for flow in section.flows)
            notes = (_note(draft, flow, len(faces[flow])) for flow in flows if flow in faces)
            places = tuple(_faces(imposed, geometry))
            said = tuple(filter(None, notes))
            return Composed(root, laid_out, imposed, said, cache.stored(), places)
        del laid_out, geometry
        if len(imposed.sheets) > MANY_SHEETS:
            gc.collect()
        # Cut text can rewrap, so a measured flow is cut again with that much room to spare.
        for flow, over in excess.items():
            wanted = slack[flow] + over + SLACK_STEP * attempt**2 if flow in slack else 0
            slack[flow] = min(wanted, MOST_SLACK * flow.size[1] * MM)
            del faces[flow]
    raise KitbagError(_cannot_fit(draft, flow) for flow in excess)


def _faces(imposed: Imposed, geometry: Geometry) -> Iterator[Face]:
    for page, sheet in enumerate(imposed.sheets):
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
