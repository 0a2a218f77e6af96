"""The two ways to combine trees: `join` adds to a game, and `overlay` changes it.

This happens to nodes, before any entry is made, so that a mistake keeps its own file and line.
Nothing is changed in place, since an alias may share a node.
"""

from collections import defaultdict

from generator.entries import Entry, Written
from generator.load.merge.keys import by_field, by_name, can_be
from generator.load.nodes import Items, Node, Pair, Pairs, Scalar, is_empty, items_of, pair_of
from generator.load.report import Report, report_twice
from generator.names import fold
from generator.shapes import ByName, Keyed, ListOf, Shape, keys_of
from generator.wording import is_slip_of, listing, meant, place, quote


def join(first: Node, second: Node, model: type[Entry], report: Report) -> Pairs:
    """The keys of two of a game's files. Lists join; any other key may be given only once."""
    pairs, _ = by_field(first, model, report)
    for field, (key, value) in by_field(second, model, report)[0].items():
        if field not in pairs:
            pairs[field] = key, value
            continue
        first_key, known = pairs[field]
        shape = keys_of(model)[field].shape
        if isinstance(shape, ListOf):
            pairs[field] = first_key, Items(*known.place, items_of(known) + items_of(value))
        elif not (isinstance(known, Pairs) and isinstance(value, Pairs)):
            report_twice(key, first_key, report)
        elif isinstance(shape, Keyed):
            pairs[field] = first_key, join(known, value, shape.model, report)
        else:
            pairs[field] = first_key, Pairs(*known.place, known.pairs + value.pairs)
    return Pairs(*first.place, list(pairs.values()))


def overlay(base: Node, changes: Node, shape: Shape, report: Report) -> Node:
    """`base` as house rules change it. It keeps its own place, and each change keeps its."""
    if isinstance(shape, Keyed) and can_be(base, shape.model) and can_be(changes, shape.model):
        return _overlay_entry(base, changes, shape.model, report)
    if isinstance(shape, ByName) and isinstance(base, Pairs) and isinstance(changes, Pairs):
        pairs = by_name(base, report)
        for name, pair in by_name(changes, report).items():
            pairs[name] = _overlay_pair(pairs.get(name), pair, shape.value, report)
        return Pairs(*base.place, list(pairs.values()))
    if isinstance(shape, ListOf) and isinstance(shape.item, Keyed):
        return _overlay_list(base, changes, shape.item.model, report)
    return changes


def name_of(node: Node, model: type[Entry]) -> str:
    """What an entry is called, or nothing."""
    if isinstance(node, Scalar):
        return node.text if model.shorthand in model.naming_fields else ""
    keys = keys_of(model)
    for field in model.naming_fields:
        pair = pair_of(node, *keys[field].spellings) if field in keys else None
        if pair and isinstance(pair[1], Scalar) and pair[1].text:
            return pair[1].text
    return ""


def report_ambiguous(change: Node, name: str, found: list[Node], hint: str, report: Report) -> None:
    places = listing((place(each.position, change.position) for each in found), "or")
    report.error(change, f"{quote(name)} could mean the one {places}", hint)


def _overlay_entry(base: Node, changes: Node, model: type[Entry], report: Report) -> Node:
    pairs, changed = by_field(base, model, report)[0], by_field(changes, model, report)[0]
    for field in model.outdated_fields(_written(pairs), _written(changed)):
        pairs.pop(field, None)
    naming = fold(name_of(base, model))
    for field, pair in changed.items():
        # The name that found the entry may be in another letter case: the entry keeps its own.
        repeats_name = isinstance(pair[1], Scalar) and fold(pair[1].text) == naming
        if not (field in model.naming_fields and naming and repeats_name):
            pairs[field] = _overlay_pair(
                pairs.get(field), pair, keys_of(model)[field].shape, report
            )
    return Pairs(*base.place, list(pairs.values()), worksheet=base.worksheet)


def _written(pairs: dict[str, Pair]) -> Written:
    return {
        field: {fold(key.text) for key, _ in getattr(value, "pairs", [])}
        for field, (_, value) in pairs.items()
    }


def _overlay_pair(known: Pair | None, change: Pair, shape: Shape, report: Report) -> Pair:
    if known is None:
        return change
    if is_empty(change[1]):
        return known
    return known[0], overlay(known[1], change[1], shape, report)


def _overlay_list(base: Node, changes: Node, model: type[Entry], report: Report) -> Node:
    written = [item for item in items_of(changes) if not is_empty(item)]
    names = [name_of(item, model) for item in written]
    if not any(names):
        return changes
    items = list(items_of(base))
    indexes = defaultdict(list)
    known = [name_of(item, model) for item in items]
    for index, name in enumerate(known):
        indexes[fold(name)].append(index)
    for name, change in zip(names, written, strict=True):
        found = indexes.get(fold(name), []) if name else []
        if len(found) > 1:
            hint = "Give one of them another name."
            report_ambiguous(change, name, [items[index] for index in found], hint, report)
        elif found:
            items[found[0]] = overlay(items[found[0]], change, Keyed(model), report)
        else:
            items.append(change)
            if model.distinct_names:
                _warn_if_nearly_known(change, name, known, report)
    return Items(*base.place, items)


def _warn_if_nearly_known(change: Node, name: str, known: list[str], report: Report) -> None:
    guess = meant(name, known)
    if guess and not name[-1].isdigit() and is_slip_of(name, guess):
        message = f"this adds {quote(name)}, and does not change {quote(guess)}"
        report.warn(change, message, f"Did you mean '{guess}'?")
