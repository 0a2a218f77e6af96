"""Each case in mistakes/ is a user's file, with its problems written above their lines.

`--- NAME ---` starts a file. Files in one folder are one case. To write the problems in afresh,
run this with UPDATE_MISTAKES=1, then read the difference.
"""

import os
import re
from itertools import groupby
from pathlib import Path

import pytest

from generator.sources import load

SUITES = sorted((Path(__file__).parent / "mistakes").glob("*.txt"))
ANNOTATION = re.compile(r"^# (Error|Warning|Note|Hint)\b.*\n", re.MULTILINE)


def cases_in(suite):
    parts = re.split(r"^--- (.+) ---\n", suite.read_text(encoding="utf-8"), flags=re.MULTILINE)
    files = zip(parts[1::2], parts[2::2], strict=True)
    return {name: dict(group) for name, group in groupby(files, lambda f: f[0].split("/")[0])}


def annotated(file, problems):
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True) or [""]
    for problem in reversed(problems):
        if problem.position.file == file:
            said = f"{problem.severity.title()} at {problem.position.column}: {problem.message}"
            lines.insert(problem.position.line - 1, f"# {said}\n# Hint: {problem.hint}\n")
    return "".join(lines)


CASES = [(suite, name, files) for suite in SUITES for name, files in cases_in(suite).items()]


@pytest.mark.parametrize(("suite", "source", "files"), CASES, ids=[case[1] for case in CASES])
def test_problems_are_those_written_beside_the_lines(desk, suite, source, files):
    written = {name: desk.write(name, ANNOTATION.sub("", x).encode()) for name, x in files.items()}
    problems = load([source]).problems
    assert problems
    assert all(problem.hint and problem.position.file in written.values() for problem in problems)
    found = {name: annotated(file, problems) for name, file in written.items()}
    if os.environ.get("UPDATE_MISTAKES"):
        text = suite.read_text(encoding="utf-8")
        for name in files:
            text = text.replace(f"--- {name} ---\n{files[name]}", f"--- {name} ---\n{found[name]}")
        suite.write_text(text, encoding="utf-8")
    else:
        assert found == files
