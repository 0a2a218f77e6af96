"""A picture, its size, and what stands beside it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from generator.blocks.base import BlockKeys, template_helper
from generator.blocks.pins import Pins, check_pins
from generator.blocks.scope import Scope
from generator.documents import ALONE
from generator.entries import Entry, Hidden, Mismatch, Name, PictureFile, Secret, Written
from generator.problems import Position

LARGE_LETTERING = "large-print"
"""The id of an SVG's layer that large print shows in place of all its other lettering."""
LONGEST_WRAPPED_CAPTION = 80
_NUMBER = r"([1-9][0-9]{0,3}(\.[0-9]{1,4})?|0?\.0?[1-9][0-9]{0,3})"
_NOT_PROSE = re.compile(
    r'<(?!/|(p|h2|a|b|i|em|strong|span|br|img|code|del|s|su[bp])\b|div class="typed">'
    r'|section class="block( (plain|objective|intel|area))?">)|class="aside"'
)

Size = Annotated[
    str,
    Field(pattern=rf"^([Pp]age|{_NUMBER} ?([MmCc][Mm]|[Ii][Nn]|%))$"),
    Mismatch("a picture's size", "Write page, a width such as 30mm or 2in, or a share: 50%."),
]


@dataclass(frozen=True)
class FoundPicture:
    """What messages need to know of a picture's file."""

    name: str
    position: Position
    """Where the file is first named."""
    pixels: tuple[int, int] | None
    is_emblem: bool


class _Image(Entry):
    shorthand = "file"

    file: Annotated[str, PictureFile] = ""
    """The path of a file to print in place of the players' one."""
    alt: str = ""
    """What it shows, for screen readers."""
    caption: str = ""
    """Printed under it."""
    size: Size = ""
    """`page`, a width such as `30mm` or `2in`, or a share of its column such as `50%`."""
    side: Literal["left", "right"] | None = None
    """Stand at that side, with the text beside it."""
    pins: Pins = ()
    """Numbered marks on it, with a key. The GM's are numbered after the players'."""
    found: Hidden[FoundPicture | None] = Field(default=None, repr=False)
    data: Hidden[bytes] = Field(default=b"", repr=False)
    media_type: Hidden[str] = ""
    aspect: Hidden[float] = 1.0
    """Width over height."""

    @classmethod
    def outdated_fields(cls, old: Written, new: Written) -> Iterable[str]:
        return old if "file" in new else ()


class PictureSecrets(_Image):
    """A picture as the GM's copy has it. Its caption and pins follow the players'."""

    called = "a picture's `gm`"


class Picture(_Image):
    """A PNG, JPEG, WebP, GIF, AVIF, BMP, TIFF or SVG file. A file name alone will do."""

    file: Annotated[Name, PictureFile]
    """Its path from this YAML file. It must lie in the source's own folder or below."""
    gm: Annotated[PictureSecrets | None, Secret] = None
    """What only the GM sees."""

    @property
    def printed(self) -> "Picture":
        """With the GM's changes, on a paper that still has its secrets."""
        if not self.gm:
            return self
        keys = [key for key in ("alt", "size", "side") if getattr(self.gm, key)]
        keys += ["data", "media_type", "aspect", "found"] * bool(self.gm.data)
        changes = {key: getattr(self.gm, key) for key in keys}
        if self.gm.caption:
            changes["caption"] = f"{self.caption} [gm: {self.gm.caption}]".strip()
        secret = (pin.model_copy(update={"is_secret": True}) for pin in self.gm.pins)
        return self.model_copy(update={**changes, "pins": (*self.pins, *secret), "gm": None})

    def check(self, scope: Scope) -> None:
        pins = (*self.pins, *(self.gm.pins if self.gm else ()))
        check_pins(pins, self.aspect, self.found.pixels if self.found else None, scope)

    @property
    def width(self) -> str:
        """Its `size` as CSS, or nothing."""
        size = self.size.lower().replace(" ", "")
        return "100%" if size in ("page", ALONE) else size


class PictureKeys(BlockKeys):
    order = 10

    picture: Picture | None = None
    """A picture, as wide as the column unless it has a `size`."""


@template_helper
def side_of(picture: Picture | None) -> str:
    return (picture.printed.side or "") if picture else ""


@template_helper
def filling_its_side(picture: Picture) -> Picture:
    return picture.model_copy(update={"size": "page", "side": None})


@template_helper
def filling_its_page(picture: Picture | None) -> Picture | None:
    if picture is None or picture.size or side_of(picture):
        return picture
    return picture.model_copy(update={"size": ALONE})


@template_helper
def can_wrap(html: str, picture: Picture) -> bool:
    """Lists, tables, lines and frames would run under a floated picture."""
    is_short = len(picture.printed.caption) <= LONGEST_WRAPPED_CAPTION
    return is_short and not _NOT_PROSE.search(html)


def is_only_picture(block: PictureKeys, besides: Sequence[str] = ()) -> bool:
    written = {key for key in block.model_fields_set if getattr(block, key)}
    return bool(block.picture) and written <= {"picture", "name", "source", *besides}


@template_helper
def beside_pictures(
    blocks: Sequence[PictureKeys], printed: Sequence[str]
) -> list[tuple[Picture | None, list[str]]]:
    """The blocks' HTML in groups, each with any picture that stands beside it.

    A block that is only a picture with a `side` takes the next block, or all the prose after it.
    """
    groups: list[tuple[Picture | None, list[str]]] = []
    for block, html in zip(blocks, printed, strict=True):
        picture, taken = groups[-1] if groups else (None, [])
        if is_only_picture(block) and side_of(block.picture):
            groups.append((block.picture, []))
        elif picture and _joins(picture, taken, block, html):
            taken.append(html)
        else:
            groups.append((None, [html]))
    return groups


def _joins(picture: Picture, taken: list[str], block: PictureKeys, html: str) -> bool:
    """Whether a block stands beside the picture. Columns would be cramped there with a key."""
    if taken:
        return not block.picture and can_wrap(taken[0] + html, picture)
    has_key = any(pin.name or pin.text for pin in picture.printed.pins)
    return not (has_key and "columns" in block.model_fields_set)
