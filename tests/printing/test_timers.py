"""Timer cards are dealt by their measured heights."""

import re

from tests.printing.paper import read


def path(*timers):
    missions = (
        f"  - {{title: M{n}, objective: Wait., gm: {{timers: [{{{timer}}}]}}}}\n"
        for n, timer in enumerate(timers)
    )
    return f"path: Tides\ngame: harriers\nmissions:\n{''.join(missions)}"


def fields(result):
    return re.findall(r'data-field="(.*?)"', result.html)


def test_a_long_timer_has_a_column_to_itself(printed):
    long = f"name: T0, boxes: 2, steps: [{'word ' * 200}]"
    (page,) = read(printed(path(long, "name: T1", "name: T2", "name: T3"), only=("timers",)).pdf)
    right = {word.text for word in page.find(r"T\d") if word.left > page.width / 2}
    assert right == {"T1", "T2", "T3"}


def test_timers_that_share_a_name_are_lettered_down_the_columns(printed):
    timers = (f"name: Alarm, steps: [S{n}], crisis: End" for n in range(3))
    result = printed(path(*timers, "name: Other"), only=("timers",))
    named = re.findall(r'data-field="(alarm[-a-z]*)-1".*?(S\d)', result.html, re.DOTALL)
    assert named == [("alarm", "S0"), ("alarm-b", "S2"), ("alarm-c", "S1")]


def test_a_repeated_spare_has_fields_of_its_own(printed, tmp_path):
    (tmp_path / "ferry").mkdir()
    game = "title: Ferry\ntimers: {sizes: [3], style: lines}"
    names = fields(printed(game, only=("timers",), name="ferry/game.yaml"))
    assert len(names) == len(set(names))
    assert {"timer-3-1", "timer-3-b-1", "timer-3-c-1", "timer-3-d-1"} <= set(names)


def test_large_print_keeps_the_order_of_the_missions(printed):
    names = [f"T{n}" for n in range(4)]
    result = printed(path(*(f"name: {name}" for name in names)), only=("timers",), large_print=True)
    assert [word.text for page in read(result.pdf) for word in page.find(r"T\d")] == names


def test_large_print_has_the_blank_ones_from_longest_to_shortest(printed):
    game = "title: Test\ntimers: {sizes: [4, 8, 3, 6], style: lines}\n"
    pages = read(printed(game, only=("timers",), name="game.yaml", large_print=True).pdf)
    text = " ".join(word.text for page in pages for word in page.words)
    assert re.findall(r"(\d+) steps", text)[:4] == ["8", "6", "4", "3"]


def test_spares_take_their_place_among_the_blank_ones(printed):
    game = "title: Test\ntimers: {sizes: [4, 6, 8], style: clock}\n"
    (page,) = read(printed(game, only=("timers",), name="game.yaml").pdf)
    sizes = sorted(page.find(r"[468]"), key=lambda word: word.top)
    for is_left in (True, False):
        column = [word.text for word in sizes if (word.left < page.width / 2) == is_left]
        assert len(column) == 4 and column == sorted(column, reverse=True)
