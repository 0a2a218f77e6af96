"""Reads one piece of text as the words, number or choice that the model expects."""

from generator.load.merge.unknown_keys import INLINE_SECRET_HINT, is_inline_secret
from generator.load.nodes import Items, Node, Pairs, Scalar
from generator.load.report import Report
from generator.names import fold
from generator.numbers import whole_number
from generator.shapes import NO, YES, Flag, OneOf, Text, Whole
from generator.wording import LONGEST_QUOTE, listing, meant, quote, short


def read_value(
    node: Node, shape: Text | Whole | Flag | OneOf, word: str, report: Report
) -> str | int | bool | None:
    """The value under the key `word`, or None once its mistake is reported."""
    word = short(word) if len(word) > LONGEST_QUOTE else word
    if not isinstance(node, Scalar):
        _report_not_one_value(node, shape, word, report)
        return None
    text = node.text
    hint = f"Write it like `{word}: {_example(shape)}`."
    match shape:
        case Text():
            return text
        case Whole(least, most):
            number = whole_number(text)
            if number is not None and least <= number <= most:
                return number
            if number is not None:
                hint = f"The limit is {most:,}." if number > most else f"The least is {least}."
        case Flag():
            if fold(text) in YES + NO:
                return fold(text) in YES
        case OneOf(options):
            if fold(text) in options:
                return fold(text)
            if guess := meant(text, options):
                hint = f"Did you mean '{guess}'?"
    report.error(node, f"`{word}` must be {describe(shape)}, not {quote(text)}", hint)
    return None


def describe(shape: Text | Whole | Flag | OneOf) -> str:
    match shape:
        case Whole(least, most):
            return f"a whole number from {least} to {most:,}"
        case Flag():
            return "yes or no"
        case OneOf(options):
            return listing(options, "or")
    return "text"


def _example(shape: Text | Whole | Flag | OneOf) -> str:
    match shape:
        case Whole(least, most):
            return str(min(max(least, 3), most))
        case OneOf(options):
            return options[0]
    return "yes"


def _report_not_one_value(
    node: Items | Pairs, shape: Text | Whole | Flag | OneOf, word: str, report: Report
) -> None:
    found = "a list" if isinstance(node, Items) else "keys and values"
    message = f"`{word}` must be {describe(shape)}, not {found}"
    if not isinstance(shape, Text):
        hint = f"Write it like `{word}: {_example(shape)}`."
    elif is_inline_secret(node):
        message, hint = "text that starts with [gm: needs quotes", INLINE_SECRET_HINT
    elif isinstance(node, Items):
        hint = (
            f"To print a list, write `{word}: |` and indent its lines below that. "
            'Text that starts with [ needs "double quotes".'
        )
    elif node.braces:
        hint = 'Text that starts with { or holds a colon needs "double quotes" around it.'
    else:
        key, value = node.pairs[0]
        if isinstance(value, Scalar) and len(node.pairs) == 1:
            message = f"the colon after {quote(key.text)} makes it a key, but `{word}` must be text"
        line = short(f"{key.text}: {getattr(value, 'text', '')}")
        hint = f'If this is text, put it in quotes: "{line}". If it is a key, indent it less.'
    report.error(node, message, hint)
