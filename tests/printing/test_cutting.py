"""Cards have their size, and marks that can be used."""

import io

import pikepdf
import pytest

from tests.pdfs import MM
from tests.printing.conftest import PATH, deck
from tests.printing.paper import PRINTABLE, Ink, read

SIZES = {
    "poker": (63.5, 88.9, 9),
    "bridge": (57.2, 88.9, 9),
    "tarot": (69.9, 120.7, 4),
    "index": (76.2, 127, 4),
    "mini": (44.45, 63.5, 18),
    "square": (63.5, 63.5, 12),
    "business": (88.9, 50.8, 10),
    "130x90mm": (130, 90, 4),
}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size", SIZES)
def test_sizes_and_marks(printed, size, paper):
    width, height, count = SIZES[size]
    (page,) = read(printed(deck(size, count, bare=range(count)), paper=paper).pdf)
    cards = [page.card_at(word) for word in page.find(r"F\d+")]
    assert len(set(cards)) == count
    for card in cards:
        # A mark on the edge of the printable area stands half its thickness further in.
        assert card.size == pytest.approx((width, height), abs=0.08)
        assert all(card.holds(word, 3.175) for word in page.words if card.touches(word))
        # However the sheet was cut before, the card itself shows where its four sides end.
        for x, step_x in ((card.left, 1), (card.right, -1)):
            for y, step_y in ((card.top, 1), (card.bottom, -1)):
                for point in ((x + step_x, y), (x, y + step_y)):
                    assert any(cut.holds(Ink(*point, *point)) for cut in page.cuts)
    assert all(page.whole.holds(cut, PRINTABLE + 0.07) for cut in page.cuts)
    assert not any(cut.touches(word) for cut in page.cuts for word in page.words)


def test_one_cut_parts_half_sheets(printed):
    page = read(printed(PATH, ("mission",), paper="a4").pdf)[0]
    (cut,) = page.cuts
    assert (cut.top, cut.bottom) == pytest.approx((148.5, 148.5), abs=0.01)
    assert page.whole.holds(cut, PRINTABLE)
    for word in page.words:
        assert page.card_at(word).holds(word, PRINTABLE)


@pytest.mark.parametrize(
    ("source", "only", "size", "is_side_by_side"),
    [
        (deck("poker", 3), (), (63.5, 88.9), True),
        (deck("150x90mm", 3), (), (150, 90), False),
        (PATH, ("mission",), (215.9, 139.7), False),
    ],
    ids=["poker", "wide", "missions"],
)
def test_folding(printed, source, only, size, is_side_by_side):
    result = printed(source, only, cards="fold", back_offset=(3, 3))
    assert result.duplex is None
    found = {}
    for page in read(result.pdf):
        for word in page.find(r"F\d"):
            if word.angle:
                continue  # A mission's title is on its back too.
            piece = page.card_at(word)
            (fold,) = (line for line in page.folds if piece.holds(line))
            assert fold.middle == pytest.approx(piece.middle, abs=0.08)
            assert (fold.size[0] < 0.01) == is_side_by_side
            x, y = piece.middle
            if is_side_by_side:
                card = Ink(piece.left, piece.top, x, piece.bottom)
                backs = [each.mirrored(x) for each in page.find(r"B\d")]
            else:
                card = Ink(piece.left, y, piece.right, piece.bottom)
                backs = [each.spun(x, y).mirrored(x) for each in page.find(r"B\d")]
            assert card.holds(word)
            assert card.size == pytest.approx(size, abs=0.08)
            found[word.text] = [(each.text, each.angle) for each in backs if card.holds(each)]
    assert found == {f"F{n}": [(f"B{n}", 0)] * (n != 1 or bool(only)) for n in range(3)}


def test_whole_sheets_are_not_folded(printed):
    result = printed(PATH, ("mission",), cards="fold", large_print=True)
    pages = read(result.pdf)
    assert result.duplex is None
    assert [[word.text for word in page.find(r"B\d")] for page in pages[:2]] == [[], ["B0"]]
    assert not any(page.folds or page.cuts for page in pages)


@pytest.mark.parametrize(
    ("source", "only", "size"),
    [(deck("tarot", 3), (), (69.9, 120.7)), (PATH, ("mission",), (215.9, 139.7))],
    ids=["tarot", "missions"],
)
def test_shop(printed, source, only, size):
    result = printed(source, only, cards="shop", back_offset=(3, 3))
    pages, bleed = read(result.pdf), 3.175
    for pdf in filter(None, (result.pdf, result.fillable)):
        with pikepdf.open(io.BytesIO(pdf)) as document:
            for page in document.pages:
                trim, outer = (
                    [float(n) / MM for n in box] for box in (page.TrimBox, page.BleedBox)
                )
                assert trim == pytest.approx([bleed, bleed, size[0] + bleed, size[1] + bleed], 1e-4)
                assert outer == pytest.approx(
                    [0, 0, size[0] + 2 * bleed, size[1] + 2 * bleed], 1e-4
                )
                assert page.MediaBox == page.BleedBox
    assert [page.find(r"F\d")[0].text for page in pages[::2]] == ["F0", "F1", "F2"]
    backs = [[word.text for word in page.find(r"B\d")] for page in pages[1::2]]
    assert backs == [["B0"], ["B1"] * bool(only), ["B2"]]
    for page in pages:
        assert not page.cuts
        assert all(page.whole.holds(word, 2 * bleed) for word in page.words)


@pytest.mark.parametrize(
    ("size", "options", "said"),
    [
        ("200x270mm", [], "do not fit on Letter paper"),
        ("200x260mm", ["--paper", "a4"], "do not fit on A4 paper"),
        ("150x150mm", ["--cards", "fold"], "a front and back do not fit together"),
        ("9000x90mm", ["--cards", "shop"], "do not fit any paper"),
    ],
)
@pytest.mark.parametrize("command", ["check", "build"])
def test_a_card_that_cannot_fit(kitbag, workdir, command, size, options, said):
    (workdir / "big.yaml").write_text("# Too big\n" + deck(size))
    ran = kitbag(command, "big.yaml", *options, *["--jobs", "1"] * (command == "build"))
    assert ran.status == 1
    assert "big.yaml:2:1: error: the cards of 'Test' are" in ran.err
    assert said in ran.err
