"""What Kitbag has written in an output folder. It doubles as the cache."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import get_args

from pydantic import TypeAdapter

from generator.digests import file_digest
from generator.documents import Audience, Edge, Kind, PrintKind, Story
from generator.options import AnyPaperSize
from generator.problems import Position, Severity
from generator.resources import CONTENT

BOOKKEEPING = ".kitbag"
LEDGER = f"{BOOKKEEPING}/ledger.json"
INDEX = "index.html"
CALIBRATION = "calibration.pdf"
MANIFEST = "manifest.json"
_BUNDLED = "bundled:"


@dataclass(frozen=True)
class Listing:
    """What the plan says about a paper."""

    game: str
    game_title: str
    audience: Audience
    name: str
    kind: Kind
    title: str
    copies: str
    origin: str
    """As `origin_text` writes it."""
    rank: int
    """Its place among its origin's papers."""
    house_rules: bool
    """Whether it was built under house rules, which may stand in for the stock paper."""
    nightly: bool = False
    """Whether `night` made it. No build plans such a paper, so none finds it stale."""
    story: Story = field(default_factory=Story)

    @property
    def id(self) -> str:
        return f"{self.game}/{self.audience}/{self.name}"

    @property
    def pdf(self) -> str:
        return f"{self.id}.pdf"

    @property
    def fillable(self) -> str:
        return f"{self.id}-fillable.pdf"

    @property
    def html(self) -> str:
        return f"{self.game}/{self.audience}/html/{self.name}.html"

    @property
    def fitted(self) -> str:
        return f"{BOOKKEEPING}/fitted/{self.game}-{self.audience}-{self.name}"

    @property
    def thumbnail(self) -> str:
        return f"{self.game}/thumbnails/{self.audience}-{self.name}.webp"


@dataclass(frozen=True)
class Facts:
    """What printing found out about a paper."""

    pages: int
    duplex: Edge | None
    cards: int
    landscape: bool
    paper: AnyPaperSize
    card_mode: str
    backs: bool = True
    """Whether any of its cards has a back."""
    whole_sheets: bool = False
    """Whether each card is as big as the paper."""
    grid: tuple[int, int] | None = None
    """The columns and rows of the pre-cut stock that it is laid out for."""
    blank_pages: tuple[int, ...] = ()
    """The empty backs, counting from 0."""


@dataclass(frozen=True)
class Note:
    """A problem of printing, kept so that it can be shown again after its line has moved."""

    message: str
    hint: str
    severity: Severity
    source: int | None
    """An index into the draft's sources."""


@dataclass(frozen=True)
class Document:
    """A paper in the output folder, as the API and the manifest give it."""

    game: str
    kind: Kind
    title: str
    audience: Audience
    pages: int
    pdf: Path
    html: Path
    fillable: Path | None


@dataclass(frozen=True)
class Record:
    listing: Listing
    key: str
    facts: Facts
    notes: tuple[Note, ...]
    files: dict[str, str]
    """Each file's usual path, and its actual one, which differs if a user's file is in the way."""
    fonts: tuple[str, ...]

    def is_there(self, out: Path) -> bool:
        return (out / self.files[self.listing.pdf]).exists()

    def document(self, out: Path) -> Document:
        paper = self.listing
        fillable = self.files.get(paper.fillable)
        return Document(
            game=paper.game,
            kind=paper.kind,
            title=paper.title,
            audience=paper.audience,
            pages=self.facts.pages,
            pdf=out / self.files[paper.pdf],
            html=out / self.files[paper.html],
            fillable=out / fillable if fillable else None,
        )

    @property
    def order(self) -> tuple[object, ...]:
        """A sort key that does not depend on which source was built first."""
        paper = self.listing
        kind = get_args(Kind).index(paper.kind)
        origin = PurePosixPath(paper.origin.removeprefix(_BUNDLED)).name
        return paper.game, paper.audience == "gm", kind, origin, paper.rank, paper.name


@dataclass(frozen=True)
class PrintFile:
    """One PDF to send to the printer once, as the API and the manifest give it."""

    game: str
    title: str
    pdf: Path
    pages: int
    sheets: int


@dataclass(frozen=True)
class Version:
    """A print file for one kind of printer."""

    pdf: str
    """Its usual path."""
    title: str
    pages: int
    duplex: Edge | None

    @property
    def sheets(self) -> int:
        return self.pages // 2 if self.duplex else self.pages


