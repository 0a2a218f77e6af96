"""Matches a mapping's keys to a model's, and explains those that do not match."""

from dataclasses import replace
from itertools import pairwise

from generator.entries import Entry, Numbers, OrPairs
from generator.load.merge.secret_keys import SWITCHES
from generator.load.merge.unknown_keys import Around, report_unknown_key
from generator.load.nodes import Items, Node, Pair, Pairs, Scalar, is_empty, items_of
from generator.load.parse.yaml_tree import QUOTE_IT
from generator.load.report import Report, report_twice
from generator.names import fold, key_name
from generator.shapes import Key, keys_of, model_in, spellings_of
from generator.wording import meant, quote


def by_field(
    node: Node, model: type[Entry], report: Report, around: Around = ()
) -> tuple[dict[str, Pair], bool]:
    """What is written for each of the model's fields, and whether any key was refused."""
    if not isinstance(node, Pairs):
        field = model.shorthand_for(node.text) if isinstance(node, Scalar) else model.list_shorthand
        assert field, "the caller has asked `can_be`"
        return {field: (Scalar(*node.place, keys_of(model)[field].word), node)}, False
    node, spellings = _with_numbers_joined(node, model), spellings_of(model)
    found: dict[str, Pair] = {}
    for index, pair in enumerate(node.pairs):
        key = spellings.get(pair[0].text) or spellings.get(key_name(pair[0].text))
        if key is None:
            report_unknown_key(index, node, model, around, report)
        elif key.field in found:
            report_twice(pair[0], found[key.field][0], report)
        else:
            found[key.field] = pair
            if node.braces and index and _stands_alone(pair):
                _report_key_alone(pair[0], node.pairs[index - 1][1], report)
    written = {field: pair for field, pair in found.items() if not is_empty(pair[1])}
    return written, len(found) < len(node.pairs)


def _with_numbers_joined(node: Pairs, model: type[Entry]) -> Pairs:
    """YAML reads the 40 of `{at: 30, 40}` as a key with no value."""
    pairs: list[Pair] = []
    for pair in node.pairs if node.braces else ():
        is_number = pairs and _stands_alone(pair) and pair[0].text[:1].isdigit()
        before = spellings_of(model).get(key_name(pairs[-1][0].text)) if is_number else None
        if before and before.has(Numbers):
            key, value = pairs.pop()
            pair = key, Items(*value.place, [*items_of(value), pair[0]])
        pairs.append(pair)
    return replace(node, pairs=pairs) if 0 < len(pairs) < len(node.pairs) else node


def _stands_alone(pair: Pair) -> bool:
    return isinstance(pair[1], Scalar) and not pair[1].has_colon


def _report_key_alone(key: Scalar, before: Node, report: Report) -> None:
    """In `{text: Covers front, back}`, the last word happens to be a key."""
    word = key_name(key.text)
    is_words = isinstance(before, Scalar) and not before.quoted and before.text.strip("0123456789")
    if word in SWITCHES:
        hint = f"Write `{word}: {SWITCHES[word][0]}`. If it is part of a text: {QUOTE_IT}"
        report.error(key, f"`{word}` has no value, so it hides nothing", hint)
    elif is_words:
        message = f"inside {{ }} a comma ends the text, so {quote(key.text)} will not be printed"
        report.warn(key, message, f"{QUOTE_IT} If it is a key, put a colon after it.")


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
    shorthand = model.shorthand if isinstance(node, Scalar) else model.list_shorthand
    return isinstance(node, Pairs) or bool(shorthand)


def spelt_out(items: list[Node], key: Key) -> list[Node]:
    """A list's items, with each pair that `OrPairs` allows as an entry of its own."""
    mark, model = key.mark(OrPairs), model_in(key.shape)
    if not (mark and model and model.shorthand and model.list_shorthand):
        return items
    spelt: list[Node] = []
    for item in items:
        pairs = item.pairs if isinstance(item, Pairs) else []
        if not (pairs and all(mark.accepts(left.text) for left, _ in pairs)):
            spelt.append(item)
            continue
        for left, right in pairs:
            word = model.list_shorthand if isinstance(right, Items) else model.shorthand
            keys = Scalar(*left.place, mark.left), Scalar(*left.place, word)
            spelt.append(Pairs(*left.place, [(keys[0], left), (keys[1], right)]))
    return spelt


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
        if _stands_alone((key, value)) and not is_empty(before):
            message = f"inside {{ }} a comma ends the text, so {quote(key.text)} stands alone"
            hint = 'Put the whole text in "double quotes", or a colon after a name left blank.'
            report.error(key, message, hint)
