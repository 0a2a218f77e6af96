"""Finds an element's rules without trying those that need a name which is not there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from cssselect2 import compiler, parser

Names = frozenset[str]
"""Tags, `.classes`, `#ids` and `[attributes`."""


class _Selector(compiler.CompiledSelector):  # type: ignore[misc]
    def __init__(self, parsed: Any) -> None:
        super().__init__(parsed)
        # A matcher keeps the test, and not the selector.
        tree = parsed.parsed_tree
        self.test.needs = tuple(_own_needs(tree)), tuple(_ancestors_needs(tree))


compiler.CompiledSelector = _Selector


def _own_needs(selector: Any) -> Iterator[Names]:
    """What the selector chooses has one name of each of these."""
    for simple in getattr(selector, "right", selector).simple_selectors:
        match simple:
            case parser.LocalNameSelector():
                yield Names([simple.lower_local_name])
            case parser.ClassSelector():
                yield Names([f".{simple.class_name}"])
            case parser.IDSelector():
                yield Names([f"#{simple.ident}"])
            case parser.AttributeSelector() if simple.operator is None and not simple.namespace:
                yield Names([f"[{simple.lower_name}"])
            case parser.AttributeSelector() if simple.value and not simple.namespace:
                yield Names([f"[{simple.lower_name}"])
            case parser.MatchesAnySelector() | parser.SpecificityAdjustmentSelector():
                each = [next(_own_needs(x.parsed_tree), Names()) for x in simple.selector_list]
                if each and all(each):
                    yield Names().union(*each)


def _ancestors_needs(selector: Any) -> Iterator[Names]:
    while isinstance(selector, parser.CombinedSelector):
        is_above, selector = selector.combinator in " >", selector.left
        if is_above:
            yield from _own_needs(selector)


def names_of(element: Any) -> Names:
    own = element.etree_element
    names = [element.local_name.lower(), *(f"[{name.lower()}" for name in own.attrib)]
    names += (f".{each}" for each in compiler.split_whitespace(own.get("class", "")))
    return Names([*names, f"#{own.get('id')}"] if "id" in own.attrib else names)


class Rules:
    """Those of some stylesheets. A rule is its sheet's number, then as a matcher gives it."""

    def __init__(self, stylesheets: Sequence[Any]) -> None:
        entries = (
            (test, (number, *rule))
            for number, sheet in enumerate(stylesheets)
            for test, *rule in _entries(sheet.matcher)
        )
        self._needing: dict[str, list[Any]] = defaultdict(list)
        for entry in entries:
            own, _ = entry[0].needs
            for name in min(reversed(own), key=len, default=[""]):
                self._needing[name].append(entry)
        self._by_names: dict[Names, list[Any]] = {}
        self._by_place: dict[tuple[Names, Names], list[Any]] = {}

    def match(self, element: Any, names: Names, ancestors: Names) -> list[Any]:
        """In the order of the cascade."""
        if (near := self._by_place.get((names, ancestors))) is None:
            if names not in self._by_names:
                found = {id(x): x for name in ("", *names) for x in self._needing.get(name, ())}
                in_order = sorted(found.values(), key=lambda entry: entry[1][:3])
                self._by_names[names] = _possible(in_order, 0, names)
            near = self._by_place[names, ancestors] = _possible(self._by_names[names], 1, ancestors)
        return [rule for test, rule in near if test(element)]


def _possible(entries: list[Any], which: int, names: Names) -> list[Any]:
    lacks = names.isdisjoint
    return [each for each in entries if not any(map(lacks, each[0].needs[which]))]


def _entries(matcher: Any) -> Iterator[Any]:
    yield from (*matcher.other_selectors, *matcher.lang_attr_selectors)
    for by_name in (
        matcher.id_selectors,
        matcher.class_selectors,
        matcher.lower_local_name_selectors,
        matcher.namespace_selectors,
    ):
        yield from (entry for entries in by_name.values() for entry in entries)


def has_rules(stylesheet: Any) -> bool:
    """Other than for pages."""
    return bool(stylesheet.matcher.order)
