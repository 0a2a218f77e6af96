"""Checks moves, items, tracks and timers, wherever they stand."""

import re

from generator.load.checks.scope import Scope
from generator.load.report import Report
from generator.model.base import MOST_BOXES
from generator.model.numbers import whole_number
from generator.model.rules import Item, Move, Timer, Track
from generator.names import fold
from generator.wording import listing, quote, suggest

_ALTERNATIVES = re.compile(r" ?(?:[,/]|\bor\b) ?")


def check_move(move: Move, scope: Scope) -> None:
    if not move.stat or fold(move.stat) in scope.ratings:
        return
    for stat in filter(None, _ALTERNATIVES.split(" ".join(move.stat.split()))):
        if fold(stat) not in scope.ratings:
            advice = "Add it to the game's `stats`, or say what to roll in the move's `text`."
            scope.unknown(scope.report.at(move, "stat"), "stat", stat, scope.stats.values(), advice)


def check_item(item: Item, scope: Scope) -> None:
    if item.use and fold(item.use) not in scope.items:
        names = (each.name for each in scope.items.values())
        where = scope.report.at(item, "use")
        scope.unknown(where, "item", item.use, names, "Or remove `use`, and give it `tags`.")


def check_timer(timer: Timer, report: Report) -> None:
    if timer.boxes and timer.boxes < timer.length:
        message = (
            f"{len(timer.steps)} steps and the crisis need {timer.length} boxes, not {timer.boxes}"
        )
        hint = "The crisis counts as the last step. Remove `boxes`, or remove a step."
        report.warn(report.at(timer, "boxes"), message, hint)


def check_track(name: str, written: Track, track: Track, scope: Scope) -> None:
    """`track` is `written` with whatever it takes from the game's track of that name."""
    report = scope.report
    for field in ("lowest", "highest"):
        if (rating := getattr(written, field)) and fold(rating) not in scope.ratings:
            scope.unknown(
                report.at(written, field), "stat or track", rating, scope.ratings.values()
            )
    if report.is_flawed(written) or not _has_one_form(name, written, track, scope):
        return
    if track.start and not is_on_track(track.start, track):
        message = f"{quote(name)} cannot start at {quote(track.start)}"
        report.error(report.at(written, "start"), message, places_on(track))
    if track.lowest and track.highest:
        message = "a track cannot start at both `lowest` and `highest`"
        report.error(report.at(written, "highest"), message, "Keep one of the two.")


def is_on_track(value: str, track: Track) -> bool:
    if track.marks:
        return track.mark_of(value) is not None
    number = whole_number(value)
    return number is not None and 0 <= number <= (track.boxes or 0)


def places_on(track: Track) -> str:
    if track.steps:
        return f"Use {listing(track.steps, 'or')}."
    first, *_, last = track.marks or ("0", str(track.boxes))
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
    scope.report.error(written.source, message, hint)
    return False
