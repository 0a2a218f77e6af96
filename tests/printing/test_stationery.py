"""A deck's or sheet's own size, paper, grid and gap, and fronts alone."""

from itertools import product

import pytest

from generator.model.card_sizes import card_mm, gap_mm
from generator.model.deck import Deck
from tests.printing.conftest import PATH, deck
from tests.printing.paper import PAPERS, PRINTABLE, Ink, read, reverse
from tests.printing.test_duplex import edge_of

BUSINESS, EUROPEAN, POKER = (88.9, 50.8), (85, 55), (63.5, 88.9)
STOCK = {
    # The keys, the paper, a card's size, and the left and top edges of its columns and rows.
    "avery": (
        "business\ngrid: 2x5",
        "letter",
        BUSINESS,
        (19.05, 107.95),
        (12.7, 63.5, 114.3, 165.1, 215.9),
    ),
    "european": (
        "85x55mm\ngrid: 2x5\npaper: A4",
        "a4",
        EUROPEAN,
        (20, 105),
        (11, 66, 121, 176, 231),
    ),
    "gutter": (
        "85x55mm\ngrid: 2x5\ngap: 10x0mm\npaper: a4",
        "a4",
        EUROPEAN,
        (15, 110),
        (11, 66, 121, 176, 231),
    ),
    "poker": ("poker\ngrid: 3x3", "letter", POKER, (12.7, 76.2, 139.7), (6.35, 95.25, 184.15)),
    "spaced": (
        "poker\ngrid: 3x3\ngap: 3mm\npaper: a4",
        "a4",
        POKER,
        (6.75, 73.25, 139.75),
        (12.15, 104.05, 195.95),
    ),
    "gap": ("poker\ngap: 5mm\npaper: a5", "a5", POKER, (8, 76.5), (13.6, 107.5)),
}


def places(stock):
    _, _, (width, height), lefts, tops = STOCK[stock]
    return [Ink(x, y, x + width, y + height) for y, x in product(tops, lefts)]


def inside(card, margin=0.1):
    return Ink(card.left + margin, card.top + margin, card.right - margin, card.bottom - margin)


def assert_marked(page, cards):
    """Each edge of each card has a mark in line with it. No other mark crosses a card."""
    upright = [cut.left for cut in page.cuts if cut.size[0] < 0.01 and cut.size[1] > 1.5]
    level = [cut.top for cut in page.cuts if cut.size[1] < 0.01 and cut.size[0] > 1.5]
    for card in cards:
        for edge, marks in zip(
            (card.left, card.right, card.top, card.bottom),
            (upright, upright, level, level),
            strict=True,
        ):
            assert pytest.approx(edge, abs=0.08) in marks
        assert not any(cut.touches(inside(card)) for cut in page.cuts)
    assert all(page.whole.holds(cut, PRINTABLE) for cut in page.cuts)


@pytest.mark.parametrize(
    ("written", "size"),
    [
        *product(
            ("3.5x2in", "3.5 x 2 in", '3.5"x2"', "3.5” × 2”", "3.5″x2″", "Business"), [BUSINESS]
        ),
        *product(
            ("2.5in x 3.5in", "2½ x 3½ in.", "2 1/2 by 3-1/2 inches", "6,35x8,89 cm"), [POKER]
        ),
        ("63 x 88 MM", (63, 88)),
        ("63mm x 3.5in", (63, 88.9)),
    ],
)
def test_sizes_as_people_write_them(written, size):
    assert card_mm(Deck(name="Test", size=written).size) == size


@pytest.mark.parametrize(
    ("written", "gap"),
    [
        ("0", (0, 0)),
        ("3 mm", (3, 3)),
        ("⅛ in", (3.175, 3.175)),
        ('.5" x 0', (12.7, 0)),
        ("3", None),
    ],
)
def test_gaps_as_people_write_them(written, gap):
    assert gap_mm(written) == gap


