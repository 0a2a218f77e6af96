"""The manual's examples load, and do what is said of them."""

import re

import pytest

import generator
from generator.sources import load
from scripts.manual_examples import EXAMPLE, pages, write_examples
from tests.games import building
from tests.pdfs import pages_of, raw_pages_of
from tests.places import DOCS


def words_of(*files):
    return " ".join(" ".join(page for file in files for page in raw_pages_of(file)).split())


@pytest.mark.parametrize(
    "page", [x for x in pages() if EXAMPLE.search(x.read_text("utf-8"))], ids=lambda x: x.stem
)
def test_a_pages_examples_load_together(page, workdir):
    write_examples(page.read_text("utf-8"), workdir)
    assert [each for each in load([str(workdir)]).problems if each.severity != "note"] == []


def test_the_guides_path_makes_the_listed_files_and_keeps_its_secrets(workdir):
    building.write_examples("guides/missions.md", workdir)
    generator.build("worth-their-salt.yaml", strict=True, jobs=1)
    out = workdir / "output/harriers"
    listed = "".join(
        (DOCS / f"look-up/{x}.md").read_text("utf-8") for x in ("commands", "printing")
    )
    for pdf in out.glob("*/*.pdf"):
        name = pdf.name.replace("worth-their-salt", "PATH").replace("a-delivery-note", "TITLE")
        assert re.sub("-fillable|-one-sided", "", name) in listed
    players, gm = (words_of(*out.glob(f"{audience}/*.pdf")) for audience in ("players", "gm"))
    assert "FORTY BARRELS" in players and "????" in players
    for secret in (
        "thawing it",
        "lorry is searched",
        "from waking",
        "take the lift",
        "His brother",
    ):
        assert secret in gm and secret not in players


def test_a_mistake_is_reported_as_shown(kitbag, workdir):
    (file,) = write_examples((DOCS / "guides/missions.md").read_text("utf-8"), workdir)
    file.write_text(file.read_text("utf-8").replace(" gm:", " gmm:", 1), "utf-8")
    shown = re.search(r"(?s)```text\n(.*?)```", (DOCS / "guides/problems.md").read_text("utf-8"))
    assert shown[1] in kitbag("check", file.name).err


def test_a_game_written_by_hand_has_one_page_of_each_and_a_secret_rule(workdir):
    building.write_examples("guides/own-game.md", workdir)
    papers = building.build(workdir / "dunes", workdir / "out")
    assert all(len(pages_of(pdf)) == 1 for pdf in papers.values())
    assert {x.parent.name for x in papers.values() if "Move the well" in words_of(x)} == {"gm"}


def test_the_parts_of_a_game_fit_a_page_each(workdir):
    building.write_examples("look-up/games.md", workdir)
    papers = building.build(workdir / "low-tide", workdir / "out", "sheet", "screen", "playbook")
    expected = {
        "landings": "Two whistles.",
        "boats-log": "A yellow sky",
        "boatyard": "Lugger",
        "boatyard-gm": "The excise know her.",
        "boat-screen-landscape": "somebody",
        "boat-screen-portrait": "somebody",
        "playbook-smuggler": "Gull Rock",
    }
    assert set(papers) == set(expected)
    for name, words in expected.items():
        (page,) = pages_of(papers[name])
        assert words in page


def test_the_examples_of_templates(workdir):
    building.write_examples("look-up/templates.md", workdir / "mine")
    wanted = ("stores", "overview-biological", "handout-orders")
    papers = building.build(workdir / "mine", workdir / "out", *wanted)
    assert "Burn after reading: Orders" in words_of(papers["handout-orders"])
    assert "knife" in words_of(papers["stores"]).lower()
    assert "WARDIARY" in words_of(papers["overview-biological"]).replace(" ", "")
    html = (workdir / "out/harriers/players/html/stores.html").read_text("utf-8")
    assert "border-bottom-style: dotted" in html
