"""Pictures that come down to the room there is, and text that runs round one."""

from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from generator.layout.flows import Flow
from generator.layout.geometry import MM, TOLERANCE
from generator.layout.markup import FIT, add_style, empty_copy
from generator.layout.pieces import Cut, Piece, Solid

LEAST_SHARE = 0.55
"""A picture gets this share of a face's height, even if that takes another face."""
LEAST_ON_HALF_SHEET = 0.25
EDGES_MM, SMALLEST_MM = 30, 10
"""A small card's head and foot leave it less than that share."""


def least_height(flow: Flow) -> float:
    is_half = flow.element.get("data-size") == "half-sheet"
    share, height = LEAST_ON_HALF_SHEET if is_half else LEAST_SHARE, flow.size[1]
    return max(min(share * height, height - EDGES_MM), SMALLEST_MM) * MM


def fitted(picture: Element, height: float, tallest: float) -> Solid:
    if height > tallest:
        picture = empty_copy(picture)
        add_style(picture, f"height:{tallest:.2f}px")
    return Solid(element=picture, size=min(height, tallest))


def is_fitted(element: Element) -> bool:
    return element.tag == "img" and FIT in element.attrib


@dataclass(frozen=True, kw_only=True)
class Wrapped(Piece):
    """Text round a floated picture. It is never cut above the picture's foot."""

    element: Element
    picture: Piece | None
    """None once the text has left it behind."""
    text: Piece

    @property
    def height(self) -> float:
        return max(self.picture.height if self.picture else 0, self.text.height)

    def _split(self, room: float, must: bool) -> Cut:
        if self.picture and self.picture.height > room + TOLERANCE and not must:
            return None, self
        head, tail = self.text.cut(room, must)
        if head is None:
            return None, self
        return replace(self, text=head), tail and replace(self, picture=None, text=tail)

    def build(self) -> list[Element]:
        element = empty_copy(self.element, continued=self.picture is None)
        element.extend((*(self.picture.build() if self.picture else ()), *self.text.build()))
        return [element]
