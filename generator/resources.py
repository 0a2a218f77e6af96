"""Where the bundled games, templates and fonts are, and which files hold data."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds these folders inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"
LABELS = TEMPLATES / "labels.yaml"
LANGUAGES = TEMPLATES / "languages"
HOMEBREW = Path("content", "homebrew")
"""From the working folder, not the installation."""

YAML_SUFFIXES = (".yaml", ".yml", ".json")
CSV_SUFFIXES = (".csv", ".tsv")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
DATA_SUFFIXES = YAML_SUFFIXES + CSV_SUFFIXES + WORKBOOK_SUFFIXES
OLD_WORKBOOK_SUFFIXES = (".xls", ".xlsb", ".numbers")
"""Never read, but explained when one is named."""
SPREADSHEET_SUFFIXES = (*CSV_SUFFIXES, *WORKBOOK_SUFFIXES, *OLD_WORKBOOK_SUFFIXES, ".json")
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".svg",
    ".webp",
    ".gif",
    ".avif",
    ".bmp",
    ".tif",
    ".tiff",
)

FONT_FAMILIES = (
    "Alegreya Sans",
    "Black Ops One",
    "Caveat",
    "Cinzel",
    "Cormorant Garamond",
    "EB Garamond",
    "Exo 2",
    "Fira Sans Condensed",
    "Fira Sans",
    "IBM Plex Mono",
    "IBM Plex Serif",
    "Jost",
    "Lobster",
    "Nunito",
    "Oswald",
    "Playfair Display",
    "PT Serif",
    "Roboto Condensed",
    "Vollkorn",
)
_FACES = ("-Regular", "-Italic", "-Bold", "-BoldItalic", "[wght]", "-Italic[wght]")
FALLBACK_FAMILIES = ("Fira Sans Condensed", "IBM Plex Mono", "Oswald")
"""These stand behind every theme's fonts. The first covers Latin, Cyrillic and Greek, and only the
last has U+2010, the hyphen that ends a line."""


@dataclass(frozen=True)
class FontFile:
    family: str
    path: Path
    bold: bool = False
    italic: bool = False
    variable: bool = False
    """Whether it holds every weight."""


def is_workbook(file: Path) -> bool:
    return file.suffix.lower() in WORKBOOK_SUFFIXES + OLD_WORKBOOK_SUFFIXES


def users_folder() -> Path:
    """Where new files go."""
    return HOMEBREW if HOMEBREW.is_dir() else Path()


def bundled_games() -> dict[str, Path]:
    """Each bundled game's folder, by the name that users call it."""
    return {file.parent.name: file.parent for file in sorted(CONTENT.glob("*/game.yaml"))}


def bundled_themes() -> list[str]:
    return sorted(file.parent.name for file in TEMPLATES.glob("themes/*/theme.yaml"))


@cache
def font_files(family: str) -> tuple[FontFile, ...]:
    """The faces of a bundled family, from its pinned package, the regular one first."""
    spec = find_spec("fontpkg_" + family.lower().replace(" ", "_"))
    assert spec and spec.origin, f"the package of {family} is a dependency"
    files = list((Path(spec.origin).parent / "files").glob("*.ttf"))
    return tuple(
        FontFile(family, file, "Bold" in face, "Italic" in face, "wght" in face)
        for face in _FACES
        for file in files
        if re.fullmatch(rf"[^-]+(-Web)?{re.escape(face)}", file.stem)
    )
