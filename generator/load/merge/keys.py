"""Matches a mapping's keys to a model's, and explains those that do not match."""

from itertools import pairwise

from generator.entries import Entry
from generator.load.merge.leaks import report_secret_left_outside
from generator.load.merge.unknown_keys import report_unknown_key
from generator.load.nodes import Node, Pair, Pairs, Scalar, is_empty
from generator.load.report import Report, report_twice
from generator.names import fold, key_name
from generator.shapes import keys_of, spellings_of
from generator.wording import meant, quote


def by_field(node: Node, model: type[Entry], report: Report) -> tuple[dict[str, Pair], bool]:
    """What is written for each of the model's fields, and whether any key was refused."""
    if isinstance(node, Scalar) and model.shorthand:
        word = keys_of(model)[model.shorthand].word
        return {model.shorthand: (Scalar(*node.place, word), node)}, False
    assert isinstance(node, Pairs)
    report_secret_left_outside(node, model, report)
    spellings = spellings_of(model)
    found: dict[str, Pair] = {}
    for pair in node.pairs:
        key = spellings.get(pair[0].text) or spellings.get(key_name(pair[0].text))
        if key is None:
            report_unknown_key(pair, node, model, report)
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


def meant_fields(node: Node, model: type[Entry]) -> list[str]:
    """The required fields whose absence an unknown key has already explained."""
    spellings = spellings_of(model)
    pairs = node.pairs if isinstance(node, Pairs) else []
    unknown = [key.text for key, _ in pairs if key_name(key.text) not in spellings]
    if len(unknown) == len(pairs):
        return list(keys_of(model))
    guesses = (meant(word, spellings) for word in unknown)
    return [spellings[guess].field for guess in guesses if guess]


def report_split_by_comma(node: Pairs, report: Report) -> None:
    """In `{Speaks: Polish, German}`, German is a name of its own with nothing after it."""
    for (_, before), (key, value) in pairwise(node.pairs if node.braces else ()):
        has_no_colon = is_empty(value) and value.column == key.column + len(key.text)
        if has_no_colon and not is_empty(before):
            message = f"inside {{ }} a comma ends the text, so {quote(key.text)} stands alone"
            hint = 'Put the whole text in "double quotes", or a colon after a name left blank.'
            report.error(key, message, hint)
