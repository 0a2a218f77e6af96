"""A prop to hand to the players."""

from typing import Annotated, Literal, get_args

from pydantic import AliasChoices, Field

from generator.blocks.block import Block
from generator.blocks.picture import Picture
from generator.entries import Entry, Many, Name, Secret

Style = Literal[
    "typed",
    "letter",
    "note",
    "telegram",
    "newspaper",
    "tag",
    "ledger",
    "menu",
    "poster",
    "card",
    "tape",
    "screen",
]
PROP_STYLES: tuple[Style, ...] = get_args(Style)


class Handout(Entry):
    """A clue, printed as a prop to cut out, in a file of its own."""

    title: Name
    """Its heading. If such a thing would have none, it is printed outside the cut line."""
    style: Style = "typed"
    """What kind of thing it is."""
    text: str = ""
    """What it says."""
    to: str = ""
    """Whom it is for."""
    sender: str = Field(default="", alias="from")
    """Whom it is from."""
    date: str = ""
    """When it was written, in any words."""
    headline: str = ""
    """Its largest words."""
    picture: Picture | None = None
    """A picture on it."""
    blocks: Many[Block] = ()
    """Anything that a sheet can hold."""
    stamp: str = ""
    """A word or two stamped on it."""
    scrawl: str = ""
    """Words added by hand, in another ink."""
    notes: bool = True
    """Print lines for the players' notes under it."""
    reveal: Annotated[str, Secret] = ""
    """When to hand it over. Only the GM sees this."""

    @property
    def fills_page(self) -> bool:
        """Whether it is a picture and little else, such as a map."""
        if not self.picture or self.text or self.blocks or self.picture.printed.side:
            return False
        size = self.picture.printed.size.lower()
        return size == "page" or (not size and self.style == "typed")


class LoneHandout(Handout):
    """A prop that belongs to no mission. It needs no game."""

    distinct_names = True
    called = "a handout"

    title: Name = Field(validation_alias=AliasChoices("handout", "title"))
    """Its heading."""

    @property
    def name(self) -> str:
        return self.title
