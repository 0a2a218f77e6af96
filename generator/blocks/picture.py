"""A picture."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys
from generator.entries import Entry, Hidden, Name, PictureFile, Secret, Written


class _Image(Entry):
    shorthand = "file"

    file: Annotated[str, PictureFile] = ""
    """The path of a file to print in place of the players' one."""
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


class PictureSecrets(_Image):
    """A picture as the GM's copy has it. Its caption follows the players' one."""

    called = "a picture's `gm`"


class Picture(_Image):
    """A PNG, JPEG or SVG file. A file name alone will do."""

    file: Annotated[Name, PictureFile]
    """Its path from this YAML file. It must lie in the source's own folder or below."""
    gm: Annotated[PictureSecrets | None, Secret] = None
    """What only the GM sees."""

    @property
    def printed(self) -> "Picture":
        """With the GM's changes, on a paper that still has its secrets."""
        if not self.gm:
            return self
        keys = ["alt"] * bool(self.gm.alt) + ["data", "media_type", "aspect"] * bool(self.gm.data)
        changes = {key: getattr(self.gm, key) for key in keys}
        if self.gm.caption:
            changes["caption"] = f"{self.caption} [gm: {self.gm.caption}]".strip()
        return self.model_copy(update={**changes, "gm": None})


class PictureKeys(BlockKeys):
    order = 10

    picture: Picture | None = None
    """A picture, as wide as the column."""
