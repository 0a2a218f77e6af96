"""Small things that a reader would mark."""

import re

import pytest

from tests.pdfs import text_of
from tests.printing.paper import read

SPOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><circle r="9"/></svg>'


def test_a_line_before_bold_words_is_never_cut_after_its_first_word(printed, tmp_path):
    # Each paragraph is a little narrower, so that in some the space before the bold just overflows.
    widths = (f"p:nth-child({n + 1}) {{ width: {60 + n * 2}pt }}" for n in range(24))
    (tmp_path / "templates/css").mkdir(parents=True)
    (tmp_path / "templates/css/custom.css").write_text("".join(f"main {x}" for x in widths))
    text = "\\n\\n".join(["A cat is on my old mat **now**"] * 24)
    pages = read(printed(f'sheet: S\npages: [{{blocks: [{{text: "{text}"}}]}}]\n').pdf)
    firsts, seconds = ([x.top for page in pages for x in page.find(word)] for word in ("A", "cat"))
    assert len(firsts) == 24 and firsts == seconds


def test_a_secret_column_named_for_the_gm_is_labelled_once(printed):
    deck = "deck: D\naudience: gm\ncards: [{title: A, gm: {facts: {%s: Cursed}}}]\n"
    assert "GM NOTES Cursed" in (text := text_of(printed(deck % "GM notes").pdf))
    assert "GM ONLY GM" not in text
    assert "GM ONLY TWIST Cursed" in text_of(printed(deck % "Twist").pdf)


def test_an_overview_has_a_column_for_ratings_only_if_there_are_any(printed, tmp_path):
    game = "title: G\npaths: [{name: P, missions: [{title: M, objective: Wait.%s}]}]\n"
    for rating, has_column in (("", False), (", rating: 2", True)):
        pdf = printed(game % rating, only=("overview-p",), name="game.yaml").pdf
        assert ("RATING" in text_of(pdf)) == has_column


def test_columns_go_under_a_map_whose_key_is_beside_it(printed, tmp_path):
    (tmp_path / "map.svg").write_text(SPOT)
    picture = "{file: map.svg, side: left, pins: [{at: [50, 50], name: Well}]}"
    columns = "{columns: [[{text: L}], [{text: R}]]}"
    sheet = f"sheet: S\nblocks: [{{picture: {picture}}}, {columns}]"
    (page,) = read(printed(sheet).pdf)
    (key,), (left,) = page.find("Well"), page.find("L")
    assert left.left < 12 < key.left and left.top > key.bottom


def test_a_list_of_tracks_keeps_rows_and_shortens_a_long_scale(printed):
    tracks = "{Gold: {boxes: 12, per_row: 4}, Hope: {min: -5, max: 8}}"
    game = f"title: G\ntracks: {tracks}\nsheets: [{{name: S, blocks: [{{show: tracks}}]}}]\n"
    result = printed(game, only=("s",), name="game.yaml")
    rows = re.search('"track-gold-1".*"track-gold-12"', result.html)[0].split("<br")
    assert len(rows) == 3 and "Hope −5 … +8" in text_of(result.pdf)


def test_worded_odds_leave_room_for_their_bars_in_a_third_of_a_screen(printed):
    dice = "{roll: d6 vs 2d10, outcomes: {2: All., 1: Some., 0: None.}}"
    page = "{columns: 3, blocks: [{show: odds}]}"
    sheet = f"{{name: S, kind: screen, orientation: landscape, pages: [{page}]}}"
    game = f"title: G\ndice: {dice}\nsheets: [{sheet}]\n"
    (page,) = read(printed(game, only=("s",), name="game.yaml").pdf)
    assert page.find("Both")[0].left - page.find("BONUS")[0].right > 15


def test_large_print_sets_five_stats_in_two_rows(printed):
    game = "title: G\nstats: [Arm, Eye, Heart, Shade, Lore]\nplaybooks: [{name: P}]\n"
    pages = read(printed(game, only=("playbook",), name="game.yaml", large_print=True).pdf)
    stats = pages[0].find("Arm|Eye|Heart|Shade|Lore")
    assert len(stats) == 5 and len({round(each.top) for each in stats}) == 2


@pytest.mark.parametrize(("game", "heading"), [("", []), ("game: carry\n", ["carry", "carry"])])
def test_only_a_real_games_title_stands_at_the_head_and_foot(printed, game, heading):
    (page,) = read(printed(f"{game}sheet: Notes\nblocks: [Bring pencils.]\n").pdf)
    assert [word.text for word in page.find("(?i)general|carry")] == heading
