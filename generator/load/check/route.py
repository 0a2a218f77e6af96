"""Checks that a path's leads reach every mission, and that each loop has a way out."""

from generator.blocks.scope import Scope
from generator.model.path import MissionPath, mission_indexes, route_of
from generator.model.route import Route
from generator.names import fold
from generator.wording import listing, quote

MOST_REPORTED = 10
"""Of each kind, in one path."""


def check_route(path: MissionPath, scope: Scope) -> None:
    route, missions = route_of(path), path.missions
    if route.is_straight or _has_a_mistake(path, scope):
        return
    # Plain titles may be meant as mere pointers, and such a path must pass --strict.
    has_conditions = any(lead.when for mission in missions for lead in mission.onward)
    report = scope.warn if has_conditions else scope.note
    for index in _cut_off(route)[:MOST_REPORTED]:
        message = f"nothing leads to {quote(missions[index].title)} from the first mission"
        hint = "Add it to another mission's `leads`, or it is played only when `next` names it."
        report(missions[index].source, message, hint)
    own = mission_indexes(path)
    for loop in route.closed_loops[:MOST_REPORTED]:
        if all(fold(lead.to) in own for index in loop for lead in missions[index].onward):
            titles = listing(quote(missions[index].title) for index in loop)
            leading = "lead only to each other" if loop[1:] else "leads only to itself"
            hint = "Add a lead that leaves the loop. An ending is a mission without `leads`."
            where = scope.at(missions[loop[-1]], "gm", "onward")
            report(where, f"this loop has no way out: {titles} {leading}", hint)
    for index, before in list(_following_by_order(route).items())[:MOST_REPORTED]:
        above = listing((quote(missions[each].title) for each in before), "or")
        message = f"nothing leads to {quote(missions[index].title)}, so it is played after {above}"
        hint = "To be sure of its place, add it to the `leads` of the mission before it."
        report(missions[index].source, message, hint)


def _has_a_mistake(path: MissionPath, scope: Scope) -> bool:
    """A lead that is lost or mistyped is reported already, and explains any gap."""
    secrets = [mission.gm for mission in path.missions if mission.gm]
    unknown = any(fold(title) not in scope.missions for each in secrets for title in each.leads)
    flawed = any(map(scope.is_flawed, (*path.missions, *secrets)))
    return unknown or flawed or any(map(scope.is_flawed, (x for s in secrets for x in s.onward)))


def _cut_off(route: Route) -> list[int]:
    """The missions that cannot be reached, but for those that an earlier one of them leads to."""
    lost = [index for index in range(len(route.links)) if index not in route.depths]
    following = {each for index in lost for each in route.links[index] if each > index}
    return [index for index in lost if index not in following]


def _following_by_order(route: Route) -> dict[int, list[int]]:
    """On a path that forks: each mission that only its place in the file puts after a lead's."""
    found: dict[int, list[int]] = {}
    if any(each[1:] for each in route.leads):
        for index in sorted({each for leads in route.leads for each in leads}):
            if route.links[index] and not route.leads[index]:
                found.setdefault(route.links[index][0], []).append(index)
    return found
