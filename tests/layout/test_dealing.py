from generator.layout.dealing import Dealt
from tests.layout.shapes import element, lines, solid, stack, words


def dealt(*blocks, **more):
    return Dealt(element=element("div"), content=stack(*blocks), count=2, **more)


def faces(piece, room):
    """The words of each column of each face."""
    found = []
    while piece:
        head, piece = piece.cut(room, must=True)
        filled = head.fill(room - head.height)
        assert filled.height <= room
        found.append([words(column) for column in filled.cells])
    return found


def test_each_block_goes_whole_into_the_shorter_column_or_on_to_the_next_face():
    blocks = solid("a", 60), solid("b", 20), solid("c", 30), solid("d", 45), solid("e", 50)
    assert faces(dealt(*blocks), 100) == [["a", "b c d"], ["e", ""]]


def test_spares_fill_the_room_and_none_repeats_until_all_are_used():
    piece = dealt(solid("a", 50), spares=(solid("x", 20), solid("y", 40)))
    assert faces(piece, 100) == [["a x", "y x y"]]


def test_spares_keep_out_of_reserved_room():
    piece = dealt(solid("a", 50), spares=(solid("x", 50),), reserved=10)
    assert faces(piece, 100) == [["a", "x"]]


def test_a_block_taller_than_a_face_runs_on_in_reading_order():
    piece = dealt(solid("short"), lines(*"abcdefghij"))
    assert faces(piece, 40) == [["short", "a b c d"], ["e f g h", "i j"]]
