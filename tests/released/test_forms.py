"""Forms that the release made and a player filled in, and a campaign that lists one."""

import shutil

import pytest

from tests.conftest import contents
from tests.released.pins import HERE, assert_as_released, copy, expected


@pytest.mark.parametrize("name", ["pilot", "notice"])
def test_a_filled_form_reads_as_it_did(kitbag, name):
    ran = kitbag("read", HERE / f"forms/{name}.pdf")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out == (HERE / f"expected/{name}.yaml").read_text("utf-8")


def test_a_campaign_gives_the_same_files_and_carries_the_same_values(kitbag, workdir):
    copy("files/ferry", workdir / "ferry")
    copy("forms", workdir)
    copy("design/templates/night", workdir / "templates/night")
    for name in ("rules.yaml", "ada.yaml", "stoker.yml"):
        shutil.copy(HERE / "files/homebrew" / name, workdir)
    ran = kitbag("night", "tuesdays.yaml", "--cards", "fold", "--strict", "--jobs", 1)
    assert ran.status == 0, ran.err
    released, out = expected("night"), workdir / "output"
    assert set(released["files"]) - set(contents(out)) == set()
    for paper in released["papers"]:
        assert_as_released(out, paper)
