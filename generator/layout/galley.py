"""Measures a galley: a flow's header, text and footer, laid out on a face of endless height."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from generator.layout.dealing import note_field_names
from generator.layout.flows import Flow
from generator.layout.geometry import MM, Geometry, Measure
from generator.layout.markup import add_class, add_style, clone, empty_copy
from generator.layout.overflow_fixes import fix_overflow, shorten_head, strip_layout

TALLEST_EDGE = 0.25
"""The share of a face that its running head, or its foot, may take."""
MOST_FIX_ROUNDS = 9
TINY_POINTS = 8.75
"""Below this, labels that follow the type size would be under 7 pt."""
_PROSE_BLOCKS = frozenset({"p", "ul", "ol", "table", "blockquote", "hr", "div"})


@dataclass(frozen=True)
class FaceStyle:
    """The type size and spacing that a flow is tried at."""

    points: float
    tight: bool = False
    squeezed: bool = False
    """With small pictures."""

    def face(self, flow: Flow) -> Element:
        face = empty_copy(flow.element)
        add_style(face, f"width:{flow.size[0]:g}mm;font-size:{self.points:g}pt")
        tiny = self.points < TINY_POINTS
        for name, wanted in (("tight", self.tight), ("squeezed", self.squeezed), ("tiny", tiny)):
            if wanted:
                add_class(face, name)
        return face


@dataclass(frozen=True)
class Galley:
    style: FaceStyle
    header: Element
    main: Element
    footer: Element
    geometry: Geometry
    first_room: float
    later_room: float
    needed_fixes: bool
    """Whether anything overflowed in this style, and had to be fixed."""

    def room(self, index: int) -> float:
        """The height for text on a face, counting from 0."""
        return max(self.later_room if index else self.first_room, 1)


class Galleys:
    """Measures one flow. An overflow fix that one style needed is kept for the next."""

    def __init__(self, flow: Flow, measure: Measure, slack: float) -> None:
        self.flow, self._measure, self._slack = flow, measure, slack
        self._header = Element("header") if flow.later_header is None else flow.later_header
        self._footer = flow.footer
        self._main = clone(flow.main)
        _separate_blocks(self._main)
        note_field_names(self._main)

    def at(self, style: FaceStyle) -> Galley:
        height = self.flow.size[1] * MM
        for fixes in range(MOST_FIX_ROUNDS + 1):
            header, main, footer = map(clone, (self._header, self._main, self._footer))
            self._header, self._main, self._footer = header, main, footer
            if fixes == MOST_FIX_ROUNDS:
                strip_layout(main)
            face = style.face(self.flow)
            face.extend((header, main, footer))
            number_faces(face, 88, 88)
            geometry = self._measure(face)
            if header not in geometry and header.tag == "header":
                # A stylesheet hides it. An empty block marks where it would have been.
                self._header = Element("div")
                return self.at(style)
            later = height - (geometry[face].height - geometry[main].height) - self._slack
            first = later + geometry[main].top - geometry[header].top
            if fixes == MOST_FIX_ROUNDS or not (
                self._trim_edges(geometry, TALLEST_EDGE * height)
                or fix_overflow(main, geometry, first)
            ):
                break
        return Galley(style, header, main, footer, geometry, first, later, bool(fixes))

    def _trim_edges(self, geometry: Geometry, tallest: float) -> bool:
        """A tall running head is shortened, and a tall foot joins the text."""
        trimmed = shorten_head(self._header, geometry[self._header].height / tallest)
        if geometry[self._footer].height > tallest and self._footer.get("class") != "bare":
            for number in self._footer.iterfind(".//*[@data-face-number]"):
                number.text = ""
                del number.attrib["data-face-number"]
            self._footer.tag = "div"
            self._main.append(self._footer)
            self._footer = Element("footer", {"class": "bare"})
            SubElement(SubElement(self._footer, "p"), "b", {"data-face-number": ""})
            trimmed = True
        return trimmed


def number_faces(element: Element, number: int, count: int) -> None:
    for place in element.iterfind(".//*[@data-face-number]"):
        place.text = f"{number}/{count}" if count > 1 else ""


def _separate_blocks(main: Element) -> None:
    """Gives text that stands beside a list or table a block of its own, so that it can be cut."""
    for holder in [each for each in main.iter() if each.tag in ("li", "td", "th")]:
        if not any(child.tag in _PROSE_BLOCKS for child in holder):
            continue
        parts = [Element("div")]
        parts[0].text, holder.text = holder.text, None
        for child in holder:
            if child.tag in _PROSE_BLOCKS:
                parts += (child, Element("div"))
                parts[-1].text, child.tail = child.tail, None
            else:
                parts[-1].append(child)
        own = set(holder)
        holder[:] = [
            part for part in parts if part in own or len(part) or (part.text or "").strip()
        ]
