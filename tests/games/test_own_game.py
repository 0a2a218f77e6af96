"""A game with no layout written gets every stock paper, whatever its size and dice."""

import re

import pdfplumber
import pytest

from tests.games import untidy
from tests.games.building import build
from tests.pdfs import pages_of, text_of
from tests.places import SAMPLES

STOCK = {"roll-results", "gm-screen-landscape", "gm-screen-portrait", "blank-timers"}


def largest_hole(pdf):
    """The tallest stretch with nothing on it in either half of any page, as a share of it."""
    holes = []
    with pdfplumber.open(pdf) as document:
        for page in document.pages:
            marks = [m for m in (*page.chars, *page.rects, *page.curves) if m["height"] < 150]
            for middle in (0.25, 0.75):
                left, right = (middle - 0.2) * page.width, (middle + 0.2) * page.width
                reached = 0
                for mark in sorted(marks, key=lambda mark: mark["top"]):
                    if mark["x0"] < right and mark["x1"] > left:
                        holes.append((mark["top"] - reached) / page.height)
                        reached = max(reached, mark["bottom"])
    return max(holes)


def game_of(workdir, rules):
    (workdir / "game").mkdir()
    (workdir / "game" / "game.yaml").write_text(f"title: Trial\n{rules}\n", encoding="utf-8")
    return workdir / "game"


def test_the_smallest_game_gets_full_single_pages(workdir):
    papers = build(SAMPLES / "last-light", workdir / "out")
    assert set(papers) == STOCK | {"playbook-lamplighter"}
    for name, pdf in papers.items():
        assert len(pages_of(pdf)) == 1, name
        assert largest_hole(pdf) < 0.12, name
    for name in ("roll-results", "gm-screen-landscape"):
        assert "+2 42% 42% 17%" in text_of(papers[name])
    assert "Your predecessor's boots" in text_of(papers["playbook-lamplighter"])
    assert papers["playbook-lamplighter"].with_stem("playbook-lamplighter-fillable").exists()


def test_a_big_untidy_playbook_flows_without_holes(workdir):
    papers = build(untidy.write(workdir / "canal"), workdir / "out", "playbook", "rolls")
    pages = pages_of(papers["playbook-the-bargemaster"])
    assert re.findall(r"End(\d+)x", " ".join(pages)) == [str(n) for n in range(30)]
    assert all(name in pages[0] for name in (*untidy.STATS, "Experience", "Standing", "Hull"))
    assert len(re.findall(r"End\d+x", text_of(papers["roll-results"]))) == 12
    assert all(largest_hole(pdf) < 0.15 for pdf in papers.values())


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ("{roll: d6 vs d6, bonuses: [3]}", "+3 27 6 3"),
        ("{roll: d6 vs d6, bonuses: [3], clamp: false}", "+3 30 3 3"),
        ("{roll: d20 vs d20, bonuses: [0]}", "190 20 190"),
        ("{roll: d20, outcomes: {20+: A, 11-19: B, 10-: C}}", "+3 20% 45% 35%"),
        (
            "{roll: d100, outcomes: {5-: A, 6-20: B, 21-50: C, 51-95: D, 96+: E}}",
            "0 5% 15% 30% 45%",
        ),
        ("{roll: highest d6, bonuses: [0, 2], outcomes: {6: A, 4-5: B, 1-3: C}}", "0 3% 22% 75%"),
        ("{roll: die vs die, sizes: [d4, d20]}", "d20 88 5 8"),
    ],
)
def test_each_dice_rule_prints_its_odds(workdir, dice, expected):
    papers = build(game_of(workdir, f"dice: {dice}"), workdir / "out", "rolls")
    (page,) = pages_of(papers["roll-results"])
    assert expected.replace(" ", "") in page.replace(" ", "")


@pytest.mark.parametrize(
    ("style", "mark"), [("lines", "circle"), ("boxes", "boxes large"), ("clock", "segment")]
)
def test_each_timer_style_fills_a_page(workdir, style, mark):
    game = game_of(workdir, f"timers: {{style: {style}, sizes: [5]}}")
    pdf = build(game, workdir / "out")["blank-timers"]
    (page,) = pages_of(pdf)
    assert page.count("5 steps") >= 6
    assert f'class="{mark}"' in (pdf.parent / "html" / "blank-timers.html").read_text("utf-8")


def test_a_rule_within_a_rule_prints_once(workdir):
    rules = "rules: [{title: Travel, blocks: [{show: Fords}]}, {title: Fords, text: Wade.}]"
    papers = build(game_of(workdir, f"dice: 2d6\n{rules}"), workdir / "out", "rolls")
    assert text_of(papers["roll-results"]).count("Wade.") == 1


def test_the_stock_screen_explains_each_stat_once(workdir):
    game = game_of(workdir, "stats: [{name: Grit, text: Holding on.}]")
    papers = build(game, workdir / "out", "gm-screen-portrait")
    assert text_of(papers["gm-screen-portrait"]).count("Holding on.") == 1


def test_a_new_game_builds_as_it_is(kitbag, workdir):
    assert kitbag("new", "game", "Salt Road").status == 0
    assert set(build(workdir / "salt-road", workdir / "out")) == STOCK | {"playbook-wanderer"}
