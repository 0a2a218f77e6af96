"""Which characters the fonts at hand can print."""

import logging
import subprocess
from functools import cache
from pathlib import Path

from generator.model.theme import Font
from generator.resources import FALLBACK_FAMILIES, FONT_FAMILIES, font_files

FONT_SUFFIXES = (".ttf", ".otf")
_NEEDED_TABLES = ("head", "hhea", "maxp", "hmtx", "name")


def characters_of(file: Path) -> frozenset[int]:
    """A font file's code points; none if it is damaged."""
    # Imported late: plain text needs no look at any font.
    from fontTools.ttLib import TTFont

    logger = logging.getLogger("fontTools")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        with TTFont(file, lazy=True) as font:
            size = file.stat().st_size
            whole = all(t.offset + t.length <= size for t in font.reader.tables.values())
            usable = whole and not font.flavor and all(font[name] for name in _NEEDED_TABLES)
            return frozenset(font.getBestCmap() if usable else ())
    except Exception:  # fontTools raises many kinds of error on damaged data.
        return frozenset()
    finally:
        logger.setLevel(level)


@cache
def characters_of_family(family: str) -> frozenset[int]:
    return characters_of(font_files(family)[0].path)


def printable_with(body: Font) -> frozenset[int]:
    """What a theme with this body font can print on any machine."""
    families = [*FALLBACK_FAMILIES, *([body.name] if body.name in FONT_FAMILIES else [])]
    own = characters_of(body.path) if body.path else frozenset()
    return own.union(*map(characters_of_family, families))


def in_system_fonts(wanted: set[int]) -> set[int] | None:
    """Those of the code points that this machine's fonts have, or None if it cannot say."""
    command = ["fc-list", "--format", "%{charset}\n"]
    try:
        listed = subprocess.run(command, capture_output=True, check=True, timeout=30).stdout
    except (OSError, subprocess.SubprocessError):
        return None
    found: set[int] = set()
    for span in set(listed.split()):
        first, _, last = span.partition(b"-")
        found |= wanted.intersection(range(int(first, 16), int(last or first, 16) + 1))
    return found
