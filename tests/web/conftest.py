import os
import re
import socket
import time
from functools import partial

import pytest

from tests.conftest import spawn
from tests.web.held_printing import render_when_free


@pytest.fixture
def preview(tiny_game, tmp_path):
    """The address of a running preview, which was asked for a port that is in use."""
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        process = spawn(
            "preview", "tiny", "--port", port, "--no-browser", "--jobs", 1, env=environment
        )
        try:
            assert process.stdout.readline() == f"Port {port} is in use.\n"
            yield re.search(r"http://\S+", process.stdout.readline())[0]
            process.terminate()
            assert "Traceback" not in process.communicate(timeout=60)[1]
            assert process.returncode == 0
            assert not list(temporary.glob("kitbag-*"))
        finally:
            process.kill()


class Printing:
    """Holds papers back in the worker. Each is named with its paper size, as in `notes-a4`."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "started").touch()

    def hold(self, *names):
        for name in names:
            (self.folder / f"hold-{name}").touch()

    def release(self, *names):
        for name in names:
            (self.folder / f"hold-{name}").unlink()

    @property
    def started(self):
        return (self.folder / "started").read_text().split()


@pytest.fixture(scope="module")
def printing(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printing")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("generator.web.drawing.render", partial(render_when_free, folder))
        yield Printing(folder)


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result
