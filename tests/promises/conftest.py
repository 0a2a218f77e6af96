import pytest


@pytest.fixture
def folder(tmp_path):
    """Writes files, given by their paths, into a source folder, and returns it."""

    def write(files):
        for name, text in files.items():
            file = tmp_path / "source" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / "source"

    return write
