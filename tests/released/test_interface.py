"""The commands' flags and the Python API. tests/preview asks for the preview's routes."""

import inspect
import json
import re
from pathlib import Path

import pytest

import generator

PRINTING = (
    "--paper --only --ink-saver --no-ink-saver --large-print --no-large-print --cards "
    "--back-offset --jobs"
)
BUILDING = f"{PRINTING} --out --png --no-png --force --no-force --strict --no-strict"
FLAGS = {
    "": "--version",
    "build": BUILDING,
    "night": BUILDING,
    "check": "--json --paper --cards --strict --no-strict",
    "new": "",
    "preview": f"{PRINTING} --port --browser --no-browser",
    "read": "--out --force",
    "calibrate": "--save --landscape --out --paper --cards --back-offset",
    "schema": "",
}
DEFAULTS = {
    "sources": (),
    "out": "output",
    "paper": "letter",
    "only": (),
    "ink_saver": False,
    "large_print": False,
    "cards": "duplex",
    "back_offset": (0, 0),
    "png": False,
    "jobs": None,
    "force": False,
    "strict": False,
}


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(kitbag, command):
    ran = kitbag(*command.split(), "--help")
    listed = " ".join(re.findall(r"^  (-\S.*?)(?:  |$)", ran.out, re.MULTILINE))
    assert ran.status == 0
    assert {*FLAGS[command].split(), "-h", "--help"} - set(re.findall(r"-[\w-]+", listed)) == set()


@pytest.mark.parametrize("cards", ["duplex", "duplex-short", "fold", "shop"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_options_keep_their_values(kitbag, tiny_game, cards, paper):
    ran = kitbag("check", "tiny", "--cards", cards, "--paper", paper, "--json")
    assert (ran.status, json.loads(ran.out)) == (0, {"format": 1, "problems": []})


def test_the_functions_keep_their_arguments():
    build, check = (inspect.signature(f).parameters for f in (generator.build, generator.check))
    assert {name: build[name].default for name in DEFAULTS} == DEFAULTS
    assert next(iter(build)) == next(iter(check)) == "sources"


def test_a_result_keeps_its_attributes(tiny_game):
    result = generator.build("tiny", only="plot", jobs=1)
    assert isinstance(result, generator.Result)
    assert (result.printed, result.removed, result.problems) == (1, 0, ())
    assert result.index == Path("output/index.html")
    (plot,) = result.documents
    assert isinstance(plot, generator.Document)
    assert (plot.game, plot.title, plot.kind, plot.audience) == ("tiny", "Plot", "sheet", "gm")
    assert (plot.pages, plot.fillable) == (1, None)
    assert plot.pdf == Path("output/tiny/gm/plot.pdf")
    assert plot.html == Path("output/tiny/gm/html/plot.html")


def test_a_problem_keeps_its_attributes(kitbag, tiny_game):
    (tiny_game / "notes.yaml").write_text("sheet: Notes\ncopeis: 2\n")
    with pytest.raises(generator.KitbagError) as raised:
        generator.build("tiny")
    (problem,) = raised.value.problems
    at = problem.position
    assert isinstance(problem, generator.Problem)
    assert isinstance(at, generator.Position)
    assert (problem.severity, at.file.name, at.line, at.column) == ("error", "notes.yaml", 2, 1)
    assert generator.check("tiny") == [problem]
    ran = kitbag("check", "tiny", "--json")
    place = {"severity": "error", "file": str(Path("tiny/notes.yaml")), "line": 2, "column": 1}
    words = {"message": problem.message, "hint": problem.hint}
    assert ran.status == 1
    assert (place | words).items() <= json.loads(ran.out)["problems"][0].items()
