"""A picture that is fit to print, or the reason that it is not."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Drawing:
    data: bytes
    media_type: str
    aspect: float
    pixels_wide: int | None = None
    """None for an SVG, which is sharp at any size."""


class UnusableError(Exception):
    def __init__(self, fault: str, hint: str) -> None:
        super().__init__(fault, hint)
        self.fault = fault
        """What follows the picture's name in a message."""
        self.hint = hint
