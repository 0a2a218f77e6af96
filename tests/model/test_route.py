from random import Random

import pytest

from generator.model.route import Route
from generator.sources import load


@pytest.mark.parametrize(
    ("leads", "numbers", "length"),
    [
        ([[], [], []], "1 2 3", 3),
        ([[1, 2], [3], [3], []], "1 2a 2b 3", 3),
        ([[1, 2], [], []], "1 2a 2b", 2),
        ([[1, 3], [2], [3], []], "1 2 3 4", 4),
        ([[1, 2, 3], [0], [0], []], "1 2a 2b 3", 4),
        ([[2], [2], []], "1  2", 2),
    ],
)
def test_missions_are_numbered_by_how_far_in_they_are(leads, numbers, length):
    route = Route(leads)
    assert (" ".join(route.numbers), route.length) == (numbers, length)


def test_any_route_without_loops_is_played_along_its_leads_to_an_ending():
    random = Random(0)
    for _ in range(300):
        size = random.randint(1, 9)
        later = (range(n + 1, size) for n in range(size))
        route = Route([random.sample(x, min(len(x), random.randint(0, 3))) for x in later])
        played = []
        while choices := route.after(played):
            assert sorted(choices) == (sorted(route.links[played[-1]]) if played else [0])
            played.append(random.choice(list(choices)))
        assert route.links[played[-1]] == [] and len(played) <= route.length
        depths = [route.depths[each] for each in played]
        assert depths == sorted(set(depths))


def test_any_route_comes_to_an_end_and_repeats_no_number():
    random = Random(1)
    for _ in range(300):
        size = random.randint(3, 9)
        route = Route([random.sample(range(size), random.randint(0, 3)) for _ in range(size)])
        played = []
        while choices := route.after(played):
            assert not set(choices) & set(played)
            played.append(random.choice(list(choices)))
        numbers = list(filter(None, route.numbers))
        assert len(numbers) == len(set(numbers)) >= len(played)


@pytest.mark.parametrize(("when", "severity"), [("", "note"), (", when: They do", "warning")])
@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("{title: B, gm: {leads: C}}, C", "nothing leads to 'B' from the first mission"),
        (
            "{title: C, gm: {leads: A}}",
            "this loop has no way out: 'A' and 'C' lead only to each other",
        ),
    ],
)
def test_a_lost_mission_and_a_closed_loop_are_reported(tmp_path, when, severity, rest, message):
    first = f"{{title: A, gm: {{leads: {{to: C{when}}}}}}}"
    (tmp_path / "game.yaml").write_text(
        f"title: T\npaths: {{name: P, missions: [{first}, {rest}]}}"
    )
    (problem,) = load([tmp_path]).problems
    assert (problem.severity, problem.message) == (severity, message)
