"""How an icon, or a picture within a line, is written in text."""

import re

from generator.names import fold

AS_TYPED = "\ue0f0"
"""Stands before a sign in a player's own words, so that it starts no icon."""
_DIGITS = "".join(map(chr, range(0xE0F4, 0xE0FC)))

_NAME = r"[^\W_][\w%-]{0,59}"
BRACED = rf"\{{(?P<braced>{_NAME}(?: [\w-]{{1,30}}){{0,5}})(?P<bonus> ?[+−] ?\d{{1,3}})?\}}"
COLONS = rf"(?<![^\W\d])(?<!:)(?P<colons>(?::{_NAME}:){{1,30}})(?![\w:])"
"""`:name:`, or several in a row. It touches no word, so 10:30:45 and a:b:c are not icons."""
PICTURE = (
    r"!\[(?P<alt>(?:[^\[\]]|\[[^\[\]]*+\]){0,300}+)\]"
    r"\((?P<file>(?:[^()\n]|\([^()\n]*+\)){1,500}+)\)"
)
TICKET = re.compile(f"[{_DIGITS}]{{16}}")


def icon_name(text: str) -> str:
    """A name as icons are looked up, so that `Sword cross` is `sword-cross`."""
    return "-".join(fold(text).replace("_", " ").split())


def ticket(key: str) -> str:
    """An icon's key in private characters, which the loader puts in place of a picture's file name.

    So the picture goes only where its text goes, and its file's name, which may tell, goes nowhere.
    """
    return "".join(_DIGITS[int(digit)] for digit in f"{int(key, 16):016o}")
