import pytest

from generator.layout.pieces import Growing
from tests.layout.shapes import lines, solid, words


@pytest.mark.parametrize(
    ("room", "must", "head", "tail"),
    [
        (50, False, "a b c d e", ""),
        (40, False, "a b c", "d e"),
        (20, False, "a b", "c d e"),
        (10, False, "", "a b c d e"),
        (1, True, "a", "b c d e"),
    ],
)
def test_a_paragraph_strands_no_line_unless_it_must(room, must, head, tail):
    assert tuple(map(words, lines(*"abcde").cut(room, must))) == (head, tail)


def test_a_paragraph_is_not_cut_within_a_hyphenated_word():
    piece = lines("a", "b", "c dd\u2010", "dd", "e", whole="a b c dddd e")
    assert tuple(map(words, piece.cut(30))) == ("a b", "c dddd e")


def test_what_is_kept_whole_is_cut_only_if_it_must_be():
    piece = lines(*"abcd", keep_whole=True)
    assert piece.cut(20) == (None, piece)
    assert tuple(map(words, piece.cut(20, must=True))) == ("a b", "c d")


def test_a_frame_grows_in_steps_up_to_its_most():
    frame = Growing(inner=solid("a"), most=22, step=5)
    assert [frame.fill(extra).height for extra in (4, 12, 99)] == [10, 20, 30]
    assert frame.fill(12).build()[0].get("style") == "height:20.00px"
