"""What passes between the steps: a Paper is drafted as HTML, and a Draft is printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Literal

from generator.icons.icon import Icon
from generator.inline_secrets import BAR, BAR_IN_PLAIN_TEXT
from generator.options import PrintOptions, Stationery
from generator.problems import Position, Problem
from generator.resources import FontFile

Audience = Literal["players", "gm"]
Kind = Literal[
    "playbook",
    "rolls",
    "screen",
    "briefing",
    "mission",
    "handout",
    "timers",
    "escalation",
    "deck",
    "packet",
    "sheet",
]
Edge = Literal["long", "short"]
"""The edge that a printer flips a sheet on."""
DUPLEX_PREFERENCES = {
    "long": "/DuplexFlipLongEdge",
    "short": "/DuplexFlipShortEdge",
    None: "/Simplex",
}
"""How a PDF asks for each."""
PrintKind = Literal["first-night", "night", "screen"]
FieldValues = Mapping[str, str | bool]
"""By field name: a blank's text, a tick box's state, or the option picked in a group."""

ONE_SIDED = "-one-sided-print"
"""Ends the name of a print file's version for a one-sided printer."""
FONTS_FOLDER = "fonts"
"""Beside the games in the output folder, where the HTML files look for their fonts."""
LEAST_POINTS = 6
"""The smallest type that a deck may ask for."""
ALONE = "alone"
"""The `size` of a picture that has none, and has its page to itself."""
NEXT_STYLESHEET = "\n/**/\n"
"""Stands between the files of a draft's CSS, so that each is parsed once for all papers."""
LARGEST_INLINE_SVG = 8000
"""In bytes. Up to this size, an SVG is written out wherever it is shown."""
STYLESHEET_MARK = "/*source:{}*/"
"""Stands in a draft's CSS before a user's stylesheet, with its index in `sources`, and after it."""


@dataclass(frozen=True)
class Part:
    """One template's pages. They start on a fresh sheet; only a packet has several parts."""

    template: str
    context: Mapping[str, object]
    values: FieldValues = field(default_factory=dict)
    bookmark: str = ""


@dataclass(frozen=True)
class Story:
    """Where a paper stands in a path, and whether players may see it yet."""

    path: str = ""
    mission: str = ""
    """The title of the one mission that it is for."""
    number: str = ""
    """That mission's number, such as 3b."""
    order: int = 0
    """That mission's place in the path, counting from 1."""
    keep_back: bool = False
    """Whether players get it, or some of it, only later: a clue, or a later mission's briefing."""
    sealed: bool = False
    """Whether its title or its mission's is a spoiler."""
    holds: tuple[str, ...] = ()
    """The number and title of each mission on its cards. A sealed one has only its number."""
    pitch: str = ""
    """On a path's overview: what players are told when they choose the path, as Markdown."""


@dataclass(frozen=True)
class Paper:
    """One document of a kit, before any layout."""

    game: str
    name: str
    """The stem of its files, unique within its game and audience."""
    kind: Kind
    title: str
    audience: Audience
    origin: Path
    """The file or game folder that it comes from, and goes stale with."""
    parts: tuple[Part, ...]
    copies: str = ""
    """How many to print, in words."""
    aliases: tuple[str, ...] = ()
    """Other names that `--only` knows it by, such as its missions' titles."""
    form: Mapping[str, str] = field(default_factory=dict)
    """What its fillable twin says about itself, such as its playbook's name."""
    fillable: bool = True
    """Whether its blanks, if it has any, get a fillable twin."""
    stationery: Stationery = field(default_factory=Stationery)
    story: Story = field(default_factory=Story)

    @property
    def id(self) -> str:
        """As its Listing's: where it lies in the output folder, without a suffix."""
        return f"{self.game}/{self.audience}/{self.name}"

    def __post_init__(self) -> None:
        # These go into indexes and metadata, where no bar can be drawn.
        for key in ("title", "copies"):
            object.__setattr__(self, key, getattr(self, key).replace(BAR, BAR_IN_PLAIN_TEXT))


def picture_key(data: bytes) -> str:
    """What a picture is known by in the HTML, however far it has been scaled down."""
    return sha256(data).hexdigest()[:16]


@dataclass(frozen=True)
class DraftPicture:
    """A user's picture in a draft. Its name stays out of the HTML, since it may tell a secret."""

    url: str
    """Its address in the body. A large one's is an empty stand-in, so that no step copies it."""
    data: bytes = field(repr=False)
    """A cache key can do without it, since `url` holds it or its `picture_key`."""
    name: str
    source: int
    pixels: tuple[int, int] | None
    """None for an SVG."""
    is_emblem: bool
    is_sized: bool = False

    @property
    def has_stand_in(self) -> bool:
        return bool(self.pixels) or len(self.data) > LARGEST_INLINE_SVG


@dataclass(frozen=True)
class Draft:
    """All that decides a paper's bytes. It can be hashed, and sent to a worker."""

    title: str
    language: str
    body: str
    """The flows, as docs/look-up/templates.md describes them. `data-source` indexes `sources`."""
    css: str
    fonts: tuple[FontFile, ...]
    options: PrintOptions
    form: Mapping[str, str] | None
    """The fillable twin's identity (game, paper, kind and more), or None for no twin."""
    sources: tuple[Position, ...] = ()
    """Where problems point. It changes no output, so a cache key leaves it out."""
    designs: tuple[int, ...] = ()
    """Which of `sources` are the user's own stylesheets and templates."""
    icons: tuple[Icon, ...] = ()
    """The drawing of each icon in the body."""
    pictures: tuple[DraftPicture, ...] = ()
    lists_read: tuple[str, ...] = ()
    """Which of the game's lists of papers its templates read."""
    fitted: bytes = b""
    """`Printed.fitted` of a draft that differed only in its body. It only saves time."""


@dataclass(frozen=True)
class Face:
    """Where a card's side or a page lies in a finished PDF, in millimetres from the top left."""

    page: int
    """Counts from 0."""
    x: float
    y: float
    width: float
    height: float
    title: str
    card: int | None = None
    """Which physical card this is a side of, counting from 0; None for a whole page."""
    back: bool = False
    upside_down: bool = False
    handout: bool = False
    """Whether it is a clue's page, which may lie within a packet."""
    bleed: float = 0.0
    """How far its page runs on past each of its edges, for a print shop to trim."""
    prop: tuple[float, float, float, float] | None = None
    """The x, y, width and height of the prop on a clue's page."""
    look: str = ""
    """The same for cards' sides that are drawn alike, such as a deck's backs. Or else empty."""


@dataclass(frozen=True)
class LayoutMemory:
    """What lets a preview paint only the sheets of a paper that an edit has changed."""

    sheets: list[str]
    """A digest of each. With the same styles and options, equal digests mean equal pictures.
    There are none if a user's stylesheet makes one sheet depend on another."""
    looks: bytes
    """The type size that its decks were given, and their cards at that size."""


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    fillable: bytes | None
    html: str
    pages: int
    faces: tuple[Face, ...]
    duplex: Edge | None
    """The edge to flip on, or None for printing on one side."""
    problems: tuple[Problem, ...] = ()
    fitted: bytes = b""
    """How its flows were cut into faces."""
    plain_back: str = ""
    """Of a deck: the body of a draft that prints only the back which no card has to itself."""
    landscape: bool = False
    """Whether its first page is wider than it is tall."""
    memory: LayoutMemory | None = None
