from dataclasses import replace
from pathlib import Path

import pytest

from generator.documents import Paper
from generator.pipeline.drafting import clashes_within
from generator.pipeline.settings import is_wanted, unmatched

PAPER = Paper(
    "game", "bells-cards", "mission", "Bells", "gm", Path("a.yaml"), (), aliases=("Café’s End",)
)


@pytest.mark.parametrize(
    "word", ["mission", "BELLS", "bells-cards", "bells-cards.pdf", "cafes end"]
)
def test_a_word_matches_a_kind_name_title_or_alias(word):
    assert is_wanted(PAPER, ["other", word])


@pytest.mark.parametrize("word", ["bell", "deck", "", "???"])
def test_it_matches_whole_names_only(word):
    assert not is_wanted(PAPER, [word])


def test_a_word_that_matches_nothing_gets_a_guess_or_the_kinds():
    guessed, listed = unmatched([PAPER], ["mision", "bells", "zzz"])
    assert guessed.hint == "Did you mean 'mission'?"
    assert "The kinds here: mission" in listed.hint


@pytest.mark.parametrize("name", ["bells-cards", "bells-cards-fillable"])
def test_two_papers_cannot_share_a_file(name):
    (problem,) = clashes_within([PAPER, replace(PAPER, name=name, origin=Path("b.yaml"))])
    assert problem.position.file == Path("b.yaml")
    assert "a.yaml" in problem.message


def test_the_two_audiences_can_share_a_name():
    assert not clashes_within([PAPER, replace(PAPER, audience="players")])
