"""The codes and bullets that come with text from other programs."""

import re
import unicodedata
from html import unescape
from html.entities import html5

OWN_MARKS = "[\ue000-\ue0ff]"
"""The private characters that stand for blanks, boxes, bars and pictures inside Kitbag."""
WORD_BULLET = "\uf0b7"
# Word's bullets are private characters of Symbol and Wingdings, or else the letters behind them.
_BULLETS = "•●◦▪‣⁃∙·\uf0b7\uf0a7\uf0a8\uf0d8\uf0fc\uf076\uf06e\uf06c\uf071\uf075\uf0e0\uf02d"
_BULLETS_BEFORE_A_TAB = "o§Ø○■◆❖➢➔➤►"
_DOTS = "•●○◦▪■□·∙"
BULLET = re.compile(
    rf"(?:[{_BULLETS}][^\S\n]|[{_BULLETS_BEFORE_A_TAB}] ?\t)[^\S\n]*+(?![{_DOTS}])(?=\S)"
)
"""At the start of a line. A row of dots is a rating, not a list."""

_LEADING_BULLET = re.compile(rf"^[^\S\n]*+{BULLET.pattern}", re.MULTILINE)
_LEADING_BOX = re.compile(r"^[^\S\n]*+(?:[-*•][^\S\n]++)?[☐☑☒](?=[^\S\n]++[^\s☐☑☒])", re.MULTILINE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|(\w{2,31}));")

# A Windows path: from a drive or a server, or up to a file's ending. "A:\nRun" is no path.
_DRIVE = r"""(?<![^\s("'*`])(?:[A-Za-z]:|\.\.?|~|%\w{1,30}%|\\(?=\\\w))(?=\\(?!n[^a-z]|n$|13\\))"""
_FOLDER = r"\\[\w()-]{1,40}+(?: [\w()-]{1,40}+){0,3}+(?=\\(?!n[^a-z])|\\\w{1,40}\.[a-z])"
_FILE = r"(?<![\w\\])[\w-]{1,40}+(?:\\[\w-]{1,40}+){1,9}+\.[a-z]{2,4}\b"
_PATH = rf"{_DRIVE}(?:{_FOLDER})*+\\[^\s\\<]*+|{_FILE}"
_NOT_A_BREAK = r"\\(?:newline|newpage|noindent)\b|\b(?i:yes)\\no\b"
# `\13\` is nanDECK's code.
_BREAK = r"(?:\\r)?\\n|\\13\\|(?i:</? ?br ?/? ?>)"
_BREAK_OR_PATH = re.compile(rf"{_PATH}|{_NOT_A_BREAK}|({_BREAK})")


def replace_breaks(text: str, new: str) -> str:
    r"""Puts `new` for each `\n` and `<br>`. A path such as C:\notes stays whole."""
    if "\\" not in text and "<" not in text:
        return text
    return _BREAK_OR_PATH.sub(lambda found: new if found[1] else found[0], text)


def decode_entities(text: str, table: dict[int, int] | None = None) -> str:
    """`&amp;` as &, put through `table`. What is unknown or unprintable stays as typed."""

    def decoded(entity: re.Match[str]) -> str:
        known = not entity[1] or f"{entity[1]};" in html5
        letters = unescape(entity[0]) if known else ""
        if not letters or unicodedata.category(letters[0]) in ("Cc", "Co", "Cn"):
            return entity[0]
        return entity[0] if letters == "\ufffd" else letters.translate(table or {})

    return _ENTITY.sub(decoded, text)


def printed_characters(text: str) -> str:
    """The text with only the characters that a font must supply. Kitbag draws a list's marks."""
    if "\n" in text or "\t" in text:
        text = _LEADING_BOX.sub("", _LEADING_BULLET.sub("", text))
    return decode_entities(text.replace(WORD_BULLET, ""))
