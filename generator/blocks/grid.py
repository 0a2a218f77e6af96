"""A grid of squares."""

from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys
from generator.entries import Entry


class Grid(Entry):
    """Squares to sketch on, or numbered boxes to tick."""

    columns: Annotated[int, Field(ge=1, le=40)] = 10
    """Squares across."""
    rows: Annotated[int, Field(ge=1, le=40)] = 10
    """Squares down."""
    numbered: bool = False
    """Number each square and make it a tick box."""

    def box_count(self) -> int:
        return self.columns * self.rows * self.numbered


class GridKeys(BlockKeys):
    order = 110

    grid: Grid | None = None
    """A grid."""
