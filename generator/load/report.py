"""The problems of one run, and where in the user's files each entry was written."""

from collections import Counter
from pathlib import Path

from generator.entries import Entry
from generator.load import limits
from generator.load.nodes import Node, Placed, Scalar, items_of
from generator.load.pictures.drawing import Drawing, UnusableError
from generator.names import fold
from generator.problems import KitbagError, Position, Problem, Severity

Where = Position | Placed | None


class GivenUpError(KitbagError):
    """A file has so many mistakes that looking for more would only cost time."""


class Report:
    """Collects problems. `report.error(report.at(mission, "gm", "leads", 0), ...)` adds one."""

    def __init__(self) -> None:
        self.files: dict[Path, None] = {}
        """Every file that was read, in order."""
        self.folders: dict[Path, Path] = {}
        """For each file, the folder that its pictures and fonts must lie within."""
        self.pictures: dict[Path, Drawing | UnusableError | None] = {}
        """Those already read, since one may be named thousands of times."""
        self.unusual: list[Scalar] = []
        """Text with characters that the fonts may not have."""
        self._problems: dict[Problem, None] = {}
        self._errors: Counter[Path] = Counter()
        self._written: dict[int, tuple[Entry, dict[str, Node]]] = {}
        self._flawed: set[int] = set()

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._problems, key=_reading_order))

    def error(self, where: Where, message: str, hint: str = "") -> None:
        self.add(where, message, hint, "error")

    def warn(self, where: Where, message: str, hint: str = "") -> None:
        self.add(where, message, hint, "warning")

    def add(self, where: Where, message: str, hint: str, severity: Severity) -> None:
        position = where.position if isinstance(where, Placed) else where
        problem = Problem(message, position, hint, severity)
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

    def remember(self, entry: Entry, nodes: dict[str, Node], *, flawed: bool) -> None:
        # Holding the entry keeps its id from being given to another.
        self._written[id(entry)] = (entry, nodes)
        if flawed:
            self._flawed.add(id(entry))

    def is_flawed(self, entry: Entry) -> bool:
        """Whether a key of it was refused, so that its absence is no second mistake."""
        return id(entry) in self._flawed

    def at(self, entry: Entry, *path: str | int) -> Position | None:
        """Where the value at this path of fields, list indexes and names was written.

        Where it was not, the nearest thing around it that was.
        """
        value: object = entry
        node: Node | None = None
        position = entry.source
        for step in path:
            value, node = self._step(value, node, step)
            if node is None:
                break
            position = node.position
        return position

    def key_at(self, entry: Entry, field: str, name: str) -> Position | None:
        """Where a name of the user's own, such as a stat's, was written in a mapping."""
        pairs = getattr(self._nodes(entry).get(field), "pairs", [])
        found = (key.position for key, _ in pairs if fold(key.text) == fold(name))
        return next(found, None) or self.at(entry, field)

    def _nodes(self, entry: Entry) -> dict[str, Node]:
        return self._written[id(entry)][1] if id(entry) in self._written else {}

    def _step(
        self, value: object, node: Node | None, step: str | int
    ) -> tuple[object, Node | None]:
        if isinstance(value, Entry) and isinstance(step, str):
            return getattr(value, step), self._nodes(value).get(step)
        if isinstance(value, tuple) and isinstance(step, int) and node:
            return value[step], items_of(node)[step]
        if isinstance(value, dict) and node:
            pairs = getattr(node, "pairs", [])
            return value[step], next((inner for key, inner in pairs if key.text == step), None)
        return None, None


def _reading_order(problem: Problem) -> tuple[str, int, int]:
    place = problem.position
    return (str(place.file), place.line, place.column) if place else ("", 0, 0)
