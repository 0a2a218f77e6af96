"""Checks blocks, and what their `show:` names."""

from collections.abc import Iterable

from generator.load import limits
from generator.load.checks.rules import check_track
from generator.load.checks.scope import Scope, everything_in
from generator.load.report import Report
from generator.model.base import Entry
from generator.model.blocks import Blank, Block, Table
from generator.model.lists import GAME_LISTS, PLAYBOOK_LISTS
from generator.names import fold
from generator.wording import listing, place, quote

MOST_CELLS = 20


def check_block(block: Block, scope: Scope) -> None:
    if block.track:
        check_track(block.key or "track", block.track, block.track, scope)
    if block.widths and len(block.widths) != len(block.columns):
        message = f"there are {len(block.widths)} `widths` for {len(block.columns)} `columns`"
        scope.report.error(scope.report.at(block, "widths"), message, "Give each column one width.")


def check_table(table: Table, report: Report) -> None:
    most = len(table.columns) or MOST_CELLS
    for index, row in enumerate(table.rows):
        if len(row) > most and not report.is_flawed(table):
            message = f"this row has {len(row)} cells, and the table has room for {most}"
            hint = 'Add a column, or put "double quotes" around a cell that holds a comma.'
            report.error(report.at(table, "rows", index, most), message, hint)


def check_blank(blank: Blank, report: Report) -> None:
    if blank.options and blank.value and fold(blank.value) not in map(fold, blank.options):
        message = f"{quote(blank.value)} is not one of this field's options"
        report.error(report.at(blank, "value"), message, f"Use {listing(blank.options, 'or')}.")


def check_shows(scope: Scope) -> bool:
    """Checks every `show:` for the place where it stands. Returns whether all of them end."""
    game = scope.game
    for block in _showing((*game.rules, *game.playbooks)):
        _check_show(block, scope)
    for block in _showing(game.playbook_pages):
        _check_show(block, scope, in_layout=True)
    for block in _showing(game.gm.rules if game.gm else ()):
        _check_show(block, scope, for_gm=True)
    for sheet in game.sheets:
        # A mistyped audience is reported already.
        for_gm = sheet.audience == "gm" or scope.report.is_flawed(sheet)
        for block in _showing([sheet]):
            _check_show(block, scope, for_gm=for_gm)
    depths: dict[int, int] = {}
    return all(_depth_of(rule, [], depths, scope) for rule in scope.rules.values())


def _showing(entries: Iterable[Entry]) -> list[Block]:
    inner = (each for entry in entries for each in everything_in(entry))
    return [each for each in inner if isinstance(each, Block) and each.show]


def _check_show(block: Block, scope: Scope, for_gm: bool = False, in_layout: bool = False) -> None:
    name, where, report = fold(block.show), scope.report.at(block, "show"), scope.report
    meanings = []
    if listed := scope.shown_list(block):
        meanings.append("the list of that name")
    if name in scope.tracks:
        meanings.append(f"the track {quote(scope.tracks[name])}")
    rule = scope.rules.get(name)
    if rule and listed and fold(rule.show) == name:
        rule = None  # It only gives the list its heading.
    if rule:
        meanings.append(f"the rule {place(rule.source, where)}")
    if len(meanings) > 1:
        hint = (
            "Give the rule a `name:` of its own; its `title:` can stay."
            if rule
            else "Rename the track."
        )
        report.error(where, f"{quote(block.show)} could mean {listing(meanings, 'or')}", hint)
    elif not meanings:
        rules = scope.rules.values() if for_gm else scope.game.rules
        lists = [*GAME_LISTS, *(PLAYBOOK_LISTS if in_layout else ()), *scope.list_templates]
        known = [*lists, *(each.key for each in rules if each.key), *scope.tracks.values()]
        scope.unknown(where, "list, rule or track", block.show, known)
    elif listed in PLAYBOOK_LISTS and not in_layout:
        hint = "Use it under the game's `playbook_pages`."
        report.error(where, f"`{listed}` is about one playbook, so it cannot be shown here", hint)
    elif rule and rule is scope.secret_rules.get(name) and not for_gm:
        message = f"{quote(block.show)} is one of the GM's rules, and players would see it here"
        hint = "Show it on a sheet with `audience: gm`, or move the rule out from under `gm:`."
        report.error(where, message, hint)


def _depth_of(block: Block, trail: list[Block], depths: dict[int, int], scope: Scope) -> int:
    """How many levels a block prints, with its rules written out; 0 once that is refused."""
    if id(block) in depths:
        return depths[id(block)]
    if any(block is each for each in trail):
        names = [each.key for each in trail[[id(b) for b in trail].index(id(block)) :] if each.key]
        message = f"this never ends: {' shows '.join(map(quote, [*names[:8], block.key]))}"
        scope.report.error(scope.report.at(trail[-1], "show"), message, "Remove this `show:`.")
        return 0
    depth = 1
    inner = list(block.inner)
    if rule := scope.shown_rule(block):
        inner.append(rule)
    for each in inner if len(trail) <= limits.BLOCK_NESTING else ():
        below = _depth_of(each, [*trail, block], depths, scope)
        if not below:
            return 0
        depth = max(depth, below + 1)
    if depth + len(trail) > limits.BLOCK_NESTING:
        message = f"these blocks are nested deeper than the limit of {limits.BLOCK_NESTING} levels"
        scope.report.error(block.source, message, "Put fewer of them inside one another.")
        return 0
    depths[id(block)] = depth
    return depth
