"""Backs land behind their own fronts, upright."""

import io

import pikepdf
import pytest

from generator.problems import KitbagError
from tests.printing.conftest import PATH, deck
from tests.printing.paper import PAPERS, read, reverse

EDGES = {"/DuplexFlipLongEdge": "long", "/DuplexFlipShortEdge": "short", "/Simplex": None}


def edge_of(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        preferences = document.Root.ViewerPreferences
        assert (preferences.PrintScaling, preferences.DisplayDocTitle) == ("/None", True)
        return EDGES[str(preferences.Duplex)]


def behind(pdf):
    """For each front's marker, the back markers on that card after printing and cutting."""
    pages, found = read(pdf), []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        assert (front.width, front.height) == (back.width, back.height)
        hidden = reverse(back, edge_of(pdf), back.find(r"B\d+"))
        for word in front.find(r"F\d+"):
            backs = [each for each in hidden if front.card_at(word).holds(each)]
            assert {each.angle for each in (word, *backs)} == {0}
            found.append((word.text, [each.text for each in backs]))
    return found


@pytest.mark.parametrize(("cards", "edge"), [("duplex", "long"), ("duplex-short", "short")])
@pytest.mark.parametrize(
    ("size", "paper", "count", "is_landscape"),
    [
        ("poker", "letter", 11, False),
        ("88x63mm", "letter", 5, True),
        ("index", "a4", 3, False),
        ("half-sheet", "a4", 3, False),
    ],
)
def test_deck(printed, cards, edge, size, paper, count, is_landscape):
    result = printed(deck(size, count), cards=cards, paper=paper)
    assert edge_of(result.pdf) == result.duplex == edge
    assert behind(result.pdf) == [(f"F{n}", [f"B{n}"] * (n != 1)) for n in range(count)]
    page = read(result.pdf)[0]
    assert (page.width, page.height) == pytest.approx(PAPERS[paper][:: -1 if is_landscape else 1])


@pytest.mark.parametrize("large_print", [False, True])
def test_mission_cards_on_the_short_edge(printed, large_print):
    result = printed(PATH, ("mission",), cards="duplex-short", large_print=large_print)
    fronts = [pair for pair in behind(result.pdf) if pair[1]]
    assert fronts == [(f"F{n}", [f"B{n}"]) for n in range(3)]
    assert edge_of(result.pdf) == edge_of(result.fillable) == "short"


def test_the_model_notices_the_wrong_flip(printed):
    front, back = read(printed(deck(cards=1)).pdf)
    card = front.card_at(*front.find("F0"))
    assert card.holds(*reverse(back, "long", back.find("B0")))
    assert not card.holds(*reverse(back, "short", back.find("B0")))


def test_a_back_is_centred_on_its_front(printed):
    front, back = read(printed(deck("tarot", 1), paper="a4", cards="duplex-short").pdf)
    card = front.card_at(*front.find("F0"))
    frame = min(
        (shape for shape in reverse(back, "short", back.frames) if card.holds(shape)),
        key=lambda shape: abs(shape.size[0] - (card.size[0] - 6.4)) + abs(shape.size[1] - 114.3),
    )
    assert frame.middle == pytest.approx(card.middle, abs=0.02)


def test_a_long_card_keeps_its_back(printed):
    text = " ".join(f"F{n:04}" for n in range(835))
    result = printed(f"deck: Test\ncards:\n  - {{title: Long, text: {text}, back: B7}}\n")
    assert behind(result.pdf) == [(word, ["B7"]) for word in text.split()]
    numbers = [word.text for page in read(result.pdf) for word in page.find(r"\d+/\d+")]
    assert numbers == [f"{n + 1}/{len(numbers)}" for n in range(len(numbers))] != []


def test_a_deck_without_backs_is_one_sided(printed):
    result = printed(deck(cards=2, bare=(0, 1)))
    assert (result.pages, edge_of(result.pdf)) == (1, None)


@pytest.mark.parametrize(("orientation", "edge"), [("portrait", "long"), ("landscape", "short")])
def test_a_two_sided_sheet_turns_like_a_book(printed, orientation, edge):
    pages = "pages: [{blocks: [{text: F0}]}, {blocks: [{text: B0}]}]"
    result = printed(f"sheet: Test\nsides: 2\norientation: {orientation}\n{pages}\n")
    assert edge_of(result.pdf) == edge
    assert behind(result.pdf) == [("F0", ["B0"])]


@pytest.mark.parametrize("cards", ["duplex", "duplex-short"])
def test_an_offset_moves_only_the_backs(printed, cards):
    before = read(printed(deck(), cards=cards).pdf)
    result = printed(deck(), cards=cards, back_offset=(1.5, -2))
    after = read(result.pdf)
    assert (after[0], result.problems) == (before[0], ())
    for old, new in zip(before[1].find(r"B\d"), after[1].find(r"B\d"), strict=True):
        assert (new.left - old.left, new.top - old.top) == pytest.approx((1.5, -2), abs=0.01)


def test_an_offset_that_endangers_text_is_reported(printed):
    (warning,) = printed(PATH, ("mission",), back_offset=(-6, 0)).problems
    assert warning.severity == "warning"
    assert "from the paper's edge" in warning.message
    with pytest.raises(KitbagError, match="off the paper"):
        printed(PATH, ("mission",), back_offset=(0, -15))
