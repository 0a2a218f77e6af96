"""Each change as a series of checked steps, on a parsed document."""

from collections.abc import Callable

from generator.authoring.changes import steps
from generator.authoring.changes.expected import Expected
from generator.authoring.changes.places import Location, follow, keys_to
from generator.authoring.changes.tree import (
    ChangeError,
    Keys,
    Node,
    Value,
    YamlDocument,
    YamlEntry,
    nodes_in,
    pairs_of,
    value_of,
)
from generator.authoring.changes.writing import has_line_breaks
from generator.problems import Problem
from generator.shapes import ByName
from generator.wording import quote


def with_numbers_joined(document: YamlDocument, keys: Keys) -> YamlDocument:
    """With `{at: 30, 40}` as `{at: [30, 40]}`, if these keys lead to it or into it."""
    for place in (follow(document, keys[:length]) for length in range(1, len(keys) + 1)):
        if place.expected.takes_numbers and not place.rest and place.node.in_flow:
            entry = place.entry
            stray = next(iter(entry.parent.entries[entry.index + 1 :]), None)
            if stray and stray.name[:1].isdigit() and stray.value.is_empty:
                find, both = _finder(place.node), [place.node.text, stray.name]
                document = steps.drop(document, stray)
                holder = find(document).holder
                assert holder
                return steps.put(document, holder, list(both), place.expected)
    return document


def set_value(document: YamlDocument, keys: Keys, value: Value) -> YamlDocument:
    place = follow(document, keys)
    if place.rest:
        return _add(document, keys, value)
    old = value_of(place.node)
    if repr(value) in (repr(old), repr(place.expected.spelt_out(old))):  # Order counts.
        return document
    if place.node.real.kind == "mapping" and isinstance(value, dict) and value:
        return _set_pairs(document, keys, value)
    is_list = place.node.kind == "list" and place.node.entries and not place.expected.holds_lists
    if is_list and isinstance(value, list) and value:
        return _set_items(document, keys, value)
    if not keys:
        raise ChangeError(Problem("a file must hold keys and values"))
    if place.borrowed and place.borrowed[1] and place.borrowed[1].value is place.node:
        return _override(document, place.borrowed[0], place.borrowed[1].name, value, place.expected)
    if place.borrowed:
        return set_value(_own(document, place), keys, value)
    if place.implied and not _stays_short(document, keys, place, value):
        return set_value(steps.wrap(document, place.entry, place.implied[0]), keys, value)
    if has_line_breaks(value) and (opened := _with_room(document, place.entry.parent)):
        return set_value(opened, keys, value)
    # What repeats a value can follow it to a new one, but `<<` can bring in only keys.
    keeps_anchor = place.node.kind != "mapping" or isinstance(value, dict)
    if freed := _without_aliases_to(document, [*nodes_in(place.node)][keeps_anchor:], place.node):
        return set_value(freed, keys, value)
    return steps.put(document, place.entry, value, place.expected)


def _stays_short(document: YamlDocument, keys: Keys, place: Location, value: Value) -> bool:
    """Whether the new value, written alone, stands for the same keys as the old."""
    expected = follow(document, keys[: -len(place.implied)]).expected
    for step in place.implied:
        if expected.implied_step(value) != (expected.word(step) if isinstance(step, str) else step):
            return False
        expected = expected.under(step)
    return True


def _set_pairs(document: YamlDocument, keys: Keys, new: dict[str, Value]) -> YamlDocument:
    for name, value in new.items():
        document = set_value(document, (*keys, name), value)
    place = follow(document, keys)
    kept = {place.expected.find(name, pairs_of(place.node.real)) for name in new}
    for name in pairs_of(place.node.real):
        if name not in kept:
            document = remove(document, (*keys, name))
    if isinstance(place.expected.shape, ByName):  # These print in order.
        for index, name in enumerate(new):
            document = move(document, (*keys, name), index)
    return document


def _set_items(document: YamlDocument, keys: Keys, new: list[Value]) -> YamlDocument:
    """Items that stay keep their lines."""
    old = [value_of(entry.value) for entry in follow(document, keys).node.entries]
    index = 0
    while index < len(new):
        wanted, here = new[index], (*keys, index)
        is_needed = index < len(old) and old[index] in new[index:]
        if wanted in old[index + 1 :] and not is_needed:
            document = remove(document, here)
            del old[index]
            continue
        if wanted in old[index:]:
            found = old.index(wanted, index)
            document = move(document, (*keys, found), index)
            old.insert(index, old.pop(found))
        elif is_needed or index == len(old):
            document = insert(document, here, wanted)
            old.insert(index, wanted)
        else:
            document = set_value(document, here, wanted)
        index += 1
    for index in reversed(range(len(new), len(old))):
        document = remove(document, (*keys, index))
    return document


