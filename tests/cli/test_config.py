from pathlib import Path

import pytest

from generator.cli import commands
from generator.cli.config import Config
from generator.cli.options import OPTIONS
from generator.options import PrintOptions
from generator.pipeline.results import Result
from generator.pipeline.settings import Settings

REMEMBERED = """\
format: 1
out: 05
Paper: A4
only: [deck, rolls]
ink-saver: yes
large_print: true
cards: fold
back offset: 1, −0.5
png: on
jobs: "3"
force:
strict: no
"""


@pytest.fixture
def settings_of(kitbag, monkeypatch):
    asked = []

    def record(sources, settings, _progress):
        asked.append(settings)
        return Result(Path("index.html"), ())

    monkeypatch.setattr(commands, "build_sources", record)
    return lambda *arguments: (kitbag("build", *arguments), asked.pop())[1]


def test_every_option_can_be_remembered():
    assert set(OPTIONS) == set(Config.model_fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_options_are_read_as_people_write_them(settings_of, encoding):
    Path("kitbag.yaml").write_text(REMEMBERED, encoding)
    options = PrintOptions("a4", True, True, "fold", (1.0, -0.5))
    assert settings_of() == Settings(Path("05"), options, ("deck", "rolls"), png=True, jobs=3)


def test_the_command_line_wins(settings_of):
    Path("kitbag.yaml").write_text(REMEMBERED, "utf-8")
    given = ["--paper", "Letter", "--no-ink-saver", "--back-offset", "-2,0", "--only", "x"]
    settings = settings_of(*given)
    assert settings.options == PrintOptions("letter", False, True, "fold", (-2.0, 0.0))
    assert settings.only == ("x",)


def test_options_can_stand_among_the_sources_and_the_last_of_a_kind_wins(settings_of):
    call = "a.yaml --out 05 b --paper letter --only x --only y --jobs 2 --png --paper A4"
    expected = Settings(Path("05"), PrintOptions("a4"), ("x", "y"), png=True, jobs=2)
    assert settings_of(*call.split()) == expected


def test_an_empty_file_remembers_nothing(settings_of):
    Path("kitbag.yaml").write_text("# nothing yet\n")
    assert settings_of() == Settings()


@pytest.mark.parametrize(
    ("text", "place", "hint"),
    [
        ("papr: a4", "1:1", "Did you mean 'paper'?"),
        ("png: no\npaper: a5", "2:8", "letter, a4"),
        ("paper: a4\npaper: letter", "2:1", "Remove one"),
        ("back-offset: 3", "1:14", "two numbers"),
        ("back-offset: [nan, 0]", "1:14", "-20 to 20"),
        ("jobs: 0", "1:7", "1 or more"),
        ("png: 1", "1:6", "hint: Choose one of yes, no"),
        ("out: [a, b]", "1:6", "hint: Give one value"),
        ("only: {a: b}", "1:7", "plain value"),
        ("paper: a4\n\tjobs: 1", "2:1", "one option a line"),
        ("a4", "1:1", "one option a line"),
    ],
)
def test_a_mistake_has_its_place(kitbag, text, place, hint):
    Path("kitbag.yaml").write_text(text)
    ran = kitbag("build")
    assert ran.status == 1
    assert ran.err.startswith(f"kitbag.yaml:{place}: error: ")
    assert hint in ran.err
