"""One flow to its faces: tighten it, then continue it, then stretch it to fill each."""

from dataclasses import dataclass
from math import floor, inf
from xml.etree.ElementTree import Element, SubElement

from generator.layout.flows import Flow
from generator.layout.geometry import MM, TOLERANCE, Geometry, Measure
from generator.layout.markup import add_class, add_style, clone, shell
from generator.layout.pieces import Piece
from generator.layout.survey import LAST_RANK, Survey

TALLEST_KEPT = 0.45
"""The share of a face up to which a block moves whole to the next, rather than being cut."""
TALLEST_FOOTER = 0.25
ACCEPTED_HOLE = 0.04
"""A bigger share of a face left empty is worth larger type."""
STRAGGLER = 0.3
"""A last face that is emptier than this is worth smaller type to be rid of."""
MOST_AIR = 0.14
"""The share of a face that wider gaps and taller rows may take before the type grows."""
GROWTH_POWER = 1.5
"""Text gets taller by about this power of its type size."""


@dataclass(frozen=True)
class Setting:
    """How a flow is set."""

    points: float
    tight: bool = False
    plain: bool = False
    """Without columns, cells or indents: the last resort for text that sticks out sideways."""

    def face(self, flow: Flow) -> Element:
        face = shell(flow.element)
        add_style(face, f"width:{flow.size[0]:g}mm;font-size:{self.points:g}pt")
        for name, wanted in (("tight", self.tight), ("plain", self.plain)):
            if wanted:
                add_class(face, name)
        return face


@dataclass(frozen=True)
class Trial:
    """A flow cut into faces at one setting."""

    setting: Setting
    contents: list[Piece]
    rooms: list[float]
    footer: Element | None

    @property
    def fullness(self) -> float:
        """The height of it all, in faces."""
        return len(self.contents) - 1 + self.contents[-1].height / self.rooms[-1]

    @property
    def hole(self) -> float:
        """The share of the last face that stretching cannot fill, or not without looking thin."""
        last, room = self.contents[-1], self.rooms[-1]
        stretch = last.appetite if last.appetite == inf else min(last.appetite, MOST_AIR * room)
        return 1 - (last.height + stretch) / room


def as_it_is(flow: Flow) -> list[Element]:
    """One unmeasured face. Most cards fit, and the final check catches those that do not."""
    setting = Setting(flow.type_sizes[1])
    return [_face(flow, setting, [clone(flow.main)], flow.footer, 1, 1)]


def fit(flow: Flow, measure: Measure, slack: float = 0.0) -> list[Element]:
    """The faces of a flow, leaving `slack` pixels of each unused."""
    trial = _best_trial(flow, _Trials(flow, measure, slack))
    count = len(trial.contents)
    faces = []
    for number, (content, room) in enumerate(zip(trial.contents, trial.rooms, strict=True), 1):
        main = content.fill(max(room - content.height, 0)).build()
        faces.append(_face(flow, trial.setting, main, trial.footer, number, count))
    return faces


def overflow(face: Element, geometry: Geometry) -> float | None:
    """None if all of a finished face's text lies within it, else how much too tall it is."""
    main, footer = face.find("main"), face.find("footer")
    assert main is not None and footer is not None
    excess = geometry[main].bottom - (geometry[footer].top - geometry[footer].margin_top)
    if excess > 3 * TOLERANCE or _spills(face, geometry):
        return max(excess, 0)
    return None


def _spills(element: Element, geometry: Geometry) -> bool:
    return any(geometry[each].spills for each in element.iter() if each in geometry)


