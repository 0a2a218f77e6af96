"""Labelled blanks, side by side."""

from generator.blocks.base import BlockKeys
from generator.blocks.scope import Scope
from generator.entries import Boxes, Entry, Many, Name, Width
from generator.names import fold
from generator.wording import listing, quote


class Blank(Entry):
    """Something to fill in. A name alone gives one writing line."""

    called = "a field"
    shorthand = "name"

    name: Name
    """Its label."""
    lines: Boxes = 1
    """Writing lines."""
    options: Many[str] = ()
    """Pick one of these, in place of a line."""
    boxes: Boxes | None = None
    """This many tick boxes, in place of a line."""
    value: str = ""
    """Text to print in it, or the option to mark."""
    width: Width = 1
    """Its share of the row's width."""

    def check(self, scope: Scope) -> None:
        if self.options and self.value and fold(self.value) not in map(fold, self.options):
            message = f"{quote(self.value)} is not one of this field's options"
            scope.error(scope.at(self, "value"), message, f"Use {listing(self.options, 'or')}.")


class FieldsKeys(BlockKeys):
    order = 70

    fields: Many[Blank] = ()
    """Labelled blanks, side by side."""
