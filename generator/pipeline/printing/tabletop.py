"""A deck's pictures as the sheets that Tabletop Simulator imports."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from PIL import Image

from generator.documents import Face

ACROSS, DOWN = 10, 7
MOST_CARDS = ACROSS * DOWN - 1
"""The last cell is what other players see of a card in someone's hand."""
MOST_PIXELS = 4096

_GUIDE = """\
In Tabletop Simulator, choose Objects > Components > Cards > Custom Deck, once for each sheet.
Width: {across}   Height: {down}   Unique Backs: {unique}

{sheets}
"""


class TabletopDeck:
    """Takes faces in the order of the PDF, and holds only the sheets that are not yet full."""

    def __init__(self, faces: Sequence[Face], back: Image.Image) -> None:
        self.back = back
        self._cards = sum(not face.back for face in faces)
        self._has_backs = len(faces) > self._cards
        # Shared out evenly, so that no last sheet is left with a single card.
        self._per_sheet = ceil(self._cards / ceil(self._cards / MOST_CARDS))
        self._missing = Counter(self._place(face)[0] for face in faces)
        scale = MOST_PIXELS / max(ACROSS * back.width, DOWN * back.height)
        self._cell = int(back.width * scale), int(back.height * scale)
        self._open: dict[int, list[Image.Image]] = {}

    def add(self, face: Face, picture: Image.Image) -> Iterator[tuple[str, Image.Image]]:
        """Yields the sheets that this face completes, with their names."""
        sheet, slot = self._place(face)
        if sheet not in self._open:
            backs = [self._blank(range(self._count(sheet)))] if self._has_backs else []
            self._open[sheet] = [self._blank(()), *backs]
        self._paste(self._open[sheet][face.back], picture, [slot])
        self._missing[sheet] -= 1
        if not self._missing[sheet]:
            for side, full in zip(("faces", "backs"), self._open.pop(sheet), strict=False):
                yield f"tabletop/{side}-{sheet + 1}.png", full

    def guide(self) -> str:
        sheets = (
            f"Face: faces-{n + 1}.png   Back: {f'backs-{n + 1}' if self._has_backs else 'back'}.png"
            f"   Number: {self._count(n)}"
            for n in sorted(self._missing)
        )
        unique = "on" if self._has_backs else "off"
        return _GUIDE.format(across=ACROSS, down=DOWN, unique=unique, sheets="\n".join(sheets))

    def _place(self, face: Face) -> tuple[int, int]:
        return divmod(face.card or 0, self._per_sheet)

    def _count(self, sheet: int) -> int:
        return min(self._per_sheet, self._cards - sheet * self._per_sheet)

    def _blank(self, backed: Sequence[int]) -> Image.Image:
        sheet = Image.new("RGB", (ACROSS * self._cell[0], DOWN * self._cell[1]), "white")
        self._paste(sheet, self.back, [*backed, MOST_CARDS])
        return sheet

    def _paste(self, sheet: Image.Image, picture: Image.Image, slots: Sequence[int]) -> None:
        small = picture.resize(self._cell, Image.Resampling.LANCZOS)
        for slot in slots:
            sheet.paste(small, (slot % ACROSS * small.width, slot // ACROSS * small.height))
