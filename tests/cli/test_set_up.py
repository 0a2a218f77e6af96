"""How make gets a system package that is missing."""

import os
import subprocess
import sys

import pytest

from scripts import system_packages

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="make is not used on Windows")
COMMAND = ["apt-get", "install", "pango"]


@pytest.fixture
def machine(monkeypatch):
    """Returns the commands that get run."""

    def describe(root, answer=None):
        ran = []
        monkeypatch.setattr(os, "geteuid", lambda: 0 if root else 1000)
        monkeypatch.setattr(sys.stdin, "isatty", lambda: answer is not None)
        monkeypatch.setattr("builtins.input", lambda _: answer)
        monkeypatch.setattr(subprocess, "run", lambda command, **_: ran.append(" ".join(command)))
        return ran

    return describe


@pytest.mark.parametrize(("root", "answer", "sudo"), [(True, None, ""), (False, "y", "sudo ")])
def test_it_goes_ahead_as_root_or_with_leave(machine, root, answer, sudo):
    ran = machine(root, answer)
    system_packages.install("Pango", COMMAND)
    assert ran == [f"{sudo}apt-get update", f"{sudo}apt-get install -y pango"]


@pytest.mark.parametrize(("root", "answer"), [(False, None), (False, "n"), (True, "no")])
def test_otherwise_it_prints_the_command(machine, root, answer):
    ran = machine(root, answer)
    with pytest.raises(SystemExit, match="apt-get install pango"):
        system_packages.install("Pango", COMMAND)
    assert ran == []
