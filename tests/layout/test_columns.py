from itertools import count
from random import Random

from generator.layout.columns import Poured, Row
from generator.layout.pieces import Solid
from tests.layout.shapes import element, lines, solid, stack, words


def row(*cells):
    return Row(element=element("tr"), cells=cells)


def test_a_finished_cell_keeps_its_place_and_does_not_come_again():
    blank = Solid(element=element("td", "x", data_field="name", colspan="2"), size=10)
    head, tail = row(blank, lines(*"abcd")).cut(20)
    assert (words(head), words(tail)) == ("x a b", "c d")
    assert tail.build()[0][0].attrib == {"colspan": "2", "data-continued": ""}


def test_a_row_moves_whole_if_one_cell_cannot_start():
    piece = row(solid("picture", 30), lines(*"abcd"))
    assert piece.cut(20) == (None, piece)


def test_poured_columns_are_even():
    poured = Poured(element=element("div"), content=stack(*map(solid, "abcdefg")), count=3)
    assert poured.height == 30
    assert [len(column) for column in poured.build()[0]] == [3, 3, 1]


def tree(random, numbers, depth=0):
    shape = random.randrange(2 if depth > 2 else 5)
    keeping = {"keep_whole": random.random() < 0.3, "keep_with_next": random.random() < 0.2}
    if shape == 0:
        return solid(next(numbers), random.randint(5, 30), gap=3, **keeping)
    if shape == 1:
        return lines(*(str(next(numbers)) for _ in range(random.randint(2, 20))), **keeping)
    inner = [tree(random, numbers, depth + 1) for _ in range(random.randint(1, 4))]
    if shape == 2:
        return stack(*inner, frame=4, spread=3, **keeping)
    if shape == 3:
        return row(*(stack(each) for each in inner))
    return Poured(element=element("div"), content=stack(*inner), count=2)


def test_any_nesting_is_cut_into_parts_that_fit_with_each_word_once():
    for seed in range(300):
        random, numbers = Random(seed), count()
        rest, printed = stack(*(tree(random, numbers) for _ in range(3))), []
        while rest:
            head, rest = rest.cut(100, must=True)
            filled = head.fill(100 - head.height)
            assert filled.height <= 101, seed
            printed += words(filled).split()
        assert sorted(map(int, printed)) == list(range(next(numbers))), seed
