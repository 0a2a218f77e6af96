import pytest

MISSION = "game: harbour\npath: P\nmissions:\n  - title: M\n"
ENEMY = "game: harbour\npath: P\nbestiary:\n  - name: Eel\n"
CARD = "deck: D\ncards:\n  - title: C\n"


@pytest.mark.parametrize(
    ("start", "line"), [(MISSION, "weather: Fog"), (ENEMY, "armour: 2"), (CARD, "cost: 2")]
)
def test_an_own_field_is_sent_to_facts(desk, start, line):
    hint = desk.problem(f"{start}    {line}").hint
    assert hint == f"Fields of your own go under `facts:`, as `{line.title()}`."


@pytest.mark.parametrize("start", [MISSION, CARD])
@pytest.mark.parametrize(
    "word",
    ["secret", "gm_notes", "DM notes", "gmm", "truht", "twist", "hidden", "reveal", "spoler"],
)
def test_a_secret_is_never_sent_to_facts(desk, start, word):
    assert "`facts:`" not in desk.problem(f"{start}    {word}: X").hint


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (MISSION + "    handouts:\n      - title: H\n    stamp: Paid", "line 6, indent it further"),
        (MISSION + "    handouts:\n      - title: H\n        rating: 2", "line 4, indent it less"),
        (CARD + "    size: tarot", "line 1, indent it less"),
    ],
)
def test_indentation_is_blamed_when_a_nearby_entry_takes_the_key(desk, text, advice):
    assert advice in desk.problem(text).hint


@pytest.mark.parametrize("text", ["deck: D\nrating: 2", "deck: D\nlanguage: pl", CARD + "pitch: X"])
def test_and_not_otherwise(desk, text):
    hint = desk.problem(text).hint
    assert "indent" not in hint
    assert "is a key of" in hint
