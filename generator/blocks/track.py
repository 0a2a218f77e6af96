"""A track, on a sheet or as a character's own."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from generator.blocks.base import BlockKeys, Legend, PlaybookPart, Values, template_helper
from generator.blocks.field_names import FieldNames, counted_ticks, take_count, take_text
from generator.blocks.show import ShowResolver, blocks_on, shows
from generator.entries import MOST_BOXES, Boxes, Entry, Many, Small, Written, look_up
from generator.names import fold
from generator.numbers import whole_number
from generator.wording import listing, quote, suggest

if TYPE_CHECKING:
    from generator.blocks.block import Block
    from generator.blocks.scope import Scope
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook


MOST_MARKS = 6
MOST_UPRIGHT_ACROSS = 4


class Track(Entry):
    """A row of boxes, a scale of numbers or a ladder of names."""

    boxes: Boxes | None = None
    """This many tick boxes."""
    min: Small | None = None
    """The lowest number of a scale."""
    max: Small | None = None
    """The highest number of a scale."""
    steps: Many[str] = Field(default=(), max_length=MOST_BOXES)
    """The names of a ladder's rungs, such as [d6, d8, d10]."""
    marks_per_box: Annotated[int, Field(ge=1, le=MOST_MARKS)] = Field(default=1, alias="marks")
    """The marks that fill one box. The track's values then count marks."""
    per_row: Boxes | None = None
    """Boxes, or places on a scale, in each row."""
    upright: bool = False
    """Stand it on end, with its high end at the top."""
    low: str = ""
    """The crisis past the low end."""
    high: str = ""
    """The crisis past the high end."""
    text: str = ""
    """How it moves."""
    start: str = ""
    """Where it starts: a number, or one of `steps`. That many boxes are printed ticked."""
    lowest: str = ""
    """Start at the lowest value that the other characters have in this stat or track."""
    highest: str = ""
    """Start at the highest value that the other characters have in this stat or track."""
    per_mission: Small = 0
    """Added to the start for each mission done."""
    motto: str = ""
    """A few words beside its heading."""
    note: str = ""
    """More about where it starts."""
    ask: str = ""
    """A question for the player, with a line for the answer."""

    @classmethod
    def outdated_fields(cls, old: Written, new: Written) -> Iterable[str]:
        forms = ({"boxes"}, {"min", "max"}, {"steps"})
        unused = [form for form in forms if form.isdisjoint(new)]
        if len(unused) == len(forms):
            return ()
        return set().union(*unused, () if "boxes" in new else {"marks_per_box"})

    @property
    def tick_count(self) -> int:
        return (self.boxes or 0) * self.marks_per_box

    @property
    def start_ticks(self) -> int:
        """A start that depends on the others is not known when the sheet is printed."""
        is_known = self.boxes and not (self.lowest or self.highest)
        return (whole_number(self.start) or 0) if is_known else 0

    @property
    def is_only_boxes(self) -> bool:
        """Whether it has no words to print, and so can stand beside its name."""
        plain = {"boxes", "per_row", "per_mission", "source", *["start"] * bool(self.start_ticks)}
        return self.model_fields_set <= plain

    def box_count(self) -> int:
        return self.tick_count

    @property
    def marks(self) -> tuple[str, ...]:
        """The places on a scale or ladder, as users write them; none for a row of boxes."""
        if self.min is None or self.max is None:
            return self.steps
        signed = self.min < 0
        return tuple(f"{n:+}" if n and signed else str(n) for n in range(self.min, self.max + 1))

    def mark_of(self, value: str) -> str | None:
        """The place that `value` names, so that 1 finds +1 and D6 finds d6."""
        wanted = value.strip().replace("−", "-").removeprefix("+").casefold()
        return next((m for m in self.marks if m.removeprefix("+").casefold() == wanted), None)


class TrackKeys(BlockKeys):
    order = 80

    track: Track | None = None
    """A track."""

    def check(self, scope: Scope) -> None:
        super().check(scope)
        if self.track:
            check_track(self.key or "track", self.track, scope)


class MyTracks(PlaybookPart):
    order, name = 60, "my_tracks"

    def has_content(self, game: Game, playbook: Playbook) -> object:
        return tracks_left(game, playbook)

    def check(self, playbook: Playbook, scope: Scope) -> None:
        for name, written in playbook.tracks.items():
            base = scope.game.tracks.get(scope.tracks.get(fold(name), ""))
            if not (base and scope.is_flawed(base)):
                check_track(name, written, scope, base)

    def check_character(self, character: Character, playbook: Playbook, scope: Scope) -> None:
        tracks = scope.game.tracks_of(playbook)
        for name, value in character.tracks.items():
            track = look_up(tracks, name)
            if track is None:
                message = f"the {playbook.name} has no track called {quote(name)}"
                scope.error(scope.key_at(character, "tracks", name), message, suggest(name, tracks))
            elif value and not _is_on(track, value):
                message = f"{quote(name)} cannot stand at {quote(value)}"
                scope.error(scope.at(character, "tracks", name), message, _places_on(track))

    def legend(self, game: Game, playbook: Playbook) -> Legend:
        names = FieldNames()
        return {"tracks": {track_field(names, name): name for name in game.tracks_of(playbook)}}

    def fill(self, character: Character, game: Game, playbook: Playbook) -> Values:
        """A track that the character leaves out stays unmarked: the sheet shows where it starts."""
        names, values = FieldNames(), Values()
        for name, track in game.tracks_of(playbook).items():
            field, place = track_field(names, name), look_up(character.tracks, name) or ""
            if track.boxes:
                values |= counted_ticks(field, place, track.start_ticks)
            else:
                values[field] = track.mark_of(place) or place
        return values

    def read(self, unread: Values, legend: Legend) -> dict[str, Any]:
        """A scale's mark, or how many boxes are ticked before the first empty one."""
        tracks = {}
        for field, name in legend.get("tracks", {}).items():
            if place := take_count(unread, field) or take_text(unread, field):
                tracks[name] = place
        return {"tracks": tracks}


