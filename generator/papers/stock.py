"""The reference and screen that a game gets when it writes none of its own."""

from generator.blocks.block import Block, Page
from generator.entries import everything_in
from generator.model.game import Game
from generator.model.sheet import Sheet
from generator.names import fold
from generator.papers.maker import Maker

MOVE_LISTS = ("moves", "reactions", "extra_moves")
TABLE_LISTS = ("escalation", "weapons", "tags", "gear", "vehicles")
LOOKUP_ASIDES = {
    "opposed": "lookup_sides",
    "beat": "lookup_score",
    "under": "lookup_score",
    "count": "lookup_faces",
    "d66": "lookup_tens",
}
FEW_MOVES = 6
FEW_RULES = 3
SHORT_MOVE = 160
"""Characters. A few moves no longer than this read best across the page."""
MOST_NARROW_BANDS = 4
"""Odds with more bands than this need the page's whole width."""
NARROW_STATS = 20
"""Characters in all the stats' names."""


def stock_sheets(maker: Maker) -> list[Sheet]:
    makers = {"rolls": _rolls, "screen": _screen, "escalation": _escalation}
    sheets = (make(maker) for kind, make in makers.items() if kind not in maker.written_kinds)
    return [sheet for sheet in sheets if sheet]


def _rolls(maker: Maker) -> Sheet | None:
    game = maker.game
    if not game.dice:
        return None
    lookup = LOOKUP_ASIDES.get(game.dice.rule.mechanic, "lookup_sum")
    tables = [Block(show="lookup", aside=maker.label(lookup))] * game.dice.has_lookup + _odds(game)
    if len(tables) == 2 and not (_has_wide_odds(game) or game.dice.rule.mechanic == "fudge"):
        tables = [Block(columns=tuple((table,) for table in tables))]
    return Sheet(
        name=maker.label("rolls"),
        kind="rolls",
        sides=2,
        copies=maker.label("copies_rolls"),
        across=(*_how_to_roll(game), *tables),
        columns=1 if _is_small(game) else 2,
        blocks=(*_moves(game), *_shown_rules(game.rules)),
        notes=True,
    )


def _screen(maker: Maker) -> Sheet | None:
    game = maker.game
    secrets = game.gm.rules if game.gm else ()
    wide = _has_wide_odds(game)
    dice = [*_how_to_roll(game), *_odds(game)]
    rules = [
        *[Block(show="stats")] * any(stat.text for stat in (*game.stats, *game.written_stats)),
        *_moves(game),
        *_shown_rules((*secrets, *game.rules)),
        *[Block(show="timers")] * bool(game.timers.text or game.timers.thresholds),
        *_shown(game, "tracks", *TABLE_LISTS),
        *_lists_printed_nowhere(game),
    ]
    if not dice and not rules:
        return None
    has_figures = any(any(playbook.stats.values()) for playbook in game.playbooks)
    cast = [Block(show="playbooks", brief=True)] * has_figures
    # A table of many stats has no room in a column.
    wide_cast = sum(len(x.name) for x in game.stats if not (x.dots or x.group)) > NARROW_STATS
    panel = Page(
        across=(*dice * wide, *cast * wide_cast),
        columns=3 if not _is_small(game) else 1 if wide else 2,
        portrait_columns=1 if _is_small(game) and len(rules) <= FEW_RULES else 2,
        blocks=(*dice * (not wide), *rules, *cast * (not wide_cast)),
        notes=True,
    )
    return Sheet(
        name=maker.label("screen"), kind="screen", audience="gm", orientation="both", pages=(panel,)
    )


def _escalation(maker: Maker) -> Sheet | None:
    if not maker.game.escalation:
        return None
    blocks = (Block(show="escalation_track"),)
    return Sheet(name=maker.label("escalation"), kind="escalation", blocks=blocks)


def _shown(game: Game, *lists: str) -> list[Block]:
    return [Block(show=name) for name in lists if getattr(game, name)]


def _lists_printed_nowhere(game: Game) -> list[Block]:
    if not game.lists:
        return []
    used = {fold(each.show) for each in everything_in(game) if isinstance(each, Block)}
    used.update(fold(name) for deck in game.decks for name in deck.lists)
    # With a source, `show:` means the game's list even if a stock list has its name.
    return [Block(show=name, source=game.source) for name in game.lists if fold(name) not in used]


def _moves(game: Game) -> list[Block]:
    style = {"style": "ruled"} if _is_small(game) else {}
    return [block.model_copy(update=style) for block in _shown(game, *MOVE_LISTS)]


def _shown_rules(rules: tuple[Block, ...]) -> list[Block]:
    """Without those that another of them shows, which would print twice."""
    within = {fold(each.show) for rule in rules for top in rule.inner for each in top.walk()}
    return [rule for rule in rules if not rule.key or fold(rule.key) not in within]


def _how_to_roll(game: Game) -> list[Block]:
    if not game.dice:
        return []
    return [Block(show="dice"), *[Block(show="outcomes")] * bool(game.dice.outcomes)]


def _odds(game: Game) -> list[Block]:
    dice = game.dice
    has_odds = dice and (dice.odds_bands or dice.rule.mechanic in ("opposed", "sizes"))
    return [Block(show="odds")] if has_odds else []


def _has_wide_odds(game: Game) -> bool:
    if not game.dice:
        return False
    match game.dice.rule.mechanic:
        case "sizes" | "count":
            return True
        case "opposed":
            return len(game.dice.opposing_bonuses) > 2 or game.dice.rule.faces > 6
        case "d66" if len(game.dice.rows) == 1:
            return False
        case _:
            return len(game.dice.odds_bands) > MOST_NARROW_BANDS


def _is_small(game: Game) -> bool:
    moves = (*game.moves, *game.reactions, *game.extra_moves)
    is_brief = all(len(move.text) <= SHORT_MOVE for move in moves)
    return is_brief and len(moves) <= FEW_MOVES and len(game.rules) <= 1
