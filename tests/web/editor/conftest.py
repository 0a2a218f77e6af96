import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from subprocess import Popen
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import spawn
from tests.places import CHROMIUM

PATIENCE_MS = 90_000
FERRY = """\
title: Ferry
timers: {sizes: []}
labels: {intel: Gossip}
stats: [Nerve]
reactions: [{name: Duck, stat: Nerve}, {name: Swim, stat: Nerve}]
playbooks: [{name: Pilot}, {name: Cook}]
"""


@dataclass
class Editor:
    folder: Path
    process: Popen
    address: str
    """As the terminal shows it."""

    @classmethod
    def start(cls, folder, port=0):
        process = spawn("edit", folder, "--port", port, "--no-browser", "--jobs", 1)
        return cls(folder, process, re.search(r"http://\S+", process.stdout.readline())[0])

    def stop(self):
        self.process.terminate()
        assert "Traceback" not in self.process.communicate(timeout=60)[1]
        assert self.process.returncode == 0

    @property
    def origin(self):
        return self.address.partition("/#")[0]

    def write(self, name, text):
        file = self.folder / name
        file.write_bytes(text.encode())
        return file

    def open(self, page, name, at="[]"):
        page.goto(self.address)
        page.goto(f"{self.origin}/edit?{urlencode({'file': name, 'at': at})}")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    editor = Editor.start(tmp_path_factory.mktemp("editor"))
    try:
        yield editor
        editor.stop()
    finally:
        editor.process.kill()


@pytest.fixture
def editor(running):
    """A running editor, whose folder holds only the small game `ferry`."""
    for each in running.folder.iterdir():
        shutil.rmtree(each) if each.is_dir() and not each.is_symlink() else each.unlink()
    (running.folder / "ferry").mkdir()
    running.write("ferry/game.yaml", FERRY)
    return running


@pytest.fixture
def start_editor():
    """For a test that stops its own."""
    started = []

    def start(folder, port=0):
        started.append(Editor.start(folder, port))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    context, errors = browser.new_context(viewport={"width": 1440, "height": 900}), []
    context.set_default_timeout(PATIENCE_MS)
    context.on("weberror", lambda each: errors.append(each.error))
    yield context.new_page()
    context.close()
    assert errors == []
