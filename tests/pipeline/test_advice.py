import pytest

from generator.pipeline.output import site
from generator.pipeline.output.ledger import Facts


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        (Facts(1, "long", 0, False, "a4", "shop"), ("1 sheet of A4", "One-sided", "")),
        (
            Facts(3, "short", 0, True, "letter", "duplex"),
            ("2 sheets of Letter, landscape", "Two-sided, flip on the short edge", ""),
        ),
        (
            Facts(2, "long", 9, False, "a4", "duplex"),
            ("1 sheet of A4", "Two-sided, flip on the long edge", "Cut out 9 cards at the marks"),
        ),
        (
            Facts(2, None, 5, False, "a4", "fold"),
            (
                "2 sheets of A4",
                "One-sided",
                "Cut at any solid marks, then fold 5 cards on the dashed line and glue",
            ),
        ),
        (
            Facts(2, None, 1, False, "a4", "shop"),
            (
                "2 pages",
                "One side of a card to a page, for a print shop",
                "1 card, trimmed by the shop. Tell them: RGB, with 1/8 in bleed",
            ),
        ),
        (
            Facts(1, None, 2, False, "a4", "fold", backs=False),
            ("1 sheet of A4", "One-sided", "Cut out 2 cards at the marks"),
        ),
        (
            Facts(4, None, 2, False, "a4", "fold", whole_sheets=True),
            ("4 sheets of A4", "One-sided", "Put each pair of sheets back to back"),
        ),
    ],
)
def test_advice(facts, words):
    assert (site.sheets(facts), site.sides(facts), site.cutting(facts)) == words
