"""A verified picture, or why a file is not one."""

from dataclasses import dataclass

SAVE_PLAIN = "Save it as a plain SVG with its pictures embedded, or as a PNG."


@dataclass(frozen=True)
class Flaw:
    """Something in a picture that prints differently from how its maker saw it."""

    fault: str
    """What follows the picture's name in a message."""
    hint: str


@dataclass(frozen=True)
class CleanPicture:
    data: bytes
    media_type: str
    aspect: float
    pixels: tuple[int, int] | None = None
    """None for an SVG, which is sharp at any size."""
    shapes: int = 1
    flaws: tuple[Flaw, ...] = ()


class UnusableError(Exception):
    def __init__(self, fault: str, hint: str) -> None:
        super().__init__(fault, hint)
        self.fault = fault
        """What follows the picture's name in a message."""
        self.hint = hint
