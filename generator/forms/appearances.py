"""How fields look. The page has the boxes and rules, so a field draws only its value."""

import pikepdf
from pikepdf import Dictionary, Name

from generator.forms.blanks import Area, PlacedBlank

INK = (0.106, 0.106, 0.094)
"""As in templates/css/forms.css, whose cross and dot these marks repeat."""
_INK = " ".join(map(str, INK))
_TURNS = {90: (0, 1, -1, 0), 180: (-1, 0, 0, -1), 270: (0, -1, 1, 0)}
_WITHIN_BORDER = 0.87

# Marks are drawn on a square of 10 by 10.
_CROSS = "1.5 w 1 J 2 2 m 8 8 l 8 2 m 2 8 l S"
_CROSS_AROUND_A_NUMBER = "1.2 w 1 J 1 1 m 3 3 l 9 9 m 7 7 l 9 1 m 7 3 l 1 9 m 3 7 l S"
_DOT = (
    "8.3 5 m 8.3 6.82 6.82 8.3 5 8.3 c 3.18 8.3 1.7 6.82 1.7 5 c "
    "1.7 3.18 3.18 1.7 5 1.7 c 6.82 1.7 8.3 3.18 8.3 5 c f"
)
_DISC = f"1.33 0 0 1.33 -1.65 -1.65 cm {_DOT}"


class Appearances:
    """Makes each different drawing once for a document."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._made: dict[tuple[object, ...], pikepdf.Object] = {}

    def nothing(self, blank: PlacedBlank) -> pikepdf.Object:
        # pdf.js warns of a stream with nothing in it.
        return self._drawing(blank, blank.area, b"q Q")

    def mark(self, blank: PlacedBlank) -> pikepdf.Object:
        width, height = blank.size_of(blank.area)
        side = min(width, height) * _WITHIN_BORDER
        cross = _CROSS_AROUND_A_NUMBER if blank.text.strip() else _CROSS
        shape = _DISC if blank.is_dot else _DOT if blank.kind == "radio" else cross
        scale, x, y = side / 10, (width - side) / 2, (height - side) / 2
        drawing = f"q {scale:.3f} 0 0 {scale:.3f} {x:.2f} {y:.2f} cm {_INK} rg {_INK} RG {shape} Q"
        return self._drawing(blank, blank.area, drawing.encode())

    def text(self, blank: PlacedBlank, area: Area, drawing: bytes = b"") -> pikepdf.Object:
        """Never shared: pdfium writes what is typed into the field's own stream."""
        return self._stream(_size(blank, area), blank.turn, b"/Tx BMC q\n%b\nQ EMC" % drawing)

    def _drawing(self, blank: PlacedBlank, area: Area, drawing: bytes) -> pikepdf.Object:
        key = _size(blank, area), blank.turn, drawing
        if key not in self._made:
            self._made[key] = self._stream(*key)
        return self._made[key]

    def _stream(self, size: tuple[float, float], turn: int, drawing: bytes) -> pikepdf.Object:
        stream = self._pdf.make_stream(
            drawing,
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=[0, 0, *size],
            Resources=Dictionary(),
        )
        if turn:
            stream.Matrix = [*_TURNS[turn], 0, 0]
        return stream


def _size(blank: PlacedBlank, area: Area) -> tuple[float, float]:
    width, height = blank.size_of(area)
    return round(width, 2), round(height, 2)
