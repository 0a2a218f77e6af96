"""Fields as PDF objects."""

from collections.abc import Mapping

import pikepdf
from pikepdf import Dictionary, Name

from generator.forms.appearances import INK, Appearances
from generator.forms.blanks import Area, PlacedBlank
from generator.forms.fields import Field
from generator.forms.font import RESOURCE, field_font
from generator.forms.identity import HIDDEN_FIELD
from generator.forms.text_fit import FittedText, value_of

HIDDEN = 2
PRINTS = 4
READ_ONLY = 1
MULTILINE = 1 << 12
RADIO = 1 << 15
_ALIGNMENTS = {"left": 0, "center": 1, "right": 2}
# For a viewer that draws its own marks, these are a dot and a cross in ZapfDingbats.
_CAPTIONS = {"radio": "l", "check": "8"}
_MARKS = "/ZaDb"


def text_style(size: float, font: str = RESOURCE) -> str:
    return f"{font} {size:g} Tf {' '.join(map(str, INK))} rg"


def form_fonts(pdf: pikepdf.Pdf) -> Dictionary:
    # Every viewer has its own ZapfDingbats. Kitbag draws nothing in it, so PDF/UA needs no copy.
    marks = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
    return Dictionary({RESOURCE: field_font().embed(pdf), _MARKS: pdf.make_indirect(marks)})


def identity_field(pdf: pikepdf.Pdf, identity: str) -> pikepdf.Object:
    """A hidden widget is never shown, printed or focused, whatever its other flags say."""
    corners = [0, 0, 1, 1]
    nothing = pdf.make_stream(b"q Q", Type=Name.XObject, Subtype=Name.Form, BBox=corners)
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Annot,
            Subtype=Name.Widget,
            Rect=corners,
            F=HIDDEN | PRINTS,
            P=pdf.pages[0].obj,
            AP=Dictionary(N=nothing),
            FT=Name.Tx,
            Ff=READ_ONLY,
            T=HIDDEN_FIELD,
            TU=HIDDEN_FIELD,
            V=identity,
            # What "Reset form" goes back to.
            DV=identity,
        )
    )


class Widgets:
    def __init__(self, pdf: pikepdf.Pdf, texts: Mapping[PlacedBlank, FittedText]) -> None:
        self.of: dict[PlacedBlank, pikepdf.Object] = {}
        self._pdf, self._texts = pdf, texts
        self._pages = [page.obj for page in pdf.pages]
        self._appearances = Appearances(pdf)
        self._values: dict[PlacedBlank, pikepdf.Object] = {}
        if filled := {blank: fitted for blank, fitted in texts.items() if fitted.lines}:
            # Most papers are empty, and need not wait for ReportLab.
            from generator.forms.lettering import lettered

            self._values = lettered(pdf, filled, self._appearances)

    def add(self, field: Field) -> pikepdf.Object:
        first = field.blanks[0]
        if first.is_written:
            made = self._text(first)
        else:
            made = self._group(field) if first.kind == "radio" else self._box(first)
        made.T, made.TU = field.name, first.tooltip or field.name
        return made

    def _text(self, blank: PlacedBlank) -> pikepdf.Object:
        fitted = self._texts[blank]
        widget = self._widget(blank, fitted.area)
        widget.FT, widget.DA = Name.Tx, text_style(fitted.size)
        widget.Q, widget.Ff = _ALIGNMENTS[blank.style.align], MULTILINE * fitted.multiline
        if value := value_of(blank):
            widget.V = value
        drawn = self._values.get(blank)
        widget.AP = Dictionary(
            N=self._appearances.text(blank, fitted.area) if drawn is None else drawn
        )
        # A viewer paints this under what is typed, over the rules or a value left on the page.
        if blank.kind == "lines" or (value and drawn is None):
            widget.MK.BG = list(blank.style.background)
        return widget

    def _box(self, blank: PlacedBlank) -> pikepdf.Object:
        widget = self._button(blank, "/Yes", blank.checked)
        widget.FT = Name.Btn
        if blank.checked:
            widget.V = Name.Yes
        return widget

    def _group(self, field: Field) -> pikepdf.Object:
        options = [blank.option for blank in field.blanks]
        group = self._pdf.make_indirect(Dictionary(FT=Name.Btn, Ff=RADIO, Opt=options, Kids=[]))
        picked = next((blank for blank in field.blanks if blank.checked), None)
        for index, blank in enumerate(field.blanks):
            widget = self._button(blank, f"/{index}", blank is picked)
            widget.Parent, widget.TU = group, f"{blank.tooltip}: {blank.option}"
            group.Kids.append(widget)
            if blank is picked:
                group.V = widget.AS
        return group

    def _button(self, blank: PlacedBlank, state: str, is_on: bool) -> pikepdf.Object:
        widget = self._widget(blank, blank.area)
        looks = {state: self._appearances.mark(blank), "/Off": self._appearances.nothing(blank)}
        widget.AP, widget.AS = Dictionary(N=Dictionary(looks)), Name(state if is_on else "/Off")
        # A size of 0 lets the viewer fit its mark to the box.
        caption = _CAPTIONS["radio" if blank.is_dot else blank.kind]
        widget.MK.CA, widget.DA = caption, text_style(0, _MARKS)
        return widget

    def _widget(self, blank: PlacedBlank, area: Area) -> pikepdf.Object:
        corners = area.left, area.bottom, area.right, area.top
        self.of[blank] = self._pdf.make_indirect(
            Dictionary(
                Type=Name.Annot,
                Subtype=Name.Widget,
                Rect=[round(corner, 2) for corner in corners],
                F=PRINTS,
                P=self._pages[blank.page],
                Border=[0, 0, 0],
                MK=Dictionary(R=blank.turn) if blank.turn else Dictionary(),
            )
        )
        return self.of[blank]
