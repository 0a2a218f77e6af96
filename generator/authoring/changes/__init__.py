"""Changes to a user's YAML or JSON: text in, and text out.

A change touches only its own lines, and is read back before it is returned. If it cannot be made,
or the text cannot be read, ChangeError says why.

A place is a tuple of keys and indexes, such as `("missions", 0, "title")`. It may follow either
`read` or `spelt_out`: a key is found in any spelling that the loader accepts, and a short form
(`- knife` for `- name: knife`, or one value for a list of one) is written out when it must be.
Where the two differ, as in `look: [a, b]`, which is a list of one list, `spelt_out` wins.

A change at an &anchor shows wherever it is repeated. A change through an *alias or a `<<` is made
to that place alone. A key that would look to the loader like a secret that slipped out of its `gm:`
is moved above it.
"""

from collections.abc import Callable
from typing import Any

from generator.authoring.changes import edits, places
from generator.authoring.changes.lines import Lines, retyped
from generator.authoring.changes.order import with_keys_above_secrets
from generator.authoring.changes.steps import cannot_change
from generator.authoring.changes.tree import ChangeError, Keys, Value, YamlDocument, parse, value_of
from generator.authoring.changes.writing import as_text, as_value

__all__ = [
    "ChangeError",
    "Keys",
    "Value",
    "duplicate",
    "insert",
    "keys_at",
    "line_of",
    "move",
    "prune",
    "read",
    "remove",
    "rename_key",
    "retyped",
    "set_value",
    "spelt_out",
    "value_at",
]


def read(text: str) -> Any:
    """Dicts, lists and strings, with aliases and merges filled in. A missing value is ""."""
    return value_of(_parsed(text).root)


def spelt_out(text: str) -> Any:
    """As `read`, with each key in its usual spelling and each short form written out."""
    document = _parsed(text)
    return places.expected_of(document).spelt_out(value_of(document.root))


def value_at(text: str, keys: Keys) -> Any:
    """What is at this place, spelt out, or None if nothing is."""
    place = places.follow(_parsed(text), _keys(keys))
    return None if place.rest else place.expected.spelt_out(value_of(place.node))


def set_value(text: str, keys: Keys, value: object) -> str:
    """Sets text, a number, a bool, a list or a mapping, and makes any parents that are missing.

    Within a list or mapping that is there already, only what differs is rewritten.
    """
    return _changed(text, keys, edits.set_value, as_value(value, _parsed(text).is_json))


def remove(text: str, keys: Keys) -> str:
    """Removes a key or an item, if it is there. The last one leaves [] or {}."""
    return _changed(text, keys, edits.remove)


def prune(text: str, keys: Keys) -> str:
    """As `remove`, and also removes any list or mapping that this leaves empty."""
    text = remove(text, keys)
    while (keys := keys[:-1]) and value_at(text, keys) in ([], {}):
        text = remove(text, keys)
    return text


def insert(text: str, keys: Keys, value: object) -> str:
    """Adds an item to a list, which is made if it is missing. `keys` end with its new index."""
    return _changed(text, keys, edits.insert, as_value(value, _parsed(text).is_json))


def move(text: str, keys: Keys, to: int) -> str:
    """Moves an item or a key, with its comments, so that its index among its siblings is `to`."""
    return _changed(text, keys, edits.move, to)


def duplicate(text: str, keys: Keys) -> str:
    """Puts a copy of a list's item, with its comments, just after it."""
    return _changed(text, keys, edits.duplicate)


def rename_key(text: str, keys: Keys, name: str) -> str:
    """Gives the last of the keys a name that none of its siblings has."""
    return _changed(text, keys, edits.rename_key, as_text(name))


def keys_at(text: str, line: int, column: int) -> Keys:
    """The place, as in `spelt_out`, that a problem's position lies in. Both count from 1."""
    document = _parsed(text)
    lines = document.text.split("\n")
    row = max(0, min(line, len(lines)) - 1)
    indent = len(lines[row]) - len(lines[row].lstrip())
    offset = sum(len(x) + 1 for x in lines[:row]) + min(max(column - 1, indent), len(lines[row]))
    return places.keys_at(document, offset)


def line_of(text: str, keys: Keys) -> int:
    """The line, from 1, where this entry starts, or else the nearest one around it."""
    document = _parsed(text)
    place = places.follow(document, _keys(keys))
    entry = (place.borrowed[0] if place.borrowed else place.node).holder
    return document.position(entry.start)[0] if entry else 1


def _keys(keys: Keys) -> Keys:
    return tuple(each if isinstance(each, int) else as_text(each) for each in keys)


def _parsed(text: str) -> YamlDocument:
    return parse(Lines(text).clean)


def _changed(text: str, keys: Keys, edit: Callable[..., YamlDocument], *arguments: object) -> str:
    lines, keys = Lines(text), _keys(keys)
    result = edit(edits.with_numbers_joined(parse(lines.clean), keys), keys, *arguments)
    result = with_keys_above_secrets(parse(lines.clean), result)
    gone = line_of(text, keys) - 1 if edit is edits.remove else None
    if result.text == lines.clean:
        return text
    changed = lines.restored(result.text, gone)
    if read(changed) != value_of(result.root):
        raise cannot_change()
    return changed
