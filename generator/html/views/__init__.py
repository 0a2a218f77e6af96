"""The small computations that templates need, kept out of them."""

from collections.abc import Callable

from generator.html.views import blocks, cards, dice, rules, words
from generator.model import field_names, numbers, odds, roster
from generator.model.base import look_up
from generator.model.rules import Timer


def _by_name(*functions: Callable[..., object]) -> dict[str, Callable[..., object]]:
    return {function.__name__: function for function in functions}


FILTERS = _by_name(
    words.band_label,
    numbers.minus,
    words.percent,
    words.run_on,
    words.sentence_case,
    words.shorten,
    numbers.signed,
    blocks.shares,
    blocks.stacked,
    roster.fact_width,
    rules.stat_width,
)
GLOBALS: dict[str, object] = {
    "blank_timer": Timer(boxes=5, style="lines"),
    **_by_name(
        field_names.column_keys,
        blocks.column_shares,
        blocks.has_blanks,
        blocks.heading_of,
        blocks.list_shown_by,
        blocks.rule_as_shown,
        cards.enemies_of,
        cards.every_move,
        cards.track_count,
        cards.weapons_in,
        dice.band_shades,
        dice.odds_rows,
        dice.shade_of,
        rules.gear_widths,
        rules.gear_printed_nowhere,
        rules.lists_left_out,
        rules.moves_for,
        roster.roster_table,
        roster.shared_facts,
        rules.started_tracks,
        rules.stat_name,
        roster.stat_names,
        rules.tags_to_explain,
        odds.size_against_size,
        look_up,
    ),
}
