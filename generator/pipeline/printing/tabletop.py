"""A deck's pictures as the sheets that Tabletop Simulator imports."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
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
    """Takes faces in the order of the PDF, and makes each sheet once all its cells have come."""

    def __init__(
        self, faces: Sequence[Face], back: Image.Image, save: Callable[[Image.Image, float], bytes]
    ) -> None:
        """`save` makes a file of a sheet, given its cells' size against a card's own picture."""
        self.back = back
        self._cards = sum(not face.back for face in faces)
        self._has_backs = len(faces) > self._cards
        # Shared out evenly, so that no last sheet is left with a single card.
        self._per_sheet = ceil(self._cards / ceil(self._cards / MOST_CARDS))
        self._missing = Counter(self._place(face)[0] for face in faces)
        self._scale = MOST_PIXELS / max(ACROSS * back.width, DOWN * back.height)
        self._cell = int(back.width * self._scale), int(back.height * self._scale)
        self._open: dict[tuple[int, bool], dict[int, bytes]] = defaultdict(dict)
        """Each waiting cell, packed: a whole sheet takes 65 MB, and four can be under way."""
        self._save = save
        self._last: dict[bool, tuple[object, bytes]] = {}
        """The cells and file of the latest sheet of fronts, and of backs. Backs seldom differ."""

    def cell(self, picture: Image.Image) -> bytes:
        """A card's picture as `add` takes it."""
        return zlib.compress(self._small(picture).tobytes(), 1)

    def add(self, face: Face, cell: bytes) -> Iterator[tuple[str, bytes]]:
        """Yields the sheets that this face completes, with their names."""
        sheet, slot = self._place(face)
        self._open[sheet, face.back][slot] = cell
        self._missing[sheet] -= 1
        if not self._missing[sheet]:
            yield f"tabletop/faces-{sheet + 1}.png", self._file(sheet, backs=False)
            if self._has_backs:
                yield f"tabletop/backs-{sheet + 1}.png", self._file(sheet, backs=True)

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

    def _small(self, picture: Image.Image) -> Image.Image:
        return picture.resize(self._cell, Image.Resampling.LANCZOS)

    def _file(self, sheet: int, backs: bool) -> bytes:
        cells, count = self._open.pop((sheet, backs), {}), self._count(sheet)
        contents = count, {slot: sha256(cell).digest() for slot, cell in cells.items()}
        if backs not in self._last or self._last[backs][0] != contents:
            self._last[backs] = contents, self._save(self._assemble(cells, count), self._scale)
        return self._last[backs][1]

    def _assemble(self, cells: dict[int, bytes], count: int) -> Image.Image:
        width, height = self._cell
        whole = Image.new("RGB", (ACROSS * width, DOWN * height), "white")
        plain = self._small(self.back)
        for slot in (*range(count), MOST_CARDS):
            cell = plain
            if slot in cells:
                cell = Image.frombytes("RGB", self._cell, zlib.decompress(cells[slot]))
            whole.paste(cell, (slot % ACROSS * width, slot // ACROSS * height))
        return whole
