"""Gives the flows that share a `data-look`, such as a deck's fronts, one type size and alignment.

They get the largest type at which each fits one face, centred if all are short. A flow that does
not fit at the usual size is left to `fit`, which shrinks or continues that flow alone.
"""

import pickle
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from math import inf, sqrt
from xml.etree.ElementTree import Element

from generator.layout.cache import digest_of
from generator.layout.fitting import lone_face, spills
from generator.layout.flows import Flow, Section
from generator.layout.galley import FaceStyle
from generator.layout.geometry import MM, Extent, Geometry, Measure
from generator.layout.markup import add_class, add_style, clone
from generator.layout.overflow_fixes import HYPHENATED, SPLIT
from generator.layout.survey import CENTRED, LAST_RANK, PieceReader, optional_rank

STEP = 0.92
"""Each type size that is tried, against the one before."""
SHORT = 0.7
"""The share of a face that centred content may fill, at the largest type."""
FULL = 0.92
"""The share that any content may fill, while smaller type or less ornament would relieve it."""
TALLEST_HEAD = 0.3
SHARE_OUT_OF_LINE = 0.15
"""Of a look's flows, the fullest, whose `data-level` blocks may end higher than the rest."""
LARGEST_HOLE = 0.3
BATCH = 24
"""Flows measured at once. One at a time is slower, and a whole deck takes too much memory."""
_HEAD = "*[@data-shrink]"
_LOOK = ".//*[@data-look]"


@dataclass(frozen=True)
class Look:
    points: float
    centred: bool
    most_filled: float

    def applied_to(self, flow: Flow) -> Flow:
        element = clone(flow.element)
        unwanted = f"*[@data-when='{'left' if self.centred else 'centred'}']"
        for holder in element.findall(f".//{unwanted}/.."):
            for child in holder.findall(unwanted):
                _remove(holder, child)
        for block in element.iterfind(_LOOK) if self.centred else ():
            add_class(block, CENTRED)
            add_class(element, block.get("data-centred", ""))
        sizes = (min(flow.type_sizes[0], self.points), self.points, self.points)
        element.set("data-type", " ".join(f"{size:g}" for size in sizes))
        return replace(flow, element=element, type_sizes=sizes)


@dataclass(frozen=True)
class _Measured:
    main: Element
    """With its head shrunk, if that was needed."""
    reader: PieceReader | None = None
    """None if it does not fit one face."""
    room: float = 0.0
    spare: float = 0.0
    fullness: float = 0.0
    """Of one that does not fit: its height in faces, if that is known."""

    @property
    def level_block(self) -> Element | None:
        """Its `data-level` block, if that is printed."""
        block = self.main.find(".//*[@data-level]")
        if block is None or not self.reader or optional_rank(block) <= self.reader.dropped:
            return None
        return block

    def reach(self, block: Element) -> tuple[float, float]:
        """How far down the face that block ends, at its least and at its most."""
        assert self.reader
        least = self.reader.geometry[block].bottom - self.reader.geometry[self.main].top
        return least, least + min(self.spare, float(block.attrib["data-grow"]) * MM)

    @property
    def filled(self) -> Element:
        """Stretched to fill a face."""
        assert self.reader
        content = self.reader.piece(self.main)
        return content.fill(self.room - content.height).build()[0]


@dataclass(frozen=True)
class _Settled:
    """A look as it was chosen for some flows, which are known by their digests."""

    look: Look
    misfits: set[str]
    """Those that ruled out a look that would have been preferred."""
    level: float | None
    mains: dict[str, tuple[Element, Element | None]]
    """Each with its head shrunk, and then stretched to fill a face, if it fits one."""


class LookMemory:
    """Lets a sketch measure only the cards that changed. Now and then it gives a look that the
    whole deck would no longer get, so nothing that is printed uses one that was stored."""

    def __init__(self, stored: bytes = b"") -> None:
        self.groups: dict[object, _Settled] = pickle.loads(stored) if stored else {}

    def stored(self) -> bytes:
        return pickle.dumps(self.groups)


