"""Puts props on pages: one under another on a handout's own, or packed on a sheet of them.

A page is fitted with an empty slot for each piece, so that no prop is laid out again for it.
"""

from dataclasses import dataclass
from functools import partial
from xml.etree.ElementTree import Element, SubElement

from generator.layout.cache import LayoutCache
from generator.layout.flows import Flow
from generator.layout.galley import FaceStyle, Galleys, number_faces
from generator.layout.geometry import MM, Geometry, Measure
from generator.layout.markup import add_style, clone, empty_copy
from generator.layout.packing import pack
from generator.layout.props import PROP, pieces_of, size_of
from generator.layout.sheets import PlacedFace, Size
from generator.layout.survey import LAST_RANK, PieceReader

SLOT = "data-slot"
WIDEST_MM = 190
"""On A4 and Letter alike."""
AROUND_MM, AROUND_WITHOUT_NOTES_MM = 74, 50
"""The height that a page keeps for all else, so that a prop is the same size wherever it is."""
LEAST_SHARE = 0.5
"""Of a page's height, a prop may have this much, however long the words beside it."""
GAP_MM = (4, 4)
STRIP_GAP_MM = 3
"""Between the pieces of one prop."""
NARROWEST_CAPTION_MM = 60
PICTURE_RIM_MM = 1.5


@dataclass(frozen=True)
class _Bundle:
    """A caption, and as many of its prop's pieces as fit under it."""

    caption: Element
    pieces: list[Element]
    size: Size


class PropPieces:
    """The props of one paper."""

    def __init__(self, measure: Measure, cache: LayoutCache, styles: list[Element]) -> None:
        self._measure, self._cache, self._styles = measure, cache, styles
        self._pieces: list[Element] = []

    def make_room(self, page: Flow) -> None:
        """Replaces a page's props by slots of their sizes."""
        for packed in page.main.findall("div[@data-pack]"):
            self._pack(page, packed)
        for prop in page.main.findall(f"div[@{PROP}]"):
            place = list(page.main).index(prop)
            page.main.remove(prop)
            room = _room(page, self._measure, "data-fills" in prop.attrib)
            pieces = pieces_of(prop, page.title, _limited(page, prop, room), self._on(page))
            _insert(page, place, [*map(self._slot, pieces)])

    def put_into(self, root: Element) -> None:
        for slot in root.findall(f".//div[@{SLOT}]") if self._pieces else ():
            slot.append(clone(self._pieces[int(slot.get(SLOT, ""))]))

    def _slot(self, piece: Element) -> Element:
        slot = Element("div", {"class": "prop-slot", SLOT: str(len(self._pieces))})
        add_style(slot, "width:{:g}mm;height:{:g}mm".format(*size_of(piece)))
        self._pieces.append(piece)
        return slot

    def _on(self, page: Flow) -> Measure:
        """Measures an element as it will be styled on that page."""

        def measure(element: Element) -> Geometry:
            face = FaceStyle(page.type_sizes[1]).face(page)
            SubElement(SubElement(face, "main"), "div", {"class": "handout"}).append(element)
            return self._measure(face)

        return measure

    def _pack(self, page: Flow, packed: Element) -> None:
        place = list(page.main).index(packed)
        page.main.remove(packed)
        room = _room(page, self._measure, fills=True)
        captions = packed.findall("div[@class='prop-caption']")
        props = packed.findall(f"div[@{PROP}]")
        cut = [self._cached(page, prop, room) for prop in props]
        heights = self._heights(page, captions, cut)
        bundles: list[_Bundle] = []
        for prop, pieces, caption, above in zip(props, cut, captions, heights, strict=True):
            if above + max(size_of(piece)[1] for piece in pieces) > room[1]:
                pieces = self._cached(page, prop, (room[0], max(room[1] - above, room[1] / 4)))
            bundles += _bundles(caption, above, pieces, room[1])
        spots = pack([each.size for each in bundles], room, GAP_MM)
        sheets = [empty_copy(packed) for _ in {spot.sheet for spot in spots}]
        for spot, bundle in sorted(zip(spots, bundles, strict=True), key=lambda x: x[0]):
            holder = SubElement(sheets[spot.sheet], "div", {"class": "prop-bundle"})
            add_style(holder, f"left:{spot.x:.2f}mm;top:{spot.y:.2f}mm;width:{bundle.size[0]:g}mm")
            holder.extend((bundle.caption, *map(self._slot, bundle.pieces)))
        for sheet in sheets:
            add_style(sheet, f"height:{room[1]:.2f}mm")
        _insert(page, place, sheets)

    def _cached(self, page: Flow, prop: Element, room: Size) -> list[Element]:
        room = _limited(page, prop, room)
        cut = partial(pieces_of, prop, page.title, room, self._on(page))
        return self._cache.faces([prop, Element("room", size=repr(room)), *self._styles], 0, cut)

    def _heights(
        self, page: Flow, captions: list[Element], cut: list[list[Element]]
    ) -> list[float]:
        """Of each caption, as wide as its prop."""
        together = Element("div")
        for caption, pieces in zip(captions, cut, strict=True):
            holder = SubElement(together, "div", style=f"width:{_width(pieces):g}mm")
            holder.append(clone(caption))
            number_faces(holder, 88, 88)
        geometry = self._on(page)(together)
        return [geometry[holder].height / MM for holder in together]