def _best_trial(flow: Flow, trials: "_Trials") -> Trial:
    least, usual, most = flow.type_sizes
    trial = trials.at(usual)
    meant = flow.meant_faces or len(trial.contents)
    if len(trial.contents) > meant:
        guess = _points_to_fill(usual, trial.fullness / meant)
        if guess > least and len((eased := trials.at(guess)).contents) <= meant:
            return eased
        return trials.at(least, tight=True)
    if not flow.meant_faces and meant > 1 and trial.fullness - (meant - 1) < STRAGGLER:
        guess = max(_points_to_fill(usual, trial.fullness / (meant - 1)), least)
        if guess < usual and len((shorter := trials.at(guess)).contents) < meant:
            return shorter
    if len(trial.contents) == 1 and (trial.hole > ACCEPTED_HOLE or flow.has_leftover):
        guess = min(_points_to_fill(usual, trial.fullness), most)
        for points in (guess, _quarters((guess + usual) / 2)):
            if points > usual and len((larger := trials.at(points)).contents) == 1:
                return larger
    return trial


def _points_to_fill(points: float, fullness: float) -> float:
    return _quarters(points * (0.97 / max(fullness, 0.01)) ** (1 / GROWTH_POWER))


def _quarters(points: float) -> float:
    return floor(points * 4) / 4


@dataclass(frozen=True)
class _Trials:
    flow: Flow
    measure: Measure
    slack: float

    def at(self, points: float, tight: bool = False) -> Trial:
        return self._try(Setting(points, tight), footer_flows=False)

    def _try(self, setting: Setting, footer_flows: bool) -> Trial:
        galley, header, main, footer = self._galley(setting, footer_flows)
        geometry = self.measure(galley)
        height = self.flow.size[1] * MM
        if not setting.plain and _spills(galley, geometry):
            return self._try(Setting(setting.points, setting.tight, plain=True), footer_flows)
        if not footer_flows and geometry[footer].height > TALLEST_FOOTER * height:
            return self._try(setting, footer_flows=True)

        later_room = height - (geometry[galley].height - geometry[main].height) - self.slack
        first_room = later_room + geometry[main].top - geometry[header].top
        trials = []
        for dropped in range(LAST_RANK + 1):
            survey = Survey(geometry, TALLEST_KEPT * first_room, dropped, self.flow.give)
            contents, rooms = _cut(survey.piece(main), first_room, later_room)
            trials.append(Trial(setting, contents, rooms, footer))
            if len(contents) <= max(self.flow.meant_faces, 1):
                break
        if self.flow.meant_faces:
            return trials[-1]
        return min(trials, key=lambda trial: len(trial.contents))

    def _galley(self, setting: Setting, footer_flows: bool) -> tuple[Element, ...]:
        """The flow on an endless face, with all that may stand above and below it."""
        galley = setting.face(self.flow)
        header, main, footer = (
            Element(tag) if part is None else clone(part)
            for tag, part in (
                ("header", self.flow.later_header),
                ("main", self.flow.main),
                ("footer", self.flow.footer),
            )
        )
        _number(header, 88, 88)
        if footer_flows:
            footer.tag = "div"
            main.append(footer)
            footer = Element("footer")
        galley.extend((header, main, footer))
        return galley, header, main, footer


def _cut(content: Piece, first_room: float, later_room: float) -> tuple[list[Piece], list[float]]:
    contents: list[Piece] = []
    rooms: list[float] = []
    rest: Piece | None = content
    while rest:
        rooms.append(max(later_room if contents else first_room, 1))
        head, rest = rest.cut(rooms[-1], must=True)
        assert head
        contents.append(head)
    return contents, rooms


def _face(
    flow: Flow,
    setting: Setting,
    main: list[Element],
    footer: Element | None,
    number: int,
    count: int,
) -> Element:
    face = setting.face(flow)
    add_class(face, "face")
    add_style(face, f"height:{flow.size[1]:g}mm")
    if number > 1 and flow.later_header is not None:
        face.append(clone(flow.later_header))
    face.extend(main)
    if footer is None:
        SubElement(face, "footer")
    else:
        face.append(clone(footer))
    if count > 1:
        _number(face, number, count)
    return face


def _number(element: Element, number: int, count: int) -> None:
    for place in element.iterfind(".//*[@data-face-number]"):
        place.text = f"{number}/{count}"
