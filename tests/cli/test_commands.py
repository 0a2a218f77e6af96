import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from PIL import Image

from generator import __version__
from generator.cli.app import app
from tests.conftest import KITBAG, spawn

COMMANDS = typer.main.get_command(app).commands
MANUAL = Path(__file__).parents[2] / "docs/look-up/commands.md"


def test_version(kitbag):
    assert kitbag("--version").out == f"kitbag {__version__}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_examples_and_is_in_the_manual(kitbag, name):
    assert f"  kitbag {name}" in kitbag(name, "--help").out.partition("Example")[2]
    manual = MANUAL.read_text("utf-8")
    options = [each.opts[0] for each in COMMANDS[name].params if each.opts[0].startswith("--")]
    assert f"`kitbag {name}" in manual
    assert [each for each in options if not re.search(f"`--(no-)?{each[2:]}\\b", manual)] == []


@pytest.mark.parametrize(
    "call", ["bild", "build --paper a5", "build --jobs 0", "build --back-offset 1", "new spell X"]
)
def test_a_wrong_call_is_status_2(kitbag, call):
    ran = kitbag(*call.split())
    assert ran.status == 2
    assert "for help" in ran.err


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("build --paper a5", "'--paper': 'a5' is not one of 'letter', 'a4'."),
        ("new spell X", "'KIND': 'spell' is not one of 'path', "),
        ("build --jobs two", "'--jobs': Input should be a valid integer\n"),
    ],
)
def test_a_wrong_value_is_told_in_plain_words(kitbag, call, said):
    assert said in kitbag(*call.split()).err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no broken pipes")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_has_gone_ends_a_build_quietly(tiny_game, unbuffered):
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with spawn("build", "tiny", "--only", "notes", "--jobs", 1, env=environment) as build:
        build.stdout.close()
        assert build.stderr.read() == ""
    assert Path("output/tiny/players/notes.pdf").is_file()


def test_build_says_what_it_made_and_where_in_plain_text(kitbag, tiny_game):
    ran = kitbag("build", "tiny", "--jobs", 1)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.replace(os.sep, "/").splitlines() == [
        "Built 2 papers (2 pages).",
        "  output/tiny/players  1 paper",
        "  output/tiny/gm       1 paper",
        "Open output/index.html to see the papers and how to print them.",
        "For a one-sided printer, use the file that ends in -one-sided-print.pdf.",
        "Print output/tiny/gm/first-night-print.pdf (2 sheets)",
    ]


def test_only_picks_papers_or_says_what_was_meant(kitbag, tiny_game):
    ran = kitbag("build", "tiny", "--only", "notse", "--jobs", 1)
    assert ran.status == 1
    assert "Did you mean 'notes'?" in ran.err
    kitbag("build", "tiny", "--only", "Notes", "--jobs", 1)
    assert [file.name for file in Path("output").rglob("*.pdf")] == ["notes.pdf"]


def test_check_finds_yaml_and_template_mistakes_in_one_run(kitbag, tiny_game, workdir):
    assert kitbag("check", "tiny").out == "No problems in 2 papers.\n"
    (tiny_game / "notes.yaml").write_text("sheet: Notes\ncopeis: 2\n")
    (tiny_game / "templates").mkdir()
    (tiny_game / "templates/sheet.html").write_text("\n{% if %}")
    ran = kitbag("check", "tiny", "--json")
    in_yaml, in_template = json.loads(ran.out)["problems"]
    assert (ran.status, ran.err) == (1, "")
    assert (Path(in_yaml["file"]), in_yaml["line"]) == (Path("tiny/notes.yaml"), 2)
    assert "copies" in in_yaml["hint"]
    assert (Path(in_template["file"]).name, in_template["line"]) == ("sheet.html", 2)
    assert list(workdir.iterdir()) == [tiny_game]


def test_strict_makes_a_warning_fail(kitbag, tiny_game):
    Image.new("RGB", (8, 8)).save(tiny_game / "dot.png")
    (tiny_game / "notes.yaml").write_text("sheet: Notes\nblocks: {picture: dot.png}")
    assert kitbag("check", "tiny").status == 0
    assert kitbag("check", "tiny", "--strict").status == 1
    assert "Stopped by --strict: 1 warning" in kitbag("build", "tiny", "--strict").err


def test_new_prefers_homebrew_and_never_overwrites(kitbag):
    assert "my-deck.yaml" in kitbag("new", "deck", "My", "Deck").out
    Path("my-deck.yaml").write_text("mine")
    assert kitbag("new", "deck", "My Deck").status == 1
    assert Path("my-deck.yaml").read_text() == "mine"
    Path("content/homebrew").mkdir(parents=True)
    assert kitbag("new", "deck", "My Deck").status == 0
    assert Path("content/homebrew/my-deck.yaml").is_file()


def test_schema_is_json(kitbag):
    assert "json-schema.org" in json.loads(kitbag("schema").out)["$schema"]
    assert kitbag("schema", "--out", "schema.json").status == 0
    assert Path("schema.json").read_text("utf-8") == kitbag("schema").out


@pytest.mark.parametrize("jobs", [1, 2])
def test_missing_pango_is_one_message(tiny_game, tmp_path, jobs):
    (tmp_path / "weasyprint.py").write_text("print('-----')\nraise OSError('no libpango')")
    build = spawn("build", "tiny", "--jobs", jobs, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    out, err = build.communicate()
    assert (build.returncode, out) == (1, "")
    message, hint, _verdict = err.splitlines()
    assert "needs the Pango library" in message
    assert "install" in hint.lower()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_a_progress_bar_unless_no_color(tiny_game, no_color):
    reader, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_color}
    command = [*KITBAG, "build", "tiny", "--jobs", "1"]
    shown = b""
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=environment):
        os.close(terminal)
        while b"sheets)" not in shown:
            shown += os.read(reader, 4096)
    os.close(reader)
    assert (b"\x1b[" in shown) == (b"4/4" in shown) == (not no_color)
