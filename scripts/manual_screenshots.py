"""The manual's pictures of the editor and the index, for manual_pictures.py."""

import io
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import generator
from scripts.manual_examples import ROOT, text_above, write_examples


@contextmanager
def browser_at(address: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 760})
        page.set_default_timeout(120_000)
        page.goto(address)
        yield page


@contextmanager
def editor_on(folder: Path, picture: str) -> Iterator[Page]:
    """The editor, on the examples that stand above that picture."""
    write_examples(text_above(picture), folder)
    command = [sys.executable, "-m", "generator", "edit", folder, "--no-browser", "--port", "0"]
    with Popen([*command, "--jobs", "1"], stdout=PIPE, text=True) as editor:
        try:
            with browser_at(re.search(r"http://\S+", editor.stdout.readline())[0]) as page:
                yield page
        finally:
            editor.terminate()


def wait_for_pages(page: Page) -> None:
    page.locator("#drawing", has_text="Up to date").wait_for()
    page.wait_for_function(
        "() => [...document.querySelectorAll('.sheets img')].slice(0, 2).every((x) => x.complete)"
    )


def screenshot(page: Page) -> Image.Image:
    page.wait_for_timeout(1500)  # For smooth scrolling to end.
    return Image.open(io.BytesIO(page.screenshot()))


def draw_mission(folder: Path) -> Image.Image:
    with editor_on(folder, "fork") as page:
        page.get_by_role("link", name="Worth Their Salt").click()
        page.locator("#outline").get_by_role("link", name="Worth Their Salt").last.click()
        page.locator("summary", has_text="The lift comes up").click()
        page.get_by_label("Crisis").focus()
        page.locator("#pages:not(.due) .sheets[data-page='1']").wait_for()
        page.locator("#writing").get_by_role("link", name="Enemies").click()
        wait_for_pages(page)
        return screenshot(page)


def draw_deck(folder: Path) -> Image.Image:
    with editor_on(folder, "editor-deck") as page:
        file = {"name": "loot.csv", "mimeType": "text/csv"}
        file["buffer"] = (folder / "loot.csv").read_bytes()
        (folder / "loot.csv").unlink()
        page.locator("input[type=file]").set_input_files(file)
        page.locator("#writing").get_by_role("link", name="Cards", exact=True).click()
        wait_for_pages(page)
        return screenshot(page)


def draw_campaign(folder: Path) -> Image.Image:
    with editor_on(folder, "night-two") as page:
        page.get_by_role("link", name="Tonight: Thursday").click()
        wait_for_pages(page)
        return screenshot(page)


def draw_index(folder: Path) -> Image.Image:
    with browser_at(generator.build(ROOT / "content", out=folder).index.as_uri()) as page:
        return screenshot(page)


SCREENSHOTS = {
    "editor": draw_mission,
    "editor-deck": draw_deck,
    "editor-campaign": draw_campaign,
    "index": draw_index,
}
