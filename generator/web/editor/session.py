"""Has the preview draw the open file's papers alone.

A half-finished file elsewhere in the folder then holds nothing up.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from generator.authoring.changes import ChangeError
from generator.authoring.folder import Folder
from generator.authoring.listing import Listed
from generator.documents import Paper
from generator.load.disk import has_changed
from generator.load.parse.text import read_text
from generator.load.report import Report
from generator.names import fold
from generator.night.progress import Night
from generator.night.stacks import plan_night
from generator.options import PrintOptions
from generator.papers.plan import every_paper
from generator.pipeline.drafting import Drafted, plan_sources
from generator.pipeline.night import read_night
from generator.pipeline.results import fails
from generator.pipeline.settings import Settings
from generator.problems import KitbagError, refusal
from generator.shapes import ListOf
from generator.web.editor.places import root_of
from generator.web.editor.print_files import PrintFiles
from generator.web.gallery import Exhibit, Gallery
from generator.web.session import Session
from generator.wording import quote

QUIET_SECONDS = 8
"""For so long after a change, the workers are kept free for the paper in view."""


@dataclass(frozen=True)
class Subject:
    """The open file."""

    file: Path
    kind: str
    version: str
    house_rules: tuple[Path, ...] = ()
    """The folder's, for its game."""

    @property
    def sources(self) -> list[Path]:
        """A campaign finds its own house rules."""
        return [self.file, *(self.house_rules if self.kind != "campaign" else ())]


def subject_of(folder: Folder, files: Sequence[Listed], name: str) -> tuple[Subject, Listed]:
    """Raises KitbagError if the folder has no such file."""
    path = folder.path(name)
    file = next((each for each in files if each.name == name), None)
    if not file:
        raise refusal(f"there is no file {quote(name)}", "It may have been moved or deleted.")
    rules = (x for x in files if (x.kind, x.game) == ("extends", file.game) and x is not file)
    return Subject(
        path, file.kind, folder.version(name), tuple(folder.root / each.name for each in rules)
    ), file


@dataclass(frozen=True)
class Evening:
    """What the form needs to know of a campaign's night."""

    night: Night
    characters: list[str]
    """The words by which `skip` leaves out each one's sheet."""
    papers: list[str]
    """The titles of the others that `include` and `skip` can name."""
    owners: dict[str, str]
    """Whose each character's sheet is, by its id."""

    def owner_of(self, written: str) -> str:
        """Who is in the filled PDF that the campaign lists under this name."""
        name = PurePosixPath(written).name
        found = (x for x in self.night.squad if x.sheet and x.sheet.name == name)
        return next((each.name or each.player for each in found), "")


class EditorSession(Session):
    def __init__(self, folder: Path, settings: Settings) -> None:
        super().__init__((), settings, report=lambda _: None)
        self.subject: Subject | None = None
        self.evening: Evening | None = None
        """The open campaign's, as it last was with no errors."""
        self._print_files = PrintFiles()
        self._folder = folder
        self._planned_for: Path | None = None
        self._loaded_for: tuple[list[Path], PrintOptions] | None = None

    def open(self, subject: Subject) -> None:
        with self._lock:
            if subject == self.subject:
                return
            if not self.subject or subject.file != self.subject.file:
                self.state = replace(self.state, gallery=Gallery(), problems=())
                self.evening = None
            self.subject = subject
            self.refresh()

    @property
    def papers(self) -> dict[str, Paper]:
        """By id, those of the last plan that had no errors."""
        planned = (paper for _, papers in self._planned for paper in papers)
        return {each.id: each for each in planned}

    def _reasons(self, exhibit: Exhibit) -> tuple[bool, ...]:
        return exhibit.listing.id in self._awaited, exhibit.listing.id in self._in_view

    def _load(self, options: PrintOptions) -> Drafted:
        self._drawer.put_off(QUIET_SECONDS)
        subject = self.subject
        if (file := subject.file if subject else None) != self._planned_for:
            self._planned, self._planned_for = (), file
            self._drawer.plan((), options, {})
        if not subject:
            return Drafted(roots=(self._folder / "game.yaml",))
        # One save is told of by the editor, by its page and by the watcher.
        last, wanted = self._watcher.loaded, (subject.sources, options)
        is_same = wanted == self._loaded_for and subject.file in last.roots
        if is_same and not has_changed(last.record):
            return last
        self._loaded_for = wanted
        settings = replace(self._settings, options=options)
        loaded = plan_sources([*map(str, subject.sources)], settings, self._drawer.slots.drafters)
        if subject.kind == "campaign" and not fails(loaded.problems, strict=False):
            return self._load_night(loaded, subject.file, settings)
        planned = [(kit, [*_own(subject, papers)]) for kit, papers in loaded.planned]
        return replace(loaded, planned=planned)

    def _load_night(self, loaded: Drafted, campaign: Path, settings: Settings) -> Drafted:
        """Its pages are the print file's cover, and the sheets that can be sent to players."""
        try:
            kit, night, problems = read_night(str(campaign), settings.out)
            papers, stack = plan_night(kit, night, settings.options)
        except KitbagError as error:
            return replace(loaded, planned=(), problems=list(error.problems))
        path = night.path.name if night.path else ""
        others = (
            x for x in every_paper(kit) if x.story.path in ("", path) and x.kind != "playbook"
        )
        self.evening = Evening(
            night,
            [(*paper.aliases, paper.title)[0] for paper in papers if paper.kind == "playbook"],
            [paper.title for paper in others],
            {x.id: x.aliases[0] for x in papers if x.kind == "playbook" and x.aliases},
        )
        shown = (stack.editions[0].cover, *(x for x in papers if x.kind != "packet"))
        return replace(loaded, planned=[(kit, [x for x in shown if x])], problems=problems)

    def print_file(
        self, subject: Subject, mission: str | None, one_sided: bool
    ) -> tuple[str, bytes]:
        settings = replace(self._settings, options=self.options)
        return self._print_files.make(subject.sources, mission, settings, one_sided)

    def __exit__(self, *details: object) -> None:
        self._print_files.close()
        super().__exit__(*details)


def _own(subject: Subject, papers: Sequence[Paper]) -> Iterable[Paper]:
    if subject.kind in ("game", "part"):
        return papers
    if subject.kind != "extends":
        return (paper for paper in papers if paper.origin == subject.file)
    # House rules print their whole game, which would take minutes.
    named = set(_names_in(subject.file))
    return (
        paper
        for paper in papers
        if paper.kind == "rolls" or named & {*map(fold, (paper.title, *paper.aliases))}
    )


def _names_in(house_rules: Path) -> Iterator[str]:
    with suppress(ChangeError):
        root = root_of(read_text(house_rules, Report()) or "")
        for each in (root[field] for field in root.model_keys):
            if isinstance(each.shape, ListOf):
                yield from (fold(item.name) for item in each.items())
