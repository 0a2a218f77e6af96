"""The last good build, as pictures of its PDFs."""

import io
import threading
from dataclasses import dataclass, field

import pypdfium2

from generator.pipeline.output import site
from generator.pipeline.output.ledger import Record, origin_path
from generator.pipeline.results import Outcome
from generator.wording import path_name

PIXELS_PER_POINT = 2
# PDFium must never be entered by two threads at once.
_PDFIUM = threading.Lock()


@dataclass(frozen=True)
class Pdf:
    data: bytes
    sizes: list[tuple[float, float]]
    """Of each page, in points."""

    def picture(self, page: int) -> bytes:
        file = io.BytesIO()
        with _PDFIUM, pypdfium2.PdfDocument(self.data) as document:
            bitmap = document[page].render(scale=PIXELS_PER_POINT)
            picture = bitmap.to_pil().copy()
            bitmap.close()
        picture.save(file, "PNG", compress_level=1)
        return file.getvalue()


@dataclass(frozen=True)
class Gallery:
    """Held in memory, so that it stays whole while the next build is written."""

    papers: list[dict[str, object]] = field(default_factory=list)
    """Each paper, in the shape that gallery.js reads."""
    pdfs: dict[str, Pdf] = field(default_factory=dict)
    """By digest. A picture's address holds this, so a browser fetches only what has changed."""

    def updated(self, outcome: Outcome) -> "Gallery":
        gallery = Gallery()
        for record in outcome.records():
            digests = {}
            for wanted in {record.listing.pdf, record.listing.fillable} & set(record.files):
                path = record.files[wanted]
                sha = digests[wanted] = outcome.ledger.digests[path]
                gallery.pdfs[sha] = self.pdfs.get(sha) or _pdf((outcome.out / path).read_bytes())
            file = path_name(origin_path(record.listing.origin, outcome.out))
            gallery.papers.append(_describe(record, digests, gallery.pdfs) | {"file": file})
        return gallery


def _pdf(data: bytes) -> Pdf:
    with _PDFIUM, pypdfium2.PdfDocument(data) as document:
        return Pdf(data, [document.get_page_size(page) for page in range(len(document))])


def _describe(record: Record, digests: dict[str, str], pdfs: dict[str, Pdf]) -> dict[str, object]:
    paper, facts = record.listing, record.facts
    words = (site.sheets(facts), site.sides(facts), site.cutting(facts))
    return {
        "id": paper.id,
        "game": paper.game_title,
        "audience": paper.audience,
        "name": paper.name,
        "title": paper.title,
        "kind": paper.kind,
        "advice": " · ".join(filter(None, words)),
        "pdf": digests[paper.pdf],
        "fillable": digests.get(paper.fillable),
        "sizes": pdfs[digests[paper.pdf]].sizes,
    }
