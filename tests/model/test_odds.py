from itertools import product

import pytest

from generator.model.dice import Dice
from generator.model.odds import by_band, opposed, size_against_size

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
