"""One flow to its faces: tighten it, then continue it, then stretch it to fill each."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, floor, inf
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
NEARLY_EMPTY = 0.33
"""A last face that stays less full than this takes some blocks from the face before it."""
ONLY_LINES = 0.28
"""The same, before it is stretched."""
MOST_STRETCH = 0.14
"""The share of a face that wider gaps and taller rows may take before the type grows."""
SQUEEZABLE = 0.7
"""The share of a face that smaller pictures might save."""
GROWTH_POWER = 1.5
"""Text gets taller by about this power of its type size."""
SHRINK_POWER = 1.7
"""The same for a full card. It errs on the high side, so that a size that fits is not passed by."""
SMALL_POINTS = 9
"""Pictures give way before type gets smaller than this."""
SENTENCE_WORDS = 4
_MAY_BE_LEFT_OUT = frozenset({"data-optional", "data-spare"})


class TooLongError(Exception):
    """A flow that may not continue does not fit one face."""

    def __init__(self, words: int) -> None:
        super().__init__(words)
        self.words = words
        """About how many are too many. 0 if cutting words would not be enough."""


@dataclass(frozen=True)
class Trial:
    """A flow cut into faces in one style."""

    flow: Flow
    galley: Galley
    contents: list[Piece]
    whole: Piece
    """What they were cut from."""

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

    @property
    def ends_nearly_empty(self) -> bool:
        """Writing lines may fill the last face, but it must have something else on it too."""
        return (
            self.unfilled > 1 - NEARLY_EMPTY or self.fullness < len(self.contents) - 1 + ONLY_LINES
        )


def lone_face(flow: Flow, main: Element) -> Element:
    """The flow as one face, at its usual size. The final check catches it if it does not fit."""
    return _without_number(_face(flow, FaceStyle(flow.type_sizes[1]), [main], flow.footer))


def _without_number(face: Element) -> Element:
    """A lone face has no number. Dropping its empty line speeds up a large deck."""
    for line in face[-1].findall("p"):
        if not "".join(line.itertext()).strip() and line.find(".//img") is None:
            face[-1].remove(line)
    return face


def fit(flow: Flow, measure: Measure, slack: float = 0.0) -> list[Element]:
    """The faces of a flow, leaving `slack` pixels of each unused."""
    galleys = Galleys(flow, measure, slack)
    has_look = has(flow.main, "data-look")
    trial = _largest_trial(galleys) if has_look else _best_trial(galleys)
    if len(trial.contents) > 1 and has(flow.main, "data-one-face"):
        raise TooLongError(_words_to_cut(trial))
    trial = with_words_on_last_face(trial) if has_look else with_fuller_last_face(trial)
    galley, faces = trial.galley, []
    for index, content in enumerate(trial.contents):
        main = content.fill(max(galley.room(index) - content.height, 0)).build()
        header = [clone(galley.header)] if index and flow.later_header is not None else []
        faces.append(_face(flow, galley.style, header + main, galley.footer))
        number_faces(faces[-1], index + 1, len(trial.contents))
    if has_look and len(faces) == 1:
        _without_number(faces[0])
    rename_fields(faces)
    assert_nothing_lost(flow, faces)
    return faces


def assert_nothing_lost(flow: Flow, faces: list[Element]) -> None:
    if lost := _letters_of(flow.main, needed_only=True) - sum(map(_letters_of, faces), Counter()):
        raise AssertionError(f"cutting '{flow.title}' into faces lost {lost.total()} letters")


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
    flow, at = galleys.flow, partial(trial_at, galleys)
    least, usual, most = flow.type_sizes
    trial = at(usual)
    meant = flow.meant_faces or len(trial.contents)
    if len(trial.contents) > meant:
        guess = points_to_fill(usual, trial.fullness / meant)
        if guess > least and len((smaller := at(guess)).contents) <= meant:
            return smaller
        tightest = at(least, tight=True)
        has_pictures = flow.main.find(".//*[@class='figure']/img") is not None
        if meant < tightest.fullness < meant + SQUEEZABLE and has_pictures:
            squeezed = at(least, tight=True, squeezed=True)
            return squeezed if len(squeezed.contents) <= meant else tightest
        return tightest
    if not flow.meant_faces and (shorter := without_short_face(galleys, trial)):
        return shorter
    # Leftover writing lines take only the room that larger type leaves.
    has_leftover = has(flow.element, "data-leftover")
    if len(trial.contents) == 1 and (trial.unfilled > MOST_UNFILLED or has_leftover):
        guess = min(points_to_fill(usual, trial.fullness), most)
        for points in (guess, _quarters((guess + usual) / 2)):
            if points <= usual or (larger := at(points)).galley.needed_fixes:
                break
            if len(larger.contents) == 1 and _extras(larger) >= _extras(trial):
                return larger
    return trial


def _extras(trial: Trial) -> int:
    """How many fillers that say something have room on its only face."""
    if not has(trial.flow.main, "data-filler"):
        return 0
    (content,) = trial.contents
    built = content.fill(max(trial.galley.room(0) - content.height, 0)).build()
    fillers = (x for each in built for x in each.iterfind(".//*[@data-filler]"))
    return sum("data-leftover" not in each.attrib for each in fillers)


def without_short_face(galleys: Galleys, trial: Trial) -> Trial | None:
    """In smaller type, if that saves a last face that has little on it."""
    (least, usual, _), full = galleys.flow.type_sizes, len(trial.contents) - 1
    if not full or trial.fullness - full >= SHORT_LAST_FACE:
        return None
    guess = max(points_to_fill(usual, trial.fullness / full), least)
    if guess < usual and len((shorter := trial_at(galleys, guess)).contents) <= full:
        return shorter
    shorter = trial_at(galleys, least, tight=True)
    return shorter if len(shorter.contents) <= full else None


def _largest_trial(galleys: Galleys) -> Trial:
    """For a flow too full for its look. Its margins give way first, then its type and pictures."""
    least, points, _ = galleys.flow.type_sizes
    has_pictures = any(
        x.tag == "img" or "data-scales" in x.attrib for x in galleys.flow.main.iter()
    )
    squeezed = False
    while len((trial := trial_at(galleys, points, True, squeezed)).contents) > 1:
        guess = _quarters(points / _overfullness(trial) ** (1 / SHRINK_POWER))
        guess = max(min(guess, points - 0.25), least)
        if has_pictures and not squeezed and (guess < SMALL_POINTS or points == least):
            squeezed, points = True, min(points, max(SMALL_POINTS, least))
        elif guess < points:
            points = guess
        elif squeezed and len(trial.contents) == 2:
            # It continues anyway, so its pictures need not be so small.
            return min(trial_at(galleys, points, True), trial, key=lambda each: len(each.contents))
        else:
            return trial
    # What stuck out, such as a wide table, has been mended, and may have been all that was wrong.
    if trial.galley.needed_fixes and points == galleys.flow.type_sizes[1]:
        return min(trial_at(galleys, points), trial, key=lambda each: len(each.contents))
    return trial


def _least_reader(trial: Trial) -> PieceReader:
    """With nothing that is optional, and pictures at their smallest."""
    flow, geometry = trial.flow, trial.galley.geometry
    return PieceReader(flow, geometry, 0, LAST_RANK, tallest_picture=least_height(flow))


def _overfullness(trial: Trial) -> float:
    """Its height in one piece, against the room on one face."""
    galley = trial.galley
    reader = _least_reader(trial)
    return reader.piece(galley.main).height / galley.room(0)


def _words_to_cut(trial: Trial) -> int:
    """As many as the lines that are too many hold, and a few to spare, since lines rewrap."""
    galley = trial.galley
    extents = (galley.geometry[x] for x in galley.main.iter() if x in galley.geometry)
    lines = [line for extent in extents for line in extent.lines[:-1]]
    if not lines:
        return 0
    excess = (_overfullness(trial) - 1) * galley.room(0)
    count = ceil(excess / min(line.bottom - line.top for line in lines))
    words = sum(len(line.text.split()) for line in lines)
    return min(ceil((1.05 * count + 0.5) * words / len(lines)), words) * (count <= len(lines))


def with_words_on_last_face(trial: Trial) -> Trial:
    """A track or a row of numbers does not stand alone on a card: some text goes over with it."""
    galley, contents = trial.galley, trial.contents
    if len(contents) == 1 or _has_a_sentence(contents[-1]):
        return trial
    reader = _least_reader(trial)
    for share in (0.9, 0.8, 0.65, 0.5):
        recut = _cut(reader.piece(galley.main), galley, {len(contents) - 2: share})
        if len(recut) == len(contents) and _has_a_sentence(recut[-1]):
            return replace(trial, contents=recut)
    return trial


def with_fuller_last_face(trial: Trial) -> Trial:
    """A few lines do not stand alone on a page. Nothing is measured again."""
    contents = trial.contents
    if len(contents) == 1 or not trial.ends_nearly_empty:
        return trial
    before, best = len(contents) - 2, trial
    for share in (0.85, 0.75, 0.65, 0.55):
        recut = replace(trial, contents=_cut(trial.whole, trial.galley, {before: share}))
        if len(recut.contents) > len(contents):
            break
        if recut.contents[before].height < NEARLY_EMPTY * trial.galley.room(before):
            break
        best = recut
        if not best.ends_nearly_empty:
            break
    return best


def _has_a_sentence(content: Piece) -> bool:
    paragraphs = (x for built in content.build() for x in built.iter() if x.tag in ("p", "li"))
    words = (re.findall(r"[^\W\d]{2,}", " ".join(each.itertext())) for each in paragraphs)
    return any(len(each) >= SENTENCE_WORDS for each in words)


def points_to_fill(points: float, fullness: float) -> float:
    return _quarters(points * (0.97 / max(fullness, 0.01)) ** (1 / GROWTH_POWER))


def _quarters(points: float) -> float:
    return floor(points * 4) / 4


def trial_at(galleys: Galleys, points: float, tight: bool = False, squeezed: bool = False) -> Trial:
    """What is optional is left out only where that saves a face."""
    flow, galley = galleys.flow, galleys.at(FaceStyle(points, tight, squeezed))
    trials = []
    for dropped in range(LAST_RANK + 1 if has(galley.main, "data-optional") else 1):
        kept = TALLEST_KEPT * galley.first_room
        reader = PieceReader(flow, galley.geometry, kept, dropped, room=galley.later_room)
        contents = _cut(whole := reader.piece(galley.main), galley)
        trials.append(_with_large_pictures(Trial(flow, galley, contents, whole), reader))
        if len(contents) <= max(flow.meant_faces, 1):
            break
    if flow.meant_faces and not tight:
        return trials[-1]
    return min(trials, key=lambda trial: len(trial.contents))


def _with_large_pictures(trial: Trial, reader: PieceReader) -> Trial:
    """With its pictures as near their `size` as they can be on no more faces."""
    galley = trial.galley
    pictures = (each for each in galley.main.iter() if is_fitted(each) and each in galley.geometry)
    short = reader.least_picture
    tall = tried = max((galley.geometry[each].height for each in pictures), default=0)
    while tall > short:
        whole = replace(reader, tallest_picture=tried).piece(galley.main)
        contents = _cut(whole, galley)
        fits = all(each.height <= galley.room(number) for number, each in enumerate(contents))
        if fits and len(contents) <= len(trial.contents):
            trial, short = replace(trial, contents=contents, whole=whole), tried
        else:
            tall = tried
        if tall - short < 1:
            break
        tried = (short + tall) / 2
    return trial


def _cut(rest: Piece | None, galley: Galley, shares: dict[int, float] | None = None) -> list[Piece]:
    """`shares` are how much of their room some of the faces may use."""
    contents: list[Piece] = []
    while rest:
        share = (shares or {}).get(len(contents), 1)
        head, rest = rest.cut(share * galley.room(len(contents)), must=True)
        assert head
        contents.append(head)
    return contents


def _face(flow: Flow, style: FaceStyle, content: list[Element], footer: Element) -> Element:
    face = style.face(flow)
    add_class(face, "face")
    add_style(face, f"height:{flow.size[1]:g}mm")
    face.extend((*content, clone(footer)))
    return face
