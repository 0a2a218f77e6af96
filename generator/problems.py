"""The one diagnostic type, and the exception that carries several."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Position:
    """A place in a user's file. Lines and columns count from 1. A worksheet's lines are rows."""

    file: Path
    line: int = 1
    column: int = 1
    worksheet: str = ""

    @property
    def cell(self) -> str:
        """As in Cards!C7. Nothing outside a worksheet."""
        return self.worksheet and f"{self.worksheet}!{column_letters(self.column)}{self.line}"


def column_letters(column: int) -> str:
    """A for 1, and AA for 27."""
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before > 0 else "") + chr(ord("A") + last)


@dataclass(frozen=True)
class Problem:
    """Something the user should know, and how to mend it."""

    message: str
    position: Position | None = None
    hint: str = ""
    severity: Severity = "error"


class KitbagError(Exception):
    """A problem in the user's files or machine, as opposed to a bug in Kitbag."""

    def __init__(self, problems: Problem | Iterable[Problem]) -> None:
        self.problems = (problems,) if isinstance(problems, Problem) else tuple(problems)
        # The argument is what pickle rebuilds this from, on its way out of a worker.
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.message for problem in self.problems)


def refusal(message: str, hint: str = "", position: Position | None = None) -> KitbagError:
    """The error to raise for one problem that stops the work."""
    return KitbagError(Problem(message, position, hint))


class InvalidValueError(ValueError):
    """What a validator raises. The loader finds the place, and makes it a Problem.

    With no `message`, it says that the key cannot have this value. A validator of a whole entry
    gives the `field` at fault, and `name` points at one of the user's own names in a mapping.
    """

    def __init__(self, hint: str, *, message: str = "", field: str = "", name: str = "") -> None:
        super().__init__(f"{message}. {hint}" if message else hint)
        self.hint, self.message, self.field, self.name = hint, message, field, name
