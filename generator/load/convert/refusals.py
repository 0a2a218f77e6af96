"""Puts what the model refuses into plain words."""

import re

from pydantic_core import ErrorDetails

from generator.entries import Entry
from generator.load.nodes import Items, Node, Pairs, Scalar
from generator.load.nouns import noun
from generator.load.report import Report
from generator.shapes import Key, keys_of
from generator.wording import listing, quote

_BAND_HINTS = {
    "gap": "Widen a band, or add one, so that every result has an outcome.",
    "overlap": "Narrow one of them, so that every result has only one outcome.",
}


def report_not_an_entry(node: Node, model: type[Entry], word: str, report: Report) -> None:
    words = [key.word for key in keys_of(model).values()]
    if isinstance(node, Items):
        message = f"this is a list, where Kitbag expects {noun(model)}"
        hint = "Remove the dash or the [ ] around it."
    else:
        message = f"{quote(getattr(node, 'text', ''))} alone is not enough for {noun(model)}"
        hint = (
            f"Under `{word}:`, write keys such as {listing((f'`{w}:`' for w in words[:3]), 'or')}, "
            "each with a space after its colon."
        )
    report.error(node, message, hint)


def report_missing(node: Node, model: type[Entry], key: Key, report: Report) -> None:
    purpose = (key.info.description or "").split(". ")[0].rstrip(".")
    hint = f"Write `{key.word}:` and then {purpose[:1].lower()}{purpose[1:]}."
    report.error(node, f"{noun(model)} needs `{key.word}`", hint)


def report_refusal(
    error: ErrorDetails, key: Key | None, node: Node, nodes: dict[str, Node], report: Report
) -> None:
    reason = error["msg"].removeprefix("Value error, ")
    if key is None:
        _report_whole_entry(reason, node, nodes, report)
        return
    where = nodes.get(key.field, node)
    written = quote(where.text) if isinstance(where, Scalar) else "this"
    if error["type"] == "value_error":
        message, hint = f"`{key.word}` cannot be {written}", _sentence(reason)
    elif error["type"] != "string_pattern_mismatch":
        message, hint = f"`{key.word}` is empty", "Write a value for it, or remove the line."
    elif key.field == "language":
        message, hint = f"{written} is not a language code", "Write one such as en, pl or pt-BR."
    else:
        message = f"{written} is not a colour that Kitbag can read"
        hint = 'Write a hex colour in quotes, such as "#3d4a2a".'
    report.error(where, message, hint)


def _report_whole_entry(reason: str, node: Node, nodes: dict[str, Node], report: Report) -> None:
    """Only dice are refused as a whole. The error points at the last band that it names."""
    message, _, advice = reason.partition("; ")
    hint = _sentence(advice) or next((h for w, h in _BAND_HINTS.items() if w in message), "")
    outcomes = nodes.get("outcomes")
    if not hint or not isinstance(outcomes, Pairs):
        report.error(nodes.get("bonuses", node), message, "Change the numbers in `bonuses`.")
        return
    naming = message.partition(" both hold")[0] if "gap" not in message else ""
    labels = (key for key, _ in reversed(outcomes.pairs))
    named = (k for k in labels if re.search(rf"[ ']{re.escape(k.text)}('| and|$)", " " + naming))
    report.error(next(named, outcomes), message, hint)


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}." if words else ""
