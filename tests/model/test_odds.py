from collections import Counter
from itertools import product

import pytest

from generator.html.views.dice import band_shades
from generator.model.dice import Dice
from generator.model.odds import by_band, by_total, opposed, size_against_size

# Wins, draws and losses out of 36, for bonuses of -2 to +3, by the opposing die's bonus.
CLAMPED = {
    0: [(6, 6, 24), (10, 6, 20), (15, 6, 15), (20, 6, 10), (24, 6, 6), (27, 6, 3)],
    1: [(3, 3, 30), (6, 4, 26), (10, 6, 20), (14, 8, 14), (18, 9, 9), (21, 10, 5)],
}


def throws(*faces):
    return list(product(*(range(1, each + 1) for each in faces)))


def compared(pairs):
    margins = [ours - theirs for ours, theirs in pairs]
    return sum(m > 0 for m in margins), margins.count(0), sum(m < 0 for m in margins)


@pytest.mark.parametrize("opposing", CLAMPED)
def test_clamped_opposed_dice(opposing):
    dice = Dice(roll="d6 vs d6")
    assert [opposed(dice, bonus, opposing).counts for bonus in range(-2, 4)] == CLAMPED[opposing]


def test_a_helper_rolls_a_second_die():
    odds = opposed(Dice(roll="d6 vs d6"), 0, helper=0)
    assert (odds.counts, odds.total) == ((125, 36, 55), 216)


@pytest.mark.parametrize(("bonus", "opposing", "helper"), list(product((-2, 3), (0, 1), (-1, 2))))
def test_unclamped_dice_with_a_helper(bonus, opposing, helper):
    pairs = [(max(a + bonus, b + helper), c + opposing) for a, b, c in throws(8, 8, 8)]
    dice = Dice(roll="d8 vs d8", clamp=False)
    assert opposed(dice, bonus, opposing, helper).counts == compared(pairs)


@pytest.mark.parametrize(("ours", "theirs"), list(product((4, 8, 12), (6, 12))))
def test_one_size_against_another(ours, theirs):
    assert size_against_size(f"d{ours}", f"d{theirs}").counts == compared(throws(ours, theirs))


@pytest.mark.parametrize(("count", "faces", "bonus"), list(product((1, 2, 3), (6, 10), (-2, 0, 3))))
def test_sums_against_bands(count, faces, bonus):
    dice = Dice(roll=f"{count}d{faces}", outcomes={"10+": "", "7-9": "", "6-": ""})
    sums = [sum(throw) + bonus for throw in throws(*[faces] * count)]
    expected = sum(n >= 10 for n in sums), sum(7 <= n <= 9 for n in sums), sum(n < 7 for n in sums)
    assert by_band(dice, bonus).counts == expected


@pytest.mark.parametrize("pool", range(5))
def test_highest_of_a_pool(pool):
    dice = Dice(roll="highest d6", outcomes={"6": "", "4-5": "", "1-3": ""})
    kept = [max(t) for t in throws(*[6] * pool)] if pool else [min(t) for t in throws(6, 6)]
    expected = kept.count(6), kept.count(4) + kept.count(5), sum(n < 4 for n in kept)
    assert by_band(dice, pool).counts == expected


def test_percents():
    assert size_against_size("d2", "d2").percents == (25, 50, 25)


def rule(roll, bands, **keys):
    return Dice(roll=roll, outcomes=dict.fromkeys(bands.split(", "), ""), **keys)


@pytest.mark.parametrize(
    ("dice", "row", "counts"),
    [
        (rule("highest d6", "two 6s, 6, 4-5, 1-3"), 3, (16, 75, 98, 27)),
        (rule("highest d6", "two 6s, 6, 4-5, 1-3"), 0, (0, 1, 8, 27)),
        (rule("d6 vs 2d10", "2, 1, 0", cap=10), 2, (139, 262, 199)),
        (rule("best 2 of 3d6", "10+, 7-9, 6-"), 0, (77, 97, 42)),
        (rule("count 5+ on d6", "0, 1, 2, 3+"), 3, (64, 96, 48, 8)),
        (rule("under d20", "under, over"), 12, (12, 8)),
        (rule("under d20", "1, under, over, 20"), 20, (1, 18, 0, 1)),
        (rule("under d100", "01-05, under, over, 96-00"), 50, (5, 45, 45, 5)),
    ],
)
def test_known_odds(dice, row, counts):
    assert by_band(dice, row).counts == counts


def test_fudge_dice_and_d66():
    assert list(by_total(Dice(roll="4dF")).values()) == [1, 4, 10, 16, 19, 16, 10, 4, 1]
    assert by_total(Dice(roll="d66")) == {10 * a + b: 1 for a, b in throws(6, 6)}


@pytest.mark.parametrize("pool", range(1, 5))
def test_criticals_against_every_throw(pool):
    found = Counter("two" if t.count(8) > 1 else max(t) == 8 for t in throws(*[8] * pool))
    odds = by_band(rule("highest d8", "two 8s, 8, 7-"), pool)
    assert odds.counts == (found["two"], found[True], found[False])


@pytest.mark.parametrize(("bonus", "cap"), list(product((-3, 0, 2, 7), (None, 10))))
def test_beaten_dice_against_every_throw(bonus, cap):
    scores = [(min(die + bonus, cap or 99), others) for die, *others in throws(6, 10, 10)]
    found = Counter(sum(score > other for other in others) for score, others in scores)
    assert by_band(Dice(roll="d6 vs 2d10", cap=cap), bonus).counts == (found[2], found[1], found[0])


@pytest.mark.parametrize(("count", "keep"), [(2, 1), (3, 2), (4, 3)])
def test_kept_dice_against_every_throw(count, keep):
    every = [sorted(throw) for throw in throws(*[6] * count)]
    assert by_total(Dice(roll=f"best {keep} of {count}d6")) == Counter(
        sum(t[-keep:]) for t in every
    )
    assert by_total(Dice(roll=f"worst {keep} of {count}d6")) == Counter(
        sum(t[:keep]) for t in every
    )


@pytest.mark.parametrize("pool", range(5))
def test_successes_against_every_throw(pool):
    found = Counter(min(2, sum(die >= 8 for die in throw)) for throw in throws(*[10] * pool))
    odds = by_band(rule("count 8+ on d10", "0, 1, 2+"), pool)
    assert odds.counts == (found[0], found[1], found[2])


@pytest.mark.parametrize("score", [2, 3, 11, 18])
def test_rolling_under_against_every_throw(score):
    under = sum(sum(throw) <= score for throw in throws(6, 6, 6))
    assert by_band(Dice(roll="under 3d6"), score).counts == (under, 216 - under)


@pytest.mark.parametrize(
    ("dice", "darkest", "lightest"),
    [
        (rule("2d6", "6-, 7-9, 10+"), "10+", "6-"),
        (rule("2d6", "6-, 7-9, 10+", best="low"), "6-", "10+"),
        (rule("highest d6", "1-3, two 6s, 4-6"), "two 6s", "1-3"),
        (rule("under d20", "over, under"), "under", "over"),
        (rule("under d20", "20, over, under, 1"), "1", "20"),
    ],
)
def test_the_best_result_is_darkest(dice, darkest, lightest):
    shades = dict(zip(band_shades(dice), dice.outcomes, strict=True))
    assert (shades["best"], shades["worst"]) == (darkest, lightest)
