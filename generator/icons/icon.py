"""One icon's drawing."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256

SVG = "image/svg+xml"
ADDRESS = "data:,icon-"
"""With an icon's key after it, this is the `src` of each use. The drawing is kept apart."""
CREDIT = (
    "Icons from Material Design Icons, copyright Pictogrammers (pictogrammers.com), "
    "under the Apache License 2.0 (apache.org/licenses/LICENSE-2.0)."
)


@dataclass(frozen=True)
class Icon:
    data: bytes = field(repr=False)
    media_type: str = SVG
    aspect: float = 1.0
    """Width over height."""
    one_colour: bool = False
    """Whether all of it takes the text's colour."""
    needs_credit: bool = False

    @cached_property
    def key(self) -> str:
        return _key(self.data, self.one_colour)


@lru_cache(maxsize=8)
def _key(data: bytes, one_colour: bool) -> str:
    """A photo within the text of a hundred cards is a hundred icons."""
    return sha256(data + bytes([one_colour])).hexdigest()[:12]


def drawn(
    shapes: str, width: float = 24, *, one_colour: bool = True, needs_credit: bool = False
) -> Icon:
    """An icon of SVG shapes, on a grid that is 24 high."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} 24">{shapes}</svg>'
    return Icon(svg.encode(), SVG, width / 24, one_colour, needs_credit)
