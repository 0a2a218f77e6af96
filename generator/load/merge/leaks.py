"""Catches slips of indentation that are sound YAML, yet would show a secret to the players."""

import re
from itertools import pairwise

from generator.entries import Entry
from generator.load.nodes import Pairs, Scalar, is_empty
from generator.load.report import Report
from generator.model.game import GameSecrets
from generator.model.path import CountdownSecrets, MissionSecrets
from generator.names import key_name
from generator.problems import Position
from generator.shapes import keys_of, model_in, spellings_of

_UNDER_GM = "|".join(
    word for model in (MissionSecrets, CountdownSecrets, GameSecrets) for word in keys_of(model)
)
_SWALLOWED = re.compile(
    r"(?<=\n) *+(gm|reveal|bestiary):"
    r"|(?<=\n) *+((?i:spoiler): *+(?i:true|yes|on)|(?i:audience: *+gm))$"
    rf"|(?i:\b(gm): *+(?:#.{{0,100}}+)?[\s{{]*+(?:{_UNDER_GM}):)",
    re.MULTILINE,
)


def report_swallowed_secret(node: Scalar, word: str, report: Report) -> None:
    """A key indented too far is read as one more line of the text above it."""
    if ":" not in node.text or not (match := _SWALLOWED.search(node.text)):
        return
    # A text of several lines starts on the line after its key.
    below = node.text.count("\n", 0, match.start()) + 1 if "\n" in node.text else 0
    key = (match[1] or match[2] or match[3]).partition(":")[0]
    message = f"`{key}:` is inside the text of `{word}`, so players could read what it should hide"
    hint = "Indent it less, in line with the other keys. To print it, reword the line."
    report.error(Position(node.file, node.line + below), message, hint)


def report_secret_left_outside(node: Pairs, model: type[Entry], report: Report) -> None:
    """An empty `gm:`, and then a key that is right both under it and beside it."""
    secrets = keys_of(model).get("gm")
    inner = model_in(secrets.shape) if secrets else None
    if inner is None:
        return
    for (first, value), (key, following) in pairwise(node.pairs):
        word = key_name(key.text)
        shared = word in spellings_of(inner) and word in spellings_of(model)
        if shared and key_name(first.text) == "gm" and is_empty(value) and not is_empty(following):
            message = f"`gm:` is empty, and `{word}` is not under it, so players would see it"
            hint = f"To keep it secret, indent `{word}` further. Otherwise remove the `gm:` line."
            report.error(key, message, hint)
