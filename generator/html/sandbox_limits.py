"""Refuses the operations that ask for huge memory in one step, before a worker's limits can act."""

import re
from collections.abc import Callable, Iterable, Sized
from functools import wraps
from typing import Any

from jinja2.exceptions import SecurityError

MOST_ITEMS = 1_000_000
MOST_NUMBER = 10**18
MOST_PADDING = 1000

TEXT_METHODS = frozenset(
    {"capitalize", "casefold", "count", "endswith", "find", "isalpha", "isdecimal", "isdigit"}
    | {"lower", "lstrip", "partition", "removeprefix", "removesuffix", "rpartition", "rsplit"}
    | {"rstrip", "split", "splitlines", "startswith", "strip", "title", "upper"}
)
"""None of these makes much more than it is given."""
NO_USE_ON_PAPER = ("center", "indent", "pprint", "random", "tojson", "urlize", "wordwrap")
_WIDE_FIELD = re.compile(r"%(?:\([^)]*\))?[-+ #.\d]*(?:\*|\d{4})")


def _refuse_if(too_much: object) -> None:
    if too_much:
        raise SecurityError("this would make something far larger than any page")


def _size(value: object) -> int:
    return len(value) if isinstance(value, Sized) else 1


def multiply(left: Any, right: Any) -> Any:
    for times, repeated in ((left, right), (right, left)):
        if isinstance(times, int):
            most = MOST_ITEMS if isinstance(repeated, Sized) else MOST_NUMBER
            _refuse_if(abs(times) * _size(repeated) > most)
    if isinstance(left, list | tuple) or isinstance(right, list | tuple):
        items, times = (left, right) if isinstance(right, int) else (right, left)
        _refuse_if(sum(map(_size, items)) * times > MOST_ITEMS)
    return left * right


def modulo(left: Any, right: Any) -> Any:
    _refuse_if(isinstance(left, str) and _WIDE_FIELD.search(left))
    return left % right


def power(left: object, right: object) -> None:
    raise SecurityError("templates cannot use **")


def guard_filters(filters: dict[str, Any]) -> None:
    for name in NO_USE_ON_PAPER:
        del filters[name]
    for name in ("batch", "slice", "round"):
        filters[name] = _with_small_numbers(filters[name])
    filters["format"] = lambda text, *values, **named: modulo(text, named or values)
    join, replace = filters["join"], filters["replace"]

    @wraps(join)
    def joined(context: object, values: Iterable[object], d: object = "", **more: object) -> Any:
        listed = list(values)
        _refuse_if(len(listed) * len(str(d)) > MOST_ITEMS)
        return join(context, listed, d, **more)

    @wraps(replace)
    def replaced(context: object, text: object, old: object, new: object, *more: object) -> Any:
        _refuse_if(str(text).count(str(old)) * len(str(new)) > MOST_ITEMS)
        return replace(context, text, old, new, *more)

    filters.update(join=joined, replace=replaced)


def _with_small_numbers(function: Callable[..., object]) -> Callable[..., object]:
    @wraps(function)
    def guarded(*values: object, **named: object) -> object:
        settings = (*values[1:], *named.values())
        _refuse_if(any(isinstance(each, int) and abs(each) > MOST_PADDING for each in settings))
        return function(*values, **named)

    return guarded
