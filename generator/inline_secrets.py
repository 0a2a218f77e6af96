"""`[gm: words]`: a secret within a sentence."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

BAR = "\ue0ff"
"""Stands where the words were, in the players' model. One character, whatever their length."""
BAR_IN_PLAIN_TEXT = "[…]"

_UNSEEN = "\xad\u200b-\u200f\u2060\ufeff"
_GAP = rf"(?:[\s*_{_UNSEEN}]|&nbsp;|<br ?/?>)*+"
OPENING = re.compile(
    rf"\\?\[{_GAP}g[{_UNSEEN}]*+m{_GAP}:(?:[*_]++(?=\s))?\s*+",
    re.IGNORECASE,
)
"""Also as other programs leave it: in bold, with unseen marks, or with its bracket escaped."""
OTHER_LANGUAGES = (
    "sl|mj|mg|dj|mestre|spielleit(?:er(?:in)?|ung)|meisterinfo\\w*|(?:ma[iî]tre|meneur) d[eu] jeu"
    "|mistrza? gry|director de juego|geheim(?:es?|nis(?:se)?)?|secrètes?|secret[ao]s?|segret[aeio]"
    "|segredos?|sekrety?|tajn[aey]|tajemnic[ae]"
)
"""A pattern for "GM" and "secret" in the bundled languages. None of them opens an inline secret:
`[SL: +2]` and `[MG: loud]` are also ordinary game text."""
_BRACKET = re.compile(r"\\?[\[\]]")
_TARGET = re.compile(r"\((?:[^()\n]|\([^()\n]*+\)){1,2000}+\)")
_ADDRESS = re.compile(r"://|\w\.[a-z]{2}", re.IGNORECASE)
_LINK_NAME = re.compile(r"\[[^\[\]\n]++\]")
_LINK_LINE = re.compile(rf"^ *+({_LINK_NAME.pattern}): ++\S*[./]\w.*", re.MULTILINE)


def secrets_in(text: str) -> Iterator[tuple[re.Match[str], re.Match[str] | None]]:
    """Each one's opening, and its closing bracket, or None if it has none."""
    end = 0
    while opening := OPENING.search(text, end):
        closing = _closing(opening)
        yield opening, closing
        end = closing.end() if closing else len(text)


def _closing(opening: re.Match[str]) -> re.Match[str] | None:
    """An escaped bracket is only a word of the secret, unless the opening is escaped too."""
    depth = 1
    for bracket in _BRACKET.finditer(opening.string, opening.end()):
        if len(bracket[0]) == 1 or opening[0].startswith("\\"):
            depth += 1 if bracket[0].endswith("[") else -1
        if not depth:
            return bracket
    return None


def replace_secrets(text: str, replacement: Callable[[str], str]) -> str:
    """`replacement` is given each one's words. One that is never closed runs to the end.

    A secret that is a link's or a picture's words takes the whole link or picture with it.
    """
    parts, done = [], 0
    for opening, closing in secrets_in(text):
        start, end = opening.start(), closing.end() if closing else len(text)
        words = text[opening.end() : closing.start() if closing else end]
        if target := _TARGET.match(text, end):
            sign = "!" * text.endswith("!", done, start)
            if (sign or _ADDRESS.search(target[0])) and not OPENING.search(target[0]):
                words, start, end = f"{sign}[{words}]{target[0]}", start - len(sign), target.end()
        parts += [text[done:start], replacement(words)]
        done = end
    return "".join(parts) + text[done:] if parts else text


def as_secret(words: str) -> str:
    """`[gm: words]`, which no bracket among the words can close early or keep open."""
    text = f"[gm: {words} ]"
    _, closing = next(secrets_in(text))
    if closing and closing.end() == len(text):
        return text
    return "[gm: " + _BRACKET.sub(lambda bracket: "\\" + bracket[0][-1], words) + " ]"


def redacted(text: str) -> str:
    """With a bar for each secret, and without the `[name]: address` of a link within one."""
    shown = replace_secrets(text, lambda _: BAR)
    if shown is text or "]:" not in shown:
        return shown
    before, after = (Counter(_LINK_NAME.findall(each.lower())) for each in (text, shown))
    only_secret = {name for name, count in after.items() if count == 1 < before[name]}
    return _LINK_LINE.sub(lambda line: "" if line[1].lower() in only_secret else line[0], shown)
