"""Draws the lines between two rows of a route's chart. Lengths are in millimetres."""

from dataclasses import dataclass, field

from generator.html.drawings import svg_url
from generator.model.theme import Colours

WIDTH = 190.0
"""The chart is stretched a little, to the width of its page."""
LANE = 0.45
"""A line's thickness."""
HEAD = 2.0
"""An arrowhead's length."""
TURN = 1.6
"""Between the level parts of two lines that go back."""


@dataclass(eq=False)
class Return:
    """The line up the margin, from all the missions that lead back to one."""

    mission: int
    sources: list[int]
    lane: int
    x: float = 0.0


@dataclass
class Strip:
    lines: list[tuple[float, float, bool]] = field(default_factory=list)
    """Where each starts, where it ends, and whether it ends at a box."""
    leaving: list[tuple[Return, float]] = field(default_factory=list)
    arriving: list[tuple[Return, float]] = field(default_factory=list)
    passing: list[Return] = field(default_factory=list)
    """Those that cross its upper edge."""
    going_on: list[Return] = field(default_factory=list)
    """Those that cross its lower edge."""

    @property
    def _top(self) -> float:
        return max((TURN * (each.lane + 1.5) for each, _ in self.leaving), default=0)

    @property
    def _bottom(self) -> float:
        heads = HEAD * any(head for _, _, head in self.lines)
        return max((HEAD + TURN * (each.lane + 1.5) for each, _ in self.arriving), default=heads)

    @property
    def height(self) -> float:
        widest = max((abs(end - start) for start, end, _ in self.lines), default=None)
        curves = 0 if widest is None else min(2.5 + widest / 7, 10)
        return round(self._top + curves + self._bottom, 1)

    def url(self, colours: Colours) -> str:
        height, colour, back_colour = self.height, colours.main, colours.accent
        top, bottom = self._top, height - self._bottom
        middle = (top + bottom) / 2
        onward = "".join(
            f"M{start:.2f} 0V{top:.2f}C{start:.2f} {middle + 1:.2f} {end:.2f} {middle - 1:.2f} "
            f"{end:.2f} {bottom:.2f}V{height - head:.2f}"
            for start, end, head in self.lines
        )
        heads = dict.fromkeys(end for _, end, head in self.lines if head)
        return svg_url(
            WIDTH,
            height,
            f'<g fill="none" stroke-width="{LANE}"><path d="{onward}" stroke="{colour}"/>'
            f'<path d="{self._returns()}" stroke="{back_colour}" stroke-dasharray="1.35"/></g>'
            f'<path d="{"".join(_head(x, height) for x in heads)}" fill="{colour}"/>'
            f'<path d="{"".join(_head(x, height) for _, x in self.arriving)}" '
            f'fill="{back_colour}"/>',
            fit="none",
        )

    def _returns(self) -> str:
        height, parts = self.height, []
        for each in self.passing:
            y = TURN * (each.lane + 1)
            ports = [x for line, x in self.leaving if line is each]
            parts += [f"M{x:.2f} 0V{y:.2f}" for x in ports]
            parts += [f"M{min(ports):.2f} {y:.2f}H{each.x}"] if ports else []
            parts.append(f"M{each.x} 0V{height if each in self.going_on else y:.2f}")
        for each, x in self.arriving:
            y = height - HEAD - TURN * (each.lane + 1)
            parts.append(f"M{each.x} {height}V{y:.2f}H{x:.2f}V{height - 1:.2f}")
        return "".join(parts)


def chart_share(length: float) -> str:
    return f"{length / WIDTH:.3%}"


def _head(x: float, y: float) -> str:
    return f"M{x:.2f} {y:.2f}l-1.1 -{HEAD}h2.2z"
