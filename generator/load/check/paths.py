"""Checks a path's missions, enemies and leads."""

import re
from operator import attrgetter

from generator.blocks.scope import Scope
from generator.entries import everything_in, find, indexed
from generator.load import limits
from generator.load.check.people import check_people
from generator.load.check.route import check_route
from generator.model.path import Mission, MissionPath
from generator.model.people import Action, Enemy
from generator.names import fold, slug
from generator.wording import listing, meant, place, quote, suggest

_TITLE = attrgetter("title")


def check_path(path: MissionPath, scope: Scope) -> None:
    # Several missions may wait under a title such as ????.
    titled = [mission for mission in path.missions if slug(mission.title, "")]
    scope.report_repeats(titled, "a mission")
    scope.report_repeats(path.bestiary, "an enemy")
    check_people(path, scope)
    for entry in everything_in(path):
        if isinstance(entry, Action):
            _check_action(entry, scope)
    for enemy in path.bestiary:
        _check_count(enemy, scope)
        if (enemy.use or not enemy.name) and not scope.is_flawed(enemy):
            hint = "Write `name:`, with its `boxes` and `actions`. Missions can then `use:` it."
            scope.error(enemy.source, "an enemy in the bestiary needs `name`, not `use`", hint)
    bestiary, titles = indexed(path.bestiary), indexed(path.missions)
    for mission in path.missions:
        if mission.escalation and not find(scope.game.escalation, mission.escalation):
            where, levels = scope.at(mission, "escalation"), scope.game.escalation
            scope.unknown(where, "escalation level", mission.escalation, (x.name for x in levels))
        for enemy in mission.gm.enemies if mission.gm else ():
            _check_enemy(enemy, path, bestiary, scope)
        for index, lead in enumerate(mission.gm.leads if mission.gm else ()):
            if fold(lead) not in titles:
                _check_lead_elsewhere(mission, index, lead, path, scope)
    check_route(path, scope)


def _check_action(action: Action, scope: Scope) -> None:
    if action.reaction and fold(action.reaction) not in scope.reactions:
        _report_reaction(action, scope)
    weapon = action.weapon
    if not weapon or weapon.model_fields_set != {"name", "source"}:
        return
    if scope.game.weapons and fold(weapon.name) not in scope.items and not scope.incomplete:
        message = f"{scope.game.title} has no weapon called {quote(weapon.name)}"
        advice = "A weapon of your own brings its tags: `weapon: {name: …, tags: […]}`."
        if guess := meant(weapon.name, (each.name for each in scope.game.weapons)):
            scope.error(weapon.source, message, f"Did you mean '{guess}'? {advice}")
        else:
            scope.warn(weapon.source, f"{message}, so it is printed without tags", advice)


def _report_reaction(action: Action, scope: Scope) -> None:
    reactions, where = scope.game.reactions, scope.at(action, "reaction")
    basic_move = find(scope.game.moves, action.reaction)
    stat = basic_move.stat if basic_move else action.reaction
    rolling = [each.name for each in reactions if stat and fold(each.stat) == fold(stat)]
    if not rolling:
        advice = "Or add it to `reactions`, in a file with `extends:`."
        names = [each.name for each in reactions]
        if not meant(action.reaction, names):
            names = [f"{each.name} ({each.stat})" if each.stat else each.name for each in reactions]
        scope.unknown(where, "reaction", action.reaction, names, advice)
        return
    message = f"{quote(action.reaction)} is a {'move' if basic_move else 'stat'}, not a reaction"
    hint = (
        f"The reaction that rolls {scope.stats.get(fold(stat), stat)} is {listing(rolling, 'or')}."
    )
    scope.error(where, message, hint)


def _check_enemy(enemy: Enemy, path: MissionPath, bestiary: dict[str, Enemy], scope: Scope) -> None:
    _check_count(enemy, scope)
    if enemy.use and fold(enemy.use) not in bestiary:
        if not (scope.is_flawed(path) or any(map(scope.is_flawed, path.bestiary))):
            message = f"this path's bestiary has no enemy called {quote(enemy.use)}"
            advice = "To describe a new enemy here, write `name:` and its `boxes`."
            hint = suggest(enemy.use, (each.name for each in path.bestiary if each.name), advice)
            scope.error(scope.at(enemy, "use"), message, hint)
    elif not (enemy.use or enemy.name or scope.is_flawed(enemy)):
        hint = "Write `name:`, or `use:` and the name of one in the bestiary."
        scope.error(enemy.source, "this enemy has no name", hint)
    elif not (enemy.use or enemy.boxes or enemy.actions) and fold(enemy.name) in bestiary:
        message = f"this prints only the name {quote(enemy.name)}, and nothing from the bestiary"
        scope.warn(scope.at(enemy, "name"), message, "Write `use:` in place of `name:`.")


def _check_count(enemy: Enemy, scope: Scope) -> None:
    where = scope.at(enemy, "count")
    numbers = (int(digits.lstrip("0")[:9] or 0) for digits in re.findall(r"\d+", enemy.count))
    if max(numbers, default=0) > limits.ENEMIES:
        message = f"`count` is past the limit of {limits.ENEMIES} enemies"
        scope.error(where, message, "Make a crowd one enemy, or write words: `dozens`.")
    elif re.fullmatch(r"-\d+|\d*[.,]\d*[1-9]0*", enemy.count):
        message = f"there cannot be {quote(enemy.count)} of an enemy"
        scope.error(where, message, "Write a whole number, or words such as `per player`.")


def _check_lead_elsewhere(
    mission: Mission, index: int, lead: str, path: MissionPath, scope: Scope
) -> None:
    where = scope.at(mission, "gm", "onward", index, "to")
    found = scope.missions.get(fold(lead), [])
    if len(found) > 1:
        places = listing((place(each.source, where) for each in found), "or")
        message = f"{quote(lead)} could mean the mission {places}"
        scope.error(where, message, "Give one of them another title.")
    elif not found and not scope.incomplete:
        titles = (each[0].title for each in scope.missions.values())
        guess = meant(lead, map(_TITLE, path.missions)) or meant(lead, titles)
        advice = "A lead is a mission's title. Write other clues under `aftermath`."
        hint = f"Did you mean '{guess}'?" if guess else advice
        scope.error(where, f"there is no mission called {quote(lead)}", hint)
