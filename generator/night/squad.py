"""The characters as they stand tonight, with what the missions done and the others decide."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.blocks.moves import with_points
from generator.blocks.playbook import kept_for_next_night
from generator.blocks.track import Track
from generator.entries import look_up
from generator.model.campaign import Character
from generator.model.game import Game
from generator.model.playbook import Playbook

_NUMBER_OR_DIE = re.compile(r"(?:\d*d)?([+-]?\d{1,4})", re.IGNORECASE)


@dataclass(frozen=True)
class Member:
    """A character as they stand tonight."""

    character: Character
    playbook: Playbook
    rules: dict[str, Track]
    tracks: dict[str, str]
    """Where each stands. One that nothing decides is left out."""

    @property
    def is_new(self) -> bool:
        """Whether this is only a seat at the table, with a character still to be made."""
        written = self.character.model_dump(
            exclude={"playbook", "player", "source", "missions_done", "sheet"}
        )
        return not any(written.values())

    def stat(self, name: str) -> str:
        return look_up(self.character.stats, name) or look_up(self.playbook.stats, name) or ""

    def fact(self, name: str) -> str:
        return look_up(self.character.facts, name) or look_up(self.playbook.facts, name) or ""

    def carried_over(self, game: Game, missions_done: int, record: Sequence[str]) -> Character:
        """With tonight's pool and tracks, and no move used yet. A new player's stays empty."""
        if self.is_new:
            return self.character
        kept = kept_for_next_night(self.character.fields)
        fields = with_points(kept, game, missions_done, record)
        return self.character.model_copy(update={"tracks": self.tracks, "fields": fields})

    def as_listed(self) -> Character:
        """The character with their playbook's facts and stats, and tonight's tracks."""
        character, playbook = self.character, self.playbook
        facts = {name: self.fact(name) for name in (*playbook.facts, *character.facts)}
        stats = {name: self.stat(name) for name in (*playbook.stats, *character.stats)}
        whole = {"playbook": playbook.name, "facts": facts, "stats": stats, "tracks": self.tracks}
        return character.model_copy(update=whole)

    def rating(self, name: str) -> str:
        """A stat or a track."""
        return self.stat(name) or look_up(self.tracks, name) or ""


def resolve_squad(game: Game, characters: Sequence[Character], missions_done: int) -> list[Member]:
    """The squad, with every track that the game can work out."""
    squad = [_member(game, character, missions_done) for character in characters]
    waiting = [(n, name) for n, each in enumerate(squad) for name in each.rules]
    waiting = [(n, name) for n, name in waiting if name not in squad[n].tracks]
    waiting = [(n, name) for n, name in waiting if _follows(squad[n].rules[name])]
    while waiting:
        ready = [each for each in waiting if not _must_wait(squad, each, waiting)]
        # Those who wait for each other all go at once, so that the listed order decides nothing.
        turn = ready or waiting
        values = [_from_others(squad, n, name, missions_done) for n, name in turn]
        for (n, name), value in zip(turn, values, strict=True):
            if value:
                squad[n].tracks[name] = value
        waiting = [each for each in waiting if each not in turn]
    return squad


def moved(track: Track, value: str, steps: int) -> str:
    """The place so many steps on from `value`, stopping at the ends. Empty if there is none."""
    places = track.marks or tuple(map(str, range(track.tick_count + 1)))
    number = _number(value)
    if mark := track.mark_of(value):
        index = places.index(mark)
    elif number is not None and not track.steps:
        index = number - (track.min or 0)
    else:
        return ""
    index = min(max(index, 0), len(places) - 1)
    return places[min(max(index + steps, 0), len(places) - 1)]


def _member(game: Game, character: Character, missions_done: int) -> Member:
    playbook = game.playbook(character.playbook)
    assert playbook, "the loader refuses a character whose playbook is unknown"
    rules = game.tracks_of(playbook)
    written_at = missions_done if character.missions_done is None else character.missions_done
    tracks = {}
    for name, track in rules.items():
        if given := look_up(character.tracks, name):
            # A sheet from an earlier night has yet to gain what the missions since then bring.
            gained = track.per_mission * (missions_done - written_at)
            tracks[name] = moved(track, given, gained) or given
        elif not _follows(track) and (start := _start(track, "", missions_done)):
            tracks[name] = start
    return Member(character, playbook, rules, tracks)


def _follows(track: Track) -> str:
    return track.lowest or track.highest


def _start(track: Track, among_others: str, missions_done: int) -> str:
    start = among_others or track.start
    if not start and track.per_mission and not _follows(track):
        start = track.steps[0] if track.steps else "0"
    return moved(track, start, track.per_mission * missions_done) if start else ""


def _must_wait(squad: list[Member], one: tuple[int, str], waiting: list[tuple[int, str]]) -> bool:
    followed = _follows(squad[one[0]].rules[one[1]])
    return any(n != one[0] and look_up({name: True}, followed) for n, name in waiting)


def _from_others(squad: list[Member], index: int, name: str, missions_done: int) -> str:
    track = squad[index].rules[name]
    others = (each for n, each in enumerate(squad) if n != index)
    ranked = [pair for each in others if (pair := _ranked(each, _follows(track)))]
    extreme = (min if track.lowest else max)(ranked)[1] if ranked else ""
    return _start(track, extreme, missions_done)


def _ranked(member: Member, name: str) -> tuple[int, str] | None:
    value, track = member.rating(name), look_up(member.rules, name)
    if track and track.steps and value in track.steps:
        return track.steps.index(value), value
    number = _number(value)
    return None if number is None else (number, value)


def _number(value: str) -> int | None:
    """A number, or a die's size."""
    match = _NUMBER_OR_DIE.match(value.replace("−", "-").replace(" ", ""))
    return int(match[1]) if match else None
