"""Turns nodes into the model's entries, from the inside out.

A value that is wrong is reported and left out, and the entry around it is still made. So one
mistake hides no other, and the checks of a game's sense run on all that could be read.
"""

from collections.abc import Sequence
from typing import Any, TypeGuard, TypeVar

from pydantic import ValidationError

from generator.entries import (
    EachPair,
    Entry,
    KeepBlanks,
    Mismatch,
    OneForAll,
    OneOrMoreLists,
    OrForms,
    PictureFile,
)
from generator.load import limits
from generator.load.convert.attachments import Context, attached
from generator.load.convert.icons import with_pictures
from generator.load.convert.refusals import report_missing, report_not_an_entry, report_refusal
from generator.load.convert.values import read_value
from generator.load.find.named_files import find_file
from generator.load.merge.keys import (
    by_field,
    by_name,
    can_be,
    meant_fields,
    report_split_by_comma,
    spelt_out,
)
from generator.load.nodes import Items, Node, Pairs, PlayerText, Scalar, is_empty, items_of
from generator.load.report import Report
from generator.problems import InvalidValueError
from generator.shapes import ByName, Key, Keyed, ListOf, Shape, Text, keys_of, spellings_of

E = TypeVar("E", bound=Entry)

_Read = tuple[Any, Node]
"""A value, or None, and its node without the items that were left out, so that indexes agree."""


def read_entry(
    node: Node, model: type[E], context: Context, word: str = "", under: Key | None = None
) -> E | None:
    """The entry that a node describes. It stands under the key `under`, written `word`."""
    report = context.report
    if isinstance(node, Items) and len(node.items) == 1 and not model.list_shorthand:
        node = node.items[0]
    if not can_be(node, model):
        report_not_an_entry(node, model, word, report)
        return None
    written, flawed = by_field(node, model, report, context.around)
    if isinstance(node, Scalar) and model.shorthand not in written and _is_a_phrase(node, context):
        written = {str(model.shorthand): written.popitem()[1]}
    keys = keys_of(model)
    values: dict[str, Any] = {}
    nodes: dict[str, Node] = {}
    refused = set(meant_fields(node, model)) if flawed else set()
    context.around.append((model, node))
    for field, (_, inner) in written.items():
        key = keys[field]
        if _is_blank(inner) and (key.info.is_required() or key.shape != Text()):
            continue
        value, nodes[field] = _read(inner, key.shape, key.word, key, context)
        if value is None:
            refused.add(field)
        else:
            values[key.word] = value
    context.around.pop()
    values |= attached(model, nodes, under, context)
    while True:
        try:
            entry = model.model_validate({**values, "source": node.position})
        except ValidationError as errors:
            dropped = _drop_refused(errors, model, values, node, nodes, refused, report)
            if not dropped:
                return None
            refused |= dropped
        else:
            context.places.remember(entry, nodes, flawed=flawed or bool(refused))
            return entry


def _drop_refused(
    errors: ValidationError,
    model: type[Entry],
    values: dict[str, Any],
    node: Node,
    nodes: dict[str, Node],
    refused: set[str],
    report: Report,
) -> set[str]:
    """Reports what the model refused, and removes it. Returns no fields if that cannot help."""
    dropped = set()
    for error in errors.errors():
        key = spellings_of(model).get(str(error["loc"][0])) if error["loc"] else None
        if key and error["type"] == "missing":
            if key.field not in refused:
                report_missing(node, model, key, report)
        else:
            report_refusal(error, key, node, nodes, report)
            if key and values.pop(key.word, None) is not None:
                dropped.add(key.field)
    return dropped


