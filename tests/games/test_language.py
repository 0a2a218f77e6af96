"""A game that translates the labels itself prints none of Kitbag's English."""

import re
import shutil
from pathlib import Path

import pikepdf
import pytest
import yaml

from generator.labels import stock_labels, texts_of
from generator.night.papers import night_papers
from generator.options import PrintOptions
from generator.pipeline.drafting import draft_papers, draft_sources
from generator.pipeline.night import read_night
from generator.pipeline.settings import Settings
from tests.games.building import build
from tests.games.reading import WORD, foreign_words
from tests.pdfs import raw_pages_of

CAMPAIGN = """\
game: latarnia
campaign: Piątki
path: Dzwony
characters: [{character: Żaneta, playbook: Latarniczka}, {playbook: Latarniczka}]
"""


@pytest.fixture
def game(workdir):
    """The Polish game. Any label that it does not translate is replaced with one Polish word."""
    folder = shutil.copytree(Path(__file__).parent / "latarnia", workdir / "latarnia")
    # As Kashubian, which has no translation to fill the gaps.
    rules = folder / "game.yaml"
    rules.write_text(rules.read_text("utf-8").replace("language: pl", "language: csb"), "utf-8")
    written = yaml.safe_load((folder / "labels.yaml").read_text(encoding="utf-8"))["labels"]
    rest = {
        name: "Brak"
        for name, words in stock_labels().items()
        if name not in written and WORD.search(re.sub(r"\{\w+\}", "", texts_of(words)[-1]))
    }
    (folder / "rest.yaml").write_text(yaml.safe_dump({"labels": rest}), encoding="utf-8")
    (workdir / "piatki.yaml").write_text(CAMPAIGN, encoding="utf-8")
    return folder


@pytest.mark.parametrize("large_print", [False, True])
def test_no_fixed_english_word_is_left(game, workdir, large_print):
    drafted = draft_sources([str(game)], Settings(options=PrintOptions(large_print=large_print)))
    assert not foreign_words(drafted, workdir)
    assert not re.search(r"""[^-]content: *["'][^"']*[A-Za-z]""", drafted.jobs[0].draft.css)


@pytest.mark.parametrize("roll", ["2d6", "highest d6", "die vs die"])
def test_nor_in_the_stock_layouts_of_any_dice(game, workdir, roll):
    file = game / "game.yaml"
    rules = yaml.safe_load(file.read_text(encoding="utf-8"))
    del rules["playbook_pages"]
    rules["dice"] = {"roll": roll, "bonuses": [0, 1], "outcomes": {"3-": "Źle", "4+": "Dobrze"}}
    file.write_text(yaml.safe_dump(rules), encoding="utf-8")
    drafted = draft_sources([str(game)], Settings())
    assert not foreign_words(drafted, workdir)


def test_nor_in_the_packets_of_a_night(game, workdir):
    kit, night, _ = read_night(str(workdir / "piatki.yaml"), workdir / "out")
    drafted = draft_papers([(kit, night_papers(kit, night, PrintOptions()))], Settings())
    assert not foreign_words(drafted, workdir)


def test_a_label_left_in_english_is_noticed(game, workdir):
    labels = game / "labels.yaml"
    labels.write_text(labels.read_text("utf-8").replace("  odds: Szanse\n", ""), "utf-8")
    drafted = draft_sources([str(game)], Settings())
    assert foreign_words(drafted, workdir) == {"the", "odds"}


@pytest.mark.parametrize(("language", "breaks"), [("pl", True), ("ja", False)])
def test_the_language_hyphenates_and_marks_the_pdf(workdir, language, breaks):
    game = workdir / "gra"
    game.mkdir()
    (game / "game.yaml").write_text(
        f"title: Gra\nlanguage: {language}\n"
        f"sheets: [{{name: Tekst, columns: 4, blocks: [{'przedsiębiorstwo ' * 60}]}}]\n",
        encoding="utf-8",
    )
    pdf = build(game, workdir / "out", "Tekst")["tekst"]
    with pikepdf.open(pdf) as document:
        assert document.Root.Lang == language
    text = raw_pages_of(pdf)[0]
    starts = set(re.findall(r"(\w+)[\u2010\ufffe\x02]", text))
    assert bool(starts) == breaks
    assert starts <= {"przed", "przedsię", "przedsiębior"}
