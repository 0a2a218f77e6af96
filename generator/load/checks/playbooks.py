"""Checks a playbook against its game."""

from collections.abc import Iterable
from operator import attrgetter

from generator.load.checks.rules import check_track
from generator.load.checks.scope import Scope, report_repeats
from generator.load.report import Report
from generator.model.campaign import Character
from generator.model.playbook import Playbook, is_stat_value
from generator.names import fold
from generator.problems import Position
from generator.wording import quote


def check_playbook(playbook: Playbook, scope: Scope) -> None:
    report = scope.report
    check_stats(playbook, scope)
    report_repeats(playbook.moves, "a move", attrgetter("name"), report)
    for choice in playbook.choices:
        if not report.is_flawed(choice):
            _check_pick(choice.pick, choice.options, report.at(choice, "pick"), "from", report)
    if playbook.pick_moves and not report.is_flawed(playbook):
        where = report.at(playbook, "pick_moves")
        _check_pick(playbook.pick_moves, playbook.moves, where, "moves", report)
    for name, written in playbook.tracks.items():
        base = scope.game.tracks.get(scope.tracks.get(fold(name), ""))
        if not (base and report.is_flawed(base)):
            check_track(name, written, written.over(base) if base else written, scope)


def check_stats(owner: Playbook | Character, scope: Scope) -> None:
    report = scope.report
    for name, value in owner.stats.items():
        if fold(name) not in scope.stats:
            where = report.key_at(owner, "stats", name)
            scope.unknown(
                where, "stat", name, scope.stats.values(), "Or add it to the game's `stats`."
            )
        if not is_stat_value(value):
            message = f"the stat {quote(name)} must be a number or a die, not {quote(value)}"
            hint = "Write it like +1, 0 or d8, or leave it empty for the player to fill in."
            report.error(report.at(owner, "stats", name), message, hint)


def _check_pick(
    pick: int, options: Iterable[object], where: Position | None, word: str, report: Report
) -> None:
    if pick > (offered := len(list(options))):
        message = f"nobody can pick {pick} out of {offered}"
        report.error(where, message, f"Pick fewer, or add more under `{word}`.")
