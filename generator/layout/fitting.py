"""One flow to its faces: tighten it, then continue it, then stretch it to fill each."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from math import floor, inf
from xml.etree.ElementTree import Element

from generator.layout.dealing import rename_fields
from generator.layout.flows import Flow
from generator.layout.galley import FaceStyle, Galley, Galleys, number_faces
from generator.layout.geometry import TOLERANCE, Geometry, Measure
from generator.layout.markup import add_class, add_style, clone, has
from generator.layout.pictures import is_fitted, least_height
from generator.layout.pieces import Piece
from generator.layout.survey import LAST_RANK, PieceReader

TALLEST_KEPT = 0.45
"""The share of a face up to which a block moves whole to the next, rather than being cut."""
MOST_UNFILLED = 0.04
"""If a bigger share of a face is left empty, larger type is tried."""
SHORT_LAST_FACE = 0.5
"""If the last face is less full than this, smaller type is tried to save it."""
MOST_STRETCH = 0.14
"""The share of a face that wider gaps and taller rows may take before the type grows."""
SQUEEZABLE = 0.7
"""The share of a face that smaller pictures might save."""
GROWTH_POWER = 1.5
"""Text gets taller by about this power of its type size."""
_MAY_BE_LEFT_OUT = frozenset({"data-optional", "data-spare"})


@dataclass(frozen=True)
class Trial:
    """A flow cut into faces in one style."""

    galley: Galley
    contents: list[Piece]

    @property
    def fullness(self) -> float:
        """The height of it all, in faces."""
        last = len(self.contents) - 1
        return last + self.contents[last].height / self.galley.room(last)

    @property
    def unfilled(self) -> float:
        """The share of the last face that is still empty after stretching."""
        last, room = self.contents[-1], self.galley.room(len(self.contents) - 1)
        stretch = inf if last.max_growth == inf else min(last.max_growth, MOST_STRETCH * room)
        return 1 - (last.height + stretch) / room


def lone_face(flow: Flow, main: Element) -> Element:
    """The flow as one face, at its usual size. The final check catches it if it does not fit."""
    face = _face(flow, FaceStyle(flow.type_sizes[1]), [main], flow.footer)
    # A lone face has no number. Dropping its empty line speeds up a large deck.
    for line in face[-1].findall("p"):
        if not "".join(line.itertext()).strip() and line.find(".//img") is None:
            face[-1].remove(line)
    return face


def fit(flow: Flow, measure: Measure, slack: float = 0.0) -> list[Element]:
    """The faces of a flow, leaving `slack` pixels of each unused."""
    trial = _best_trial(Galleys(flow, measure, slack))
    galley, faces = trial.galley, []
    for index, content in enumerate(trial.contents):
        main = content.fill(max(galley.room(index) - content.height, 0)).build()
        header = [clone(galley.header)] if index and flow.later_header is not None else []
        faces.append(_face(flow, galley.style, header + main, galley.footer))
        number_faces(faces[-1], index + 1, len(trial.contents))
    rename_fields(faces)
    if lost := _letters_of(flow.main, needed_only=True) - sum(map(_letters_of, faces), Counter()):
        raise AssertionError(f"cutting '{flow.title}' into faces lost {lost.total()} letters")
    return faces


def _letters_of(element: Element, needed_only: bool = False) -> Counter[str]:
    texts, waiting = [], [element]
    while waiting:
        each = waiting.pop()
        texts.append(each.tail or "")
        if not (needed_only and _MAY_BE_LEFT_OUT.intersection(each.attrib)):
            texts.append(each.text or "")
            waiting += each[:1] if needed_only and "data-pour" in each.attrib else each
    return Counter("".join("".join(texts).split()))


def overflow(face: Element, geometry: Geometry) -> float | None:
    """None if all of a finished face's text lies within it, else how much too tall it is."""
    main, footer = face.find("main"), face.find("footer")
    assert main is not None and footer is not None
    excess = geometry[main].bottom - (geometry[footer].top - geometry[footer].margin_top)
    if excess > 3 * TOLERANCE or geometry[main].drops_text or spills(face, geometry):
        return max(excess, 0)
    return None


