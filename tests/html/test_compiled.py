"""Compiled templates outlive the process, but never their source or Kitbag's code."""

import pytest

from generator.html import compiled
from generator.html.environment import Sandbox


@pytest.fixture
def compiles(tmp_path):
    """Whether a new process would have to compile a template."""

    def load(name, folder=tmp_path / "kept"):
        sandbox, calls = Sandbox([tmp_path]), []
        sandbox.bytecode_cache, compile = compiled.CompiledTemplates(folder), sandbox.compile
        sandbox.compile = lambda *given: calls.append(given) or compile(*given)
        sandbox.get_template(name)
        return bool(calls)

    return load


def test_a_bundled_template_is_compiled_once_for_each_version(compiles, monkeypatch):
    assert [compiles("macros/ornaments.html") for _ in range(2)] == [True, False]
    monkeypatch.setattr(compiled, "software", lambda: "newer")
    assert compiles("macros/ornaments.html")


def test_a_users_template_is_never_written_down(compiles, tmp_path):
    (tmp_path / "own.html").write_text("{{ secret }}")
    assert compiles("own.html") and not (tmp_path / "kept").exists()


def test_a_damaged_or_unwritable_cache_only_costs_time(compiles, tmp_path):
    compiles("macros/ornaments.html")
    (file,) = (tmp_path / "kept").iterdir()
    whole = file.read_bytes()
    for length in (0, 30, len(whole) // 2):
        file.write_bytes(whole[:length])
        assert compiles("macros/ornaments.html")
    assert compiles("macros/ornaments.html", folder=file / "not-a-folder")
