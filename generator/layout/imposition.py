"""Faces to sheets of paper."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, zip_longest
from typing import Literal
from xml.etree.ElementTree import Element

from generator.layout.flows import Card, Flow, Section
from generator.options import PAPER_MM, PrintOptions

FacesOf = Callable[[Flow], list[Element]]
Side = tuple[Flow, Element]
Mark = tuple[float, float, float, float]
"""A line from x, y to x, y, in millimetres."""

UNPRINTABLE_MM = 6.35


@dataclass(frozen=True)
class Placed:
    flow: Flow
    face: Element
    x: float = 0.0
    y: float = 0.0
    card: int | None = None
    back: bool = False
    upside_down: bool = False


@dataclass
class Sheet:
    """One page of the PDF."""

    size: tuple[float, float]
    placed: list[Placed] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    bookmark: str = ""


@dataclass(frozen=True)
class Imposed:
    sheets: list[Sheet]
    duplex: Literal["long", "short"] | None


def impose(sections: list[Section], faces_of: FacesOf, options: PrintOptions) -> Imposed:
    sheets: list[Sheet] = []
    two_sided = len(sections) > 1
    numbers = count()
    for section in sections:
        own = [Sheet(f.size, [Placed(f, face)]) for f in section.pages for face in faces_of(f)]
        cards = [pair for card in section.cards for pair in _sides(card, faces_of)]
        if cards:
            own += _card_sheets(cards, numbers, options)
        two_sided |= (section.two_sided and len(own) > 1) or any(back for _, back in cards)
        if len(sections) > 1 and len(own) % 2:
            own.append(Sheet(own[-1].size))
        if own:
            own[0].bookmark = section.bookmark
        sheets += own
    return Imposed(sheets, "long" if two_sided else None)


def _sides(card: Card, faces_of: FacesOf) -> list[tuple[Side, Side | None]]:
    """The front and back of each physical card that this one becomes."""

    def sides(flow: Flow | None) -> list[Side]:
        return [(flow, face) for face in faces_of(flow)] if flow else []

    fronts, backs = sides(card.front), sides(card.back)
    pairs: list[tuple[Side, Side | None]]
    if not backs or (card.back_repeats and len(backs) == 1):
        pairs = [(front, backs[0] if backs else None) for front in fronts]
    else:
        run = fronts + backs
        if len(run) % 2:
            run += sides(card.filler)[:1]
        pairs = list(zip_longest(run[::2], run[1::2]))
    return pairs * card.copies


def _card_sheets(
    cards: list[tuple[Side, Side | None]], numbers: Iterator[int], options: PrintOptions
) -> Iterator[Sheet]:
    paper = PAPER_MM[options.paper]
    width, height = cards[0][0][0].size
    margin = 0 if width == paper[0] else UNPRINTABLE_MM
    across = max(int((paper[0] - 2 * margin) / width + 1e-6), 1)
    down = max(int((paper[1] - 2 * margin) / height + 1e-6), 1)
    left, top = (paper[0] - across * width) / 2, (paper[1] - down * height) / 2
    has_backs = any(back for _, back in cards)
    cuts = [top + row * height for row in range(1, down)]
    marks = [(UNPRINTABLE_MM, y, paper[0] - UNPRINTABLE_MM, y) for y in cuts]
    for start in range(0, len(cards), across * down):
        fronts, backs = Sheet(paper, marks=marks), Sheet(paper)
        for slot, (front, back) in enumerate(cards[start : start + across * down]):
            number = next(numbers)
            x, y = left + slot % across * width, top + slot // across * height
            fronts.placed.append(Placed(*front, x, y, number))
            if back:
                backs.placed.append(Placed(*back, paper[0] - x - width, y, number, back=True))
        yield from (fronts, backs) if has_backs else (fronts,)
