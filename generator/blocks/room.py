"""Room to write or draw in: ruled lines, or an empty frame."""

from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys
from generator.entries import Count


class RoomKeys(BlockKeys):
    order = 120

    lines: Count = 0
    """Writing lines."""
    slots: Count = 0
    """An inventory of this many numbered lines."""
    space: Annotated[int, Field(ge=0, le=150)] = 0
    """An empty frame this many millimetres tall, for dice, tokens or a drawing."""