def _add(document: YamlDocument, keys: Keys, value: Value) -> YamlDocument:
    """Makes the part of `keys` that is missing."""
    place = follow(document, keys)
    step, *inner = place.rest
    for each in reversed(inner):
        if each and isinstance(each, int):
            raise _missing(keys)
        value = {each: value} if isinstance(each, str) else [value]
    here = keys[: -len(place.rest)]
    if isinstance(step, int):
        return insert(document, (*here, step), value)
    document, place = _collection(document, here, "mapping")
    node = place.node
    if not node.entries and node.holder and not node.in_flow:
        return steps.put(document, node.holder, {step: value}, place.expected)
    if has_line_breaks(value) and (opened := _with_room(document, node)):
        return _add(opened, (*here, step), value)
    index = _index_for(node, place.expected, step, value)
    return steps.add(document, node, index, step, value, place.expected.under(step))


def _index_for(node: Node, expected: Expected, name: str, value: Value) -> int:
    """An entry's name goes first, text above its long lists, and everything above its secrets."""
    if not (model := expected.model):
        return len(node.entries)
    if node.holder and name in ("name", "title", "use") and name in model.naming_fields:
        return 0
    for index, entry in enumerate(node.entries):
        is_long = isinstance(value, str) and entry.value.is_block
        if (index and is_long) or (expected.word(entry.name) == "gm" and (index or node.holder)):
            return index
    return len(node.entries)


def insert(document: YamlDocument, keys: Keys, value: Value) -> YamlDocument:
    index = keys[-1] if keys else None
    if not isinstance(index, int):
        raise _missing(keys)
    if follow(document, keys[:-1]).rest:
        if index:
            raise _missing(keys)
        return _add(document, keys[:-1], [value])
    document, place = _collection(document, keys[:-1], "list")
    node = place.node
    if not 0 <= index <= len(node.entries):
        raise _missing(keys)
    if not node.entries and node.holder:
        return steps.put(document, node.holder, [value], place.expected)
    is_words = all(entry.value.kind == "text" for entry in node.entries)
    needs_room = has_line_breaks(value) or (is_words and isinstance(value, dict))
    if needs_room and (opened := _with_room(document, node)):
        return insert(opened, keys, value)
    return steps.add(document, node, index, None, value, place.expected.under(index))


def remove(document: YamlDocument, keys: Keys) -> YamlDocument:
    place = follow(document, keys)
    if not keys:
        raise _missing(keys)
    if place.rest:
        return document
    if place.implied:
        return set_value(document, keys[:-1], [] if isinstance(keys[-1], int) else {})
    document, entry = _entry(document, keys)
    if freed := _without_aliases_to(document, list(nodes_in(entry.value)), entry.value):
        return remove(freed, keys)
    document = steps.drop(document, entry)
    # The key may have hidden one that `<<` brings in.
    return remove(document, keys) if entry.key and follow(document, keys).borrowed else document


def move(document: YamlDocument, keys: Keys, to: int) -> YamlDocument:
    place = follow(document, keys)
    if keys and not place.rest and to == (0 if place.implied else place.entry.index):
        return document
    document, entry = _entry(document, keys)
    node = entry.parent
    if any(each.is_merge for each in node.entries):
        return move(_spread(document, node), keys, to)
    if not 0 <= to < len(node.entries):
        raise _missing((*keys[:-1], to))
    # An alias cannot come before its anchor.
    passed = node.entries[to : entry.index] or node.entries[entry.index + 1 : to + 1]
    early, late = (passed, [entry]) if to < entry.index else ([entry], passed)
    anchors = {x for each in early for x in nodes_in(each.value) if x.anchor}
    for alias in (x for each in late for x in nodes_in(each.value) if x.target in anchors):
        return move(_written_out(document, alias), keys, to)
    return steps.shift(document, entry, to)


def duplicate(document: YamlDocument, keys: Keys) -> YamlDocument:
    if not keys or not isinstance(keys[-1], int):
        raise ChangeError(Problem("only an entry of a list can be copied"))
    return steps.repeat(*_entry(document, keys))


def rename_key(document: YamlDocument, keys: Keys, name: str) -> YamlDocument:
    if not keys or not isinstance(keys[-1], str):
        raise _missing(keys)
    document, entry = _entry(document, keys)
    others = [each for each in pairs_of(entry.parent) if each != entry.name]
    if follow(document, keys[:-1]).expected.find(name, others) is not None:
        raise ChangeError(Problem(f"{quote(name)} is there already", hint="Choose another name."))
    if entry.name == name:
        return document
    if any(each.is_merge for each in entry.parent.entries):
        return rename_key(_spread(document, entry.parent), keys, name)
    return steps.rename(document, entry, name)


