from textwrap import dedent

import pytest

from generator.authoring.folder import Folder
from generator.sources import load


class Desk(Folder):
    """A folder, with what a user does to it by hand."""

    def put(self, name, content):
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return self.version(name)

    def text(self, name):
        return self.read(name).text

    def load(self, *more):
        loaded = load([*more, self.root])
        assert [each for each in loaded.problems if each.severity != "note"] == []
        return loaded


@pytest.fixture
def desk(workdir):
    return Desk(workdir)
