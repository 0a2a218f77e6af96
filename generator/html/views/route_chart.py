"""Lays out a path's route as a chart: a row of boxes for each depth, with lines between the rows.

Words are only in the rows, and lines only in the strips between them or in lanes of their own. So
no word lies over a line, however tall the text makes its row. Lengths are in millimetres.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice
from math import ceil
from statistics import fmean
from typing import Literal

from generator.html.views.leads import Way, way_to, ways_from
from generator.html.views.route_lines import LANE, WIDTH, Return, Strip
from generator.model.path import MissionPath, mission_indexes, route_of

GAP, PADDING = 3.0, 4.0
WIDEST_BOX, WIDEST_RUN = 52.0, 150.0
LETTER = 1.9
"""About how wide one is, at the usual type size."""
LARGE_PRINT = 1.65
FEWEST_LETTERS = 11
"""A box with room for fewer on a line has only its mission's number."""
MOST_LINES = 6
"""A longer condition is left to the table of missions."""
MOST_RETURNS = 3
"""Side by side in the margin. Any further lead back is only written in its box."""
RETURN_LANE = 3.0
MOST_ASIDES = 4
"""Leads that are written in one box. macros/route.html stops at the same number."""
SHORTEST_RUN, LONGEST_RUN = 4, 9
"""So many missions that simply follow one another share a box."""
ARROW = 4.5
LONGEST_CHAIN = 12
"""The chart of a longer straight path would only repeat its table of missions."""


@dataclass(eq=False)
class Cell:
    kind: Literal["box", "when", "lane", "return", "arrow"]
    missions: list[int]
    """Those in a box, or the one that a lane or condition is on its way to."""
    above: list["Cell"] = field(default_factory=list)
    way: Way | None = None
    centre: float = 0.0
    width: float = LANE
    letters: int = 0
    """How many fit on a line. 0 where only a number does."""
    before: float = 0.0
    """The space to its left."""


@dataclass(frozen=True)
class Row:
    strip: Strip
    """The lines above it."""
    cells: list[Cell]

    @property
    def margin(self) -> list[Cell]:
        """The lines that go back past it."""
        lanes, edge = [], self.cells[-1].centre + self.cells[-1].width / 2
        for x in sorted(each.x for each in self.strip.going_on):
            lanes.append(Cell("return", [], before=x - LANE / 2 - edge))
            edge = x + LANE / 2
        return lanes


@dataclass(frozen=True)
class RouteView:
    ways: list[list[Way]]
    """From each mission."""
    is_straight: bool
    steps: list[list[Row]]
    """The chart, in parts that a page may end between. Empty if it is pointless, or too wide."""
    charted: frozenset[int]
    """The missions whose leads are all lines in the chart."""


def route_view(path: MissionPath, large_print: bool = False) -> RouteView:
    route, indexes = route_of(path), mission_indexes(path)
    ways = [ways_from(mission, path, indexes) for mission in path.missions]
    for index, own in enumerate(ways):
        if not route.leads[index]:
            own += (way_to(path, each) for each in route.links[index])
        for way in own:
            way.goes_back = way.index is not None and route.goes_back(index, way.index)
    scale = LARGE_PRINT if large_print else 1.0
    is_plain = all(x.index is not None and not x.whens for own in ways for x in own)
    if len(route.depths) < 2:
        steps = []
    elif route.is_straight and is_plain:
        steps = _chain(len(ways), scale) if len(ways) <= LONGEST_CHAIN else []
    else:
        steps = _Chart(ways, route.depths, scale).steps()
    charted = frozenset(n for n in route.depths if steps and all(map(_is_a_line, ways[n])))
    return RouteView(ways, route.is_straight, steps, charted)


def _chain(count: int, scale: float) -> list[list[Row]]:
    """A straight path without conditions reads from left to right, which takes far less room."""
    arrow = ARROW * scale
    most = int(WIDTH / (PADDING + FEWEST_LETTERS * LETTER * scale + arrow))
    across = ceil(count / ceil(count / most))
    width = (WIDTH - arrow * (across - (count == across))) / across - 0.1
    letters = int((width - PADDING) / (LETTER * scale))
    cells = []
    for mission in range(count):
        cells += [Cell("box", [mission], width=width, letters=letters)]
        cells += [Cell("arrow", [], width=arrow)] * (mission < count - 1)
    return [[Row(Strip(), cells[n : n + 2 * across])] for n in range(0, len(cells), 2 * across)]


