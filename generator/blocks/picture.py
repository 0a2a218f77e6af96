"""A picture."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys
from generator.entries import Entry, Hidden, Name, PictureFile, Written


class Picture(Entry):
    """A PNG, JPEG or SVG file. A file name alone will do."""

    shorthand = "file"

    file: Annotated[Name, PictureFile]
    """Its path from this YAML file. It must lie in the source's own folder or below."""
    alt: str = ""
    """What it shows, for screen readers."""
    caption: str = ""
    """Printed under it."""
    data: Hidden[bytes] = Field(default=b"", repr=False)
    media_type: Hidden[str] = ""
    aspect: Hidden[float] = 1.0
    """Width over height."""

    @classmethod
    def outdated_fields(cls, old: Written, new: Written) -> Iterable[str]:
        return old if "file" in new else ()


class PictureKeys(BlockKeys):
    order = 10

    picture: Picture | None = None
    """A picture, as wide as the column."""
