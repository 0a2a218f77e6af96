"""What a character has picked from a playbook's lists, which may be gear, moves or looks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence, Sized
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.blocks.base import template_helper
from generator.names import fold
from generator.wording import listing, quote, suggest

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.model.campaign import Character
    from generator.problems import Position

MOST_LISTS_TRIED = 100

Option = tuple[str, str]
"""The field that marks it, and its name."""


@dataclass(frozen=True, eq=False)
class Offer:
    """A list to pick from."""

    most: int
    options: Sequence[Option]


class _Matcher:
    """Gives each pick a place. One that is on two lists goes where there is room."""

    def __init__(self, offers: Iterable[Offer]) -> None:
        self.places: dict[str, list[tuple[Offer, Option]]] = defaultdict(list)
        self.taken: dict[Offer, list[Option]] = defaultdict(list)
        for offer in offers:
            for option in offer.options:
                self.places[fold(option[1])].append((offer, option))

    def add(self, name: str, tried: set[Offer]) -> bool:
        """A list with room is tried first. Then an earlier pick is moved, if that helps."""
        places = self.places[fold(name)]
        for offer, option in sorted(places, key=lambda each: self._is_full(each[0])):
            taken = self.taken[offer]
            if offer in tried or option in taken or len(tried) > MOST_LISTS_TRIED:
                continue
            tried.add(offer)
            if self._is_full(offer):
                moved = next((each for each in tuple(taken) if self.add(each[1], tried)), None)
                if moved is None:
                    continue
                taken.remove(moved)
            taken.append(option)
            return True
        return False

    def _is_full(self, offer: Offer) -> bool:
        return len(self.taken[offer]) >= offer.most


@template_helper
def chosen_field(option: str) -> str:
    return f"{option}-chosen"


def match_picks(picks: Iterable[str], offers: Iterable[Offer]) -> list[Option]:
    matcher = _Matcher(offers)
    for name in picks:
        matcher.add(name, set())
    return [option for options in matcher.taken.values() for option in options]


def check_picks(
    character: Character, key: str, offers: list[Offer], scope: Scope, owned: Iterable[str] = ()
) -> None:
    """`key` is the character's list of picks, and `owned` what they have without picking."""
    matcher, always = _Matcher(offers), set(map(fold, owned))
    for index, name in enumerate(getattr(character, key)):
        where, places = scope.at(character, key, index), matcher.places[fold(name)]
        if not places and fold(name) in always:
            message = f"the {character.playbook} always has {quote(name)}, so it is not a pick"
            scope.error(where, message, "Remove it from `picks`.")
        elif not places:
            known = (option for offer in offers for _, option in offer.options)
            message = f"{quote(name)} is not a {key.removesuffix('s')} of the {character.playbook}"
            scope.error(where, message, suggest(name, known) or "Remove it.")
        elif matcher.add(name, set()):
            continue
        elif all(option in matcher.taken[offer] for offer, option in places):
            scope.error(where, f"{quote(name)} is picked twice", "Remove one of the two.")
        else:
            full = places[0][0]
            earlier = listing(option for _, option in matcher.taken[full])
            message = f"{quote(name)} is one too many: its list allows {full.most}"
            scope.error(where, message, f"Remove it, or make room: {earlier} came first.")


def check_enough(pick: int, options: Sized, key: str, where: Position | None, scope: Scope) -> None:
    if pick > len(options):
        message = f"nobody can pick {pick} out of {len(options)}"
        scope.error(where, message, f"Pick fewer, or add more under `{key}`.")
