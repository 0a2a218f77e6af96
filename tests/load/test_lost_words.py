import pytest

from generator.sources import load

CARDS = "deck: D\ncards:\n  - "


@pytest.mark.parametrize(
    ("card", "severity", "lost"),
    [
        ("text: Roll # of dice equal to rank", "warning", "# of dice equal to rank"),
        ("text: Deal # damage", "warning", "# damage"),
        ("text: Write down the # you rolled", "warning", "# you rolled"),
        ("title: Room # 4", "warning", "# 4"),
        ("{title: Flow, text: Covers front, back}", "warning", "back"),
        ("{text: Stand up, count }", "warning", "count"),
        ("blocks: [{checklist: [1,000 coins]}]", "warning", "000 coins"),
        ("blocks: [{checklist: [Rope (hemp, long)]}]", "warning", "long)"),
        ("blocks: [{checklist: [fire, null]}]", "note", "null"),
        ("{title: A, facts: {Magic: null}}", "note", "null"),
        ("{title: ~, text: Roughly}", "note", "~"),
    ],
)
def test_words_that_yaml_drops_or_parts_are_named(desk, card, severity, lost):
    problem = desk.problem(CARDS + card)
    assert (problem.severity, problem.position.line) == (severity, 3)
    assert f"'{lost}'" in problem.message


@pytest.mark.parametrize(
    "card",
    [
        "title: Draw # my favourite",
        "title: Plan A # the first",
        "text: Draw a card. # too strong?",
        "text: Roll  # of course",
        'text: "Roll # of dice"',
        "{title: A, back: }",
        "{title: A, back: null}",
        "{title: Null, text: null and void}",
        "blocks: [{checklist: [1,2,100, Rope (hemp)]}]",
    ],
)
def test_real_comments_and_gaps_are_quiet(desk, card):
    assert load([desk.write("file.yaml", CARDS + card)]).problems == ()


def test_null_is_a_word_when_it_is_a_label(desk):
    kit = desk.read(CARDS + "{title: A, facts: {null: 1}}")
    assert kit.decks[0].cards[0].facts == {"null": "1"}
