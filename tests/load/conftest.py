import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from generator.sources import load

HARBOUR = Path(__file__).parent / "harbour"


class Desk:
    """A user's folder, with a small game beside their files."""

    def __init__(self, folder):
        self.folder = folder
        self.game = Path(shutil.copytree(HARBOUR, folder / "harbour"))

    def write(self, name, content):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return file

    def kit(self, *sources):
        loaded = load(sources)
        assert loaded.problems == ()
        (kit,) = loaded.kits
        return kit

    def read(self, content, name="file.yaml"):
        return self.kit(self.write(name, content))

    def problem(self, content, name="file.yaml"):
        (problem,) = load([self.write(name, content)]).problems
        return problem


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path.resolve())
