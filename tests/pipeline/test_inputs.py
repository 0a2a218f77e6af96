"""Whatever could change what is loaded changes the survey, and nothing else does."""

from pathlib import Path

import pytest

from generator.load.disk import has_changed
from generator.pipeline.stamp import survey, survey_again
from generator.sources import load

FILES = {
    "home/tiny/game.yaml": "title: Tiny",
    "home/diver.yaml": "game: tiny\nplaybook: Diver",
    "home/ann.yaml": "game: tiny\ncharacter: Ann\nplaybook: Diver",
    "home/group.yaml": "game: tiny\ncampaign: Us\ncharacters: [people/bo.yaml]",
    "home/people/bo.yaml": "game: tiny\ncharacter: Bo\nplaybook: Diver",
    "home/deck.yaml": "deck: Omens\ncards: One",
}


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


@pytest.mark.parametrize(
    ("source", "saved", "matters"),
    [
        ("home/ann.yaml", "home/diver.yaml", True),
        ("home/ann.yaml", "home/another.yaml", True),
        ("home/ann.yaml", "home/tiny/more/rules.yaml", True),
        ("home/ann.yaml", "home/tiny/templates/playbook.html", True),
        ("home/group.yaml", "home/people/bo.yaml", True),
        ("home/group.yaml", "content/homebrew/rules.yaml", True),
        ("home/deck.yaml", "game.yaml", True),
        ("home/deck.yaml", "home/templates/css/custom.css", True),
        ("home/deck.yaml", "home/diver.yaml", False),
        ("home/ann.yaml", "home/letter.txt", False),
        ("home", "output/sheet.pdf", False),
    ],
)
def test_a_saved_file_changes_the_survey_if_it_matters(workdir, source, saved, matters):
    for name, text in FILES.items():
        write(name, text)
    loaded = load([source])
    assert (loaded.problems, survey_again(loaded.record)) == ((), survey(loaded.record))
    write(saved, "title: New")
    assert (survey_again(loaded.record) != survey(loaded.record)) == matters
    assert has_changed(loaded.record) == matters
