"""What the typesetter reports about laid-out HTML. Lengths are CSS pixels."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import inf
from xml.etree.ElementTree import Element

from generator.units import PIXELS_PER_MM

MM = PIXELS_PER_MM
UNBOUNDED = "data-unbounded"
"""Marks a box that is only as wide as the endless page, so that a face may be wider."""
TOLERANCE = 0.3
"""Rounding in the typesetter, too small to see."""

OBJECT = "\ufffc"
"""Stands in a line's text for a tick box or picture."""


@dataclass(frozen=True, slots=True)
class TextLine:
    top: float
    bottom: float
    text: str


@dataclass(slots=True)
class Extent:
    """An element's border box."""

    top: float
    bottom: float
    height: float
    """Its own height. A table cell is drawn as tall as its row, which may be more."""
    left: float = 0.0
    margin_top: float = 0.0
    in_flow: bool = True
    keep_whole: bool = False
    keep_with_next: bool = False
    ems: float = inf
    """Its inner width, in its own type size."""
    points: float = 0.0
    """Its type size."""
    has_cells: bool = False
    """Its children stand side by side."""
    spills: bool = False
    """Some of its text sticks out sideways, or below a fixed height."""
    width: float = inf
    """Inside its padding."""
    too_long: dict[str, float] = field(default_factory=dict)
    """The width of each word that has a line to itself, and still sticks out."""
    too_wide: bool = False
    """For a table whose columns follow their contents: they need more room than there is."""
    drops_text: bool = False
    """For a <main>: the typesetter left some of its text out."""
    lines: list[TextLine] = field(default_factory=list)


Geometry = Mapping[Element, Extent]
"""Has every block. Inline elements are part of their block's lines."""

Measure = Callable[[Element], Geometry]
"""Lays an element out on an endless page."""