@pytest.mark.parametrize(
    ("stock", "edge"), [*product(STOCK, ["long"]), ("avery", "short"), ("spaced", "short")]
)
def test_cards_and_their_backs_lie_where_the_stock_has_them(printed, stock, edge):
    keys, paper, *_ = STOCK[stock]
    full = places(stock)
    mode = "duplex" if edge == "long" else "duplex-short"
    result = printed(deck(keys, len(full) + 1), cards=mode)
    pages, number = read(result.pdf), 0
    assert edge_of(result.pdf) == edge
    for front, back, cards in zip(pages[::2], pages[1::2], (full, full[:1]), strict=True):
        assert (front.width, front.height) == pytest.approx(PAPERS[paper])
        assert_marked(front, cards)
        assert not back.cuts
        for card in cards:
            behind = [word for word in reverse(back, edge, back.find(r"B\d+")) if card.holds(word)]
            assert [word.text for word in front.find(r"F\d+") if card.holds(word)] == [f"F{number}"]
            assert [(word.text, word.angle) for word in behind] == [(f"B{number}", 0)] * (
                number != 1
            )
            for word in behind:
                assert word.middle[0] == pytest.approx(card.middle[0], abs=0.1)
            number += 1
        for word in (*front.words, *reverse(back, edge)):
            assert any(card.holds(word, 3) for card in cards)


def test_no_mark_lies_on_pre_cut_cards(printed):
    front, _ = read(printed(deck(STOCK["avery"][0], 3)).pdf)
    block = Ink(19.05, 12.7, 196.85, 266.7)
    assert len(front.cuts) == 2 * (3 + 6)
    assert not any(cut.touches(inside(block)) or block.holds(cut) for cut in front.cuts)


def test_an_offset_moves_only_the_backs_of_a_grid(printed):
    source = deck(STOCK["gutter"][0], 3)
    before, after = (read(printed(source, back_offset=by).pdf) for by in ((0, 0), (1.5, -2)))
    assert after[0] == before[0]
    for old, new in zip(before[1].find(r"B\d"), after[1].find(r"B\d"), strict=True):
        assert (new.left - old.left, new.top - old.top) == pytest.approx((1.5, -2), abs=0.01)


@pytest.mark.parametrize(
    ("stock", "pairs"),
    [("avery", [(0, 1), (2, 3)]), ("gutter", [(0, 1), (2, 3)]), ("spaced", [(0, 1), (3, 4)])],
)
def test_a_grid_folds_between_neighbours(printed, stock, pairs):
    (page,) = read(printed(deck(STOCK[stock][0], 2, bare=()), cards="fold").pdf)
    for number, (pair, fold) in enumerate(zip(pairs, page.folds, strict=True)):
        front, back = (places(stock)[slot] for slot in pair)
        assert front.holds(*page.find(f"F{number}"))
        assert back.holds(*page.find(f"B{number}"))
        assert back.mirrored(fold.left).middle == pytest.approx(front.middle, abs=0.01)
        touching = front.right == pytest.approx(back.left)
        whole = Ink(front.left, front.top, back.right, back.bottom)
        assert_marked(page, [whole] if touching else [front, back])


def test_one_column_folds_head_to_head(printed):
    (page,) = read(printed(deck("5x3in\ngrid: 1x3\ngap: 4mm", 1), cards="fold").pdf)
    back, front = (Ink(44.45, top, 171.45, top + 76.2) for top in (21.4, 101.6))
    (fold,), (word,) = page.folds, page.find("B0")
    assert fold.top == pytest.approx(99.6, abs=0.01)
    assert front.holds(*page.find("F0"))
    assert (back.holds(word), word.angle) == (True, 180)
    assert_marked(page, [front, back])


def test_a_gap_parts_folded_cards_but_not_their_sides(printed):
    (page,) = read(printed(deck("mini\ngap: 4mm\npaper: a5", 2, bare=()), cards="fold").pdf)
    pieces = [page.card_at(word) for word in page.find(r"F\d")]
    for piece, fold, back in zip(pieces, page.folds, page.find(r"B\d"), strict=True):
        assert piece.size == pytest.approx((88.9, 63.5), abs=0.08)
        assert fold.middle == pytest.approx(piece.middle, abs=0.08)
        assert piece.holds(back)
    assert pieces[1].left - pieces[0].right == pytest.approx(4, abs=0.01)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_sheet_on_its_own_paper(printed, paper):
    source = f"sheet: Log of the Long Night\nstamp: Keep\npaper: {paper}\nblocks: [{{lines: 3}}]\n"
    (page,) = read(printed(source, paper="a4" if paper == "letter" else "letter").pdf)
    assert (page.width, page.height) == pytest.approx(PAPERS[paper])
    assert all(page.whole.holds(ink, PRINTABLE) for ink in page.words)
    assert page.find("Log")[0].top == pytest.approx(page.find("Night")[0].top)
    assert 0.045 < page.find("Log")[0].left / page.width < 0.065


