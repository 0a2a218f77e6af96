"""Finds an element's rules without trying those that name an ancestor which it does not have."""

from collections.abc import Iterator
from typing import Any

from cssselect2 import compiler, parser

Names = frozenset[str]
"""Tags, and classes with a dot before them."""


class _Selector(compiler.CompiledSelector):  # type: ignore[misc]
    def __init__(self, parsed: Any) -> None:
        super().__init__(parsed)
        # A matcher keeps the test, and not the selector.
        self.test.ancestors = frozenset(_ancestors(parsed.parsed_tree))


compiler.CompiledSelector = _Selector


def _ancestors(selector: Any) -> Iterator[str]:
    while isinstance(selector, parser.CombinedSelector):
        is_above, selector = selector.combinator in " >", selector.left
        for simple in getattr(selector, "right", selector).simple_selectors if is_above else ():
            if isinstance(simple, parser.ClassSelector):
                yield f".{simple.class_name}"
            elif isinstance(simple, parser.LocalNameSelector):
                yield simple.lower_local_name


def names_of(element: Any) -> Names:
    return frozenset((element.local_name.lower(), *(f".{each}" for each in element.classes)))


class Rules:
    """One stylesheet's."""

    def __init__(self, matcher: Any) -> None:
        self._matcher = matcher
        self._candidates: dict[tuple[Names, Names], list[Any]] = {}

    def match(self, element: Any, names: Names, ancestors: Names) -> list[Any]:
        """As the matcher's own `match`."""
        if element.id is not None:
            return self._matcher.match(element)  # type: ignore[no-any-return]
        if (candidates := self._candidates.get((names, ancestors))) is None:
            candidates = self._candidates[names, ancestors] = self._find(names, ancestors)
        return [rule for test, rule in candidates if test(element)]

    def _find(self, names: Names, ancestors: Names) -> list[Any]:
        matcher = self._matcher
        groups = [matcher.other_selectors, matcher.lang_attr_selectors]
        groups += matcher.namespace_selectors.values()
        for name in names:
            by_name = (
                matcher.class_selectors if name[0] == "." else matcher.lower_local_name_selectors
            )
            groups.append(by_name.get(name.removeprefix("."), ()))
        # WeasyPrint's own stylesheets were compiled before this module was imported.
        found = (
            (test, tuple(rule))
            for group in groups
            for test, *rule in group
            if getattr(test, "ancestors", ancestors) <= ancestors
        )
        return sorted(found, key=lambda pair: pair[1][:2])
