"""Checks a path's NPCs, and the names by which its missions call on them."""

from generator.blocks.scope import Scope
from generator.entries import find, indexed
from generator.model.path import MissionPath
from generator.model.people import Npc
from generator.names import fold
from generator.wording import is_slip_of, meant, quote, suggest


def check_people(path: MissionPath, scope: Scope) -> None:
    scope.report_repeats(path.npcs, "an NPC")
    known = indexed(path.npcs)
    named = {fold(npc.name) for mission in path.missions for npc in mission.everyone}
    unused = [npc.name for name, npc in known.items() if name not in named]
    is_whole = not (scope.is_flawed(path) or any(map(scope.is_flawed, path.npcs)))
    for mission in path.missions:
        scope.report_repeats(mission.everyone, "an NPC", hint="Name each person once in a mission.")
        for npc in mission.everyone:
            if fold(npc.name) in known or scope.is_flawed(npc) or not is_whole:
                continue
            is_secret = mission.spoiler or npc not in mission.npcs
            if npc.is_only_a_name:
                message = f"this path has no NPC called {quote(npc.name)}"
                scope.error(scope.at(npc, "name"), message, _hint(npc, path, scope))
            elif is_secret and (guess := meant(npc.name, unused)) and is_slip_of(npc.name, guess):
                # Named by no mission, the one who was meant would be among the players' cards.
                message = f"{quote(npc.name)} is a new person, and no mission has {quote(guess)}"
                hint = "If they are the same, spell their names alike."
                scope.warn(scope.at(npc, "name"), message, hint)


def _hint(npc: Npc, path: MissionPath, scope: Scope) -> str:
    names, name = [each.name for each in path.npcs], npc.name
    if "," in name and find(path.npcs, name.partition(",")[0].strip()):
        return f"Put several names in brackets: `npcs: [{name}]`."
    words = set(fold(name).split())
    if len(fuller := [each for each in names if words <= set(fold(each).split())]) == 1:
        return f"Did you mean '{fuller[0]}'?"
    if find(path.bestiary, name):
        return "That is an enemy. Put it under `enemies:`, in the mission's `gm:`."
    met = (each for mission in path.missions for each in mission.everyone)
    if find((each for each in met if not each.is_only_a_name), name):
        return "Another mission describes them. Move that to the path's `npcs:`, for both to use."
    if other := next((each for each in scope.game.paths if find(each.npcs, name)), None):
        return f"They belong to {quote(other.name)}. Describe them under this path's `npcs:` too."
    return suggest(name, names, "To add a person, write `name:` and `text:` under `npcs:`.")