def test_half_sheets_are_half_of_the_decks_own_paper(printed):
    front, _ = read(printed(deck("half-sheet\npaper: a5", 2)).pdf)
    assert (front.width, front.height) == pytest.approx(PAPERS["a5"])
    assert [cut.top for cut in front.cuts] == [pytest.approx(105, abs=0.01)]
    assert all(front.card_at(word).holds(word, PRINTABLE) for word in front.words)


def test_a_shop_has_no_use_for_a_grid(printed):
    pages = read(printed(deck("business\ngrid: 9x9\npaper: a5", 1), cards="shop").pdf)
    assert [(page.width, page.height) for page in pages] == [pytest.approx((95.25, 57.15))] * 2


def test_fronts_alone(printed):
    result = printed(deck(cards=10) + "back: B99\n", cards="fronts", back_offset=(2, 2))
    pages = read(result.pdf)
    assert edge_of(result.pdf) is None
    assert [len(page.find(r"F\d")) for page in pages] == [9, 1]
    assert not any(page.find(r"B\d+") for page in pages)
    assert_marked(pages[1], places("poker")[:1])


def test_fronts_alone_lose_no_missions_truth(printed):
    result = printed(PATH, ("mission",), cards="fronts")
    assert edge_of(result.pdf) is edge_of(result.fillable) is None
    for number, page in enumerate(read(result.pdf)):
        (truth,) = page.find(r"B\d")
        assert (truth.text, truth.angle) == (f"B{number}", 0)
        assert page.find(f"F{number}")[0].bottom < page.height / 2 < truth.top
    assert result.pages == 3


@pytest.mark.parametrize(
    ("keys", "options", "said"),
    [
        ("business\ngrid: 5x2", [], "did you mean `grid: 2x5`?"),
        ("poker\ngrid: 2x4", [], "write `size: 88.9x63.5mm`"),
        ("85x55mm\ngrid: 2x5", [], "It would fit with `grid: 2x4`, or with `paper: a4`."),
        ("poker\ngrid: 3x3\ngap: 2mm", [], "take 194.5 × 270.7 mm"),
        ("poker\ngrid: 3x3\npaper: a5", ["--paper", "a4"], "does not fit on A5 paper"),
        ("poker\ngrid: 1x1", ["--cards", "fold"], "none to fold behind it"),
        ("poker\ngrid: 0x3", [], "Give the columns and then the rows"),
        ("poker\ngap: 3", [], "Give a length with its unit"),
        ("poker\ngap: 3 x 101mm", [], "at most 100 mm"),
        ("poker\npaper: b5", [], "half-letter"),
        ("half-sheet\ngrid: 1x2", [], "two half sheets fill the paper"),
    ],
)
def test_check_explains_a_mistake_at_its_line(kitbag, workdir, keys, options, said):
    (workdir / "deck.yaml").write_text(deck(keys))
    ran = kitbag("check", "deck.yaml", *options)
    assert ran.status == 1
    assert "deck.yaml:3:" in ran.err
    assert said in " ".join(ran.err.split())


def test_the_index_names_each_papers_own_stationery(kitbag, workdir):
    (workdir / "kitbag.yaml").write_text("cards: fronts\n")
    (workdir / "deck.yaml").write_text(deck(STOCK["european"][0], 2))
    (workdir / "log.yaml").write_text("sheet: Log\npaper: half-letter\nblocks: [Run.]\n")
    for _ in ("printed", "from the ledger"):
        assert kitbag("build", "deck.yaml", "log.yaml", "--jobs=1").status == 0
        index = (workdir / "output/index.html").read_text("utf-8")
        assert "1 sheet of Half Letter<" in index
        assert "1 sheet of A4, plain or pre-cut 2 × 5" in index
        assert "nothing on the backs" in index
