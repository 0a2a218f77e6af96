"""Makes a variable font static quickly, and the same each time."""

from functools import partial
from typing import Any

from fontTools.ttLib import TTFont
from fontTools.varLib import instancer
from weasyprint.pdf import fonts

_instantiate_glyph = instancer._instantiateGvarGlyph


def _instantiate_unless_empty(
    name: str, glyphs: Any, variations: Any, *rest: Any, **named: Any
) -> None:
    """A subset keeps its glyphs' numbers, so nearly all of its thousands are empty."""
    if glyphs[name].numberOfContours or variations.variations.get(name):
        _instantiate_glyph(name, glyphs, variations, *rest, **named)
    else:
        variations.variations.pop(name, None)


instancer._instantiateGvarGlyph = _instantiate_unless_empty
# WeasyPrint saves a variable font anew, which would write the time into each PDF.
fonts.TTFont = partial(TTFont, recalcTimestamp=False)
