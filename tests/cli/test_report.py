from pathlib import Path

import pytest

from generator.cli.report import report, tally
from generator.problems import Position, Problem


def shown(capsys, data, line, column):
    Path("a.yaml").write_bytes(data)
    report([Problem("it is wrong", Position(Path("a.yaml").resolve(), line, column), "Mend it.")])
    return capsys.readouterr().err.splitlines()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_problem_shows_its_place_line_caret_and_hint(workdir, capsys, encoding, newline):
    assert shown(capsys, f"a: b{newline}café: “x”{newline}".encode(encoding), 2, 7) == [
        "a.yaml:2:7: error: it is wrong",
        "    café: “x”",
        "          ^",
        "  hint: Mend it.",
    ]


@pytest.mark.parametrize(("text", "indent"), [("\t\tx", 2), ("日本x", 4), ("q\u0301x", 1)])
def test_the_caret_allows_for_the_width_of_letters(workdir, capsys, text, indent):
    assert shown(capsys, text.encode(), 1, 3)[2] == " " * (4 + indent) + "^"


def test_a_long_line_is_shown_around_its_place(workdir, capsys):
    _, line, caret, _ = shown(capsys, b"a" * 5000 + b"X" + b"b" * 5000, 1, 5001)
    assert len(line) < 200
    assert line[caret.index("^")] == "X"


def test_a_file_cannot_steer_the_terminal(workdir, capsys):
    assert "\x1b]" not in "".join(shown(capsys, b"\x1b]0;title\x07", 1, 1))


def test_a_problem_needs_no_line_and_no_place(workdir, capsys):
    report([Problem("gone", Position(Path("b.yaml"))), Problem("odd", severity="note")])
    assert capsys.readouterr().err == "kitbag: note: odd\nb.yaml:1:1: error: gone\n"


def test_a_repeated_warning_is_shown_once_and_errors_come_last(workdir, capsys):
    file = Path("deck.yaml").resolve()
    problems = [Problem("wrong", Position(file, line)) for line in (1, 2)]
    problems += [Problem("odd", Position(file, line), "", "warning") for line in range(3, 17)]
    problems.append(Problem("odd", Position(file.with_name("other.yaml")), "", "warning"))
    report(problems)
    assert capsys.readouterr().err.splitlines() == [
        "deck.yaml:3:1: warning: odd",
        "  also on lines 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 and 16",
        "other.yaml:1:1: warning: odd",
        "deck.yaml:1:1: error: wrong",
        "deck.yaml:2:1: error: wrong",
    ]
    assert tally(problems) == "2 errors, 15 warnings"