def spills(element: Element, geometry: Geometry) -> bool:
    return any(geometry[each].spills for each in element.iter() if each in geometry)


def _best_trial(galleys: Galleys) -> Trial:
    flow, at = galleys.flow, partial(_trial, galleys)
    least, usual, most = flow.type_sizes
    trial = at(usual)
    meant = flow.meant_faces or len(trial.contents)
    if len(trial.contents) > meant:
        guess = _points_to_fill(usual, trial.fullness / meant)
        if guess > least and len((smaller := at(guess)).contents) <= meant:
            return smaller
        tightest = at(least, tight=True)
        has_pictures = flow.main.find(".//*[@class='figure']/img") is not None
        if meant < tightest.fullness < meant + SQUEEZABLE and has_pictures:
            squeezed = at(least, tight=True, squeezed=True)
            return squeezed if len(squeezed.contents) <= meant else tightest
        return tightest
    if not flow.meant_faces and meant > 1 and trial.fullness - (meant - 1) < SHORT_LAST_FACE:
        guess = max(_points_to_fill(usual, trial.fullness / (meant - 1)), least)
        if guess < usual and len((shorter := at(guess)).contents) < meant:
            return shorter
        if len((shorter := at(least, tight=True)).contents) < meant:
            return shorter
    # Leftover writing lines take only the room that larger type leaves.
    has_leftover = has(flow.element, "data-leftover")
    if len(trial.contents) == 1 and (trial.unfilled > MOST_UNFILLED or has_leftover):
        guess = min(_points_to_fill(usual, trial.fullness), most)
        for points in (guess, _quarters((guess + usual) / 2)):
            if points <= usual or (larger := at(points)).galley.needed_fixes:
                break
            if len(larger.contents) == 1:
                return larger
    return trial


def _points_to_fill(points: float, fullness: float) -> float:
    return _quarters(points * (0.97 / max(fullness, 0.01)) ** (1 / GROWTH_POWER))


def _quarters(points: float) -> float:
    return floor(points * 4) / 4


def _trial(galleys: Galleys, points: float, tight: bool = False, squeezed: bool = False) -> Trial:
    """What is optional is left out only where that saves a face."""
    flow, galley = galleys.flow, galleys.at(FaceStyle(points, tight, squeezed))
    trials = []
    for dropped in range(LAST_RANK + 1 if has(galley.main, "data-optional") else 1):
        reader = PieceReader(flow, galley.geometry, TALLEST_KEPT * galley.first_room, dropped)
        contents = _cut(reader.piece(galley.main), galley)
        trials.append(_with_large_pictures(Trial(galley, contents), reader))
        if len(contents) <= max(flow.meant_faces, 1):
            break
    if flow.meant_faces and not tight:
        return trials[-1]
    return min(trials, key=lambda trial: len(trial.contents))


def _with_large_pictures(trial: Trial, reader: PieceReader) -> Trial:
    """With its pictures as near their `size` as they can be on no more faces."""
    galley = trial.galley
    pictures = (each for each in galley.main.iter() if is_fitted(each) and each in galley.geometry)
    short = least_height(reader.flow)
    tall = tried = max((galley.geometry[each].height for each in pictures), default=0)
    while tall > short:
        contents = _cut(replace(reader, tallest_picture=tried).piece(galley.main), galley)
        fits = all(each.height <= galley.room(number) for number, each in enumerate(contents))
        if fits and len(contents) <= len(trial.contents):
            trial, short = Trial(galley, contents), tried
        else:
            tall = tried
        if tall - short < 1:
            break
        tried = (short + tall) / 2
    return trial


def _cut(rest: Piece | None, galley: Galley) -> list[Piece]:
    contents: list[Piece] = []
    while rest:
        head, rest = rest.cut(galley.room(len(contents)), must=True)
        assert head
        contents.append(head)
    return contents


def _face(flow: Flow, style: FaceStyle, content: list[Element], footer: Element) -> Element:
    face = style.face(flow)
    add_class(face, "face")
    add_style(face, f"height:{flow.size[1]:g}mm")
    face.extend((*content, clone(footer)))
    return face
