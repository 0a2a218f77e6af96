"""What the layout reports about each place to write or tick. Lengths are PDF points."""

from dataclasses import dataclass
from typing import Literal

Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Area:
    """A rectangle on a page, from its bottom left, as it lies after any turn."""

    left: float
    bottom: float
    right: float
    top: float


@dataclass(frozen=True)
class Style:
    size: float
    align: Literal["left", "center", "right"]
    background: Colour


@dataclass(frozen=True, eq=False)
class PlacedBlank:
    name: str
    kind: str
    """text, lines, check or radio."""
    tooltip: str
    page: int
    area: Area
    line: Area
    """The part of it that one line of text is centred in, to sit on the printed rule."""
    style: Style
    turn: int = 0
    """Degrees anticlockwise: 0, 90, 180 or 270."""
    text: str = ""
    """Its prefilled value, with the space at its ends if it was cut, or a tick box's number."""
    option: str = ""
    checked: bool = False
    starts_ticked: bool = False
    """Whether it is ticked unless somebody clears it."""
    continued: bool = False
    is_dot: bool = False
    """Whether it is marked by filling it in, and not with a cross."""

    @property
    def is_written(self) -> bool:
        return self.kind not in ("check", "radio")

    def size_of(self, area: Area) -> tuple[float, float]:
        """Width and height, as its text runs."""
        width, height = area.right - area.left, area.top - area.bottom
        return (height, width) if self.turn % 180 else (width, height)
