"""A game's named look, colours, fonts and emblem."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from generator.blocks.picture import Picture
from generator.entries import Emblem, Entry, FontName, Hidden, KeepPosition, Mismatch, Name
from generator.problems import Position

Colour = Annotated[
    str,
    Field(pattern=r"^#([0-9a-fA-F]{3}){1,2}$"),
    Mismatch("a colour that Kitbag can read", 'Write a hex colour in quotes, such as "#3d4a2a".'),
]


class Font(Entry):
    """A bundled family, or a font file. A name alone will do."""

    shorthand = "name"

    name: Annotated[Name, FontName]
    """A bundled family's name, or the path of a .ttf or .otf file from this YAML file."""

    path: Hidden[Path | None] = None
    """None for a bundled family."""


class Colours(Entry):
    """Each is a hex colour in quotes, such as "#3d4a2a"."""

    called = "a theme's `colours`"

    main: Colour = "#22405a"
    """Headings, rules and emblems."""
    accent: Colour = "#a4481f"
    """Crises, losses and warnings."""
    tint: Colour = "#e9eef2"
    """The pale fill behind table rows and notes."""


class Fonts(Entry):
    """The three typefaces of a theme."""

    called = "a theme's `fonts`"

    heading: Font = Font(name="IBM Plex Serif")
    """Titles and headings."""
    body: Font = Font(name="Fira Sans Condensed")
    """Running text, labels and numbers."""
    typed: Font = Font(name="IBM Plex Serif")
    """Briefings, handouts and other in-world text."""


class Theme(Entry):
    """How a game's papers look. A name alone will do."""

    shorthand = "name"

    name: Annotated[Name, KeepPosition] = "plain"
    """`plain`, `dossier`, `noir`, `fantasy`, `scifi`, `horror`, `cosy`, or a folder of your own in
    `templates/themes/`."""
    name_position: Hidden[Position | None] = Field(default=None, repr=False)
    colours: Colours = Colours()
    """Any of its three colours, in place of the named theme's."""
    fonts: Fonts = Fonts()
    """Any of its three typefaces, in place of the named theme's."""
    emblem: Annotated[Picture | None, Emblem] = None
    """Printed beside titles that have no emblem of their own."""


class ThemeFile(Entry):
    """The theme.yaml in a theme's folder."""

    called = "a theme.yaml"

    extends: Name = "plain"
    """The theme that gives whatever this one leaves unsaid."""
    colours: Colours = Colours()
    """Any of its three colours."""
    fonts: Fonts = Fonts()
    """Any of its three typefaces."""
