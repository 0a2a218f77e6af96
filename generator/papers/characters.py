"""Playbooks with a character filled in. generator/forms/character.py goes the other way."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.documents import FieldValues, Paper, Part
from generator.model.base import look_up
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.numbers import whole_number
from generator.model.playbook import Playbook
from generator.model.rules import Track
from generator.names import fold, slug
from generator.papers.legend import Offer, legend_of, offers_of
from generator.papers.maker import Maker
from generator.papers.playbooks import playbook_paper, playbook_part


def character_paper(maker: Maker, character: Character) -> Paper:
    playbook = _playbook(maker.game, character)
    who = character.name or character.player
    return replace(
        playbook_paper(maker, playbook),
        name=f"character-{slug(character.name, slug(character.player, slug(playbook.name)))}",
        parts=(character_part(maker.game, character),),
        copies=maker.label("copies_character", name=who) if who else maker.label("copies_one"),
        aliases=(who,) if who else (),
    )


def character_part(game: Game, character: Character) -> Part:
    return playbook_part(_playbook(game, character), character_values(game, character))


def character_values(game: Game, character: Character) -> FieldValues:
    """A track that the character leaves out stays unmarked: the sheet shows where it starts."""
    playbook = _playbook(game, character)
    legend, tracks = legend_of(game, playbook), game.tracks_of(playbook)
    values: dict[str, str | bool] = {"name": character.name, "player": character.player}
    for names, given in ((legend.facts, character.facts), (legend.stats, character.stats)):
        values |= {field: look_up(given, name) or "" for field, name in names.items()}
    values |= _looks(playbook, character.look)
    values |= dict.fromkeys(_chosen(character.picks, offers_of(playbook)), True)
    for field, name in legend.tracks.items():
        values |= _marks(field, tracks[name], look_up(character.tracks, name) or "")
    for key, lines in (("damage", character.damage), ("scars", character.scars)):
        values |= {f"{key}-{n}": line for n, line in enumerate(lines, 1)}
    filled = {field: value for field, value in values.items() if value}
    return filled | {fold(name).replace(" ", "-"): text for name, text in character.fields.items()}


def _playbook(game: Game, character: Character) -> Playbook:
    """Their playbook, with a blank wherever they have a fact or stat of their own."""
    playbook = game.playbook(character.playbook)
    assert playbook, "the loader has checked the character"

    def opened(printed: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
        return {name: "" if look_up(own, name) else value for name, value in printed.items()}

    facts, stats = opened(playbook.facts, character.facts), opened(playbook.stats, character.stats)
    source = character.source or playbook.source
    return playbook.model_copy(update={"facts": facts, "stats": stats, "source": source})


def _looks(playbook: Playbook, looks: Sequence[str]) -> dict[str, str]:
    if not playbook.look:
        return {f"look-{n}": look for n, look in enumerate(looks, 1)}
    offers = [
        Offer(1, {f"look-{n} {look}": look for look in options})
        for n, options in enumerate(playbook.look, 1)
    ]
    return {field: look for field, _, look in (c.partition(" ") for c in _chosen(looks, offers))}


def _chosen(picks: Sequence[str], offers: Sequence[Offer]) -> list[str]:
    """The option that each pick stands for. One that is on two lists goes where there is room."""
    places = [
        [
            (index, option)
            for index, offer in enumerate(offers)
            for option, name in offer.options.items()
            if fold(name) == fold(pick)
        ]
        for pick in picks
    ]
    taken: dict[str, tuple[int, int]] = {}

    def seat(pick: int, tried: set[int]) -> bool:
        for index, option in places[pick]:
            if index in tried or option in taken:
                continue
            tried.add(index)
            rivals = [(other, who) for other, (where, who) in taken.items() if where == index]
            if len(rivals) >= offers[index].most:
                moved = next((other for other, who in rivals if seat(who, tried)), None)
                if moved is None:
                    continue
                del taken[moved]
            taken[option] = index, pick
            return True
        return False

    for pick in range(len(picks)):
        # A list with room is tried before any earlier pick is moved.
        load = Counter(where for where, _ in taken.values())
        places[pick].sort(key=lambda place: load[place[0]] >= offers[place[0]].most)
        seat(pick, set())
    return list(taken)


def _marks(field: str, track: Track, place: str) -> FieldValues:
    if track.boxes:
        return {f"{field}-{n + 1}": True for n in range(whole_number(place) or 0)}
    return {field: track.mark_of(place) or place}
