from generator.layout.stack import SpareRow
from tests.layout.shapes import element, lines, solid, stack, words


def test_gaps_and_every_parents_padding_count_on_both_sides_of_a_cut():
    inner = stack(solid("a"), solid("b", gap=5), solid("c", gap=5), frame=6)
    head, tail = stack(inner, frame=4).cut(49)
    assert (words(head), head.height, words(tail), tail.height) == ("a b", 35, "c", 20)


def test_a_heading_goes_with_what_follows_it():
    piece = stack(solid("a"), solid("heading", keep_with_next=True), solid("b"))
    assert tuple(map(words, piece.cut(20))) == ("a", "heading b")


def test_a_heading_at_the_top_keeps_what_it_can():
    piece = stack(solid("heading", keep_with_next=True), lines(*"abcd", keep_whole=True))
    assert tuple(map(words, piece.cut(30, must=True))) == ("heading a b", "c d")


def test_table_headings_repeat_and_ornaments_do_not():
    headings, floats = (element("thead", "top"),), ((0, element("i", "stamp")),)
    piece = stack(solid("a"), solid("b"), repeats=headings, floats=floats)
    assert tuple(map(words, piece.cut(10))) == ("stamp top a", "top b")


def test_spare_rows_fill_the_room_and_are_numbered_on():
    spare = SpareRow(element("p", "{n}", data_spare="2", data_field="log-{n}"), 10, 2)
    filled = stack(solid("1"), spare=spare).fill(29)
    assert words(filled) == "1 2 3"
    assert [row.get("data-field") for row in filled.build()[0]] == [None, "log-2", "log-3"]


def test_gaps_open_only_so_far():
    assert stack(solid("a"), solid("b"), solid("c"), spread=4).fill(99).height == 38
