"""A page or form composed of blocks."""

from typing import Annotated, Literal

from pydantic import AliasChoices, Field

from generator.blocks.block import Page
from generator.blocks.picture import Picture
from generator.documents import Audience
from generator.entries import Emblem, Many, Name
from generator.options import AnyPaperSize


class Sheet(Page):
    """Any handout, reference, screen or form. One page can be written without `pages`."""

    distinct_names = True

    name: Name = Field(validation_alias=AliasChoices("sheet", "name"))
    """Its title."""
    kind: Literal["sheet", "handout", "rolls", "screen", "escalation", "timers"] = "sheet"
    """What it is. A `rolls` or `screen` sheet in a game's folder replaces the stock one."""
    audience: Audience = "players"
    """Who may see it. Only a `gm` sheet can show the game's secrets."""
    orientation: Literal["portrait", "landscape", "both"] = "portrait"  # type: ignore[assignment]
    """Which way up. `both` prints one file each way."""
    density: Literal["normal", "compact"] = "normal"
    """`compact` has smaller type and boxes, to get more on a side."""
    paper: AnyPaperSize | None = None
    """The paper to print it on, in place of the build's. A night's packet keeps its own."""
    sides: int = Field(default=1, ge=1, le=2)
    """2 if its pages belong back to back."""
    copies: str = ""
    """How many to print, in words."""
    every_night: bool = False
    """Put it in each game night's packet and print file."""
    reuse: bool = False
    """The table keeps it, so later nights' print files only say to bring it."""
    first_night: bool | None = None
    """Whether a first night's print file has it. By default it has the game's own sheets."""
    emblem: Annotated[Picture | None, Emblem] = None
    """Printed beside the title."""
    stamp: str = ""
    """A word or two stamped beside the title."""
    pages: Many[Page] = ()
    """Its pages."""

    @property
    def all_pages(self) -> tuple[Page, ...]:
        is_a_page = self.across or self.blocks or not self.pages
        return (self, *self.pages) if is_a_page else self.pages
