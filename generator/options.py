"""The choices that change how a paper is printed."""

from dataclasses import dataclass
from typing import Literal

PaperSize = Literal["letter", "a4"]
CardMode = Literal["duplex", "duplex-short", "fold", "shop"]

PAPER_MM: dict[PaperSize, tuple[float, float]] = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}


@dataclass(frozen=True)
class PrintOptions:
    paper: PaperSize = "letter"
    ink_saver: bool = False
    large_print: bool = False
    cards: CardMode = "duplex"
    back_offset: tuple[float, float] = (0.0, 0.0)
    """Millimetres right and down, for card backs only."""
