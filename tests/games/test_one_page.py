"""Dense games fit one side, and all their marks prefill, read back and carry over."""

import shutil

import pytest

import generator
from generator.forms.reading import read_form
from generator.sources import load
from tests.forms.conftest import fill
from tests.pdfs import letters_of, lower_text_of, read_character
from tests.places import SAMPLES
from tests.promises.printing import draft_all, sure_text


def playbook_of(game, out, **options):
    result = generator.build(SAMPLES / game, out=out, only="playbook", jobs=1, **options)
    assert result.problems == ()
    return result.documents[0]


def ticked(file):
    return {name for name, value in read_form(file).values.items() if value is True}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("game", "is_landscape"), [("quiet-work", True), ("long-oath", False)])
def test_a_playbook_fills_one_side_and_has_the_odds(game, is_landscape, paper, tmp_path):
    playbook = playbook_of(game, tmp_path, paper=paper)
    (((width, height), letters),) = letters_of(playbook.pdf)
    assert (width > height) == is_landscape
    assert min(each["points"] for each in letters if each["points"]) > 6.95
    assert "the odds" in lower_text_of(playbook.pdf)


@pytest.fixture(scope="module")
def cracksman(tmp_path_factory):
    return playbook_of("quiet-work", tmp_path_factory.mktemp("out")).fillable


def test_dots_and_starts_are_prefilled(cracksman):
    assert ticked(cracksman) == {"stat_rig-1", "stat_rig-2", "stat_lift-1", "track-purse-1"}


def next_night(kitbag, game, form):
    workdir = form.parent
    shutil.copytree(SAMPLES / game, workdir / game, dirs_exist_ok=True)
    (workdir / game / "path.yaml").write_text("path: P\nmissions: [One, Two]")
    campaign = workdir / "c.yaml"
    campaign.write_text(f"game: {game}\ncampaign: C\npath: P\ncharacters: [{form.name}]")
    ran = kitbag("night", campaign, "--only", "Ann", "--strict", "--jobs", 1)
    assert ran.status == 0, ran.err
    return workdir / f"output/{game}/players/c-ann-fillable.pdf"


def test_ticks_and_cleared_ticks_carry_over(cracksman, workdir, kitbag):
    on = ["stat_case-1", "stat_case-2", "stat_read-3", "kit-something-heavy-2", "kit-chalk"]
    off = ["stat_rig-2", "stat_lift-1", "track-purse-1"]
    values = {"name": "Ann", **dict.fromkeys(on, True), **dict.fromkeys(off, False)}
    form = fill(cracksman, values, workdir / "ann.pdf")
    read = read_character(form)
    assert read["stats"] == {"Case": "2", "Rig": "1", "Lift": "0"}
    assert read["tracks"] == {"Purse": "0"}
    again = next_night(kitbag, "quiet-work", form)
    assert ticked(again) == {*on, "stat_rig-1"}
    assert read_character(again) == read
    cleared = fill(again, dict.fromkeys(ticked(again), False), workdir / "ann-2.pdf")
    assert ticked(next_night(kitbag, "quiet-work", cleared)) == set()


def test_upright_tracks_repeats_marks_and_words_carry_over(workdir, kitbag):
    wanderer = playbook_of("long-oath", workdir / "blank").fillable
    values = {"name": "Ann", "stat-arm": "Good", "track-fortune": "-3", "oaths-2-oath": "Find Pa"}
    values |= {"oaths-2-weight": "Dire", "oaths-2-1": True, "oaths-4-40": True}
    form = fill(wanderer, values, workdir / "ann.pdf")
    assert read_character(form)["stats"] == {"Arm": "Good"}
    again = read_form(next_night(kitbag, "long-oath", form)).values
    starts = dict.fromkeys(("track-body", "track-will", "track-bread"), "5")
    assert {name: value for name, value in again.items() if value} == values | starts


def test_a_shared_sheet_reads_back_what_was_cleared(tmp_path):
    result = generator.build(SAMPLES / "quiet-work", out=tmp_path, only="The gang", jobs=1)
    (gang,) = result.documents
    start = {"standing-1", "streets-we-hold-our-den", "improvements-a-second-way-out"}
    assert (gang.pages, ticked(gang.fillable)) == (1, start)
    values = dict.fromkeys(start, False) | {"improvements-workshop-2": True}
    form = fill(gang.fillable, values | {"in-the-cellar-slot-10": "Gin"}, tmp_path / "gang.pdf")
    assert {name: value for name, value in read_form(form).values.items() if value} == {
        **dict.fromkeys(start, "no"),
        "improvements-workshop-2": True,
        "in-the-cellar-slot-10": "Gin",
    }


def game_of(text, folder):
    (folder / "game.yaml").write_text(f"title: T\ntimers: {{sizes: []}}\n{text}", "utf-8")
    return folder


def sheet_of(block):
    return f"sheets: {{sheet: S, blocks: [{block}]}}"


def test_a_track_that_the_layout_leaves_out_is_still_printed_once(tmp_path):
    text = "tracks: {Luck: {boxes: 2}, Debt: {boxes: 2}}\nplaybooks: {name: A}\n"
    text += "playbook_pages: {blocks: [{show: Luck}, {show: Luck}]}"
    drafted = draft_all(game_of(text, tmp_path))[1]
    (body,) = (each.draft.body for each in drafted if each.paper.kind == "playbook")
    assert [body.count(f'"track-{name}-1"') for name in ("luck", "debt")] == [1, 1]


def test_large_print_says_which_cells_are_joined(tmp_path):
    grid = "{grid: {cells: [[A, '', B], [C, D]], links: [[A, B], [A, D, C]]}}"
    (each,) = draft_all(game_of(sheet_of(grid), tmp_path), large_print=True)[1]
    text = " ".join(sure_text(each.draft).split())
    assert "a joined to b · d b joined to a c joined to d d joined to a · c" in text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stats: {group: Eye, dots: 4}", "the group 'Eye' has no stats"),
        ("stats: {name: Eye, names: [A]}", "a stat cannot have both `name` and `names`"),
        ("stats: [A, {group: G, names: [B, a]}]", "there is already a stat called 'a'"),
        (
            "stats: {name: A, dots: 3}\nplaybooks: {name: P, stats: {A: 4}}",
            "the stat 'A' has 3 dots, so it cannot be '4'",
        ),
        ("stats: A\nplaybooks: {name: P, stats: {A: +l}}", "the stat 'A' must be a number"),
        ("tracks: {A: {min: 0, max: 3, marks: 4}}", "`marks` fill boxes"),
        ("tracks: {A: {boxes: 2, marks: 4, start: 9}}", "'A' cannot start at '9'"),
        (sheet_of("{fields: {name: A, dots: 2, value: lots}}"), "'A' has 2 dots"),
        (sheet_of("{grid: {cells: [A, B], links: [A, Bee]}}"), "this grid has no cell 'Bee'"),
        (sheet_of("{grid: {cells: [A, B, C], links: [A, C]}}"), "'A' and 'C' are not neighbours"),
        (sheet_of("{grid: {cells: [A, B, A], links: [A, B]}}"), "could be joined in 2 places"),
        (sheet_of("{grid: {cells: [A], rows: 2}}"), "a grid with `cells` cannot have `rows`"),
        (
            sheet_of("{repeat: 100, blocks: {repeat: 100, blocks: {repeat: 100, text: A}}}"),
            "would print more than the limit",
        ),
    ],
)
def test_a_mistake_is_explained(text, message, tmp_path):
    (problem,) = load([game_of(text, tmp_path)]).problems
    assert message in problem.message and problem.position.line > 2
