"""An output folder that the release wrote, from the sources `tiny` and `other`."""

import json
import shutil
from importlib.resources import files

import pytest

import generator
from tests.conftest import contents
from tests.pdfs import text_of
from tests.released.pins import copy, manifest_of


@pytest.fixture
def out(workdir):
    copy("stored", workdir)
    out = workdir / "output"
    # The fonts are too big to store, and were copies of the packages' files.
    (out / "fonts").mkdir()
    digests = json.loads((out / ".kitbag/ledger.json").read_bytes())["digests"]
    for family in ("fira_sans_condensed", "ibm_plex_mono", "ibm_plex_serif"):
        for font in (files(f"fontpkg_{family}") / "files").iterdir():
            if f"fonts/{font.name}" in digests:
                shutil.copy(font, out / "fonts")
    return out


def test_its_files_are_replaced_and_a_stale_paper_is_removed(out, workdir):
    notes = workdir / "tiny/notes.yaml"
    notes.write_text(notes.read_text().replace("pencils", "crayons"))
    (workdir / "tiny/menu.yaml").unlink()
    result = generator.build("tiny", jobs=1)
    assert (result.problems, result.removed) == ((), 1)
    assert [name for name in contents(out) if ".new" in name or "menu" in name] == []
    for name in ("notes.pdf", "notes-fillable.pdf"):
        assert "crayons" in text_of(out / "tiny/players" / name)
    assert "tiny/players/menu.pdf" not in manifest_of(out)


def test_a_changed_file_and_another_sources_paper_are_kept(out):
    plot, poster = out / "tiny/gm/plot.pdf", "general/players/poster.pdf"
    plot.write_bytes(plot.read_bytes() + b"\n% Annotated.\n")
    before, entry = contents(out), manifest_of(out)[poster]
    generator.build("tiny", jobs=1, force=True)
    after, manifest = contents(out), manifest_of(out)
    for name in ("tiny/gm/plot.pdf", poster, entry["html"]):
        assert after[name] == before[name]
    assert [name for name in after if ".new" in name] == ["tiny/gm/plot.new.pdf"]
    assert "tiny/gm/plot.new.pdf" in manifest
    assert entry.items() <= manifest[poster].items()
    assert poster in (out / "index.html").read_text("utf-8")
