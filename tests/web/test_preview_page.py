"""Reading the preview in a browser. The tests share a server, and each has a tab of its own."""

import threading

import pdfplumber
import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from generator.pipeline.settings import Settings
from generator.web.app import listen, make_app
from generator.web.session import Session
from tests.places import CHROMIUM
from tests.web.conftest import until

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)
FILES = {
    "game.yaml": "title: Tiny\ntimers: {sizes: []}\n",
    "clue.yaml": "handout: Torn ticket\ntext: Platform nine.\n",
    "plot.yaml": "sheet: Plot\naudience: gm\nblocks: {text: The butler.}\n",
    "welcome.yaml": "sheet: Notes\nblocks: {text: Bring pencils.}\n",
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    game = tmp_path_factory.mktemp("page") / "tiny"
    game.mkdir()
    for name, text in FILES.items():
        (game / name).write_text(text)
    return game


@pytest.fixture(scope="module")
def session(game, printing):
    with Session([str(game)], Settings(jobs=1), lambda problems: None) as session:
        yield session


@pytest.fixture(scope="module")
def address(session):
    app = make_app(session, lambda: server.should_exit)
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"))
    with listen(0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, address, session, game):
    page, errors = browser.new_page(viewport={"width": 1280, "height": 700}), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", errors.append)
    page.goto(address)
    expect(page.get_by_role("status")).to_have_text("Up to date")
    yield page
    page.close()
    for file in game.iterdir():
        if file.name not in FILES:
            file.unlink()
    for name, text in FILES.items():
        (game / name).write_text(text)
    session.switch(Settings().options)
    until(lambda: not session.state.busy)
    assert errors == []


def paper(page, title):
    return page.locator("article", has=page.get_by_role("heading", name=title, exact=True))


def pixels_a_point(page):
    return page.get_by_alt_text("Notes, page 1").bounding_box()["width"] / 612


def test_a_link_waits_for_the_edition_that_the_switches_show(page, printing):
    link = paper(page, "Plot").get_by_role("link", name="PDF")
    printing.hold("notes-a4", "plot-a4")
    page.evaluate("""() => {
        const status = document.getElementById("status");
        window.said = [];
        const note = () => said.push(status.textContent);
        new MutationObserver(note).observe(status, {childList: true});
    }""")
    with page.expect_download() as download:
        # All at once, before the server can have heard of any.
        link.evaluate("""link => {
            document.querySelector("[value=a4]").click();
            document.querySelector("[name=ink_saver]").click();
            link.click();
        }""")
        expect(paper(page, "Plot")).to_contain_text("Drawing this edition")
        expect(link).to_have_class("pdf waiting")
        page.wait_for_function("() => said.some(words => words.startsWith('Drawing'))")
        printing.release("plot-a4")
    assert "Up to date" not in page.evaluate("said")
    printing.release("notes-a4")
    expect(page.get_by_role("status")).to_have_text("Up to date")
    expect(link).to_have_class("pdf")
    expect(page.get_by_label("Ink-saver")).to_be_checked()
    assert (
        download.value.path().read_bytes() == page.request.get(link.evaluate("a => a.href")).body()
    )
    with pdfplumber.open(download.value.path()) as pdf:
        assert round(pdf.pages[0].width) == 595


def test_a_new_paper_is_listed_before_it_is_drawn_and_is_pointed_out(page, game, printing):
    page.get_by_role("navigation").get_by_role("link", name="Plot").click()
    printing.hold("agenda-letter")
    (game / "agenda.yaml").write_text("sheet: Agenda\nblocks: {text: First.}\n")
    expect(page.locator("nav > :first-child")).to_have_text("agenda.yaml")
    page.get_by_role("link", name="New: Agenda").click()
    expect(paper(page, "Agenda").get_by_text("Drawing…")).to_be_in_viewport()
    printing.release("agenda-letter")
    expect(page.get_by_alt_text("Agenda, page 1")).to_be_in_viewport()
    expect(page.locator("#redrawn")).to_be_hidden()


@pytest.mark.parametrize("width", [960, 390])
def test_a_narrow_window_has_a_menu_and_pages_that_zoom(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")
    menu, button = page.get_by_role("navigation"), page.get_by_role("button", name="Papers")
    expect(menu).to_be_hidden()
    button.press("Enter")
    expect(menu.get_by_role("link", name="Notes")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    button.click()
    menu.get_by_role("link", name="Plot").click()
    expect(menu).to_be_hidden()
    heading = page.get_by_role("heading", name="Plot")
    expect(heading).to_be_in_viewport()

    page.get_by_label("Size").fill("3")
    assert pixels_a_point(page) == 3
    page.wait_for_function(
        "page => page.naturalWidth >= page.width",
        arg=page.get_by_alt_text("Plot, page 1").element_handle(),
    )
    page.evaluate("scrollBy(500, 0)")
    assert page.evaluate("scrollX") == 500
    expect(heading).to_be_in_viewport()
    page.get_by_role("button", name="Fit").click()
    assert width - 50 <= pixels_a_point(page) * 612 < width


def test_pages_open_at_reading_size_and_a_reload_keeps_the_view(page):
    assert pixels_a_point(page) >= 96 / 72
    page.get_by_label("Size").fill("2.5")
    paper(page, "Torn ticket").get_by_label("Players have this now").check()
    page.get_by_label("Players only").check()
    clue = page.get_by_alt_text("Torn ticket, page 1")
    clue.evaluate("page => scrollBy(120, page.getBoundingClientRect().top + 345)")
    before = clue.bounding_box()
    page.reload()
    expect(clue).to_be_visible()
    assert clue.bounding_box() == pytest.approx(before, abs=1)
    expect(page.get_by_label("Size")).to_have_value("2.5")
    expect(page.get_by_label("Players only")).to_be_checked()


@pytest.mark.parametrize("where", ["menu", "pages"])
def test_a_save_keeps_the_focus_and_each_new_error_opens_the_panel(page, game, where):
    within = page.get_by_role("navigation") if where == "menu" else paper(page, "Plot")
    link = within.get_by_role("link", name="Plot" if where == "menu" else "PDF")
    file, panel = game / "plot.yaml", page.locator("#problems")
    picture = page.get_by_alt_text("Plot, page 1")
    link.focus()
    before = picture.get_attribute("src")
    file.write_text(FILES["plot.yaml"].replace("butler", "cook"))
    expect(picture).not_to_have_attribute("src", before)
    expect(link).to_be_focused()

    file.write_text("sheet: Plot\nblokcs: []\n")
    expect(panel.get_by_text("blokcs").first).to_be_visible()
    expect(link).to_be_focused()
    panel.locator("summary").click()
    file.write_text("sheet: Plot\n\nblokcs: []\n")
    expect(panel).to_contain_text("plot.yaml:3:1")
    expect(panel).not_to_have_attribute("open", "")
    file.write_text("sheet: Plot\naudiense: gm\n")
    expect(panel.get_by_text("audiense").first).to_be_visible()


def test_players_only_hides_clues_until_found_and_explains_what_is_missing(page, game):
    switch, body = page.get_by_label("Players only"), page.locator("body")
    switch.check()
    expect(body).to_contain_text("hiding 1 paper for the GM and 1 paper kept back for later")
    for secret in ("Torn ticket", "Plot", ".yaml"):
        assert secret not in body.inner_text()

    (game / "welcome.yaml").unlink()
    expect(page.get_by_text("Nothing here is for the players yet")).to_be_in_viewport()
    switch.uncheck()
    paper(page, "Torn ticket").get_by_label("Players have this now").check()
    switch.check()
    expect(page.get_by_alt_text("Torn ticket, page 1")).to_be_visible()

    (game / "plot.yaml").write_text("sheet: Plot\nbutler: did it\n")
    expect(page.get_by_text("The details could give away a secret")).to_be_visible()
    assert "butler" not in body.inner_text()
