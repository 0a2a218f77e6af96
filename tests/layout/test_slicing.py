from itertools import pairwise
from math import inf
from random import Random
from xml.etree.ElementTree import fromstring, tostring

from generator.layout.slicing import between_words, excerpt, visible


def cut(html, start, end):
    return tostring(excerpt(fromstring(html), start, end), encoding="unicode")


def test_a_place_survives_what_typesetting_does():
    assert visible("Straße  im\u00adport") == visible("STRASSE IM\u2010\nPORT") == 13


def test_markup_that_is_cut_goes_on_in_the_next_part():
    html = "<p>ab <b>cd ef</b> gh</p>"
    assert cut(html, 0, 4) == "<p>ab <b>cd</b></p>"
    assert cut(html, 4, inf) == '<p data-continued=""><b data-continued=""> ef</b> gh</p>'


def test_a_tick_box_goes_to_one_part_and_a_break_at_the_cut_to_neither():
    html = "<p>ab<br/><i/>cd</p>"
    assert (cut(html, 0, 2), cut(html, 2, inf)) == ("<p>ab</p>", '<p data-continued=""><i />cd</p>')


def test_a_cut_moves_to_the_start_of_its_word_unless_that_is_very_long():
    assert between_words(fromstring("<p>abc de<b>fgh</b> ij</p>"), [0, 6, 8]) == [0, 3, 8]
    assert between_words(fromstring(f"<p>ab {'c' * 90}</p>"), [50]) == [50]


def test_adjoining_excerpts_lose_nothing_and_repeat_nothing():
    bits = [
        "word ",
        "ß",
        " " * 300,
        "<b>bold <i>both</i></b>",
        "<u/>",
        "<br/>",
        "x" * 300,
        "\u00ad",
    ]
    for seed in range(200):
        random = Random(seed)
        element = fromstring(f"<p>{''.join(random.choices(bits, k=12))}</p>")
        whole = "".join(element.itertext())
        places = sorted(random.choices(range(visible(whole) + 3), k=4))
        parts = [excerpt(element, *span) for span in pairwise([0, *places, inf])]
        assert "".join(text for part in parts for text in part.itertext()) == whole
        assert sum(len(part.findall("u")) for part in parts) == len(element.findall("u"))