def _is_a_phrase(node: Scalar, context: Context) -> bool:
    """Whether words that end like a file's name, as in "See map.png", name no file."""
    bound = context.bounds.get(node.file, node.file.parent)
    return " " in node.text and not find_file(node.file.parent, node.text, bound)


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def _read(node: Node, shape: Shape, word: str, key: Key, context: Context) -> _Read:
    """Reads all or part of a key's value. Messages call that part `word`."""
    match shape:
        case Keyed(model):
            return read_entry(node, model, context, word, key), node
        case ListOf():
            return _read_list(node, shape, word, key, context)
        case ByName():
            return _read_names(node, shape, word, key, context), node
    if isinstance(shape, Text) and isinstance(node, Scalar) and not key.has(PictureFile):
        context.glyphs.note(node)
        if isinstance(node, PlayerText):
            return node.text, node
        if "![" in node.text:
            node = with_pictures(
                node, context.inline_pictures, context.bounds, context.pictures, context.report
            )
    return read_value(node, shape, word, context.report), node


def _read_list(node: Node, shape: ListOf, word: str, key: Key, context: Context) -> _Read:
    if isinstance(node, Pairs) and (mismatch := key.mark(Mismatch)):
        context.report.error(node, f"this is not {mismatch.expected}", mismatch.hint)
        return None, node
    items = spelt_out(items_of(node), key)
    if _is_too_long(items, shape.most or limits.ENTRIES, word, context.report):
        return None, node
    if key.has(OneOrMoreLists) and isinstance(shape.item, ListOf):
        flat = items and all(isinstance(item, Scalar) for item in items)
        items = [Items(*node.place, items)] if flat else items
    values, kept = [], []
    for item in items:
        says_nothing = is_empty(item) or (_is_blank(item) and shape.item != Text())
        if says_nothing and not key.has(KeepBlanks):
            continue
        value, inner = _read(item, shape.item, word, key, context)
        if value is not None:
            values.append(value)
            kept.append(inner)
    return values, Items(*node.place, kept)


def _read_names(
    node: Node, shape: ByName, word: str, key: Key, context: Context
) -> dict[str, Any] | None:
    report = context.report
    if isinstance(node, Scalar) and key.has(OneForAll):
        node = Pairs(*node.place, [(Scalar(*node.place, OneForAll.ALL), node)])
    if not isinstance(node, Pairs):
        example = "{boxes: 4}" if isinstance(shape.value, Keyed) else "value"
        hint = f"Write each on a line of its own with no dash, as `Name: {example}`."
        report.error(node, f"`{word}` must be names, each with a colon and a value", hint)
        return None
    if _is_too_long([name for name, _ in node.pairs], shape.most or limits.NAMES, word, report):
        return None
    values, each_pair = {}, key.mark(EachPair)
    for name, inner in by_name(node, report).values():
        if is_empty(inner) and not key.has(KeepBlanks):
            continue
        context.glyphs.note(name)
        if key.has(OrForms) and _is_forms(inner):
            value = _read_forms(inner, key, context)
        else:
            value, _ = _read(inner, shape.value, name.text, key, context)
        try:
            if value is not None:
                values[each_pair.validate(name.text, value) if each_pair else name.text] = value
        except InvalidValueError as error:
            report.error(name if error.name else inner, error.message, error.hint)
    if not each_pair:
        report_split_by_comma(node, report)
    return values


def _is_forms(node: Node) -> TypeGuard[Pairs]:
    """`{n}` without its quotes is a mapping too, but was meant as text."""
    return isinstance(node, Pairs) and not all(is_empty(value) for _, value in node.pairs)


def _read_forms(node: Pairs, key: Key, context: Context) -> Any:
    forms = {
        form: _read(inner, Text(), name.text, key, context)[0]
        for form, (name, inner) in by_name(node, context.report).items()
    }
    return None if None in forms.values() else forms


def _is_too_long(items: Sequence[Node], most: int, word: str, report: Report) -> bool:
    if len(items) > most:
        message = f"`{word}` has more entries than the limit of {most:,}"
        report.error(items[most], message, "Leave some out, or split it in two.")
    return len(items) > most
