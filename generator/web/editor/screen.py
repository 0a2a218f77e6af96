"""All that the page of one open file shows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from generator.authoring import changes
from generator.authoring.changes import ChangeError
from generator.entries import Steps
from generator.load.parse.spreadsheets.reading import HOW_TO_CHANGE
from generator.problems import Problem
from generator.resources import SPREADSHEET_SUFFIXES
from generator.shapes import ListOf
from generator.web.editor.designs import design_of
from generator.web.editor.fields import FormField, FormSection
from generator.web.editor.forms import FormMaker
from generator.web.editor.places import Place


@dataclass(frozen=True)
class ProblemElsewhere:
    """A problem that has no field on this screen."""

    problem: Problem
    screen: Place | None
    """Where in this file it is, if it is."""


@dataclass
class Screen:
    """One entry's form, and the outline of its file."""

    place: Place
    noun: str
    sections: list[FormSection]
    more: list[FormField]
    outline: list[FormField]
    problems: list[Problem] = field(default_factory=list)
    """Those of the entry as a whole."""
    strays: list[ProblemElsewhere] = field(default_factory=list)

    def fields(self) -> Iterator[FormField]:
        for section in self.sections:
            yield from (x for row in section.rows for each in row for x in each.everything())

    def is_flawed(self, entry: Place) -> bool:
        """Whether another screen has an error."""
        screens = (x.screen for x in self.strays if x.problem.severity == "error" and x.screen)
        return any(each.keys[: len(entry.keys)] == entry.keys for each in screens)


def screen_around(place: Place) -> Place:
    """The nearest entry that has a screen of its own."""
    for each in place.upward():
        holder = each.parent and each.parent.parent
        is_paged = holder and each.address[-2] in design_of(holder.model).screens
        if is_paged and each.is_item and each.fits:
            return each
    return each


def make_screen(place: Place, maker: FormMaker, sparse: bool) -> Screen:
    root = [*place.upward()][-1]
    design = design_of(root.model)
    sections, more = maker.screen(place, design_of(place.model, _variant(place)), sparse)
    usual = [each for each in design.sections if isinstance(each, str)]
    lists = (root[name] for name in design.screens if name in root.model_keys)
    outline = [maker.field(x, design) for x in lists if x.is_written or x.address[0] in usual]
    outline = [each for each in outline if each.widget == "links"]
    return Screen(place, maker.noun(place), sections, more, outline)


def _variant(place: Place) -> str:
    holder = place.parent and place.parent.parent
    return design_of(holder.model).of(str(place.address[-2])).design if holder else ""


def place_problems(screen: Screen, problems: Sequence[Problem], file: Path, text: str) -> None:
    """Puts each beside the deepest field that holds its position."""
    fields, root = [*screen.fields()], [*screen.place.upward()][-1]
    table = next((each for each in fields if each.widget == "spreadsheet"), None)
    for problem in problems:
        keys = _keys_of(problem, file, text)
        at = problem.position
        if table and at and at.file.suffix.lower() in SPREADSHEET_SUFFIXES and keys is None:
            # The table of columns says how each was taken.
            table.problems += [problem] * (problem.hint != HOW_TO_CHANGE)
            continue
        if keys is None:
            screen.strays.append(ProblemElsewhere(problem, None))
            continue
        home = screen_around(_place_at(root, keys))
        around = (x for x in fields if keys[: len(x.place.keys)] == x.place.keys)
        nearest = max(around, key=lambda each: len(each.place.keys), default=None)
        if home.address != screen.place.address:
            # Only an error holds up this screen's pages.
            if problem.severity == "error" or not screen.place.parent:
                screen.strays.append(ProblemElsewhere(problem, home))
        else:
            (nearest or screen).problems.append(problem)


def _keys_of(problem: Problem, file: Path, text: str) -> Steps | None:
    if (at := problem.position) and at.file == file:
        with suppress(ChangeError):
            return changes.keys_at(text, at.line, at.column)
    return None


def _place_at(place: Place, keys: Steps) -> Place:
    """As far as `keys` lead through entries and lists."""
    if isinstance(place.shape, ListOf):
        inner = place.items()
    else:
        inner = [place[name] for name in place.model_keys] if place.model else []
    found = (each for each in inner if each.keys == keys[: len(each.keys)])
    return _place_at(deeper, keys) if (deeper := next(found, None)) else place


def place_of_keys(root: Place, keys: Steps) -> Steps:
    return _place_at(root, keys).address
