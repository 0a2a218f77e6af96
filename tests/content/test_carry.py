"""The carry kit keeps its source's steps and costs, and leaves the rest to the user's book."""

import pdfplumber
import pikepdf
import pytest

from generator.sources import load
from tests.games.building import build, write_examples
from tests.pdfs import pages_of, text_of
from tests.printing.paper import read

PAGES = {
    "before-play": 1,
    "playbook-grunt": 2,
    "rules-reference": 1,
    "roll-results": 1,
    "gm-screen-landscape": 3,
    "gm-screen-portrait": 3,
    "profile-chart": 1,
    "squad-roster": 1,
    "dice-mat": 1,
    "endgame": 1,
}
IN_PLAY = ("Squad scenes", "Profile changes", "Resolving a burden", "Action scenes")
PLACES_ON_MAT = {
    "gms-action-pool",
    "burden-dice",
    "ranking-officers-action-pool",
    "out-of-play",
    "gms-pool",
}
ENDGAME = ("The last scene", "Denouement", "Epilogue", "Chat")


@pytest.fixture(scope="module")
def game():
    (kit,) = load(["carry"]).kits
    return kit.game


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    return build("carry", tmp_path_factory.mktemp("carry"))


def test_every_paper_fits_its_pages_and_no_timers_print(papers):
    assert {name: len(pages_of(pdf)) for name, pdf in papers.items()} == PAGES


def test_every_form_has_a_twin(papers):
    forms = set(PAGES) - {"rules-reference", "gm-screen-landscape", "gm-screen-portrait"}
    assert all(papers[name].with_stem(f"{name}-fillable").exists() for name in forms)


def test_the_procedures_have_all_their_steps(game):
    def lettered(name):
        return [len(step.steps) for step in game.rule(name).steps]

    assert lettered("Making a grunt") == [0, 3, 5, 0, 0]
    assert lettered("Squad scenes") == [0] * 9
    assert lettered("Action scenes") == [0] * 5 + [2] + [0] * 7
    assert len(game.rule("Profile changes").terms) == 4
    assert len(game.rule("Resolving a burden").terms) == 5
    endgame = map(game.rule, ENDGAME)
    assert [rule.start + n for rule in endgame for n in range(len(rule.steps))] == [*range(1, 14)]


@pytest.mark.parametrize(
    ("paper", "rules"),
    [
        ("before-play", ["Making a grunt"]),
        ("rules-reference", IN_PLAY),
        ("endgame", ENDGAME),
        ("gm-screen-landscape", ["Making a grunt", *IN_PLAY, *ENDGAME]),
        ("gm-screen-portrait", ["Making a grunt", *IN_PLAY, *ENDGAME]),
    ],
)
def test_every_step_is_printed(game, papers, paper, rules):
    printed = text_of(papers[paper]).replace(" ", "").replace("-", "")
    for rule in map(game.rule, rules):
        texts = [term.text for term in rule.terms]
        for text in texts + [text for step in rule.steps for text in (step.text, *step.steps)]:
            assert text.translate(str.maketrans("", "", "* -")) in printed


def test_fallout_costs_what_the_source_says(papers):
    text = text_of(papers["roll-results"])
    assert "1 Wounded 2 Shell-shocked 3 Seriously wounded 5 Killed" in text
    assert (
        "4 Shell-shocked a d6 up to d8 5 Wounded a d6 or d8 up to d10 "
        "7 Seriously wounded a d6, d8 or d10 up to d12"
    ) in text


def test_the_odds_are_those_of_counting_every_throw(papers):
    text = text_of(papers["roll-results"]).replace(" ", "")
    for ours in (6, 8, 10, 12):
        row = ""
        for theirs in (6, 8, 10, 12):
            signs = [(a > b) - (a < b) for a in range(ours) for b in range(theirs)]
            row += "".join(str(int(100 * signs.count(s) / len(signs) + 0.5)) for s in (1, 0, -1))
        assert f"d{ours}{row}" in text


def test_each_of_the_odds_stands_under_its_part_of_the_bar(papers):
    (page,) = read(papers["roll-results"].read_bytes())
    *_, name = page.find("d12")
    row = [word for word in page.find(r"\d+") if 0 < word.top - name.bottom < 6]
    bars = {(x.left, x.right) for x in page.frames if x.top < name.middle[1] < x.bottom}
    for first, shares in ((0, (71, 8, 21)), (9, (46, 8, 46))):
        words = row[first : first + 3]
        assert tuple(int(word.text) for word in words) == shares
        x = words[1].middle[0]
        left, right = max(
            (b for b in bars if b[0] < x < b[1] < b[0] + 60), key=lambda b: -b[0] + b[1]
        )
        edges = [left + (right - left) * sum(shares[:n]) / 100 for n in range(4)]
        assert all(edges[n] < word.middle[0] < edges[n + 1] for n, word in enumerate(words))


def test_each_place_on_the_dice_mat_has_its_rule_and_keeps_its_field(papers):
    text = text_of(papers["dice-mat"])
    assert "Ranking officer’s action pool If you agree" in text
    assert "GM’s pool Starts with two dice for every player" in text
    assert "The higher total wins" in text and text.count("6 8 10 12") == 2
    with pikepdf.open(papers["dice-mat"].with_stem("dice-mat-fillable")) as twin:
        names = {str(field.T) for field in twin.Root.AcroForm.Fields}
    assert names >= PLACES_ON_MAT


def test_it_is_set_in_black_and_one_grey_and_the_screen_is_large(papers):
    colours = set()
    for name, pdf in papers.items():
        with pdfplumber.open(pdf) as document:
            for page in document.pages:
                colours |= {tuple(char["non_stroking_color"]) for char in page.chars}
                sizes = sorted(char["size"] for char in page.chars)
                assert sizes[len(sizes) // 2] >= 10.49 or "screen" not in name
                assert "Paoletta" in page.extract_text()
    assert len(colours) == 2
    assert all(len(set(colour)) == 1 for colour in colours)


def test_a_user_fills_the_blanks_from_their_book(workdir):
    write_examples("guides/house-rules.md", workdir)
    wanted = ("Profile chart", "Squad roster", "rolls", "Sergeant Example")
    papers = build(workdir / "my-carry.yaml", workdir / "out", *wanted)
    for name in ("profile-chart", "playbook-sergeant-example"):
        text = text_of(papers[name])
        assert "Fourth way Alpha d6 d8 d10 d12 Bravo d12 d10 d8 d6 Charlie" in text
        assert "Approach 1" not in text
    assert "2 B. Sample Private fodder" in text_of(papers["squad-roster"])
    assert "Copy its rule here." in text_of(papers["roll-results"])