def _insert(page: Flow, place: int, blocks: list[Element]) -> None:
    page.main[place:place] = blocks
    if len(blocks) > 1:
        page.main.set("data-measure", "")


def _room(page: Flow, measure: Measure, fills: bool) -> Size:
    """What the rest of a page leaves. A prop that `fills` it takes the room of its notes too."""
    galley = Galleys(page, measure, 0).at(FaceStyle(page.type_sizes[1]))
    reader = PieceReader(page, galley.geometry, 0, dropped=LAST_RANK if fills else 0)
    taken = reader.piece(galley.main).height
    left = galley.first_room - (taken and taken + GAP_MM[1] * MM)
    height = max(min(left, galley.later_room), LEAST_SHARE * galley.later_room)
    return round(galley.geometry[galley.main].width / MM, 1), int(height / MM)


def _limited(page: Flow, prop: Element, room: Size) -> Size:
    if "data-fills" in prop.attrib:
        return room
    around = AROUND_MM if "data-notes" in prop.attrib else AROUND_WITHOUT_NOTES_MM
    return min(room[0], WIDEST_MM), min(room[1], page.size[1] - around)


def _width(pieces: list[Element]) -> float:
    return max(size_of(pieces[0])[0], NARROWEST_CAPTION_MM)


def _bundles(caption: Element, above: float, pieces: list[Element], room: float) -> list[_Bundle]:
    bundles: list[_Bundle] = []
    for piece in pieces:
        width, height = _width(pieces), size_of(piece)[1]
        if bundles and (longer := bundles[-1].size[1] + STRIP_GAP_MM + height) <= room:
            last = bundles.pop()
            bundles.append(_Bundle(last.caption, [*last.pieces, piece], (width, longer)))
        else:
            bundles.append(_Bundle(clone(caption), [piece], (width, above + height)))
    for number, bundle in enumerate(bundles, 1):
        number_faces(bundle.caption, number, len(bundles))
        for each in bundle.caption.iter():
            # Or else it would get its page's number.
            each.attrib.pop("data-face-number", None)
    return bundles


def prop_area(placed: PlacedFace, geometry: Geometry) -> tuple[float, float, float, float] | None:
    """The left, top, width and height of the prop on a handout's page, with a little paper."""
    slots = [geometry[x] for x in placed.face.iterfind(f"main/div[@{SLOT}]") if x in geometry]
    if not slots:
        return None
    left, top = slots[0].left / MM - PICTURE_RIM_MM, slots[0].top / MM - PICTURE_RIM_MM
    width = slots[0].width / MM + 2 * PICTURE_RIM_MM
    height = slots[-1].bottom / MM + PICTURE_RIM_MM - top
    if placed.upside_down:
        left, top = placed.flow.size[0] - left - width, placed.flow.size[1] - top - height
    return left, top, width, height
