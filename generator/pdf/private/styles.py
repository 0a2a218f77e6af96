"""Computes a style once for all layouts with the same fonts. WeasyPrint would for each.

A style follows from its own declarations and from what it inherits, so those are its key.
WeasyPrint changes some styles as it lays out, so each layout gets copies.
"""

import logging
from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import inf
from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper
from weasyprint import LOGGER
from weasyprint.css import (
    AnonymousStyle,
    ComputedStyle,
    InitialStyle,
    StyleFor,
    declaration_precedence,
    find_style_attributes,
)
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.css.validation import preprocess_declarations

from generator.pdf.private.selectors import Names, Rules, has_rules, names_of

MOST_KEPT = 3000
"""Styles, of about 10 kB each."""
_STYLE_ATTRIBUTES = ("style", "lang", "id", "name", "width", "height")

Cascade = dict[str, tuple[Any, Any]]
"""By property: the value that won, and its weight."""
Sheet = tuple[Any, str, None]
"""A stylesheet and its origin, as WeasyPrint lists them."""


def _is_passed_down(name: str) -> bool:
    return name in INHERITED or name.startswith(("__", "text_decoration_")) or name == "page"


# Each property that, where it is not declared, has its initial value whatever the others are.
_INITIAL = {
    name: value
    for name, value in INITIAL_VALUES.items()
    if not _is_passed_down(name) and name not in {*INITIAL_NOT_COMPUTED, "position", "float"}
}
_LOGICAL = {
    logical(block="ttb", inline=direction)
    for logical in PHYSICAL_FUNCTIONS.values()
    for direction in ("ltr", "rtl")
}


class _Declared:
    """What won the cascade for one element, or for one of its pseudo-elements."""

    def __init__(self, cascade: Cascade) -> None:
        self.cascade = cascade
        self.passed_down = {name: won for name, won in cascade.items() if _is_passed_down(name)}
        self.passed_down_key = repr(
            sorted((k, _written(v)) for k, (v, _) in self.passed_down.items())
        )
        own = (value for name, (value, _) in cascade.items() if name not in self.passed_down)
        self.set_here = {*cascade, *(() if _LOGICAL.isdisjoint(cascade) else PHYSICAL_FUNCTIONS)}
        self.needs_whole_parent = any("inherit" in _written(value) for value in own)


def _written(value: Any) -> str:
    """Equal for equal values. One that holds tokens is known by its address."""
    if tokens := getattr(value, "tokens", None):
        return f"{id(value)} {[token.serialize() for token in tokens]}"
    return text if "<" not in (text := repr(value)) else f"{id(value)} {text}"


class _Shared(ComputedStyle):  # type: ignore[misc]
    """No layout ever sees it, so nothing changes it."""

    for_children: "_Shared"
    """Has only what is inherited, so that elements in different surroundings share a style."""

    @cached_property
    def undeclared(self) -> dict[str, Any]:
        """Most of the style of a child that declares nothing."""
        return _INITIAL | {name: self[name] for name in INHERITED & INITIAL_VALUES.keys()}

    def start_with_undeclared(self, declared: _Declared, parent: "_Shared") -> None:
        """All at once, which is far quicker than being asked for each."""
        self.update(parent.undeclared)
        for name in declared.set_here:
            self.pop(name, None)


class _Copy(ComputedStyle):  # type: ignore[misc]
    def __init__(self, shared: _Shared) -> None:
        self.update(shared)
        self.__dict__ = shared.__dict__ | {"shared": shared}
        self.__dict__.pop("anonymous_style", None)

    def __missing__(self, key: str) -> Any:
        value = self[key] = self.shared[key]
        return value

    @cached_property
    def anonymous_style(self) -> Any:
        return _AnonymousCopy(self, self.shared.for_children.anonymous_style)


class _AnonymousCopy(AnonymousStyle):  # type: ignore[misc]
    def __init__(self, parent: Any, shared: Any) -> None:
        super().__init__(parent)
        self.update(shared)
        self.shared = shared

    def __missing__(self, key: str) -> Any:
        value = self[key] = self.shared[key]
        return value

    @cached_property
    def anonymous_style(self) -> Any:
        inner = _AnonymousCopy(self, self.shared)
        # WeasyPrint sets this on a marker's text.
        inner["white_space"] = self["white_space"]
        return inner


class _PageSizes(dict[str, Any]):
    was_read = False

    def __getitem__(self, key: str) -> Any:
        self.was_read = True
        return self.get(key)


class _Warnings(logging.Filter):
    count = 0

    def filter(self, record: logging.LogRecord) -> bool:
        self.count += record.levelno >= logging.WARNING
        return True


_WARNINGS = _Warnings()
LOGGER.addFilter(_WARNINGS)


