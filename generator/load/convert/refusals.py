"""Puts what the model refuses into plain words."""

from pydantic_core import ErrorDetails

from generator.entries import Entry, Mismatch
from generator.load.nodes import Items, Node, Scalar
from generator.load.report import Report
from generator.problems import InvalidValueError
from generator.shapes import Key, keys_of
from generator.wording import listing, quote


def report_not_an_entry(node: Node, model: type[Entry], word: str, report: Report) -> None:
    words = [key.word for key in keys_of(model).values()]
    if isinstance(node, Items):
        message = f"this is a list, where Kitbag expects {model.noun()}"
        hint = "Remove the dash or the [ ] around it."
    else:
        message = f"{quote(getattr(node, 'text', ''))} alone is not enough for {model.noun()}"
        hint = (
            f"Under `{word}:`, write keys such as {listing((f'`{w}:`' for w in words[:3]), 'or')}, "
            "each with a space after its colon."
        )
    report.error(node, message, hint)


def report_missing(node: Node, model: type[Entry], key: Key, report: Report) -> None:
    purpose = key.meaning.split(". ")[0].rstrip(".")
    hint = f"Write `{key.word}:` and then {purpose[:1].lower()}{purpose[1:]}."
    report.error(node, f"{model.noun()} needs `{key.word}`", hint)


def report_refusal(
    error: ErrorDetails, key: Key | None, node: Node, nodes: dict[str, Node], report: Report
) -> None:
    refusal = error.get("ctx", {}).get("error")
    where = nodes.get(key.field if key else getattr(refusal, "field", ""), node)
    written = quote(where.text) if isinstance(where, Scalar) else "this"
    word = key.word if key else ""
    if isinstance(refusal, InvalidValueError):
        names = (name for name, _ in getattr(where, "pairs", []) if name.text == refusal.name)
        message = refusal.message or f"`{word}` cannot be {written}"
        report.error(next(names, where), message, refusal.hint)
    elif key and (mismatch := key.mark(Mismatch)):
        report.error(where, f"{written} is not {mismatch.expected}", mismatch.hint)
    elif error["type"] in ("too_short", "string_too_short"):
        report.error(where, f"`{word}` is empty", "Write a value for it, or remove the line.")
    else:
        report.error(where, f"Kitbag cannot use {written}", f"{error['msg']}.")
