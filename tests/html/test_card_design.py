"""The slots and colours that a deck's facts get."""

from itertools import combinations
from math import dist
from random import Random

import pytest

from generator.html.views.card_colours import colours_for, shades_of
from generator.html.views.card_slots import choose_layout, fact_in
from generator.model.colours import WHITE, contrast, rgb


def is_icon(name):
    return name in ("hook", "bell")


def chosen(*cards, kind=""):
    layout = choose_layout(cards, is_icon, kind)
    return {slot: name for slot, name in layout.model_dump(exclude={"source"}).items() if name}


def test_the_usual_columns_find_their_slots():
    card = {
        "type": "Tool",
        "COST": "2",
        "Icon": "hook",
        "Flavor": "Long.",
        "Harm": "1d6",
        "ID": "7",
    }
    assert chosen(card | {"Range": "30 feet", "Maker": "Oake"}) == {
        "top_right": "COST",
        "art": "Icon",
        "banner": "type",
        "aside": "Flavor",
        "stats": ("Harm",),
        "foot": "ID",
    }


def test_words_that_repeat_are_the_banner_and_yes_or_no_is_not():
    cards = [{"Rytuał": "yes" if n else "no", "Żywioł": ("Ogień", "Woda")[n % 2]} for n in range(6)]
    assert chosen(*cards) == {"banner": "Żywioł"}


def test_the_fact_that_gives_the_colour_is_the_banner():
    assert chosen({"Type": "Tool", "Guild": "Ferry"}, kind="guild") == {"banner": "Guild"}


def test_a_column_that_mostly_does_not_suit_a_slot_gets_none():
    assert chosen({"Cost": "Your next turn", "Icon": "Saint Olga"}) == {}


@pytest.mark.parametrize("value", ["2 or a discard", "", "____", "[gm: 2]", "1\n2"])
def test_a_value_that_does_not_suit_a_corner_stays_out_of_it(value):
    assert fact_in("top_right", "Cost", value, is_icon) is None


def test_a_label_is_left_out_only_where_the_value_says_it_all():
    cases = [("Type", "Tool"), ("Rarity", "Common"), ("Type", "3")]
    assert [fact_in("banner", *case, is_icon).labelled for case in cases] == [False, True, True]


def test_contrast_is_wcags():
    assert contrast(rgb("black"), WHITE) == pytest.approx(21)
    assert contrast(rgb("#767676"), WHITE) == pytest.approx(4.54, abs=0.01)


def test_text_is_readable_on_any_colour():
    chance = Random(0)
    named = map(rgb, ("yellow", "white", "black", "red", "Light Blue", "#777", "777777"))
    for colour in (*named, *(tuple(chance.randbytes(3)) for _ in range(500))):
        shades = shades_of(colour)
        assert rgb(shades.fill) == colour
        pairs = [(shades.on_fill, shades.fill), (shades.main, shades.tint), (shades.main, "white")]
        assert min(contrast(rgb(text), rgb(ground)) for text, ground in pairs) >= 4.5, colour


def test_chosen_colours_are_distinct_and_do_not_follow_the_order():
    kinds = ["weapon", "tool", "relic", "ally", "curse", "place", "omen", "spell", "trap", "oath"]
    given = {"relic": "#1d5096"}
    colours = colours_for(kinds, given)
    assert colours == colours_for(kinds[::-1] * 2, given)
    assert colours["relic"] == rgb("#1d5096")
    assert min(dist(*pair) for pair in combinations(colours.values(), 2)) > 50
    assert len(set(colours_for(map(str, range(60)), {}).values())) == 60
