import sys
from pathlib import Path

import pytest

from generator.replacing import PAUSES, replace_file


@pytest.mark.parametrize(("refusals", "text"), [(2, "new"), (len(PAUSES) + 1, "old")])
def test_windows_waits_a_moment_for_a_file_that_is_open(tmp_path, monkeypatch, refusals, text):
    for name in ("new", "old"):
        (tmp_path / name).write_text(name)
    replace, pauses = Path.replace, []

    def busy(new, old):
        if len(pauses) < refusals:
            raise PermissionError
        replace(new, old)

    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(Path, "replace", busy)
        windows.setattr("time.sleep", pauses.append)
        if text == "old":
            with pytest.raises(PermissionError):
                replace_file(tmp_path / "new", tmp_path / "old")
        else:
            replace_file(tmp_path / "new", tmp_path / "old")
    assert (tmp_path / "old").read_text() == text
