"""A stranger's file is refused at a stated limit, and no file makes the loader raise."""

import random
from pathlib import Path

import pytest

from generator.sources import load

DECK = "deck: Omens\n"
GAME = "extends: harbour\n"


def repeated(line, times):
    return "".join(line.format(n=n, next=n + 1) + "\n" for n in range(times))


def laughs(line):
    return DECK + "x-0: &a0 {title: lol}\n" + repeated(line, 40)


TOO_MUCH = {
    "bytes": lambda: DECK + "#" * 5_300_000,
    "lines": lambda: DECK + "\n" * 600_000,
    "brackets": lambda: DECK + "cards: " + "[" * 1_000_000,
    "accents": lambda: DECK + "cards: a" + "\u0301\u0316" * 100_000,
    "dashes": lambda: "- " * 100_000,
    "aliases": lambda: laughs("x-{next}: &a{next} [*a{n}, *a{n}]"),
    "merges": lambda: laughs("x-{next}: &a{next} {{<<: [*a{n}, *a{n}]}}"),
    "depth by aliases": lambda: laughs("x-{next}: &a{next} [[*a{n}]]"),
    "aliased text": lambda: f"{DECK}back: &a {'x' * 100_000}\ncards: [{'*a, ' * 99}]",
    "cards": lambda: DECK + "cards:\n" + repeated("- c{n}", 5001),
    "copied text": lambda: f"{DECK}cards: [{{count: 5000, text: {'x' * 5000}}}]",
    "repeated back": lambda: f"{DECK}back: {'x' * 5000}\ncards: [{{count: 5000, title: One}}]",
    "missions": lambda: "game: harbour\npath: Long\nmissions:\n" + repeated("- m{n}", 1001),
    "boxes": lambda: GAME + "tracks: {Wounds: {boxes: 101}}",
    "enemies": lambda: (
        "game: harbour\npath: Crowd\nbestiary: {name: Eel, boxes: 100, count: 100}\n"
        + "missions: {title: One, gm: {enemies: [Eel, Eel, Eel, Eel, Eel, Eel]}}"
    ),
    "doubled rules": lambda: (
        f"{GAME}rules:\n- name: r8\n"
        + repeated("- {{name: r{n}, blocks: [" + "{{show: r{next}}}, " * 9 + "]}}", 8)
    ),
    "chained rules": lambda: (
        f"{GAME}rules:\n- name: r3000\n" + repeated("- {{name: r{n}, show: r{next}}}", 3000)
    ),
    "grids": lambda: (
        "sheet: Grids\nblocks:\n" + "- grid: {rows: 40, columns: 40, numbered: yes}\n" * 40
    ),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_past_a_limit_the_error_states_it(desk, case):
    problem = desk.problem(TOO_MUCH[case]().encode())
    assert problem.severity == "error"
    assert "limit" in problem.message + problem.hint


def test_a_csv_deck_has_the_same_limit(desk):
    assert "limit of 5,000" in desk.problem("title\n" + "One\n" * 20_000, "deck.csv").message


def test_an_alias_cannot_hold_itself(desk):
    assert "*a" in desk.problem("sheet: Loop\nblocks: &a [{blocks: *a}]").message


def test_a_flood_of_mistakes_is_cut_short(desk):
    problems = load([desk.write("deck.yaml", DECK + repeated("key{n}: 1", 5000))]).problems
    assert len(problems) == 201
    assert "stopped after 200" in problems[-1].message


def test_the_most_cards_and_missions_are_allowed(desk):
    cards = repeated("- {{title: Card {n}, text: Some words., back: More words.}}", 5000)
    assert len(desk.read(f"{DECK}cards:\n{cards}").decks[0].cards) == 5000
    missions = "".join(f"- {{title: m{n}, gm: {{leads: m{n + 1}}}}}\n" for n in range(999))
    missions += "- m999"
    assert (
        len(desk.read(f"game: harbour\npath: P\nmissions:\n{missions}").paths[0].missions) == 1000
    )


SLIPS = [
    *":-[]{}\"'#&*!|>?,\t\n ",
    "",
    ": ",
    "- ",
    "\n  ",
    "~",
    "[]",
    "{}",
    '""',
    "é",
    "<<: ",
    "\\",
]
MISTAKES = Path(__file__).parent / "mistakes"


def mangled(text, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(text) + 1)
        end = chance.choice([start, start + 1, start + 6, text.find("\n", start)])
        text = text[:start] + chance.choice(SLIPS) + text[max(start, end) :]
    return text


def test_no_slip_of_the_hand_makes_the_loader_raise(desk):
    chance = random.Random(1)
    suites = "".join(file.read_text("utf-8") for file in sorted(MISTAKES.iterdir()))
    lines = [line for line in suites.splitlines(keepends=True) if not line.startswith("# ")]
    cases = [case.partition(" ---\n") for case in "".join(lines).split("\n--- ")]
    for _ in range(400):
        name, _, text = chance.choice(cases)
        file = desk.write(name.removeprefix("--- "), mangled(text, chance).encode())
        assert all(problem.position and problem.hint for problem in load([file]).problems)
        file.unlink()
