"""Paints and tags pages into one PDF as they come, and keeps none of their boxes.

WeasyPrint's own writer wants every page laid out before it starts. This takes its steps in
another order, and leaves out the forms and attachments that no template can ask for.
"""

from copy import copy
from dataclasses import dataclass
from io import BytesIO
from types import SimpleNamespace
from typing import Any

import pydyf
from weasyprint import DEFAULT_OPTIONS, Document, Page
from weasyprint.matrix import Matrix
from weasyprint.pdf import _use_references, generate_pdf
from weasyprint.pdf.anchors import add_links, add_outlines, resolve_links
from weasyprint.pdf.fonts import build_fonts_dictionary
from weasyprint.pdf.stream import Stream
from weasyprint.pdf.tags import _build_box_tree

from generator.units import POINTS_PER_PIXEL

_VERSION = "1.7"
_OPTIONS = DEFAULT_OPTIONS | {"pdf_variant": "pdf/ua-1", "pdf_version": _VERSION, "pdf_tags": True}

Tag = Any
"""A structure element, as a pydyf dictionary."""


@dataclass(frozen=True)
class PaintedPage:
    entries: Any
    """The page's own dictionary."""
    operations: list[Any]
    tags: list[Tag]
    """Its outermost."""
    owners: list[Any]
    """For each piece of marked content, the reference of its tag."""
    widgets: list[tuple[Tag, Any]]
    """Each widget that was attached to a box, after its tag."""


class Painter:
    def __init__(self, first: Document) -> None:
        """`first` gives the title and the language. Its pages are not painted yet."""
        self._document = first.copy([])
        self.pdf = generate_pdf(self._document, None, 1, **_OPTIONS)
        self._resources: Any = next(
            x for x in self.pdf.objects if isinstance(x, dict) and "Shading" in x
        )
        root = self.look_up(self.pdf.catalog["StructTreeRoot"])
        self._top, self._owners = self.look_up(root["K"][0]), self.look_up(root["ParentTree"])
        self._images: dict[str, Any] = {}
        self._links: list[tuple[bytes, Any]] = []
        self._pages: list[Any] = []
        # pydyf would list all the pages anew for every tag and bookmark.
        self._quick = SimpleNamespace(
            add_object=self.pdf.add_object, catalog=self.pdf.catalog, page_references=[]
        )
        self._unsealed = len(self.pdf.objects)

    def look_up(self, reference: bytes) -> Any:
        return self.pdf.objects[int(reference.split()[0])]

    def paint(self, page: Page) -> PaintedPage:
        """What it returns can be changed until `seal` is called."""
        document, number = self._document, len(self._pages)
        marked: dict[Any, Any] = {}
        left, top, right, bottom = (page.bleed[x] for x in ("left", "top", "right", "bottom"))
        area = -left, -top, page.width + left + right, page.height + top + bottom
        stream = Stream(
            *(document.fonts, area, self._resources, self._images, marked),
            *(document.color_profiles, document.output_intent),
            compress=True,
        )
        stream.transform(d=-1, f=page.height * POINTS_PER_PIXEL)
        self.pdf.add_object(stream)
        whole = _in_points(-left, -top, page.width + right, page.height + bottom)
        entries = pydyf.Dictionary({"Type": "/Page", "Parent": self.pdf.pages.reference})
        entries.update(MediaBox=whole, BleedBox=whole, Contents=stream.reference, Tabs="/S")
        entries.update(TrimBox=_in_points(0, 0, page.width, page.height))
        entries.update(Resources=self._resources.reference, StructParents=number)
        self.pdf.add_page(entries)
        self._pages.append(entries)
        self._quick.page_references.append(entries.reference)
        add_links((page.links, ()), _upright(page), self.pdf, entries, [], marked)
        page.paint(stream, POINTS_PER_PIXEL)
        document.pages.append(_without_boxes(page))

        owner_of: dict[int, bytes] = {}
        notes: list[tuple[bytes, Any]] = []
        box = page._page_box
        tags = list(_build_box_tree(box, self._top, self._quick, number, owner_of, notes, marked))
        assert not marked
        self._top["K"].extend(tag.reference for tag in tags)
        owners = pydyf.Array(owner for _, owner in sorted(owner_of.items()))
        self._owners["Nums"].extend((number, owners))
        self._links += [note for note in notes if note[1]["Subtype"] == "/Link"]
        widgets = [(self.look_up(tag), note) for tag, note in notes if note["Subtype"] != "/Link"]
        return PaintedPage(entries, stream.stream, tags, owners, widgets)

    def seal(self) -> None:
        """Turns the pages and tags so far into bytes, which take a tenth of the room."""
        objects = self.pdf.objects
        for number in range(self._unsealed, len(objects)):
            each = objects[number]
            if isinstance(each, Stream) or each.get("Type") == "/StructElem":
                objects[number] = _Sealed(each)
        self._unsealed = len(objects)

    def finish(self) -> bytes:
        pdf, document = self.pdf, self._document
        add_outlines(self._quick, document.make_bookmark_tree(POINTS_PER_PIXEL, True))
        self._name_anchors()
        for key, (tag, link) in enumerate(self._links, len(self._pages)):
            self._owners["Nums"].extend((key, tag))
            link["StructParent"] = key
        fonts = build_fonts_dictionary(pdf, document.fonts, True, True, _OPTIONS)
        self.look_up(self._resources["Font"]).update(fonts)
        _use_references(pdf, self._resources, self._images, document.color_profiles)
        pdf.write(file := BytesIO(), _VERSION, compress=True)
        return file.getvalue()

    def _name_anchors(self) -> None:
        pages = self._document.pages
        names: list[list[Any]] = []
        for page, entries, (_, anchors) in zip(
            pages, self._pages, resolve_links(pages), strict=True
        ):
            add_links(((), anchors), _upright(page), self.pdf, entries, names, None)
        if names:
            pairs = (each for name, place in sorted(names) for each in (pydyf.String(name), place))
            places = pydyf.Dictionary({"Names": pydyf.Array(pairs)})
            self.pdf.catalog["Names"] = pydyf.Dictionary({"Dests": places})


class _Sealed:
    """As much of a pydyf object as writing it needs."""

    __slots__ = ("compressible", "data", "number", "offset")
    free, generation = "n", 0
    indirect = pydyf.Object.indirect

    def __init__(self, whole: Any) -> None:
        self.number, self.data, self.compressible = whole.number, whole.data, whole.compressible
        self.offset = 0


def _in_points(*pixels: float) -> Any:
    return pydyf.Array(length * POINTS_PER_PIXEL for length in pixels)


def _upright(page: Page) -> Matrix:
    return Matrix(a=POINTS_PER_PIXEL, d=-POINTS_PER_PIXEL, f=page.height * POINTS_PER_PIXEL)


def _without_boxes(page: Page) -> Page:
    """With its size, bookmarks, anchors and links."""
    bare = copy(page)
    bare._page_box, bare.forms = None, {}
    bare.links = [(*link[:3], None) for link in page.links]
    return bare
