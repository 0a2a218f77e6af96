"""Turns one draft into the bytes of its files."""

import io
from dataclasses import dataclass, replace

from generator.documents import Draft
from generator.options import PAPER_MM
from generator.pipeline.output.ledger import Facts, Listing
from generator.pipeline.printing.engine import press
from generator.problems import KitbagError, Problem

THUMBNAIL_PIXELS = 520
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

    def __str__(self) -> str:
        return self.listing.title


@dataclass(frozen=True)
class Rendered:
    files: dict[str, bytes]
    """By path in the output folder. Whatever is here is written, cached and removed together."""
    facts: Facts
    problems: tuple[Problem, ...]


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
    if job.png:
        from generator.pipeline.printing.pictures import pictures_of

        files |= pictures_of(paper, job.draft, printed)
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
    return Rendered(files, facts, printed.problems)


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
