"""A playbook's field values as a character. generator/papers/characters.py goes the other way."""

import re
from collections.abc import Mapping
from itertools import count
from typing import Any

from generator.forms.identity import Identity
from generator.model.playbook import is_stat_value

Values = dict[str, str | bool]


def character_entry(identity: Identity, values: Mapping[str, str | bool]) -> dict[str, Any]:
    """Each key takes its own fields out of `left`, and `fields` gets the rest."""
    legend, left = identity.legend, dict(values)
    name = _take(left, "name")
    entry = {
        "player": _take(left, "player"),
        "facts": _named(left, legend.facts),
        "look": _one_or_many([_take(left, f"look-{n}") for n in _filled_lines(left, "look")]),
        "stats": _named(left, _rated(left, legend.stats)),
        "picks": [pick for field, pick in legend.picks.items() if _untick(left, field)],
        "tracks": {
            track: place for field, track in legend.tracks.items() if (place := _place(left, field))
        },
        "damage": _lines(left, "damage"),
        "scars": _lines(left, "scars"),
        "fields": written(left),
    }
    filled = {key: value for key, value in entry.items() if value}
    return {"character": name, "playbook": identity.playbook, **filled}


def written(values: Mapping[str, str | bool]) -> dict[str, str]:
    """The fields that have a value, as `fields:` takes them."""
    return {name: "yes" if value is True else value for name, value in values.items() if value}


def _take(left: Values, field: str) -> str:
    return str(left.pop(field)) if isinstance(left.get(field), str) else ""


def _untick(left: Values, field: str) -> bool:
    return left.get(field) in (True, "yes") and bool(left.pop(field))


def _named(left: Values, names: Mapping[str, str]) -> dict[str, str]:
    return {name: value for field, name in names.items() if (value := _take(left, field))}


def _rated(left: Values, stats: Mapping[str, str]) -> dict[str, str]:
    """The stats that `stats:` would accept. Other words in a stat's box stay a field."""
    return {field: name for field, name in stats.items() if is_stat_value(str(left.get(field)))}


def _one_or_many(values: list[str]) -> str | list[str]:
    return values[0] if len(values) == 1 else values


def _place(left: Values, field: str) -> str:
    """A scale's mark, or how many boxes are ticked before the first empty one."""
    ticked = next(n for n in count() if not _untick(left, f"{field}-{n + 1}"))
    return str(ticked) if ticked else _take(left, field)


def _numbers(left: Values, pattern: str, kind: type) -> list[int]:
    filled = (name for name, value in left.items() if value and isinstance(value, kind))
    matches = (re.fullmatch(pattern.format(r"([1-9]\d{0,3})"), name) for name in filled)
    return sorted(int(match[1]) for match in matches if match)


def _filled_lines(left: Values, key: str) -> list[int]:
    return _numbers(left, key + "-{}", str)


def _lines(left: Values, key: str) -> list[str]:
    """A list has no gaps, so each line's crossed-out box moves up with it."""
    box = key + "-{}-crossed-out"
    filled, crossed = _filled_lines(left, key), _numbers(left, box, bool)
    moved = {old: new for new, old in enumerate(filled, 1)}
    last = len(filled)
    for beside_nothing in (n for n in crossed if n not in filled):
        moved[beside_nothing] = last = max(beside_nothing, last + 1)
    left.update({box.format(n): False for n in crossed})
    left.update({box.format(moved[n]): True for n in crossed})
    return [_take(left, f"{key}-{n}") for n in filled]
