"""Writes an SVG's CSS into its elements' attributes, so that nothing later needs to know CSS."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

from generator.load import limits
from generator.load.convert.pictures.drawing import SAVE_PLAIN, Flaw, UnusableError
from generator.wording import quote

MOST_SELECTOR_TESTS = 2_000_000
LONGEST_VALUE = 2000
PROPERTIES = re.compile(
    r"(fill|stroke|stop|flood|font|marker|clip|text|color)(-[a-z-]+)?|opacity|display|visibility"
    "|mask|mask-type|filter|overflow|transform|transform-origin|transform-box|direction"
    "|(letter|word)-spacing|(dominant|alignment)-baseline|baseline-shift|writing-mode|paint-order"
    "|unicode-bidi|(image|shape)-rendering|lighting-color|vector-effect|mix-blend-mode|isolation"
    "|white-space|line-height|background|background-color"
)
_OF_LABELS = ("width", "padding-top", "margin-left", "align-items", "justify-content")
"""What places a label that is written in HTML."""
# A backslash could spell any of the others.
_OUTSIDE = re.compile(r"""url\(\s*+["']?+\s*+(?!#)|@import|image-set\(|\\""", re.IGNORECASE)
_FONT_FACE = re.compile(r"@font-face\s*+\{[^{}]*+\}", re.IGNORECASE)
_ARGUMENT = r"(?:[^(),]|\((?:[^()]|\([^()]*+\))*+\))*+"
_VARIABLE = re.compile(rf"var\(\s*+(--[\w-]++)\s*+(?:,({_ARGUMENT}(?:,{_ARGUMENT})*+))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)")
_FONT = re.compile(r"((?:\S++ )*?)([\d.]++(?:[a-z]++|%))(?: ?/ ?\S++)? (.+)")
_OWN_FONT = Flaw(
    "brings a font of its own, and its lettering prints in another",
    "Turn its text into paths, or save it as a PNG.",
)

Declaration = tuple[bool, str, str]
"""Whether it is important, its property, and its value."""


def refuse_outside(css: str) -> None:
    if found := _OUTSIDE.search(css):
        reference = quote(css[found.start() :].partition(";")[0])
        raise UnusableError(f"refers to {reference}, which is outside it", SAVE_PLAIN)


def apply_styles(root: Element) -> list[Flaw]:
    sheets = "\n".join("".join(style.itertext()) for style in root.iter("style"))
    sheets, fonts = _FONT_FACE.subn("", sheets)
    refuse_outside(sheets)
    matched = _matches(root, sheets) if sheets.strip() else {}
    written = 0

    def visit(element: Element, variables: dict[str, str]) -> None:
        nonlocal written
        own = _declarations(element.attrib.pop("style")) if "style" in element.attrib else []
        found = [each for rule in matched.get(element, ()) for each in rule] + own
        found.sort(key=lambda each: each[0])
        if defined := {name: value for _, name, value in found if name.startswith("--")}:
            variables = variables | defined
            written += len(variables)
        computed = [(False, *each) for each in element.items() if "var(" in each[1]]
        for _, name, value in computed + found:
            value = _resolved(value, variables)
            written += len(name) + len(value)
            if written > limits.SVG_EXPANDED_BYTES:
                raise _too_many_styles()
            _set(element, name, value)
        for child in element:
            visit(child, variables)

    visit(root, {})
    return [_OWN_FONT] if fonts and root.find(".//text") is not None else []


def _too_many_styles() -> UnusableError:
    return UnusableError("has too many styles", "Save it as a PNG.")


def _matches(root: Element, css: str) -> dict[Element, list[list[Declaration]]]:
    """The rules for each element, weakest first."""
    # Imported late: many drawings have no CSS.
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    alike: Counter[str | None] = Counter()
    for rule in _rules(tinycss2.parse_stylesheet(css, True, True)):
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, RecursionError, SyntaxError):
            continue  # As a browser does.
        declarations = _declarations(rule.content)
        for selector in selectors:
            if selector.pseudo_element is None:
                matcher.add_selector(selector, declarations)
                alike[selector.id or selector.class_name or selector.local_name] += 1
    elements = list(cssselect2.ElementWrapper.from_xml_root(root).iter_subtree())
    if max(alike.values(), default=0) * len(elements) > MOST_SELECTOR_TESTS:
        raise _too_many_styles()
    return {each.etree_element: [rule[-1] for rule in matcher.match(each)] for each in elements}


def _rules(rules: Iterable[Any], depth: int = 0) -> Iterator[Any]:
    import tinycss2

    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content and depth < limits.NESTING:
            media = {each.strip() for each in tinycss2.serialize(rule.prelude).lower().split(",")}
            applies = rule.lower_at_keyword == "media" and media & {"all", "print", "screen"}
            if applies or rule.lower_at_keyword == "layer":
                yield from _rules(tinycss2.parse_rule_list(rule.content, True, True), depth + 1)


def _declarations(css: Any) -> list[Declaration]:
    import tinycss2

    found = []
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            try:
                found.append((each.important, name, tinycss2.serialize(each.value).strip()))
            except RecursionError:
                raise _too_many_styles() from None
    return found


def _resolved(value: str, variables: dict[str, str]) -> str:
    """Without variables, and in its light colours. Empty if it cannot be worked out."""
    for _ in range(5):
        if "var(" not in value and "light-dark(" not in value:
            return value.strip()
        if len(value) > LONGEST_VALUE:
            break
        value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "")[:200], value)
        value = _LIGHT_DARK.sub(r"\1", value[:LONGEST_VALUE])
    return ""


def _set(element: Element, name: str, value: str) -> None:
    if not value:
        return
    if name == "font":
        if font := _FONT.fullmatch(" ".join(value[:LONGEST_VALUE].split())):
            element.attrib |= {"font-size": font[2], "font-family": font[3]}
            for word in font[1].split():
                if word in ("italic", "oblique"):
                    element.set("font-style", word)
                elif word == "bold" or word.isdigit():
                    element.set("font-weight", word)
    elif name == "marker":
        element.attrib |= dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
    elif name == "transform":
        element.set(name, re.sub(r"(?<=\d)(px|deg)", "", value))
    elif PROPERTIES.fullmatch(name) or (element.tag == "div" and name in _OF_LABELS):
        element.set(name, value)