class _Chart:
    def __init__(self, ways: list[list[Way]], depths: dict[int, int], scale: float) -> None:
        self.ways, self.depths, self.scale = ways, depths, scale
        self.returns = self._returns()
        lanes = max((each.lane + 1 for each in self.returns), default=0)
        self.margin = lanes * RETURN_LANE + GAP * bool(lanes)
        self.drawn: list[Way] = []

    def steps(self) -> list[list[Row]]:
        layers: list[list[list[Cell]]] = []
        upper: list[Cell] = []
        for boxes in self._boxes():
            between, lower = self._below(upper, boxes)
            if not self._place(lower, [_mean(x.above[0] for x in c.above) for c in lower]):
                return []
            layers.append([between, lower] if self._has_conditions(between, lower) else [lower])
            upper = lower
        for box in (cell for step in layers for cell in step[-1] if cell.kind == "box"):
            written = (x for n in box.missions for x in self.ways[n] if not _is_a_line(x))
            self.drawn += (way for way in islice(written, MOST_ASIDES) if _fits(way, box.letters))
        for way in self.drawn:
            way.is_drawn = True
        self._place_returns([row for step in layers for row in step])
        return self._rows(layers)

    def _boxes(self) -> Iterable[list[list[int]]]:
        """For each row, the missions in each of its boxes."""
        rows: dict[int, list[int]] = defaultdict(list)
        for mission, depth in sorted(self.depths.items()):
            rows[depth].append(mission)
        arriving = Counter(way.index for n in self.depths for way in self.ways[n])

        def is_plain(depth: int) -> bool:
            (mission, *others), ways = rows[depth], self.ways[rows[depth][0]]
            goes_on = len(ways) == 1 and [ways[0].index] == rows.get(depth + 1)
            return goes_on and not (others or ways[0].whens) and arriving[mission] <= bool(depth)

        for plain, alike in groupby(range(len(rows)), is_plain):
            depths = list(alike)
            if plain and len(depths) >= SHORTEST_RUN:
                count = ceil(len(depths) / LONGEST_RUN)
                for n in range(count):
                    run = depths[n * len(depths) // count : (n + 1) * len(depths) // count]
                    yield [[rows[depth][0] for depth in run]]
            else:
                yield from ([[mission] for mission in rows[depth]] for depth in depths)

    def _below(self, upper: list[Cell], boxes: list[list[int]]) -> tuple[list[Cell], list[Cell]]:
        """A cell for each line that leaves the upper row, and the row that they arrive at."""
        between = []
        for cell in upper:
            if cell.kind == "lane":
                between.append(Cell("lane", cell.missions, [cell]))
                continue
            lines = {x.index: x for x in self.ways[cell.missions[-1]] if _is_a_line(x)}
            for index, way in sorted((n, x) for n, x in lines.items() if n is not None):
                between.append(Cell("when" if way.whens else "lane", [index], [cell], way))
        lower = {missions[0]: Cell("box", missions) for missions in boxes}
        for cell in between:
            lower.setdefault(cell.missions[0], Cell("lane", cell.missions)).above.append(cell)
        # Each goes under what leads to it, so that few lines cross.
        places = {cell: n for n, cell in enumerate(between)}
        return between, sorted(
            lower.values(), key=lambda cell: fmean([places[x] for x in cell.above] or [0])
        )

    def _has_conditions(self, between: list[Cell], lower: list[Cell]) -> bool:
        """Places the row of conditions, or else leaves it out and joins its neighbours."""
        wanted = {}
        for cell in lower:
            for line in cell.above:
                wanted[line] = line.above[0].centre if cell.above[1:] else cell.centre
        conditions = [cell for cell in between if cell.kind == "when"]
        is_placed = conditions and self._place(between, [wanted[cell] for cell in between])
        fitting = [x.way for x in conditions if is_placed and x.way and _fits(x.way, x.letters)]
        self.drawn += fitting
        if not fitting:
            for cell in lower:
                cell.above = [line.above[0] for line in cell.above]
        return bool(fitting)

    def _place(self, cells: list[Cell], wanted: Sequence[float]) -> bool:
        """Puts each as near to where it is wanted as the rest allow, if they fit in a row."""
        room = WIDTH - self.margin - GAP * (len(cells) - 1)
        wide = [cell for cell in cells if cell.kind != "lane"]
        widest = WIDEST_BOX * self.scale * (0.85 if wide[0].kind == "when" else 1)
        share = (room - LANE * (len(cells) - len(wide))) / len(wide)
        if share < PADDING + 4 * LETTER * self.scale:
            return False
        for cell in wide:
            cell.width = min(share, WIDEST_RUN if cell.missions[1:] else widest)
            letters = int((cell.width - PADDING) / (LETTER * self.scale))
            cell.letters = letters if letters >= FEWEST_LETTERS else 0
        # With the cells' own widths taken out, their places must only not decrease.
        offsets, taken = [], 0.0
        for cell in cells:
            offsets.append(taken + cell.width / 2)
            taken += cell.width + GAP
        aims = wanted if cells[1:] else [WIDTH / 2]
        shifts = _rising([aim - offset for aim, offset in zip(aims, offsets, strict=True)])
        edge = 0.0
        for cell, offset, shift in zip(cells, offsets, shifts, strict=True):
            cell.centre = offset + max(min(shift, WIDTH - self.margin - taken + GAP), 0)
            cell.before = max(cell.centre - cell.width / 2 - edge, 0)
            edge = cell.centre + cell.width / 2
        return True

    def _returns(self) -> list[Return]:
        """One for each mission that is led back to, the shortest nearest to the boxes."""
        sources: dict[int, list[int]] = defaultdict(list)
        for mission in sorted(self.depths):
            for way in self.ways[mission]:
                if way.goes_back and way.index is not None:
                    sources[way.index].append(mission)
        ends = {n: max(self.depths[each] for each in found) for n, found in sources.items()}
        returns, busy_until = [], [-1] * MOST_RETURNS
        for mission in sorted(sources, key=lambda n: (ends[n], -self.depths[n])):
            free = (n for n, end in enumerate(busy_until) if end < self.depths[mission])
            if (lane := next(free, None)) is not None:
                busy_until[lane] = ends[mission]
                returns.append(Return(mission, sources[mission], lane))
        return returns

    def _place_returns(self, rows: list[list[Cell]]) -> None:
        """Each keeps close to the rows that it passes, unless some must stand side by side."""
        edges = [row[-1].centre + row[-1].width / 2 for row in rows]
        boxes = ((n, cell) for n, row in enumerate(rows) for cell in row if cell.kind == "box")
        row_of = {mission: n for n, box in boxes for mission in box.missions}
        shared = max(edges) if any(each.lane for each in self.returns) else 0
        for each in self.returns:
            first, last = row_of[each.mission], max(row_of[n] for n in each.sources)
            edge = shared or max(edges[first : last + 1])
            each.x = round(edge + GAP + RETURN_LANE * (each.lane + 0.5), 2)

    def _rows(self, layers: list[list[list[Cell]]]) -> list[list[Row]]:
        arriving = {each.mission: each for each in self.returns}
        leaving: dict[int, list[Return]] = defaultdict(list)
        for each in self.returns:
            for source in each.sources:
                leaving[source].append(each)
        steps: list[list[Row]] = []
        upper: list[Cell] = []
        no_cells: list[Cell] = []
        passing: dict[Return, int] = {}
        for step in (*layers, [no_cells]):
            steps.append([])
            for cells in step:
                strip = Strip(passing=list(passing))
                for box in (cell for cell in upper if cell.kind == "box"):
                    for each in leaving[box.missions[-1]]:
                        strip.leaving.append((each, _port(box, each)))
                        passing[each] -= 1
                passing = {each: left for each, left in passing.items() if left}
                for cell in cells:
                    strip.lines += ((x.centre, cell.centre, cell.kind == "box") for x in cell.above)
                    if cell.kind == "box" and (back := arriving.get(cell.missions[0])):
                        strip.arriving.append((back, _port(cell, back)))
                        passing[back] = len(back.sources)
                strip.going_on = list(passing)
                steps[-1].append(Row(strip, cells))
                upper = cells
        # The lines under the last row stay with it.
        last = steps.pop()
        steps[-1] += last
        return steps


def _is_a_line(way: Way) -> bool:
    """Any other is written in the box that it leaves."""
    return way.index is not None and not way.goes_back


def _fits(way: Way, letters: int) -> bool:
    words = [word for when in way.whens for word in when.split()]
    is_simple = not any("\n" in when.strip() or "![" in when for when in way.whens)
    is_short = sum(len(word) + 1 for word in words) <= letters * MOST_LINES
    return is_simple and is_short and max(map(len, words), default=1) <= letters


def _mean(cells: Iterable[Cell]) -> float:
    return fmean([cell.centre for cell in cells] or [WIDTH / 2])


def _port(box: Cell, line: Return) -> float:
    return box.centre + box.width / 2 - min(box.width / 10, 3) * (1 + line.lane)


def _rising(values: list[float]) -> list[float]:
    """The nearest list that never falls: neighbours that do fall share their mean."""
    pools: list[list[float]] = []
    for value in values:
        pools.append([value])
        while pools[1:] and fmean(pools[-2]) > fmean(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    return [fmean(pool) for pool in pools for _ in pool]