def set_alike(
    sections: list[Section], measure: Measure, memory: LookMemory
) -> tuple[dict[Flow, Flow], dict[Flow, list[Element]]]:
    """Each flow that has a look, as it is in that look. Then the faces of those that fit."""
    groups: dict[object, list[Flow]] = defaultdict(list)
    for number, section in enumerate(sections):
        for flow in section.flows:
            if (block := flow.main.find(_LOOK)) is not None:
                groups[number, block.get("data-look"), flow.size, flow.type_sizes].append(flow)
    styled, faces = {}, {}
    for group, flows in groups.items():
        keys = {flow: f"{flow.element.get('class')} {digest_of([flow.main])}" for flow in flows}
        # A deck's backs are mostly the same, and are measured once.
        firsts: dict[str, Flow] = {}
        for flow, key in keys.items():
            firsts.setdefault(key, flow)
        before = memory.groups.get(group)
        settled = (before and _settle_again(firsts, before, measure)) or _settle(firsts, measure)
        memory.groups[group] = settled
        for flow in flows:
            (main, filled), styled[flow] = settled.mains[keys[flow]], settled.look.applied_to(flow)
            styled[flow].main[:] = main
            if filled is not None:
                faces[flow] = [lone_face(styled[flow], filled)]
    return styled, faces


def _settle(flows: dict[str, Flow], measure: Measure) -> _Settled:
    look, measured, misfits = _choose(list(flows.values()), measure)
    reaches = sorted(most for _, _, most in _level_blocks(measured.values()))
    level = reaches[int(len(reaches) * SHARE_OUT_OF_LINE)] if reaches else None
    mains = {key: _levelled(flow, measured[flow], level) for key, flow in flows.items()}
    return _Settled(look, {key for key, flow in flows.items() if flow in misfits}, level, mains)


def _settle_again(flows: dict[str, Flow], before: _Settled, measure: Measure) -> _Settled | None:
    """In the same look, if what ruled out the others is still there, and what is new fits."""
    new = {key: flow for key, flow in flows.items() if key not in before.mains}
    looks = _looks(list(flows.values()))
    if before.look not in looks or before.misfits - flows.keys() or len(new) > BATCH:
        return None
    measured = _measure_batch(list(new.values()), before.look, measure)
    if before.look != looks[-1] and not all(each.reader for each in measured):
        return None
    mains = {key: before.mains[key] for key in flows.keys() - new.keys()}
    for (key, flow), each in zip(new.items(), measured, strict=True):
        mains[key] = _levelled(flow, each, before.level)
    return replace(before, mains=mains)


def _level_blocks(faces: Iterable[_Measured]) -> list[tuple[Element, float, float]]:
    return [
        (block, *each.reach(block)) for each in faces if (block := each.level_block) is not None
    ]


def _levelled(flow: Flow, face: _Measured, level: float | None) -> tuple[Element, Element | None]:
    """Stops its `data-level` block at a line that most can reach, unless that leaves a hole."""
    for block, least, most in _level_blocks([face]):
        if level is not None and most - level < LARGEST_HOLE * flow.size[1] * MM:
            block.set("data-grow", f"{max(level - least, 0) / MM:.2f}")
    return face.main, face.filled if face.reader else None


def _looks(flows: list[Flow]) -> list[Look]:
    """In order of preference."""
    _, usual, most = flows[0].type_sizes
    sizes = [max(most, usual)]
    while sizes[-1] > usual:
        sizes.append(max(int(sizes[-1] * STEP * 4) / 4, usual))
    # Smaller type does not make a long text short. It is centred only to keep a long word whole.
    centred = [Look(size, True, SHORT * size / sizes[0]) for size in sizes]
    left = [Look(size, False, FULL) for size in sizes[1:-1]] + [Look(usual, False, 1)]
    return left if any(_needs_left_edge(flow.main) for flow in flows) else centred + left


def _needs_left_edge(main: Element) -> bool:
    return any(
        x.tag in ("li", "table") or x.get("data-kind") == "check" or "data-left" in x.attrib
        for x in main.iter()
    )


