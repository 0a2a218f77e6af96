"""Joins finished PDFs into one that a printer takes with a single setting."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pikepdf

from generator.documents import DUPLEX_PREFERENCES, Edge
from generator.pipeline.fingerprints import digest
from generator.pipeline.output.ledger import Facts

_OF_THE_SOURCE = ("/StructParents", "/Annots", "/Tabs")
"""A page's links to the tags and outline of the file that it came from."""


@dataclass(frozen=True)
class Source:
    title: str
    pdf: bytes
    facts: Facts
    copies: int = 1
    shares_sheets: bool = False
    """Whether a page of it may lie on the back of the one before, if that one may too."""


@dataclass(frozen=True)
class _Side:
    source: int
    page: int


def join(title: str, sources: Sequence[Source], edge: Edge | None) -> tuple[bytes, int]:
    """The PDF and its count of pages. With no `edge`, it is for printing on one side."""
    opened = [pikepdf.open(io.BytesIO(source.pdf)) for source in sources]
    sides: Sequence[_Side | None] = _two_sided(sources) if edge else list(_one_sided(sources))
    # pikepdf lists all of a file's pages each time that it is asked for one.
    pages_of = [list(each.pages) for each in opened]
    pages = [pages_of[side.source][side.page] for side in sides if side]
    # Viewers turn a landscape page whichever way they like, which upsets a mixed file's backs.
    is_turned = bool(edge) or not all(map(_is_landscape, pages))
    upright = sorted(_size(pages[0]))
    with pikepdf.new() as pdf:
        starts: dict[int, int] = {}
        turns: dict[int, int] = {}
        for number, side in enumerate(sides):
            if side is None:
                pdf.add_blank_page(page_size=(upright[0], upright[1]))
                continue
            starts.setdefault(side.source, number)
            page = pages_of[side.source][side.page]
            for key in _OF_THE_SOURCE:
                if key in page.obj:
                    del page.obj[key]
            pdf.pages.append(page)
            made_for = sources[side.source].facts.duplex or _book_edge(page)
            tumbles = bool(edge and number % 2 and made_for != edge)
            turns[number] = 90 * (is_turned and _is_landscape(page)) + 180 * tumbles
        joined = list(pdf.pages)
        for number, turn in turns.items():
            joined[number].obj.Rotate = turn
        _share_pictures(joined)
        with pdf.open_outline() as outline:
            outline.root.extend(pikepdf.OutlineItem(sources[n].title, p) for n, p in starts.items())
        pdf.docinfo["/Title"] = title
        pdf.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"),
            Duplex=pikepdf.Name(DUPLEX_PREFERENCES[edge]),
            DisplayDocTitle=True,
        )
        file = io.BytesIO()
        pdf.save(file, deterministic_id=True, min_version="1.7")
    for each in opened:
        each.close()
    return file.getvalue(), len(sides)


def _share_pictures(pages: Sequence[pikepdf.Page]) -> None:
    """Each paper brings its own copy of a picture. Equal ones are replaced by the first."""
    firsts: dict[object, pikepdf.Object] = {}
    seen: set[tuple[int, int]] = set()
    holders: list[pikepdf.Object] = [page.obj for page in pages]
    while holders:
        resources = holders.pop().get("/Resources")
        if resources is None or (resources.is_indirect and resources.objgen in seen):
            continue
        seen.add(resources.objgen)
        for kind in ("/XObject", "/Pattern"):
            for name, each in resources[kind].items() if kind in resources else ():
                if each.get("/Subtype") == "/Image":
                    resources[kind][name] = firsts.setdefault(_identity(each), each)
                else:
                    holders.append(each)


def _identity(image: pikepdf.Object) -> object:
    entries = {key: repr(value) for key, value in image.items() if key != "/SMask"}
    mask = _identity(image.SMask) if "/SMask" in image else None
    return digest(image.read_raw_bytes()), frozenset(entries.items()), mask


def _one_sided(sources: Sequence[Source]) -> Iterator[_Side]:
    for index, source in enumerate(sources):
        printed = [n for n in range(source.facts.pages) if n not in source.facts.blank_pages]
        yield from (_Side(index, page) for page in printed * source.copies)


def _two_sided(sources: Sequence[Source]) -> list[_Side | None]:
    """Fronts and backs in turn. None is a blank back."""
    sides: list[_Side | None] = []
    is_free = False

    for index, source in enumerate(sources):
        runs_on = source.shares_sheets and not source.facts.duplex
        for _ in range(source.copies):
            for page in range(source.facts.pages):
                is_back = (runs_on and is_free) or (source.facts.duplex and page % 2)
                if len(sides) % 2 and not is_back:
                    sides.append(None)
                sides.append(_Side(index, page))
                is_free = source.shares_sheets
    return sides + [None] * (len(sides) % 2)


def _size(page: pikepdf.Page) -> tuple[float, float]:
    box = pikepdf.Rectangle(page.mediabox)
    return box.width, box.height


def _is_landscape(page: pikepdf.Page) -> bool:
    width, height = _size(page)
    return width > height


def _book_edge(page: pikepdf.Page) -> Edge:
    return "short" if _is_landscape(page) else "long"
