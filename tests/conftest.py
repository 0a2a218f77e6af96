"""What the tests of whole builds share."""

import subprocess
import sys
from dataclasses import dataclass

import pytest

from generator.cli.app import run
from generator.pipeline.printing.workers import collect_garbage_seldom

KITBAG = [sys.executable, "-m", "generator"]


def pytest_configure():
    # Most papers are laid out in this process, so it is tuned as the command's is.
    collect_garbage_seldom()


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


@pytest.fixture
def tiny_game(workdir):
    """The folder `tiny`: a game with one paper for the players and one for the GM."""
    game = workdir / "tiny"
    game.mkdir()
    (game / "game.yaml").write_text("title: Tiny\ntimers: {sizes: []}\n")
    (game / "notes.yaml").write_text("sheet: Notes\nblocks:\n  - text: Bring pencils.\n")
    (game / "plot.yaml").write_text("sheet: Plot\naudience: gm\nblocks:\n  - text: The butler.\n")
    return game
