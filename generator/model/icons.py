"""The icons that a game or a deck names for itself."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from generator.entries import Entry, Hidden, IconSource, Name
from generator.icons.icon import Icon
from generator.icons.library import built_in
from generator.icons.notation import icon_name


class OwnIcon(Entry):
    """A picture's file name, or the name of a built-in icon. That alone will do."""

    shorthand = "file"
    called = "an icon"

    file: Annotated[Name, IconSource]
    """An SVG or PNG file, by its path from this YAML file, or a built-in icon's name."""
    alt: str = ""
    """What screen readers call it. The default is its name."""
    drawing: Hidden[Icon | None] = Field(default=None, repr=False)


OwnIcons = Mapping[str, OwnIcon]


def own_icon(name: str, own: OwnIcons) -> OwnIcon | None:
    """Of two with one name the later wins, so `game.icons | deck.icons` puts the deck's first."""
    wanted = icon_name(name)
    return next((own[key] for key in reversed(list(own)) if icon_name(key) == wanted), None)


def find_icon(name: str, own: OwnIcons) -> Icon | None:
    """The user's icon of that name, or else the built-in one."""
    found = own_icon(name, own)
    return found.drawing if found else built_in(name)


def has_icon(name: str, own: OwnIcons) -> bool:
    return find_icon(name, own) is not None