def _entry(document: YamlDocument, keys: Keys) -> tuple[YamlDocument, YamlEntry]:
    """The entry at these keys, written out in its own place."""
    if not keys or follow(document, keys).rest:
        raise _missing(keys)
    kind = "list" if isinstance(keys[-1], int) else "mapping"
    document, parent = _collection(document, keys[:-1], kind)
    if follow(document, keys).borrowed:
        document = _spread(document, parent.node)
    return document, follow(document, keys).entry


def _collection(document: YamlDocument, keys: Keys, kind: str) -> tuple[YamlDocument, Location]:
    """The list or mapping at these keys, written out in its own place."""
    while True:
        place = follow(document, keys)
        node = place.node
        implied = place.expected.implied_step(value_of(node))
        if place.borrowed:
            document = _own(document, place)
        elif node.target:
            document = steps.detach(document, place.entry)
        elif place.implied and node.kind != kind:
            document = steps.wrap(document, place.entry, place.implied[0])
        elif node.kind == kind and not (kind == "list" and implied == 0):
            return document, place
        elif node.holder and not value_of(node):
            document = steps.put(document, place.entry, [] if kind == "list" else {}, Expected())
        elif node.holder and kind == "mapping" and isinstance(implied, str):
            outer = place.entry.parent
            opened = (
                _with_room(document, outer) if not outer.in_flow and not place.entry.key else None
            )
            document = opened or steps.wrap(document, place.entry, implied)
        elif node.holder and kind == "list":
            document = steps.wrap(document, place.entry, 0)
        elif node.kind == "list" and len(node.entries) == 1 and place.expected.model:
            keys = (*keys, 0)
        else:
            message = f"{_named(keys)} does not hold keys and values, so none can be added"
            raise ChangeError(Problem(message, hint=steps.BY_HAND))


def _own(document: YamlDocument, place: Location) -> YamlDocument:
    """With the first borrowed thing on the way to this place made a copy, to change alone."""
    assert place.borrowed
    node, merged = place.borrowed
    if merged is None:
        assert node.holder
        return steps.detach(document, node.holder)
    expected = follow(document, keys_to(node)).expected.under(merged.name)
    return _override(document, node, merged.name, value_of(merged.value), expected)


def _override(
    document: YamlDocument, node: Node, name: str, value: Value, expected: Expected
) -> YamlDocument:
    return steps.add(document, node, len(node.entries), name, value, expected)


def _spread(document: YamlDocument, node: Node) -> YamlDocument:
    """With the keys that `<<` brings in written out in its place."""
    find = _finder(node)
    expected = follow(document, keys_to(node)).expected
    for name, entry in pairs_of(node).items():
        if entry.parent is not node:
            value = value_of(entry.value)
            document = _override(document, find(document), name, value, expected.under(name))
    while merge := next((each for each in find(document).entries if each.is_merge), None):
        freed = _without_aliases_to(document, list(nodes_in(merge.value)), merge.value)
        document = freed or steps.drop(document, merge)
    return document


def _finder(node: Node) -> Callable[[YamlDocument], Node]:
    """Finds the same node again, after a change within it."""
    if not (entry := node.holder):
        return lambda document: document.root
    outer, index = _finder(entry.parent), entry.index
    return lambda document: outer(document).entries[index].value


def _without_aliases_to(
    document: YamlDocument, going: list[Node], within: Node
) -> YamlDocument | None:
    """With one alias written out whose anchor is about to go. None once there are no more."""
    anchors = {node for node in going if node.anchor}
    inside = set(nodes_in(within))
    for node in nodes_in(document.root) if anchors else ():
        if node.target in anchors and node not in inside:
            return _written_out(document, node)
    return None


def _written_out(document: YamlDocument, alias: Node) -> YamlDocument:
    if not (entry := alias.holder):
        raise ChangeError(Problem("a key elsewhere repeats this with a *", hint=steps.BY_HAND))
    outer = entry.parent.holder
    if entry.is_merge:
        return _spread(document, entry.parent)
    if outer and outer.is_merge and not entry.key:
        return _spread(document, outer.parent)
    expected = follow(document, keys_to(alias)).expected
    return steps.put(document, entry, value_of(alias), expected)


def _with_room(document: YamlDocument, node: Node) -> YamlDocument | None:
    """With the outermost brackets around this node written as lines, if they are on one line."""
    while node.in_flow and node.holder:
        node = node.holder.parent
    if not (node.is_flow and node.holder and node.entries):
        return None
    return (
        None
        if "\n" in document.text[node.start : node.end]
        else steps.unfold(document, node.holder)
    )


def _named(keys: Keys) -> str:
    words = (str(each + 1) if isinstance(each, int) else each for each in keys)
    return quote(" › ".join(words)) if keys else "this file"


def _missing(keys: Keys) -> ChangeError:
    hint = "The file may have changed. Open it again."
    return ChangeError(Problem(f"there is no entry at {_named(keys)}", hint=hint))
