"""What the tests of whole builds share."""

import os
import subprocess
import sys
from dataclasses import dataclass, replace

import pytest

from generator.cli.app import run
from generator.pipeline import publish
from generator.pipeline.printing.engine import load_engine
from generator.pipeline.printing.render import render
from generator.pipeline.printing.workers import collect_garbage_seldom

KITBAG = [sys.executable, "-m", "generator"]
SLOW_FOLDERS = ("promises", "released", "kit", "printing", "night", "web")


def pytest_configure():
    # Some tests import WeasyPrint themselves, which finds Pango unaided only on Linux.
    if sys.platform != "linux":
        load_engine()
    # Most papers are laid out in this process, so it is tuned as the command's is.
    collect_garbage_seldom()
    # veraPDF ends before Java's optimising compiler would pay for itself.
    os.environ.setdefault("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")


def pytest_collection_modifyitems(items):
    # With the slow files first, no worker is left alone with one at the end.
    items.sort(key=lambda item: item.path.parent.name not in SLOW_FOLDERS)


def contents(folder):
    """Every published file's bytes, by its path in the folder."""
    files = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*")}
    return {
        name: file.read_bytes()
        for name, file in files.items()
        if file.is_file() and not name.startswith(".kitbag/")
    }


def spawn(*arguments, **more):
    """Starts the command as a process of its own."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*KITBAG, *map(str, arguments)], encoding="utf-8", **pipes, **more)


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def workdir(tmp_path, monkeypatch):
    """An empty working folder, whose neighbours do not change while a test runs."""
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def kitbag(workdir, capsys):
    """Runs the command in this process, in `workdir`."""

    def call(*arguments):
        with pytest.raises(SystemExit) as ended:
            run([str(argument) for argument in arguments])
        return Ran(ended.value.code, *capsys.readouterr())

    return call


_RENDERED = {}


@pytest.fixture
def print_once(monkeypatch):
    """Prints equal papers once for all the tests that ask, which build with `--jobs 1`.

    It is for tests of what a build does with its papers, not of how they are printed.
    """

    def render_once(job):
        paper, draft = job.listing, replace(job.draft, sources=(), fitted=b"")
        key = repr((paper.pdf, paper.kind, job.png, draft))
        rendered = _RENDERED.get(key) or render(job)
        if not rendered.problems:  # They point into one test's own folder.
            _RENDERED[key] = rendered
        return rendered

    monkeypatch.setattr(publish, "render", render_once)


@pytest.fixture
def small_tabletop(monkeypatch):
    """At their real size, Tabletop Simulator's sheets take most of a small deck's time."""
    monkeypatch.setattr("generator.pipeline.printing.tabletop.MOST_PIXELS", 1400)


@pytest.fixture
def tiny_game(workdir):
    """The folder `tiny`: a game with one paper for the players and one for the GM."""
    game = workdir / "tiny"
    game.mkdir()
    (game / "game.yaml").write_text("title: Tiny\ntimers: {sizes: []}\n")
    (game / "notes.yaml").write_text("sheet: Notes\nblocks:\n  - text: Bring pencils.\n")
    (game / "plot.yaml").write_text("sheet: Plot\naudience: gm\nblocks:\n  - text: The butler.\n")
    return game
