"""The pages of a PDF, and what stands on them. Lengths are millimetres from the top left."""

from dataclasses import dataclass, field, replace
from typing import Literal
from xml.etree.ElementTree import Element

from generator.layout.flows import Flow

Size = tuple[float, float]
Edge = Literal["long", "short"]
Mark = tuple[float, float, float, float]
"""A line from x, y to x, y."""


@dataclass(frozen=True)
class PlacedFace:
    flow: Flow
    face: Element
    x: float = 0.0
    y: float = 0.0
    card: int | None = None
    back: bool = False
    upside_down: bool = False


@dataclass
class PrintSheet:
    """One page of the PDF."""

    size: Size
    placed: list[PlacedFace] = field(default_factory=list)
    cuts: list[Mark] = field(default_factory=list)
    folds: list[Mark] = field(default_factory=list)
    bleed: float = 0.0
    """How much a print shop trims off each edge."""
    bookmark: str = ""


def tumbles(size: Size, edge: Edge) -> bool:
    """Whether flipping a page of this size on that edge turns it upside down."""
    return (edge == "long") == (size[0] > size[1])


def as_reverse(sheet: PrintSheet, edge: Edge) -> PrintSheet:
    """A sheet that was laid out as the next page of a book, for a printer that flips on `edge`."""
    width, height = sheet.size
    if not tumbles(sheet.size, edge):
        return sheet
    turned = [
        replace(
            p, x=width - p.x - p.flow.size[0], y=height - p.y - p.flow.size[1], upside_down=True
        )
        for p in sheet.placed
    ]
    return replace(sheet, placed=turned)
