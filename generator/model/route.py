"""The ways through a path, as a graph. A mission is its index here, and the first is the start."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from generator.blocks.field_names import repeat_letters

Links = Sequence[Sequence[int]]
"""For each mission, those that it goes on to."""


class Route:
    """The order and forks of missions. Nothing here recurses, as a path can be very long."""

    def __init__(self, leads: Links) -> None:
        self.leads = [list(dict.fromkeys(each)) for each in leads]
        """As they were written."""
        self.links = _with_order(self.leads)
        """With the order of the file, where that stands in for a lead."""

    @cached_property
    def is_straight(self) -> bool:
        """Whether it is every mission, once, in the order of the file."""
        last = len(self.links) - 1
        return all(each == [n + 1] * (n < last) for n, each in enumerate(self.links))

    @cached_property
    def depths(self) -> dict[int, int]:
        """From 0, for each mission that can be reached. Each is below all that lead on to it."""
        if not self.links:
            return {}
        forward = self._without_sideways()
        order = {mission: n for n, mission in enumerate(reversed(_postorder(forward, [0], set())))}
        depths = dict.fromkeys(order, 0)
        for group in self._groups:
            members = sorted((each for each in group if each in order), key=order.__getitem__)
            for mission in members:
                for onward in forward[mission]:
                    if order[onward] > order[mission]:
                        depths[onward] = max(depths[onward], depths[mission] + 1)
            # A loop that only one mission leaves is a hub, whose side missions come first.
            if sum(bool(self._ways_out([each])) for each in members) == 1:
                below = max(depths[each] for each in members) + 1
                for onward in self._ways_out(members):
                    depths[onward] = max(depths[onward], below)
        return depths

    @cached_property
    def numbers(self) -> tuple[str, ...]:
        """1, 2a, 2b, 3. A mission that cannot be reached has none."""
        abreast, numbers = Counter(self.depths.values()), [""] * len(self.links)
        lettered: Counter[int] = Counter()
        for mission, depth in sorted(self.depths.items()):
            lettered[depth] += 1
            letters = repeat_letters(lettered[depth]) if abreast[depth] > 1 else ""
            numbers[mission] = f"{depth + 1}{letters}"
        return tuple(numbers)

    @property
    def last_number(self) -> int:
        return max(self.depths.values(), default=-1) + 1

    @cached_property
    def length(self) -> int:
        """The missions on the longest way through, with all of any loop on it."""
        longest: dict[int, int] = {}
        for group in reversed(self._groups):
            rest = max((longest[each] for each in self._ways_out(group)), default=0)
            longest |= dict.fromkeys(group, len(group) + rest)
        return longest.get(0, 0)

    @property
    def closed_loops(self) -> list[list[int]]:
        """The missions of each loop that no link leaves."""
        return [sorted(g) for g in self._groups if self.is_on_loop(g[0]) and not self._ways_out(g)]

    def is_on_loop(self, mission: int) -> bool:
        return any(self._group_of[each] == self._group_of[mission] for each in self.links[mission])

    def goes_back(self, mission: int, onward: int) -> bool:
        return mission in self.depths and self.depths[onward] <= self.depths[mission]

    def after(self, played: Sequence[int]) -> dict[int, int | None]:
        """What can be played next, each with the mission that leads to it. Empty at an ending."""
        if self.is_straight:
            first = min(set(range(len(self.links))) - set(played), default=None)
            return {} if first is None else {first: first - 1 if first else None}
        # A mission that is off the route, and leads nowhere new, was only an interlude.
        if played and played[-1] not in self.depths and (found := self._after(played[-1], played)):
            return found
        last = next((each for each in reversed(played) if each in self.depths), None)
        return {0: None} if last is None else self._after(last, played)

    def _after(self, last: int, played: Sequence[int]) -> dict[int, int | None]:
        """Passes through what is done. A fork stays decided, unless a loop returns to it."""
        done, is_replay = set(played), played.count(last) > 1 and self.is_on_loop(last)
        if is_replay and done.issuperset(self.links[last]):
            return dict.fromkeys(sorted(self.links[last]), last)
        found: dict[int, int | None] = {}
        visits = [(last, is_replay)]
        seen = set(visits)
        for mission, has_returned in visits:
            onward = self.links[mission]
            fresh = [each for each in onward if each not in done]
            back = [each for each in onward if each in done and self.goes_back(mission, each)]
            taken = [each for each in onward if each in done and not self.goes_back(mission, each)]
            if taken and not has_returned:
                further = [(each, False) for each in taken]
            else:
                for each in fresh:
                    found.setdefault(each, mission)
                passed, loop = back if fresh else back + taken, self._group_of[mission]
                further = [(each, self._group_of[each] == loop) for each in passed]
            visits += [each for each in further if each not in seen]
            seen.update(further)
        return dict(sorted(found.items()))

    def _without_sideways(self) -> Links:
        """Two missions that are equally far in, and lead to each other, are alternatives."""
        distances, queue = {0: 0}, [0]
        for mission in queue:
            for onward in self.links[mission]:
                if onward not in distances:
                    distances[onward] = distances[mission] + 1
                    queue.append(onward)
        pairs = {(n, each) for n in queue for each in self.links[n]}
        return [
            [x for x in onward if (x, n) not in pairs or distances[x] != distances[n]]
            for n, onward in enumerate(self.links)
        ]

    @cached_property
    def _groups(self) -> list[list[int]]:
        """Each loop, and each mission on none, before all that it leads to (Kosaraju's method)."""
        sources: dict[int, list[int]] = defaultdict(list)
        for mission, onward in enumerate(self.links):
            for each in onward:
                sources[each].append(mission)
        every = range(len(self.links))
        backwards = [sources[each] for each in every]
        seen: set[int] = set()
        order = reversed(_postorder(self.links, every, set()))
        return [group for each in order if (group := _postorder(backwards, [each], seen))]

    @cached_property
    def _group_of(self) -> dict[int, int]:
        return {mission: n for n, group in enumerate(self._groups) for mission in group}

    def _ways_out(self, group: Sequence[int]) -> list[int]:
        return [x for n in group for x in self.links[n] if self._group_of[x] != self._group_of[n]]


def _with_order(leads: Links) -> list[list[int]]:
    """A mission that no lead reaches follows those without leads that stand just above it."""
    links = [list(each) for each in leads]
    reached: set[int] = set()
    waiting: list[int] = []
    for mission, onward in enumerate(leads):
        if mission not in reached and (waiting or not mission):
            for each in waiting:
                links[each].append(mission)
            waiting = []
            _postorder(leads, [mission], reached)
        if onward:
            waiting = []
        elif mission in reached:
            waiting.append(mission)
    return links


def _postorder(links: Links, starts: Iterable[int], seen: set[int]) -> list[int]:
    """Those that are reached and not yet `seen`, each after all that it leads to."""
    order, trail = [], [(-1, iter(starts))]
    while trail:
        onward = next((each for each in trail[-1][1] if each not in seen), None)
        if onward is None:
            order.append(trail.pop()[0])
        else:
            seen.add(onward)
            trail.append((onward, iter(links[onward])))
    return order[:-1]
