"""WeasyPrint only logs what it cannot draw. This turns its log into problems."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from generator.problems import Problem

LONGEST_QUOTE = 160
# The loader reports these itself, with their lines.
_REPORTED_ELSEWHERE = (".notdef glyph", "Using fontTools instead")


class _Listener(logging.Handler):
    def __init__(self, title: str, problems: list[Problem]) -> None:
        super().__init__(logging.WARNING)
        self.title, self.problems = title, problems

    def emit(self, record: logging.LogRecord) -> None:
        said = record.getMessage()
        if any(phrase in said for phrase in _REPORTED_ELSEWHERE):
            return
        if record.levelno >= logging.ERROR:
            problem = Problem(
                f"part of '{self.title}' could not be drawn: {said[:LONGEST_QUOTE]}",
                hint="Templates and stylesheets cannot load files or web addresses. "
                "Name pictures and fonts in the YAML.",
            )
        else:
            problem = Problem(
                f"a style was not understood: {said[:LONGEST_QUOTE]}",
                hint="Look for it in your own stylesheets and pictures.",
                severity="warning",
            )
        if problem not in self.problems:
            self.problems.append(problem)


@contextmanager
def complaints(title: str) -> Iterator[list[Problem]]:
    problems: list[Problem] = []
    logger, listener = logging.getLogger("weasyprint"), _Listener(title, problems)
    logger.addHandler(listener)
    try:
        yield problems
    finally:
        logger.removeHandler(listener)
