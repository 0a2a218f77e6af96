"""Faces to sheets of paper, in the order that a printer takes them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, groupby, zip_longest
from xml.etree.ElementTree import Element

from generator.documents import Edge
from generator.layout.card_sheets import Cutout, Side, card_leaves
from generator.layout.flows import CardFlows, Flow, Section
from generator.layout.sheets import PlacedFace, PrintSheet, as_reverse
from generator.options import PrintOptions

FacesOf = Callable[[Flow], list[Element]]


@dataclass(frozen=True)
class Imposed:
    sheets: list[PrintSheet]
    duplex: Edge | None


@dataclass(frozen=True)
class _Part:
    section: Section
    pages: list[PrintSheet]
    cards: list[Cutout]


def impose(sections: list[Section], faces_of: FacesOf, options: PrintOptions) -> Imposed:
    numbers = count()
    parts = [
        _Part(
            section,
            [page for flow in section.pages for page in _pages(flow, faces_of)],
            [Cutout(next(numbers), *two) for c in section.cards for two in _sides(c, faces_of)],
        )
        for section in sections
    ]
    edge = _edge(parts, options)
    sheets: list[PrintSheet] = []
    for part in parts:
        own = list(_sheets(part, options, edge, pad=len(parts) > 1 or bool(part.cards)))
        if edge and (padding := part.section.padding):
            # An empty reverse looks like a printer's fault, so it gets the padding's page.
            own = [sheet if sheet.placed else _pages(padding, faces_of)[0] for sheet in own]
        if own:
            own[0].bookmark = part.section.bookmark
        sheets += own
    return Imposed(sheets, edge)


def _pages(flow: Flow, faces_of: FacesOf) -> list[PrintSheet]:
    return [PrintSheet(flow.size, [PlacedFace(flow, face)]) for face in faces_of(flow)]


def _edge(parts: list[_Part], options: PrintOptions) -> Edge | None:
    """A printer flips a whole PDF on one edge. Cards go by the option, and pages like a book."""
    has_backs = any(card.back for part in parts for card in part.cards)
    if has_backs and options.cards in ("duplex", "duplex-short"):
        return "long" if options.cards == "duplex" else "short"
    is_packet = any(part.section.padding for part in parts)
    if is_packet and options.cards in ("fold", "fronts"):
        return None
    if is_packet or len(parts) > 1:
        return "short" if options.cards == "duplex-short" else "long"
    if parts and parts[0].section.two_sided and len(parts[0].pages) > 1:
        width, height = parts[0].pages[0].size
        return "short" if width > height else "long"
    return None


def _sheets(
    part: _Part, options: PrintOptions, edge: Edge | None, pad: bool
) -> Iterator[PrintSheet]:
    pages = part.pages
    if edge and part.section.one_sided:
        pages = [side for page in pages for side in (page, PrintSheet(page.size))]
    for index, page in enumerate(pages):
        yield as_reverse(page, edge) if edge and index % 2 else page
    if edge and pad and len(pages) % 2:
        yield PrintSheet(pages[-1].size)
    for _, alike in groupby(part.cards, lambda card: card.size):
        for front, back in card_leaves(list(alike), options, edge):
            yield front
            # Printed two-sided, the next sheet of cards would otherwise land behind this one.
            if back or edge:
                yield back or PrintSheet(front.size, bleed=front.bleed)


def _sides(card: CardFlows, faces_of: FacesOf) -> list[tuple[Side, Side | None]]:
    """The front and back of each physical card that this one becomes."""

    def sides(flow: Flow | None) -> list[Side]:
        return [(flow, face) for face in faces_of(flow)] if flow else []

    if not card.copies:
        return []
    fronts, backs = sides(card.front), sides(card.back)
    pairs: list[tuple[Side, Side | None]] = []
    if not backs:
        pairs, run = [(front, None) for front in fronts], []
    elif card.back_repeats:
        # Every front has the back behind it. What is left of a longer back follows them.
        pairs = [(front, backs[n % len(backs)]) for n, front in enumerate(fronts)]
        run = backs[len(fronts) :]
    else:
        run = fronts + backs
    if len(run) % 2:
        run += sides(card.filler)[:1]
    return [*pairs, *zip_longest(run[::2], run[1::2])] * card.copies
