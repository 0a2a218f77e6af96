import os
import re
import socket

import pytest

from tests.conftest import spawn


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
