"""Really typing, ticking and saving, in Firefox's viewer."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.pdfs import read_character
from tests.places import CHROMIUM

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
PDFJS = CACHE / "kitbag/pdfjs/node_modules/pdfjs-dist"
PATIENCE_MS = 60_000
pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH"),
    pytest.mark.skipif(not PDFJS.is_dir(), reason="there is no pdf.js; .ci/run installs it"),
]


@pytest.fixture
def viewer(ada):
    files = {"": Path(__file__).with_name("pdfjs.html"), "form.pdf": ada.fillable}

    def answer(route):
        name = route.request.url.split("/", 3)[3]
        route.fulfill(path=files.get(name, PDFJS / name))

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 900, "height": 1100 * ada.pages})
        page.set_default_timeout(PATIENCE_MS)
        # Every request is answered from files, so nothing listens and nothing is sent.
        page.route("**/*", answer)
        page.goto("http://localhost/")
        yield page
        browser.close()


def test_a_sheet_changed_in_pdfjs_reads_back(viewer, ada, tmp_path):
    def field(name):
        return viewer.locator(f'[name="{name}"]')

    assert field("name").input_value() == "Żaneta Ирина Ελένη"
    assert not field("Kitbag_identity").is_visible()
    assert field("track-standing").nth(1).is_checked()
    field("damage-3").press_sequentially("Złamany нос")
    field("damage-3").press("Shift+Tab")
    viewer.keyboard.press("Space")
    field("player").fill("")
    field("scars-2").fill("far too long " * 30)
    field("track-standing").nth(3).click()
    field("move-sound-the-horn-chosen").click()
    field("move-trim-the-wick-chosen").click()
    field("notes").fill("")
    field("notes").press_sequentially("Ένα\nδύο")
    saved = tmp_path / "saved.pdf"
    saved.write_bytes(bytes(viewer.evaluate("save()")))

    expected = read_character(ada.fillable)
    del expected["player"]
    expected["picks"][-1] = "Trim the Wick"
    expected["tracks"]["Standing"] = "+1"
    expected["damage"].append("Złamany нос")
    expected["scars"].append(("far too long " * 30).strip())
    expected["fields"] |= {"damage-2-crossed-out": "yes", "notes": "Ένα\nδύο"}
    assert read_character(saved) == expected
    if shutil.which("pdftotext"):
        assert "Złamany нос" in subprocess.check_output(["pdftotext", saved, "-"], encoding="utf-8")
