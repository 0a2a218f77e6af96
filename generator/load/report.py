"""The problems found in one run."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from generator.load import limits
from generator.load.nodes import Located, Scalar
from generator.problems import KitbagError, Position, Problem, Severity
from generator.wording import place, quote

Where = Position | Located | None


class GivenUpError(KitbagError):
    """A file has so many mistakes that looking for more would only cost time."""


class Report:
    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}
        self._errors: Counter[Path] = Counter()
        self.additions = 0
        """How often a problem was added, even one that was there already."""

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._problems, key=_reading_order))

    def error(self, where: Where, message: str, hint: str = "") -> None:
        self.add(where, message, hint, "error")

    def warn(self, where: Where, message: str, hint: str = "") -> None:
        self.add(where, message, hint, "warning")

    def note(self, where: Where, message: str, hint: str = "") -> None:
        self.add(where, message, hint, "note")

    def extend(self, problems: Iterable[Problem], where: Where = None) -> None:
        for each in problems:
            self.add(where or each.position, each.message, each.hint, each.severity)

    def add(self, where: Where, message: str, hint: str, severity: Severity) -> None:
        position = where.position if isinstance(where, Located) else where
        problem = Problem(message, position, hint, severity)
        self.additions += 1
        if problem in self._problems:
            return
        self._problems[problem] = None
        if position and severity == "error":
            self._errors[position.file] += 1
            if self._errors[position.file] == limits.PROBLEMS_IN_A_FILE:
                message = f"Kitbag stopped after {limits.PROBLEMS_IN_A_FILE} mistakes in this file"
                hint = "Mend these, then run it again to see the rest."
                self._problems[Problem(message, position, hint)] = None
                raise GivenUpError(self.problems)


def report_twice(second: Scalar, first: Scalar, report: Report) -> None:
    there = place(first.position, second.position)
    hint = "Keep one of the two."
    if second.file == first.file and second.line > first.line:
        hint += " If this starts the next entry of a list, put a dash before it."
    report.error(second, f"{quote(second.text)} is given twice: here and {there}", hint)


def _reading_order(problem: Problem) -> tuple[str, int, int]:
    place = problem.position
    return (str(place.file), place.line, place.column) if place else ("", 0, 0)
