"""Which Pango WeasyPrint is given. Linux's own libraries stand in, under each system's names."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from generator.pipeline.printing import pango
from generator.pipeline.printing.engine import load_engine

# As conda-forge's packages name them. Homebrew's are the same as its Mac ones.
NAMES = {
    "libgobject-2.0": ("libgobject-2.0.0.dylib", "gobject-2.0-0.dll"),
    "libpango-1.0": ("libpango-1.0.dylib", "pango-1.0-0.dll"),
    "libharfbuzz": ("libharfbuzz.0.dylib", "harfbuzz.dll"),
    "libharfbuzz-subset": ("libharfbuzz-subset.0.dylib", "harfbuzz-subset.dll"),
    "libfontconfig": ("libfontconfig.1.dylib", "fontconfig-1.dll"),
    "libpangoft2-1.0": ("libpangoft2-1.0.dylib", "pangoft2-1.0-0.dll"),
}
LOAD = """
import json, sys
from cffi import FFI
from generator.pipeline.printing import engine, pango

system, sys.base_prefix, *pango.MAC_PREFIXES = sys.argv[1:]
folders = pango.likely_folders(system)
pango.likely_folders = lambda _: folders
opened, dlopen = [], FFI.dlopen
FFI.dlopen = lambda ffi, name, flags: opened.append(name) or dlopen(ffi, name, flags)
engine.import_weasyprint()
print(json.dumps(opened))
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it borrows Linux's libraries")


def stock(folder, system):
    load_engine()
    mapped = [line.split(None, 5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()]
    folder.mkdir(parents=True)
    for stem, names in NAMES.items():
        real = next(file for file in mapped if f"/{stem}.so" in file)
        (folder / names[system == "win32"]).symlink_to(real)
    return sorted(map(str, folder.iterdir()))


def load(*arguments):
    command = [sys.executable, "-c", LOAD, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def wrong_chip(tmp_path):
    (tmp_path / "intel/lib").mkdir(parents=True)
    (tmp_path / "intel/lib/libpangoft2-1.0.dylib").write_text("not for this processor")
    return tmp_path / "intel"


@on_linux
def test_homebrew_is_found_past_one_that_does_not_load(tmp_path, wrong_chip):
    files = stock(tmp_path / "homebrew/lib", "darwin")
    ran = load("darwin", tmp_path, wrong_chip, tmp_path / "homebrew")
    assert sorted(json.loads(ran.stdout)) == files


@on_linux
@pytest.mark.parametrize(("system", "inside"), [("darwin", "lib"), ("win32", "Library/bin")])
def test_conda_s_own_comes_first(tmp_path, system, inside):
    files = stock(tmp_path / "conda" / inside, system)
    (tmp_path / "conda/conda-meta").mkdir()
    stock(tmp_path / "homebrew/lib", "darwin")
    ran = load(system, tmp_path / "conda", tmp_path / "homebrew")
    assert sorted(json.loads(ran.stdout)) == files


@on_linux
def test_a_missing_library_is_not_borrowed_from_the_system(tmp_path, wrong_chip):
    stock(tmp_path / "homebrew/lib", "darwin")
    (tmp_path / "homebrew/lib/libgobject-2.0.0.dylib").unlink()
    ran = load("darwin", tmp_path, wrong_chip, tmp_path / "homebrew")
    assert "KitbagError" in ran.stderr
    assert "libpangoft2-1.0.dylib does not load" in ran.stderr


def test_a_mac_looks_in_both_homebrews_and_macports():
    usual = [Path(f"{top}/lib").absolute() for top in ("/opt/homebrew", "/usr/local", "/opt/local")]
    assert pango.likely_folders("darwin")[-3:] == usual


@pytest.mark.parametrize(
    ("system", "program", "advice"),
    [
        ("darwin", "brew", "with: brew install pango"),
        ("darwin", "port", "with: sudo port install pango"),
        ("darwin", None, "Install Miniforge"),
        ("win32", None, r"type .\kitbag"),
        ("linux", "dnf", "with: sudo dnf install pango"),
    ],
)
def test_the_advice_suits_the_system(monkeypatch, tmp_path, system, program, advice):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr("shutil.which", lambda name: name == program)
    assert advice in pango.pango_advice(system)