def _choose(flows: list[Flow], measure: Measure) -> tuple[Look, dict[Flow, _Measured], set[Flow]]:
    """The first look that suits them all, or else the last.

    With it, each flow as measured, and those that ruled out the looks before it.
    """
    # The longest go first, so that a look which will not do is nearly always refused at once.
    flows = sorted(flows, key=lambda flow: -sum(map(len, flow.main.itertext())))
    looks, largest, ruled_out = _looks(flows), inf, set()
    for look in looks:
        if look.points > largest and look is not looks[-1]:
            continue
        measured: dict[Flow, _Measured] = {}
        waiting = iter(flows)
        while batch := list(islice(waiting, BATCH if measured else 1)):
            measured.update(zip(batch, _measure_batch(batch, look, measure), strict=True))
            misfits = [flow for flow in batch if not measured[flow].reader]
            if misfits and look is not looks[-1]:
                ruled_out.add(misfits[0])
                flows = list(dict.fromkeys((*misfits, *flows)))
                # Text gets shorter by no more than about the square of its type size.
                if (fullness := max(measured[flow].fullness for flow in misfits)) > 1:
                    largest = min(largest, look.points / sqrt(fullness) / STEP)
                break
        else:
            break
    return look, measured, ruled_out


def _measure_batch(flows: list[Flow], look: Look, measure: Measure) -> list[_Measured]:
    galleys = {flow: _galley(flow) for flow in map(look.applied_to, flows)}
    # A head's size does not follow the look's, so what is found here is kept for the next look.
    heads = [
        pair
        for flow, styled in zip(flows, galleys, strict=True)
        for pair in zip(flow.main.findall(_HEAD), styled.main.findall(_HEAD), strict=False)
    ]
    geometry: dict[Element, Extent] = {}
    waiting = list(galleys)
    while waiting:
        holder = Element("div")
        holder.extend(galleys[flow] for flow in waiting)
        geometry.update(measure(holder))
        waiting = [flow for flow in waiting if _shrink_heads(flow, geometry)]
    for head, shrunk in heads:
        head.attrib = dict(shrunk.attrib)
    return [_measured(flow, galleys[flow], geometry, look) for flow in galleys]


def _galley(flow: Flow) -> Element:
    galley = FaceStyle(flow.type_sizes[1]).face(flow)
    # A foot's word that is too wide then sticks out, where it is noticed, as the text's do.
    add_style(galley, "overflow-wrap:normal")
    galley.extend(lone_face(flow, flow.main))
    return galley


def _shrink_heads(flow: Flow, geometry: Geometry) -> bool:
    """Takes each `data-shrink` block that is too wide or tall one step down. Says if any was."""
    shrunk = False
    for head in flow.main.iterfind(".//*[@data-shrink]"):
        extent, least = geometry.get(head), float(head.attrib["data-shrink"])
        if extent and (spills(head, geometry) or extent.height > TALLEST_HEAD * flow.size[1] * MM):
            is_hopeless = extent.height > flow.size[1] * MM
            points = least if is_hopeless else max(extent.points * STEP, least)
            add_style(head, f"font-size:{points:.2f}pt")
            # A stylesheet may overrule the size, so a step that changed nothing is the last.
            if points == least or head.get("style", "").count(f"font-size:{points:.2f}pt") > 1:
                head.attrib |= {HYPHENATED: "", SPLIT: ""}
                del head.attrib["data-shrink"]
            shrunk = True
    return shrunk


def _measured(flow: Flow, galley: Element, geometry: Geometry, look: Look) -> _Measured:
    """With as much of what is optional as has room."""
    main = flow.main
    if main not in geometry or geometry[main].drops_text:
        return _Measured(main)
    room = flow.size[1] * MM - (geometry[galley].height - geometry[main].height)
    reader = PieceReader(flow, geometry, room, LAST_RANK)
    height = reader.piece(main).height
    if height > look.most_filled * room or spills(galley, geometry):
        return _Measured(main, fullness=height / max(room, 1))
    whole = PieceReader(flow, geometry, room)
    # Art that is printed only when the look is centred must be on every card, or on none.
    art = main.find(".//*[@data-scales][@data-optional]")
    if (whole_height := whole.piece(main).height) <= (FULL if art is None else 1) * room:
        reader, height = whole, whole_height
    elif art is not None and art.get("data-when"):
        return _Measured(main)
    return _Measured(main, reader, room, room - height)


def _remove(holder: Element, child: Element) -> None:
    """Keeps the text that follows it."""
    index = list(holder).index(child)
    if index:
        holder[index - 1].tail = (holder[index - 1].tail or "") + (child.tail or "")
    else:
        holder.text = (holder.text or "") + (child.tail or "")
    holder.remove(child)
