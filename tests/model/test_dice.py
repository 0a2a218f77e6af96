import pytest

from generator.model.dice import Dice
from generator.model.rolls import Roll, parse_band, parse_roll


@pytest.mark.parametrize(
    ("text", "roll"),
    [
        ("2D6 + stat", Roll("sum", 2, 6)),
        ("d20", Roll("sum", 1, 20)),
        ("d10 against d10", Roll("opposed", 1, 10)),
        ("Highest of d8", Roll("highest", 1, 8)),
        ("die vs. die", Roll("sizes", 1, 6)),
        ("1d6 + stat vs 2d10", Roll("beat", 1, 6, others=2, other_faces=10)),
        ("4dF", Roll("fudge", 4, 6)),
        ("best 2 of 3d6", Roll("best", 3, 6, keep=2)),
        ("2d20kh1", Roll("best", 2, 20, keep=1)),
        ("lowest of 2d20", Roll("worst", 2, 20, keep=1)),
        ("count 5+ on d6", Roll("count", 1, 6, hits=(5, 6))),
        ("count 6s in a pool of d6s", Roll("count", 1, 6, hits=(6,))),
        ("Roll under d%", Roll("under", 1, 100)),
        ("D66", Roll("d66", 1, 6)),
    ],
)
def test_rolls(text, roll):
    assert parse_roll(text) == roll


@pytest.mark.parametrize("text", ["0d6", "21d6", "d1", "d101", "d6 vs d8", "cards"])
def test_rolls_that_are_refused(text):
    with pytest.raises(ValueError, match=r"Use|Write"):
        parse_roll(text)


@pytest.mark.parametrize(
    ("label", "ends"),
    [
        ("7", (7, 7)),
        ("7–9", (7, 9)),
        ("9 to 7", (7, 9)),
        ("10+", (10, None)),
        ("6−", (None, 6)),
        ("6 or less", (None, 6)),
        ("-2--1", (-2, -1)),
    ],
)
def test_bands(label, ends):
    band = parse_band(label, "")
    assert (band.low, band.high) == ends


@pytest.mark.parametrize(
    ("roll", "labels", "words"),
    [
        ("2d6", ["10+", "8-9", "6-"], "gap.* 7"),
        ("2d6", ["7+", "7-"], "overlap.* 7"),
        ("2d6", ["7+", "2-6"], "gap.* 0"),
        ("highest d6", ["1-3", "4-5"], "gap.* 6"),
        ("d6 vs d6", ["1-5"], "gap.* 0"),
        ("die vs die", ["0", "1-10"], "gap.* 11"),
        ("highest d6", ["two 6s", "1-5"], "gap.* 6"),
        ("highest d6", ["two 6s", "double sixes", "1-6"], "overlap.* the same"),
        ("d6 vs 2d10", ["2", "1"], "gap.* 0"),
        ("count 5+ on d6", ["0", "1", "2"], "gap.* 3"),
        ("under d20", ["under", "20"], "gap.* over the score"),
        ("d66", ["11-36", "42-66"], "gap.* 41"),
    ],
)
def test_bands_must_hold_each_result_once(roll, labels, words):
    with pytest.raises(ValueError, match=words):
        Dice(roll=roll, outcomes=dict.fromkeys(labels, ""))


@pytest.mark.parametrize(
    ("roll", "labels"),
    [("highest d6", "66 6 4-5 1-3"), ("highest d6", "7 1-6"), ("2d6", "66 6- 7+")],
)
def test_a_band_that_no_throw_gives_is_refused(roll, labels):
    with pytest.raises(ValueError, match=f"no throw of {roll} gives {labels.split()[0]}"):
        Dice(roll=roll, outcomes=dict.fromkeys(labels.split(), "x"))


@pytest.mark.parametrize(
    ("roll", "labels"),
    [("2d6", "13+ 2-12"), ("2d6", "16+ 13-15 2-12 1-"), ("highest d6", "7+ 1-6")],
)
def test_a_band_may_need_a_bonus_that_is_not_listed(roll, labels):
    dice = Dice(roll=roll, bonuses=[0], outcomes=dict.fromkeys(labels.split(), "x"))
    assert [band.label for band in dice.bands] == labels.split()


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"roll": "best 19 of 20d100"}, "too long. Keep at most 5 d100"),
        ({"roll": "best 3 of 3d6"}, "fewer than are rolled"),
        ({"roll": "count 5+ on d6", "bonuses": [51]}, "0 to 50 dice"),
        ({"roll": "count 7+ on d6"}, "which numbers count"),
        ({"roll": "d6 vs 6d10"}, "1 to 5 dice to beat"),
        ({"roll": "2d6", "cap": 10}, "no score to cap"),
        ({"roll": "d6 vs d6", "best": "low"}, "the higher die wins"),
        ({"roll": "highest d8", "outcomes": {"two 6s": "", "1-8": ""}}, "two 8s"),
    ],
)
def test_a_rule_that_is_too_large_or_makes_no_sense_is_refused(keys, words):
    with pytest.raises(ValueError, match=words):
        Dice(**keys)