@dataclass(frozen=True)
class PrintRecord:
    game: str
    game_title: str
    name: str
    kind: PrintKind
    title: str
    path: str
    """The name of the path that it is for, if any."""
    origin: str
    paper: AnyPaperSize
    key: str
    versions: tuple[Version, ...]
    """The one to print, and after a two-sided one, the same for a one-sided printer."""
    files: dict[str, str]
    """As a Record's."""
    made_from: dict[str, str]
    """The key of each paper that it goes stale with."""
    pieces: dict[str, Facts]
    """The pages that were laid out for print files alone, by their keys."""

    @property
    def id(self) -> str:
        return f"{self.game}/gm/{self.name}"

    def is_there(self, out: Path) -> bool:
        return all((out / path).exists() for path in self.files.values())

    def print_files(self, out: Path) -> list[PrintFile]:
        return [
            PrintFile(self.game, each.title, out / self.files[each.pdf], each.pages, each.sheets)
            for each in self.versions
        ]


def piece_path(key: str) -> str:
    return f"{BOOKKEEPING}/pieces/{key}"


_RECORDS = TypeAdapter(list[Record])
_PRINTS = TypeAdapter(list[PrintRecord])


@dataclass
class Ledger:
    records: dict[str, Record] = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)
    """The digest of every file that Kitbag wrote, by its path."""
    prints: dict[str, PrintRecord] = field(default_factory=dict)

    def is_intact(self, files: dict[str, str], out: Path) -> bool:
        """Whether these files are as Kitbag wrote them, and where it would write them now."""
        return all(
            file_digest(out / path) == self.digests.get(path, "")
            and (path == wanted or os.path.lexists(out / wanted))
            for wanted, path in files.items()
        )

    def to_bytes(self) -> bytes:
        records = _RECORDS.dump_python([record for _, record in sorted(self.records.items())])
        prints = _PRINTS.dump_python([record for _, record in sorted(self.prints.items())])
        stored = {"records": records, "prints": prints, "digests": self.digests}
        return json.dumps(stored, sort_keys=True).encode()


def read_ledger(out: Path) -> Ledger:
    """A missing or damaged ledger owns nothing, so it can cost time but never a file."""
    ledger = Ledger()
    try:
        stored = json.loads((out / LEDGER).read_bytes())
        ledger.digests = {path: sha for path, sha in stored["digests"].items() if is_inside(path)}
        records = _RECORDS.validate_python(stored["records"])
        ledger.records = {
            record.listing.id: record
            for record in records
            if all(path in ledger.digests for path in record.files.values())
        }
        ledger.prints = {
            record.id: record
            for record in _PRINTS.validate_python(stored.get("prints", []))
            if all(path in ledger.digests for path in record.files.values())
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        pass
    return ledger


def is_inside(path: str) -> bool:
    """Whether a relative path stays in its folder, on any system."""
    # Windows' rules are the wider ones: both slashes, and drives.
    windows = PureWindowsPath(path)
    return bool(windows.parts) and not windows.anchor and ".." not in windows.parts


def origin_text(origin: Path, out: Path) -> str:
    """A path, written so that it stays true when the project or the installation moves."""
    origin = origin.resolve()
    if origin.is_relative_to(CONTENT):
        return _BUNDLED + origin.relative_to(CONTENT).as_posix()
    try:
        return Path(os.path.relpath(origin, out.resolve())).as_posix()
    except ValueError:  # On another Windows drive.
        return origin.as_posix()


def origin_path(text: str, out: Path) -> Path:
    if text.startswith(_BUNDLED):
        return CONTENT / text.removeprefix(_BUNDLED)
    return Path(os.path.normpath(out.resolve() / text))


def is_users_own(origin: str) -> bool:
    """Of an `origin_text`. In a checkout, the user's homebrew lies among the bundled games."""
    return not origin.startswith(_BUNDLED) or origin.startswith(f"{_BUNDLED}homebrew/")


def origin_position(origin: Path) -> Position:
    return Position(origin / "game.yaml" if origin.is_dir() else origin)


def belongs_to(origin: Path, root: Path) -> bool:
    """Whether a source holds this origin. It does not hold a Kitbag installed inside it."""
    if not origin.is_relative_to(root):
        return False
    parts = origin.relative_to(root).parts
    return not any(part.startswith(".") or part == "site-packages" for part in parts)
