"""Checks a filled-in playbook against the playbook itself."""

from dataclasses import dataclass

from generator.load.checks.playbooks import check_stats
from generator.load.checks.rules import is_on_track, places_on
from generator.load.checks.scope import Scope
from generator.load.report import Report
from generator.model.base import look_up
from generator.model.campaign import Character
from generator.model.playbook import Playbook
from generator.names import fold
from generator.wording import listing, quote, suggest


@dataclass
class _Offer:
    """A list to pick from, and what has been picked from it so far."""

    most: int
    names: dict[str, str]
    picked: list[str]


def check_character(character: Character, scope: Scope) -> Playbook | None:
    """Returns its playbook. A character not read from YAML is reported at its `source`."""
    report, playbooks = scope.report, scope.game.playbooks
    playbook = scope.game.playbook(character.playbook)
    if playbook is None:
        where, advice = report.at(character, "playbook"), "Or put its file beside this one."
        scope.unknown(where, "playbook", character.playbook, (p.name for p in playbooks), advice)
        return None
    check_stats(character, scope)
    for name in character.facts:
        if look_up(playbook.facts, name) is None:
            hint = suggest(name, playbook.facts, "Other blanks go under `fields`.")
            message = f"the {playbook.name} has no fact called {quote(name)}"
            report.error(report.key_at(character, "facts", name), message, hint)
    _check_tracks(character, playbook, scope)
    if playbook.look:
        _check_chosen(character, "look", [_offer(1, *looks) for looks in playbook.look], report)
    offers = [_offer(c.pick, *(item.name for item in c.options)) for c in playbook.choices]
    moves = [move.name for move in playbook.moves]
    if playbook.pick_moves:
        offers.append(_offer(playbook.pick_moves, *moves))
    owned = [*(item.name for item in playbook.gear), *([] if playbook.pick_moves else moves)]
    _check_chosen(character, "picks", offers, report, frozenset(map(fold, owned)))
    return playbook


def _offer(most: int, *names: str) -> _Offer:
    return _Offer(most, {fold(name): name for name in names}, [])


def _check_tracks(character: Character, playbook: Playbook, scope: Scope) -> None:
    report, tracks = scope.report, scope.game.tracks_of(playbook)
    for name, value in character.tracks.items():
        track = look_up(tracks, name)
        if track is None:
            message = f"the {playbook.name} has no track called {quote(name)}"
            report.error(report.key_at(character, "tracks", name), message, suggest(name, tracks))
        elif value and not is_on_track(value, track):
            message = f"{quote(name)} cannot stand at {quote(value)}"
            report.error(report.at(character, "tracks", name), message, places_on(track))


def _check_chosen(
    character: Character,
    field: str,
    offers: list[_Offer],
    report: Report,
    owned: frozenset[str] = frozenset(),
) -> None:
    lists_of: dict[str, list[_Offer]] = {}
    for offer in offers:
        for folded in offer.names:
            lists_of.setdefault(folded, []).append(offer)
    for index, name in enumerate(getattr(character, field)):
        where, lists = report.at(character, field, index), lists_of.get(fold(name), [])
        if not lists and fold(name) in owned:
            message = f"the {character.playbook} always has {quote(name)}, so it is not a pick"
            report.error(where, message, "Remove it from `picks`.")
        elif not lists:
            known = (each for offer in offers for each in offer.names.values())
            message = f"{quote(name)} is not {'a look' if field == 'look' else 'a pick'} of the"
            report.error(
                where, f"{message} {character.playbook}", suggest(name, known) or "Remove it."
            )
        elif _make_room(fold(name), lists_of, set()):
            continue
        elif all(fold(name) in offer.picked for offer in lists):
            report.error(where, f"{quote(name)} is picked twice", "Remove one of the two.")
        else:
            full = lists[0]
            taken = listing(full.names[each] for each in full.picked)
            message = f"{quote(name)} is one too many: its list allows {full.most}"
            report.error(where, message, f"Remove it, or make room: {taken} came first.")


def _make_room(name: str, lists_of: dict[str, list[_Offer]], tried: set[int]) -> bool:
    """Picks a name from one of its lists, moving an earlier pick to another list if that helps."""
    for offer in lists_of[name]:
        if id(offer) in tried or name in offer.picked or len(tried) > 100:
            continue
        tried.add(id(offer))
        if len(offer.picked) == offer.most:
            moved = (each for each in tuple(offer.picked) if _make_room(each, lists_of, tried))
            if (earlier := next(moved, None)) is None:
                continue
            offer.picked.remove(earlier)
        offer.picked.append(name)
        return True
    return False
