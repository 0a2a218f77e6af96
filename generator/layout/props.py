"""Gives a prop the smallest good shape that holds its text, and goes on to more if it must."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from generator.layout.dealing import rename_fields
from generator.layout.fitting import (
    Trial,
    assert_nothing_lost,
    points_to_fill,
    trial_at,
    with_words_on_last_face,
    without_short_face,
)
from generator.layout.flows import Flow
from generator.layout.galley import Galleys, number_faces
from generator.layout.geometry import MM, TOLERANCE, Measure
from generator.layout.markup import add_class, add_style, clone, has
from generator.layout.outlines import PATH, drawing
from generator.layout.sheets import Size
from generator.layout.survey import ABOVE_MIDDLE

PROP = "data-prop"
MOST_RECUTS = 3
WORTH_GROWING = 1
"""Type that would grow by fewer points is not measured again."""
_SETTINGS = ("widths", "heights", "shapes", "type", "seed", "centred", "notes")


@dataclass(frozen=True)
class Limits:
    """What such a thing could be, within the room that its page has. Lengths are millimetres."""

    widths: list[float]
    least: float
    most: float
    flattest: float
    tallest: float
    """These two are heights as shares of the width."""

    @classmethod
    def of(cls, prop: Element, room: Size) -> "Limits":
        widths = sorted({min(width, room[0]) for width in _numbers(prop, "widths")})
        least, most = (min(height, room[1]) for height in _numbers(prop, "heights"))
        return cls(widths, least, max(least, most), *_numbers(prop, "shapes"))

    def shortest(self, width: float) -> float:
        return min(max(self.least, self.flattest * width), self.most)

    def allows(self, width: float, height: float) -> bool:
        return height <= min(max(self.tallest * width, self.shortest(width)), self.most)


def _numbers(prop: Element, name: str) -> list[float]:
    return [float(each) for each in prop.get(f"data-{name}", "").split()]


def pieces_of(prop: Element, title: str, room: Size, measure: Measure) -> list[Element]:
    """Each thing to cut out, with its size in `data-cut`."""
    limits = Limits.of(prop, room)
    galleys, trial = _narrowest(prop, title, limits, measure)
    if len(trial.contents) == 1:
        trial = _with_larger_type(galleys, trial, limits)
    else:
        trial = with_words_on_last_face(without_short_face(galleys, trial) or trial)
    pieces, heights = _built(trial, limits)
    slack = 0.0
    # Text that was cut can wrap anew, so what comes of it is measured too.
    for recuts in range(MOST_RECUTS + 1 if len(pieces) > 1 or has(prop, "data-pour") else 0):
        together = Element("div")
        together.extend(pieces)
        geometry = measure(together)
        real = [geometry[piece].height / MM for piece in pieces]
        over = max(r - max(h, limits.most) for r, h in zip(real, heights, strict=True))
        heights = list(map(max, real, heights))
        if over * MM <= TOLERANCE or recuts == MOST_RECUTS:
            break
        slack = min(slack + over, limits.most / 4)
        trial = trial_at(Galleys(trial.flow, measure, slack * MM), trial.galley.style.points)
        pieces, heights = _built(trial, limits)
    rename_fields(pieces)
    assert_nothing_lost(trial.flow, pieces)
    return [
        _with_edge(prop, piece, (trial.flow.size[0], round(height + 0.05, 1)), number)
        for number, (piece, height) in enumerate(zip(pieces, heights, strict=True))
    ]


def _narrowest(
    prop: Element, title: str, limits: Limits, measure: Measure
) -> tuple[Galleys, Trial]:
    least, usual, most = _numbers(prop, "type")
    width, *wider = limits.widths
    while True:
        flow = Flow(prop, (width, limits.most), title, None, 0, (least, usual, most))
        galleys = Galleys(flow, measure, 0)
        trial = trial_at(galleys, usual)
        is_whole = len(trial.contents) == 1 and not trial.galley.needed_fixes
        if not wider or (is_whole and limits.allows(width, _height(trial, 0))):
            return galleys, trial
        # At best, text keeps its area. Widths that even then would not do are not measured.
        area = width * sum(each.height for each in trial.contents) / MM
        hopeful = [w for w in wider if limits.allows(w, _frame(trial, 0) + 0.85 * area / w)]
        width, *wider = hopeful or wider[-1:]


def _frame(trial: Trial, index: int) -> float:
    """The height of all that is around the text."""
    return trial.flow.size[1] - trial.galley.room(index) / MM


def _height(trial: Trial, index: int) -> float:
    return _frame(trial, index) + trial.contents[index].height / MM


def _with_larger_type(galleys: Galleys, trial: Trial, limits: Limits) -> Trial:
    """A few words fill the smallest size that the thing comes in."""
    _, usual, most = trial.flow.type_sizes
    height = limits.shortest(trial.flow.size[0])
    room = max(height - _frame(trial, 0), 1) * MM
    guess = min(points_to_fill(usual, trial.contents[0].height / room), most)
    for points in (guess, round(guess + usual) / 2):
        if points < usual + WORTH_GROWING:
            break
        larger = trial_at(galleys, points)
        fits = len(larger.contents) == 1 and _height(larger, 0) <= height
        if fits and not larger.galley.needed_fixes:
            return larger
    return trial


def _built(trial: Trial, limits: Limits) -> tuple[list[Element], list[float]]:
    """Each piece's HTML, and how tall it is meant to be."""
    flow, galley, count = trial.flow, trial.galley, len(trial.contents)
    pieces, heights = [], []
    for index, content in enumerate(trial.contents):
        needed = _height(trial, index)
        heights.append(max(needed, limits.shortest(flow.size[0])))
        spare = (heights[-1] - needed) * MM
        filled = content.fill(spare)
        (main,) = filled.build()
        if "data-centred" in flow.element.attrib:
            above = max(spare - (filled.height - content.height), 0) * ABOVE_MIDDLE
            add_style(main, f"position:relative;top:{above:.1f}px")
        piece = galley.style.face(flow)
        for name in _SETTINGS:
            piece.attrib.pop(f"data-{name}", None)
        if index:
            add_class(piece, "continued")
            piece.extend([clone(galley.header)] if flow.later_header is not None else [])
        if index + 1 < count:
            add_class(piece, "goes-on")
        piece.append(main)
        number_faces(piece, index + 1, count)
        pieces.append(piece)
    return pieces, heights


def _with_edge(prop: Element, piece: Element, size: Size, number: int) -> Element:
    art = prop.find("div[@class='prop-art']")
    paths = [] if art is None else art.findall(f".//*[@{PATH}]")
    picture = drawing(paths, size, f"{prop.get('data-seed')} {number}")
    if art is not None:
        piece.insert(0, art := clone(art))
        art[:] = [each for each in art if PATH not in each.attrib]
    add_style(piece, f"height:{size[1]:g}mm")
    cut = Element("div", {"class": "prop-edge", "data-cut": f"{size[0]:g}x{size[1]:g}"})
    add_style(cut, f'background-image:url("{picture}")')
    cut.append(piece)
    return cut


def size_of(piece: Element) -> Size:
    width, height = piece.get("data-cut", "").split("x")
    return float(width), float(height)
