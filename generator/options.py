"""The choices that change how a paper is printed."""

from dataclasses import dataclass
from typing import Literal

PaperSize = Literal["letter", "a4"]
CardMode = Literal["duplex", "duplex-short", "fold", "shop"]

PAPER_MM: dict[PaperSize, tuple[float, float]] = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
UNPRINTABLE_MM = 6.35
"""How far from the paper's edge a home printer can be trusted to print."""


@dataclass(frozen=True)
class PrintOptions:
    paper: PaperSize = "letter"
    ink_saver: bool = False
    large_print: bool = False
    cards: CardMode = "duplex"
    back_offset: tuple[float, float] = (0.0, 0.0)
    """Millimetres right and down, for card backs only."""