class Styles:
    """Those of one stylesheet and its fonts."""

    def __init__(self, fonts: Any) -> None:
        self.fonts = fonts
        self._forget()

    def _forget(self) -> None:
        self._declared: dict[object, tuple[dict[str | None, _Declared], object]] = {}
        self._shared: dict[object, _Shared] = {}
        self._page_sizes, self._warnings = _PageSizes(), _WARNINGS.count

    def of(self, root: Element, sheets: list[Sheet], targets: Any) -> StyleFor:
        """Gives what WeasyPrint's `StyleFor` would."""
        # A warning must be given again for the next paper, and `vw` follows the page.
        is_particular = self._warnings != _WARNINGS.count or self._page_sizes.was_read
        if is_particular or len(self._shared) > MOST_KEPT:
            self._forget()
        self._page_sizes.clear()
        # A document's own stylesheet is parsed anew each time, but seldom has rules.
        ruling = [each for each in sheets if has_rules(each[0])]
        rules = _rules(tuple(sheet for sheet, *_ in ruling))
        computed: dict[tuple[Element, str | None], _Copy] = {}
        copies: dict[object, _Copy] = {}
        waiting: list[tuple[Any, _Shared | None, Names]]
        waiting = [(ElementWrapper.from_html_root(root), None, Names())]
        while waiting:
            wrapper, parent, ancestors = waiting.pop()
            element, names = wrapper.etree_element, names_of(wrapper)
            matched = rules.match(wrapper, names, ancestors)
            above = parent
            for pseudo, declared in self._cascades(element, ruling, matched).items():
                shared = self._style(declared, above, pseudo)
                # WeasyPrint changes the style of the root and of the body.
                key = (id(shared), wrapper.parent is None or element.tag == "body")
                style = copies.get(key) or copies.setdefault(key, _Copy(shared))
                computed[element, pseudo] = style
                if "anchor" in declared.cascade and style["anchor"]:
                    targets.collect_anchor(style["anchor"])
                above = above if pseudo else shared
            if len(element):
                inner = ancestors if names <= ancestors else ancestors | names
                waiting += [(each, above, inner) for each in wrapper.iter_children()][::-1]
        style_for = StyleFor.__new__(StyleFor)
        style_for._cascaded_styles, style_for._computed_styles = {}, computed
        style_for._sheets, style_for.font_config = sheets, self.fonts
        style_for.initial_page_sizes = self._page_sizes
        return style_for

    def _cascades(
        self, element: Element, sheets: list[Sheet], matched: list[Any]
    ) -> dict[str | None, _Declared]:
        """The element's own comes first."""
        attributes = map(element.get, _STYLE_ATTRIBUTES)
        key = (element.tag, *attributes, *[id(rule[-1]) for rule in matched])
        if key not in self._declared:
            cascades: dict[str | None, Cascade] = {None: {}}
            for pseudo, name, value, weight in _declarations(element, sheets, matched):
                cascade = cascades.setdefault(pseudo, {})
                if name not in cascade or cascade[name][1] <= weight:
                    cascade[name] = value, weight
            # The rules are kept, so that no others can take their ids.
            self._declared[key] = {k: _Declared(v) for k, v in cascades.items()}, matched
        return self._declared[key][0]

    def _style(self, declared: _Declared, parent: _Shared | None, pseudo: str | None) -> _Shared:
        if parent is not None and not declared.needs_whole_parent:
            parent = parent.for_children
        if (style := self._shared.get((declared, id(parent)))) is None:
            style = self._shared[declared, id(parent)] = self._new(declared.cascade, parent, pseudo)
            style.for_children = style
            if parent is not None:
                style.start_with_undeclared(declared, parent.for_children)
                style.for_children = self._passing_down(declared, parent.for_children)
        return style

    def _passing_down(self, declared: _Declared, parent: _Shared) -> _Shared:
        key = (declared.passed_down_key, id(parent))
        if declared.passed_down and key not in self._shared:
            style = self._shared[key] = self._new(declared.passed_down, parent)
            style.for_children = style
        return self._shared.get(key, parent)

    def _new(self, cascade: Cascade, parent: _Shared | None, pseudo: str | None = None) -> _Shared:
        if parent is None:
            root = InitialStyle(self.fonts)
        else:
            root = parent if parent.is_root_element else parent.root_style
        return _Shared(parent, cascade, pseudo, root, None, self.fonts, self._page_sizes)


_rules = lru_cache(maxsize=24)(Rules)


def _declarations(
    element: Element, sheets: list[Sheet], matched: list[Any]
) -> Iterator[tuple[str | None, str, Any, Any]]:
    """Each with its pseudo-element and its weight, in the order of the cascade."""
    for specificity, _, written, _ in find_style_attributes(Element(element.tag, element.attrib)):
        for name, value, important in preprocess_declarations(None, written):
            yield None, name, value, (declaration_precedence("author", important), inf, specificity)
    for number, specificity, _, pseudo, (declarations, layer) in matched:
        sheet, origin, _ = sheets[number]
        order = inf if layer is None else sheet.layers.index(layer)
        for name, value, important in declarations:
            yield (
                pseudo,
                name,
                value,
                (declaration_precedence(origin, important), order, specificity),
            )
