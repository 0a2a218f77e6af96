"""The pages of a PDF, and their HTML. Lengths are millimetres from the top left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from generator.documents import Edge
from generator.layout.flows import Flow
from generator.layout.markup import add_class, add_style, clone

LINE_MM = 0.15

Size = tuple[float, float]
Mark = tuple[float, float, float, float]
"""A line from x, y to x, y."""


@dataclass(frozen=True)
class PlacedFace:
    flow: Flow
    face: Element
    x: float = 0.0
    y: float = 0.0
    card: int | None = None
    back: bool = False
    upside_down: bool = False
    is_copy: bool = False
    """Whether the same face lies earlier in the paper."""


@dataclass
class PrintSheet:
    """One page of the PDF."""

    size: Size
    placed: list[PlacedFace] = field(default_factory=list)
    cuts: list[Mark] = field(default_factory=list)
    folds: list[Mark] = field(default_factory=list)
    bleed: float = 0.0
    """How much a print shop trims off each edge."""
    bookmark: str = ""


def tumbles(size: Size, edge: Edge) -> bool:
    """Whether flipping a page of this size on that edge turns it upside down."""
    return (edge == "long") == (size[0] > size[1])


def as_reverse(sheet: PrintSheet, edge: Edge) -> PrintSheet:
    """A sheet that was laid out as the next page of a book, for a printer that flips on `edge`."""
    width, height = sheet.size
    if not tumbles(sheet.size, edge):
        return sheet
    turned = [
        replace(
            p, x=width - p.x - p.flow.size[0], y=height - p.y - p.flow.size[1], upside_down=True
        )
        for p in sheet.placed
    ]
    return replace(sheet, placed=turned)


def mark_copies(sheets: Sequence[PrintSheet]) -> None:
    seen: set[Element] = set()
    for sheet in sheets:
        for index, placed in enumerate(sheet.placed):
            if placed.face in seen:
                sheet.placed[index] = replace(placed, is_copy=True)
            seen.add(placed.face)


def in_runs(sheets: Sequence[PrintSheet], most_elements: float) -> Iterator[list[PrintSheet]]:
    """Runs of about that size. No card has its front in one and its back in the next."""
    run: list[PrintSheet] = []
    elements = 0
    for sheet in sheets:
        fronts = {placed.card for placed in sheet.placed if not placed.back}
        if elements >= most_elements and all(placed.card in fronts for placed in sheet.placed):
            yield run
            run, elements = [], 0
        run.append(sheet)
        elements += sum(1 for placed in sheet.placed for _ in placed.face.iter())
    yield run


def sheet_element(sheet: PrintSheet) -> Element:
    """It holds a copy of each placed face, in order, and is the same in any run."""
    width, height = sheet.size
    style = f"page:{_page_name(sheet.size)};width:{width:g}mm;height:{height:g}mm"
    element = Element("div", {"class": "sheet", "style": style})
    if sheet.bookmark:
        element.set("data-bookmark", sheet.bookmark)
    if sheet.cuts or sheet.folds:
        add_style(element, f'background-image:url("{_marks(sheet)}")')
    for placed in sheet.placed:
        # One face can be placed many times, and each placing is checked by itself.
        face = clone(placed.face)
        if placed.is_copy:
            add_class(face, "copy")
        add_style(face, f"left:{placed.x:.3f}mm;top:{placed.y:.3f}mm")
        if placed.upside_down:
            add_style(face, "transform:rotate(180deg)")
        element.append(face)
    return element


def look_of(placed: PlacedFace, sheet: PrintSheet) -> str:
    """A digest of all that is drawn on a card's side. Empty for one that is partly off its page."""
    corner, size = (placed.x, placed.y), placed.flow.size
    room = zip(corner, size, sheet.size, strict=True)
    if placed.card is None or any(not 0 <= at <= whole - side for at, side, whole in room):
        return ""
    # A back bears its front's title, which is not printed.
    parts = [
        (x.tag, [pair for pair in x.items() if pair[0] != "data-title"], x.text, x.tail, len(x))
        for x in placed.face.iter()
        if isinstance(x.tag, str) or x.tail
    ]
    return sha256(repr(parts).encode()).hexdigest()[:16]


def page_rules(sheets: Sequence[PrintSheet]) -> str:
    return "".join(
        f"@page {_page_name(size)}{{size:{size[0]:g}mm {size[1]:g}mm;margin:0}}"
        for size in dict.fromkeys(sheet.size for sheet in sheets)
    )


def _page_name(size: Size) -> str:
    return "size-{:g}x{:g}".format(*size).replace(".", "_")


def skeleton(language: str) -> tuple[Element, Element, Element]:
    root = Element("html", lang=language)
    head = SubElement(root, "head")
    SubElement(head, "meta", charset="utf-8")
    return root, head, SubElement(root, "body")


def _marks(sheet: PrintSheet) -> str:
    """Cuts are solid lines, and folds dashed."""
    width, height = sheet.size
    paths = _path(sheet.cuts, "stroke='#333'")
    paths += _path(sheet.folds, "stroke='#777' stroke-dasharray='1.5 1.5'")
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width:g} {height:g}'>{paths}</svg>"
    )
    return "data:image/svg+xml," + quote(svg)


def _path(marks: list[Mark], stroke: str) -> str:
    lines = "".join(f"M{x1:.3f} {y1:.3f}L{x2:.3f} {y2:.3f}" for x1, y1, x2, y2 in marks)
    return f"<path d='{lines}' fill='none' stroke-width='{LINE_MM}' {stroke}/>" if marks else ""
