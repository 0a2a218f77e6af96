"""Turns one draft into the bytes of its files."""

import io
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.documents import Draft, Printed
from generator.options import PAPER_MM
from generator.pipeline.fingerprints import digest
from generator.pipeline.output.ledger import Facts, Listing
from generator.pipeline.printing.engine import press
from generator.problems import KitbagError, Problem
from generator.units import MEGABYTE

THUMBNAIL_PIXELS = 520
MOST_PICTURE_BYTES = 16 * MEGABYTE
"""Of one paper's PNGs, how much is kept in memory."""
_ONE_BLANK = (
    '<section data-part><article class="flow"><main><h1>A</h1><p>A <b>b</b> <i>c</i></p>'
    '<div class="line" data-field="a" data-kind="text" title="A"></div></main></article></section>'
)


@dataclass(frozen=True)
class Job:
    listing: Listing
    draft: Draft
    png: bool = False
    layout_key: bytes = b""
    """A digest of all that decides the draft's layout, apart from its body."""
    spare_folder: Path | None = None
    """Where pictures can wait that would take too much memory."""

    def __str__(self) -> str:
        return self.listing.title


@dataclass(frozen=True)
class Rendered:
    files: dict[str, bytes]
    """By path in the output folder. Whatever is here is written, cached and removed together."""
    facts: Facts
    problems: tuple[Problem, ...]
    waiting: dict[str, Path] = field(default_factory=dict)
    """More of its files, which lie in the job's spare folder."""


def render(job: Job) -> Rendered:
    try:
        printed = press(job.draft)
    except (OSError, MemoryError) as error:
        message = f"'{job}' could not be printed: {str(error) or 'out of memory'}"
        hint = "Check that the machine has free memory, and room in its temporary folder."
        raise KitbagError(Problem(message, hint=hint)) from None
    paper, options = job.listing, job.draft.options
    thumbnail, landscape = _thumbnail(printed.pdf)
    files = {paper.pdf: printed.pdf, paper.html: printed.html.encode(), paper.thumbnail: thumbnail}
    if printed.fillable:
        files[paper.fillable] = printed.fillable
    if printed.fitted:
        files[paper.fitted] = job.layout_key + printed.fitted
    waiting = _add_pictures(files, job, printed) if job.png else {}
    cards = len({face.card for face in printed.faces if face.card is not None})
    backs = any(face.back for face in printed.faces)
    sizes = {tuple(sorted((f.width, f.height))) for f in printed.faces if f.card is not None}
    whole = sizes == {PAPER_MM[options.paper]}
    facts = Facts(
        printed.pages,
        printed.duplex,
        cards,
        landscape,
        options.paper,
        options.cards,
        backs,
        whole,
        options.grid,
        tuple(sorted({*range(printed.pages)} - {face.page for face in printed.faces})),
    )
    return Rendered(files, facts, printed.problems, waiting)


def _add_pictures(files: dict[str, bytes], job: Job, printed: Printed) -> dict[str, Path]:
    """Returns those that there was no room for in `files`."""
    from generator.pipeline.printing.pictures import pictures_of

    waiting, size = {}, 0
    for name, data in pictures_of(job.listing, job.draft, printed):
        size += len(data)
        if size <= MOST_PICTURE_BYTES or not job.spare_folder:
            files[name] = data
            continue
        waiting[name] = job.spare_folder / digest(f"{job.listing.id} {digest(data)}".encode())
        try:
            waiting[name].write_bytes(data)
        except OSError as error:
            message = f"the pictures of '{job}' could not be written: {error.strerror}"
            hint = "Free some space, or choose another folder with --out."
            raise KitbagError(Problem(message, hint=hint)) from None
    return waiting


def warm_up(draft: Draft) -> None:
    """Prints one blank in a draft's styles, which loads all that its first real paper will need."""
    _thumbnail(press(replace(draft, body=_ONE_BLANK)).pdf)


def _thumbnail(pdf: bytes) -> tuple[bytes, bool]:
    """A picture of the first page, and whether that is wider than it is tall."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        width, height = page.get_size()
        picture = page.render(scale=THUMBNAIL_PIXELS / max(width, height)).to_pil()
        file = io.BytesIO()
        picture.save(file, "WEBP", quality=80, method=0)
    return file.getvalue(), width > height
