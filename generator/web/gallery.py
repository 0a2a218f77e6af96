"""The papers as the page is told of them, and pictures of their PDFs."""

import io
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

import pypdfium2

from generator.digests import digest
from generator.options import PrintOptions
from generator.pipeline.output import site
from generator.pipeline.output.ledger import Facts, Listing, origin_position
from generator.wording import path_name

Status = Literal["unchecked", "due", "sketched", "current", "failed"]
"""A paper is unchecked from any change until its draft shows whether it must be drawn again.
One that is sketched has its new pages, but not yet its PDFs."""
UNFINISHED: tuple[Status, ...] = ("unchecked", "due", "sketched")
SCALES = (2, 3, 4)
"""The pixels a point at which a page can be drawn. The first is the usual one."""
# PDFium must never be entered by two threads at once.
_PDFIUM = threading.Lock()
_PAINTERS = ThreadPoolExecutor(2)


@contextmanager
def opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        yield document


@dataclass(frozen=True)
class Page:
    """A page of some PDF. Those that look the same are equal, whichever PDF they are in."""

    digest: str
    pdf: bytes = field(compare=False, repr=False)
    number: int = field(compare=False)
    size: tuple[float, float] = field(compare=False)
    """In points."""


def pages_of(pdf: bytes, sheets: Sequence[str], styles: bytes) -> list[Page]:
    """`sheets` are the digests of its pages, and `styles` is the draft's layout key."""
    with opened(pdf) as document:
        sizes = [document.get_page_size(page) for page in range(len(document))]
    # A user's stylesheet can make more pages than there are sheets.
    if len(sheets) != len(sizes):
        sheets = [f"{digest(pdf)} {number}" for number in range(len(sizes))]
    return [
        Page(digest(styles + sheet.encode()), pdf, number, size)
        for number, (sheet, size) in enumerate(zip(sheets, sizes, strict=True))
    ]


@lru_cache(maxsize=16)
def picture_of(page: Page, scale: int) -> Future[bytes]:
    """Starts it, so that it can be under way before a browser asks."""
    return _PAINTERS.submit(png_of, page, scale)


def png_of(page: Page, scale: int = SCALES[0]) -> bytes:
    file = io.BytesIO()
    with opened(page.pdf) as document:
        bitmap = document[page.number].render(scale=scale)
        picture = bitmap.to_pil().copy()
        bitmap.close()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


@dataclass(frozen=True)
class Drawing:
    """A paper's pages in one edition."""

    options: PrintOptions
    facts: Facts
    key: str
    """Its draft's."""
    pages: list[Page]
    has_fields: bool
    pdf: bytes | None = None
    """None while it is only sketched."""
    fillable: bytes | None = None

    @cached_property
    def digest(self) -> str:
        """A sketch's is that of the PDF that follows it, unless their pages differ."""
        return digest("".join((self.key, *(page.digest for page in self.pages))).encode())

    @property
    def fillable_digest(self) -> str | None:
        return digest(f"{self.digest} fillable".encode()) if self.has_fields else None


@dataclass(frozen=True)
class Exhibit:
    """A paper of the plan, and its last good drawing."""

    listing: Listing
    origin: Path
    has_own_section: bool
    drawing: Drawing | None
    status: Status

    @cached_property
    def file(self) -> Path:
        """Its origin, or the game's own file if that is a folder."""
        return origin_position(self.origin).file

    @cached_property
    def description(self) -> dict[str, object]:
        """In the shape that gallery.js reads."""
        paper = self.listing
        described: dict[str, object] = {
            "id": paper.id,
            "game": paper.game_title,
            "audience": paper.audience,
            "name": paper.name,
            "title": paper.title,
            "kind": paper.kind,
            "file": path_name(self.origin),
            "section": self.origin.name if self.has_own_section else None,
            "mission": paper.story.mission,
            "keep_back": paper.story.keep_back,
            "due": self.status == "due",
            "failed": self.status == "failed",
        }
        if drawing := self.drawing:
            words = (say(drawing.facts) for say in (site.sheets, site.sides, site.cutting))
            described |= {
                "advice": " · ".join(filter(None, words)),
                "options": switches(drawing.options),
                "pdf": drawing.digest,
                "fillable": drawing.fillable_digest,
                "sizes": [page.size for page in drawing.pages],
            }
        return described


@dataclass(frozen=True)
class Gallery:
    exhibits: dict[str, Exhibit] = field(default_factory=dict)
    """By id, in the order of the page."""

    @cached_property
    def papers(self) -> list[dict[str, object]]:
        """Those that have pages."""
        return [paper for paper in self.described if "pdf" in paper]

    @cached_property
    def undrawn(self) -> list[dict[str, object]]:
        return [paper for paper in self.described if "pdf" not in paper]

    @cached_property
    def by_digest(self) -> dict[str | None, Exhibit]:
        """A picture's address holds this, so a browser fetches only what has changed."""
        drawn = ((each, each.drawing) for each in self.exhibits.values() if each.drawing)
        return {key: each for each, x in drawn for key in (x.digest, x.fillable_digest)}

    @cached_property
    def described(self) -> list[dict[str, object]]:
        exhibits = enumerate(self.exhibits.values())
        return [exhibit.description | {"place": place} for place, exhibit in exhibits]


def switches(options: PrintOptions) -> dict[str, object]:
    """The options that the page can change."""
    return {key: getattr(options, key) for key in ("paper", "ink_saver", "large_print")}
