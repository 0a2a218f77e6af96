"""Matches a mapping's keys to a model's, and explains those that do not match."""

from generator.load.nodes import Node, Pair, Pairs, Scalar, is_empty, key_name
from generator.load.report import Report
from generator.load.shapes import keys_of, spellings_of
from generator.load.wording import place, quote, suggest
from generator.model.base import Entry
from generator.names import fold


def by_field(node: Node, model: type[Entry], report: Report) -> tuple[dict[str, Pair], bool]:
    """What is written for each of the model's fields, and whether any key was refused."""
    if isinstance(node, Scalar) and model.shorthand:
        word = keys_of(model)[model.shorthand].word
        return {model.shorthand: (Scalar(*node.place, word), node)}, False
    assert isinstance(node, Pairs)
    spellings = spellings_of(model)
    found: dict[str, Pair] = {}
    for pair in node.pairs:
        key = spellings.get(pair[0].text) or spellings.get(key_name(pair[0].text))
        if key is None:
            report.error(
                pair[0], f"unknown key {quote(pair[0].text)}", suggest(pair[0].text, spellings)
            )
        elif key.field in found:
            report_twice(pair[0], found[key.field][0], report)
        else:
            found[key.field] = pair
    written = {field: pair for field, pair in found.items() if not is_empty(pair[1])}
    return written, len(found) < len(node.pairs)


def by_name(node: Pairs, report: Report) -> dict[str, Pair]:
    """A mapping of the user's own names, by their folded form."""
    found: dict[str, Pair] = {}
    for pair in node.pairs:
        first = found.setdefault(fold(pair[0].text), pair)
        if first is not pair:
            report_twice(pair[0], first[0], report)
    return found


def can_be(node: Node, model: type[Entry]) -> bool:
    """Whether the node has the form of this model's entries."""
    return isinstance(node, Pairs) or (isinstance(node, Scalar) and bool(model.shorthand))


def report_twice(second: Scalar, first: Scalar, report: Report) -> None:
    there = place(first.position, second.position)
    hint = "Keep one of the two."
    if second.file == first.file:
        hint += " If this starts the next entry of a list, put a dash before it."
    report.error(second, f"{quote(second.text)} is given twice: here and {there}", hint)
