"""`[gm: words]`: a secret within a sentence."""

import re
from collections.abc import Callable, Iterator

BAR = "\ue0ff"
"""Stands where the words were, in the players' model. One character, whatever their length."""
BAR_IN_PLAIN_TEXT = "[…]"

OPENING = re.compile(r"\[\s*+gm\s*+:\s*+", re.IGNORECASE)
_BRACKET = re.compile(r"[\[\]]")


def secrets_in(text: str) -> Iterator[tuple[re.Match[str], int | None]]:
    """Each one's opening, and the index of its closing bracket, or None if it has none."""
    end = 0
    while opening := OPENING.search(text, end):
        depth = 1
        for bracket in _BRACKET.finditer(text, opening.end()):
            depth += 1 if bracket[0] == "[" else -1
            if not depth:
                break
        yield opening, None if depth else bracket.start()
        end = len(text) if depth else bracket.end()


def replace_secrets(text: str, replacement: Callable[[str], str]) -> str:
    """`replacement` is given each one's words. One that is never closed runs to the end."""
    parts, start = [], 0
    for opening, closing in secrets_in(text):
        parts += [text[start : opening.start()], replacement(text[opening.end() : closing])]
        start = len(text) if closing is None else closing + 1
    return "".join(parts) + text[start:] if parts else text


def redacted(text: str) -> str:
    return replace_secrets(text, lambda _: BAR)
