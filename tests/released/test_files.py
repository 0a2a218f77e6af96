"""Format 1 files, which between them use every key."""

from contextlib import chdir

import pytest

from generator.cli.app import run
from tests.conftest import contents
from tests.released.pins import assert_as_released, copy, expected

RELEASED = expected("files")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    copy("files", folder)
    with chdir(folder), pytest.raises(SystemExit) as ended:
        run(["build", "ferry", "homebrew", "duel", "wager", "--strict"])
    assert ended.value.code == 0
    return folder / "printed"


def test_every_file_keeps_its_name(out):
    assert set(RELEASED["files"]) - set(contents(out)) == set()


@pytest.mark.parametrize("paper", RELEASED["papers"], ids=lambda paper: paper["manifest"]["pdf"])
def test_a_paper_keeps_its_entry_words_and_fields(out, paper):
    assert_as_released(out, paper)
