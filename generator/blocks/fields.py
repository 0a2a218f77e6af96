"""Labelled blanks, side by side."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from generator.blocks.base import BlockKeys, template_helper
from generator.blocks.scope import Scope
from generator.entries import Boxes, Entry, Many, Name, Width
from generator.names import fold
from generator.numbers import whole_number
from generator.problems import Position
from generator.wording import counted, listing, quote

Dots = Annotated[int, Field(ge=1, le=20)]
LONGEST_MARKS = 50
"""In characters, where a box is two."""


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
    dots: Dots | None = None
    """A rating of this many circles, in place of a line."""
    value: str = ""
    """Text to print in it, the option to mark, or how many dots to fill."""
    width: Width = 1
    """Its share of the row's width."""

    def check(self, scope: Scope) -> None:
        if self.options and self.value and fold(self.value) not in map(fold, self.options):
            message = f"{quote(self.value)} is not one of this field's options"
            scope.error(scope.at(self, "value"), message, f"Use {listing(self.options, 'or')}.")
        if self.dots and (self.options or self.boxes):
            message = "a field can have only one of `options`, `boxes` and `dots`"
            scope.error(scope.at(self, "dots"), message, "Make it two fields.")
        elif self.dots:
            check_dots(quote(self.name), self.value, self.dots, scope.at(self, "value"), scope)

    def box_count(self) -> int:
        return super().box_count() + (self.dots or 0)


class FieldsKeys(BlockKeys):
    order = 70

    fields: Many[Blank] = ()
    """Labelled blanks, side by side."""


def check_dots(what: str, value: str, dots: int, where: Position | None, scope: Scope) -> None:
    number = whole_number(value or "0")
    if number is None or not 0 <= number <= dots:
        message = f"{what} has {counted(dots, 'dot')}, so it cannot be {quote(value)}"
        scope.error(where, message, f"Use a number from 0 to {dots}.")


@template_helper
def filled_dots(value: str | None) -> int:
    return whole_number(value or "") or 0


@template_helper
def has_short_marks(row: Sequence[Blank]) -> bool:
    """Whether its boxes, dots and options are few enough to keep to one line beside its blanks."""
    marked = [blank for blank in row if blank.options or blank.boxes or blank.dots]
    words = sum(len(word) + 4 for blank in marked for word in (blank.name, *blank.options))
    length = words + 2 * sum(blank.box_count() for blank in marked)
    return 0 < len(marked) < len(row) and length <= LONGEST_MARKS