@template_helper
def track_field(names: FieldNames, track: str) -> str:
    return names.name("track", track)


def _placed_tracks(game: Game) -> dict[str, Block]:
    """A playbook's layout without `my_tracks` has each track where it first shows it in full."""
    if shows(game.playbook_pages, "my_tracks"):
        return {}
    resolver, placed = ShowResolver(game), dict[str, "Block"]()
    for block in blocks_on(game.playbook_pages):
        if not block.brief and (name := resolver.resolve(block).track):
            placed.setdefault(name, block)
    return placed


@template_helper
def places_track(game: Game, block: Block) -> bool:
    return any(each is block for each in _placed_tracks(game).values())


def tracks_left(game: Game, playbook: Playbook) -> dict[str, Track]:
    placed = _placed_tracks(game)
    return {name: track for name, track in game.tracks_of(playbook).items() if name not in placed}


@template_helper
def track_rows(game: Game, playbook: Playbook) -> list[list[tuple[str, Track]]]:
    """Those that `my_tracks` prints. Upright ones stand side by side."""
    rows = []
    for is_upright, run in groupby(tracks_left(game, playbook).items(), lambda x: x[1].upright):
        tracks, across = list(run), MOST_UPRIGHT_ACROSS if is_upright else 1
        rows += [tracks[start : start + across] for start in range(0, len(tracks), across)]
    return rows


@template_helper
def started_tracks(game: Game) -> list[str]:
    """The game's tracks that some playbook gives a start."""

    def has_start(playbook: Playbook, name: str) -> bool:
        track = game.tracks_of(playbook)[name]
        return bool(track.start or track.lowest or track.highest)

    return [name for name in game.tracks if any(has_start(each, name) for each in game.playbooks)]


def check_track(name: str, written: Track, scope: Scope, base: Track | None = None) -> None:
    """`base` is the game's track that this one changes."""
    track = written.over(base) if base else written
    for field in ("lowest", "highest"):
        if (rating := getattr(written, field)) and fold(rating) not in scope.ratings:
            scope.unknown(scope.at(written, field), "stat or track", rating, scope.ratings.values())
    if scope.is_flawed(written) or not _has_one_form(name, written, track, scope):
        return
    if track.start and not _is_on(track, track.start):
        message = f"{quote(name)} cannot start at {quote(track.start)}"
        scope.error(scope.at(written, "start"), message, _places_on(track))
    if track.marks and written.marks_per_box > 1:
        message = f"`marks` fill boxes, and the track {quote(name)} has none"
        scope.error(scope.at(written, "marks_per_box"), message, "Give it `boxes`, or remove this.")
    if track.lowest and track.highest:
        message = "a track cannot start at both `lowest` and `highest`"
        scope.error(scope.at(written, "highest"), message, "Keep one of the two.")


def _is_on(track: Track, value: str) -> bool:
    if track.marks:
        return track.mark_of(value) is not None
    number = whole_number(value)
    return number is not None and 0 <= number <= track.tick_count


def _places_on(track: Track) -> str:
    if track.steps:
        return f"Use {listing(track.steps, 'or')}."
    first, *_, last = track.marks or ("0", str(track.tick_count))
    return f"Use a number from {first} to {last}."


def _has_one_form(name: str, written: Track, track: Track, scope: Scope) -> bool:
    is_scale = track.min is not None or track.max is not None
    forms = [bool(track.boxes), is_scale, bool(track.steps)]
    hint = "Give it `boxes`, or `min` and `max`, or `steps`."
    if not any(forms):
        if scope.incomplete:
            return False
        message = f"the track {quote(name)} has no length"
        if fold(name) not in scope.tracks and scope.tracks:
            guess = suggest(name, scope.tracks.values())
            hint = guess if guess.endswith("?") else hint
    elif sum(forms) > 1:
        message = f"the track {quote(name)} can have only one of `boxes`, `min` and `max`, `steps`"
        hint = "Keep one of them. To replace a game's track with another kind, give it a new name."
    elif not is_scale:
        return True
    elif track.min is None or track.max is None:
        message, hint = f"the track {quote(name)} needs both `min` and `max`", "Add the other one."
    elif not 0 < track.max - track.min <= MOST_BOXES:
        message = f"the track {quote(name)} cannot run from {track.min} to {track.max}"
        hint = f"`max` must be above `min`, and the limit is {MOST_BOXES} above."
    else:
        return True
    scope.error(written.source, message, hint)
    return False
