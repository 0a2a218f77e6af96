"""Prefilled values, drawn by ReportLab so that they show without a click."""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from typing import Any

import pikepdf
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.forms.appearances import INK, Appearances
from generator.forms.blanks import PlacedBlank
from generator.forms.font import POSTSCRIPT_NAME, field_font
from generator.forms.text_fit import LEADING, FittedText

BASELINE = 0.92
"""How far below the top of its line the text stands, in ems."""


def lettered(
    pdf: pikepdf.Pdf, texts: Mapping[PlacedBlank, FittedText], appearances: Appearances
) -> dict[PlacedBlank, pikepdf.Object]:
    """Each value is a page of one canvas, so that they share a font."""
    file = BytesIO()
    # Its default is Helvetica, which is not embedded. The stubs have this argument's type wrong.
    font: Any = _registered_font()
    canvas = Canvas(file, invariant=1, pageCompression=0, initialFontName=font)
    for blank, fitted in texts.items():
        _draw(canvas, blank, fitted)
        canvas.showPage()
    canvas.save()
    drawn = {}
    with pikepdf.open(file) as pages:
        fonts = pdf.copy_foreign(pages.pages[0].Resources.Font)
        for (blank, fitted), page in zip(texts.items(), pages.pages, strict=True):
            drawn[blank] = appearances.text(blank, fitted.area, page.Contents.read_bytes())
            drawn[blank].Resources.Font = fonts
    return drawn


@cache
def _registered_font() -> str:
    registerFont(TTFont(POSTSCRIPT_NAME, BytesIO(field_font().file)))
    return POSTSCRIPT_NAME


def _draw(canvas: Canvas, blank: PlacedBlank, fitted: FittedText) -> None:
    width, height = blank.size_of(fitted.area)
    leading = fitted.size * LEADING
    spare = height - leading * len(fitted.lines)
    if blank.kind == "lines":
        # Viewers space lines in their own way, so the text never shares a field with rules.
        canvas.setFillColorRGB(*blank.style.background)
        canvas.rect(0, 0, width, height, stroke=0, fill=1)
    top = height - (min(fitted.inset, spare / 2) if blank.kind == "lines" else spare / 2)
    draw, x = {
        "left": (canvas.drawString, fitted.inset),
        "center": (canvas.drawCentredString, width / 2),
        "right": (canvas.drawRightString, width - fitted.inset),
    }[blank.style.align]
    canvas.setFillColorRGB(*INK)
    canvas.setFont(POSTSCRIPT_NAME, fitted.size)
    for number, line in enumerate(fitted.lines):
        draw(x, top - BASELINE * fitted.size - number * leading, line)
