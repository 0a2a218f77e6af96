"""How names are compared, and how they become file and field names."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

LONGEST_SLUG = 60
_WINDOWS_DEVICE = re.compile("con|prn|aux|nul|com[1-9]|lpt[1-9]")


class Translated(str):
    """A label in the game's language. Its slug is that of its English, so no name changes."""

    english: str


def translated(words: str, english: str) -> str:
    text = Translated(words)
    text.english = english
    return text


def untranslated(value: T) -> T | str:
    return value.english if isinstance(value, Translated) else value


def spellings(label: str) -> tuple[str, ...]:
    """What a user may call the thing that a label names: its English, then any translation."""
    return (label.english, str(label)) if isinstance(label, Translated) else (label,)


def fold(name: str) -> str:
    """A name without the differences that people do not mean: case, spacing, curly quotes."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def slug(name: str, fallback: str = "untitled") -> str:
    """Lower-case letters and digits joined by hyphens, so never a path or a dotted field name."""
    letters = "".join(_unaccented(letter) for letter in fold(untranslated(name)).replace("'", ""))
    return "-".join(re.findall(r"[^\W_]+", letters))[:LONGEST_SLUG].strip("-") or fallback


def title_from(stem: str) -> str:
    """A file's name as the title of what it holds: `Market wares` for market_wares.csv."""
    words = unicodedata.normalize("NFC", " ".join(re.split(r"[\s_-]+", stem))).strip()
    return words[:1].upper() + words[1:]


def is_reserved(stem: str) -> bool:
    """Whether Windows refuses a file or folder with this slug as its name, whatever its suffix."""
    return bool(_WINDOWS_DEVICE.fullmatch(stem))


def file_stem(stem: str) -> str:
    """A slug that every system allows. No slug has an underscore, so it takes no other's name."""
    return f"{stem}_" if is_reserved(stem) else stem


def _unaccented(letter: str) -> str:
    # Only Latin letters lose their accents: й is not an accented и.
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() else letter


def claim(stem: str, taken: set[str]) -> str:
    """The stem, or else stem-2, stem-3 and so on. It joins those that are taken."""
    name, repeat = stem, 1
    while name in taken:
        repeat += 1
        name = f"{stem}-{repeat}"
    taken.add(name)
    return name


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was probably meant."""
    by_fold = {fold(each): each for each in known}
    matches = difflib.get_close_matches(fold(name), by_fold, n=1, cutoff=0.6)
    return by_fold[matches[0]] if matches else None


@lru_cache(maxsize=1024)
def key_name(text: str) -> str:
    """A key as the model spells it, so that `Pick moves` is `pick_moves`."""
    return "_".join(text.casefold().replace("-", " ").split())
