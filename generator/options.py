"""The choices that change how a paper is printed."""

from dataclasses import dataclass, replace
from typing import Literal

PaperSize = Literal["letter", "a4"]
"""What a whole build can be printed on."""
AnyPaperSize = Literal["letter", "a4", "a5", "half-letter", "legal", "a3", "tabloid"]
"""What one deck or sheet can ask for."""
CardMode = Literal["duplex", "duplex-short", "fold", "fronts", "shop"]

PAPER_MM: dict[AnyPaperSize, tuple[float, float]] = {
    "letter": (215.9, 279.4),
    "a4": (210.0, 297.0),
    "a5": (148.0, 210.0),
    "half-letter": (139.7, 215.9),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "tabloid": (279.4, 431.8),
}
PAPER_NAMES = {name: name.replace("-", " ").title() for name in PAPER_MM}
SMALL_PAPERS = ("a5", "half-letter")
LARGE_PAPERS = ("a3", "tabloid")
UNPRINTABLE_MM = 6.35
"""How far from the paper's edge a home printer can be trusted to print."""


@dataclass(frozen=True)
class PrintOptions:
    paper: AnyPaperSize = "letter"
    ink_saver: bool = False
    large_print: bool = False
    cards: CardMode = "duplex"
    back_offset: tuple[float, float] = (0.0, 0.0)
    """Millimetres right and down, for card backs only."""
    grid: tuple[int, int] | None = None
    """Columns and rows of cards, or None for as many as fit. Only a deck sets it."""
    gap: tuple[float, float] = (0.0, 0.0)
    """Millimetres between columns and between rows of cards. Only a deck sets it."""


@dataclass(frozen=True)
class Stationery:
    """What one deck or sheet asks to be printed on, whatever the rest of the build is."""

    paper: AnyPaperSize | None = None
    grid: tuple[int, int] | None = None
    gap: tuple[float, float] = (0.0, 0.0)

    def over(self, options: PrintOptions) -> PrintOptions:
        return replace(options, paper=self.paper or options.paper, grid=self.grid, gap=self.gap)
