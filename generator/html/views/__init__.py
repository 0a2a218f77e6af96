"""The small computations that templates need, kept out of them. The blocks bring their own."""

from collections.abc import Callable

from generator import numbers
from generator.blocks import base
from generator.blocks.timer import Timer
from generator.entries import look_up
from generator.html.views import cards, dice, plain_lines, prop_type, props, words
from generator.html.views.card_design import DeckDesign
from generator.html.views.leads import leads_of
from generator.html.views.route_chart import route_view
from generator.html.views.route_lines import chart_share
from generator.model import odds
from generator.model.secrets import is_for_gm


def _by_name(*functions: Callable[..., object]) -> dict[str, Callable[..., object]]:
    return {function.__name__: function for function in functions}


FILTERS = base.FILTERS | _by_name(
    chart_share,
    numbers.minus,
    numbers.signed,
    plain_lines.as_form,
    plain_lines.as_price_list,
    plain_lines.as_terminal,
    props.with_meant_breaks,
    words.band_label,
    words.percent,
    words.run_on,
    words.sentence_case,
    words.shorten,
)
GLOBALS: dict[str, object] = {
    "blank_timer": Timer(boxes=5, style="lines"),
    "deck_design": DeckDesign,
    **base.HELPERS,
    **_by_name(
        cards.as_portrait,
        cards.briefing_facts,
        cards.enemies_of,
        cards.every_move,
        cards.gear_cards,
        cards.in_size,
        cards.is_card_art,
        cards.is_more_than_names,
        cards.mission_facts,
        cards.move_cards,
        cards.track_count,
        cards.weapons_in,
        cards.without_facts,
        dice.band_shade_of,
        dice.band_shades,
        dice.odds_rows,
        dice.score_rows,
        dice.shade_of,
        dice.total_rows,
        dice.under_rows,
        odds.size_against_size,
        prop_type.can_hyphenate,
        prop_type.headline_style,
        prop_type.in_strips,
        props.chance_of,
        props.prop_shape,
        props.word_count,
        is_for_gm,
        leads_of,
        look_up,
        route_view,
    ),
}
