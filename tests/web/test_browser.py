import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.places import CHROMIUM

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def page(preview):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": 900, "height": 500})
        page.set_default_timeout(PATIENCE_MS)
        errors = []
        page.on("pageerror", errors.append)
        page.goto(preview)
        expect(page.locator("main img")).to_have_count(2)
        yield page
        browser.close()
    assert errors == []


def redrawn(picture, change):
    """Waits until a change has put a new picture on the screen."""
    before = picture.get_attribute("src")
    change()
    expect(picture).not_to_have_attribute("src", before)
    picture.evaluate("image => image.decode()")


def save_by_renaming(file, text):
    file.with_suffix(".tmp").write_text(text)
    file.with_suffix(".tmp").replace(file)


def test_saving_redraws_what_changed_and_mistakes_come_and_go(page, tiny_game):
    notes, plot = page.get_by_alt_text("Notes, page 1"), page.get_by_alt_text("Plot, page 1")
    file, problems = tiny_game / "plot.yaml", page.locator("#problems")
    plot.scroll_into_view_if_needed()
    place, untouched = plot.bounding_box()["y"], notes.get_attribute("src")
    assert page.evaluate("scrollY") > 0

    head = "sheet: Plot\naudience: gm\n"
    redrawn(plot, lambda: save_by_renaming(file, head + "blocks: {text: The cook.}"))
    assert notes.get_attribute("src") == untouched

    last_good = plot.get_attribute("src")
    save_by_renaming(file, head + "blokcs: <b>x</b>")
    for words in ("plot.yaml:3:1", "blokcs: <b>x</b>", "Did you mean"):
        expect(problems).to_contain_text(words)
    assert plot.get_attribute("src") == last_good

    file.write_text(head + "blocks: {picture: {file: art/map.png, alt: A map}}")
    expect(problems).to_contain_text("map.png")
    (tiny_game / "art").mkdir()
    for colour in ("red", "blue"):
        picture = Image.new("RGB", (2400, 200), colour)
        redrawn(plot, lambda picture=picture: picture.save(tiny_game / "art/map.png"))
    expect(problems).to_be_hidden()

    (tiny_game / "templates/css").mkdir(parents=True)
    redrawn(plot, lambda: (tiny_game / "templates/css/custom.css").write_text("* {color: #800}"))

    (tiny_game / "agenda.yaml").write_text("sheet: Agenda\nblocks: {text: Above the others.}")
    expect(page.locator("main img")).to_have_count(3)
    assert plot.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_switches_and_downloads(page, tiny_game):
    notes = page.get_by_alt_text("Notes, page 1")
    for switch in ("A4", "Ink-saver", "Large print"):
        redrawn(notes, page.get_by_label(switch).check)
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF").first.click()
    assert download.value.suggested_filename == "notes.pdf"
    with pdfplumber.open(download.value.path()) as pdf:
        assert round(pdf.pages[0].width) == 595
        assert "Bring pencils." in pdf.pages[0].extract_text()

    page.get_by_label("Players only").check()
    (tiny_game / "plot.yaml").write_text("sheet: Plot\nbutler: did it")
    page.reload()
    expect(page.locator("#problems")).to_contain_text("butler")
    expect(notes).to_be_visible()
    assert not {"Plot", "butler:"} & set(page.locator("body").inner_text().split())
