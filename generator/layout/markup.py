"""Small operations on HTML elements."""

import re
from copy import deepcopy
from xml.etree.ElementTree import Element

CONTINUED = "data-continued"

_TOO_LONG_TO_HYPHENATE = re.compile(r"(?<!\S)\S{60}")
_TOO_LONG_TO_MEASURE = re.compile(r"\S{1000}")


def empty_copy(element: Element, continued: bool = False) -> Element:
    """An element without its contents."""
    copy = Element(element.tag, element.attrib)
    if continued:
        copy.set(CONTINUED, "")
    return copy


def clone(element: Element) -> Element:
    copy = deepcopy(element)
    copy.tail = None
    return copy


def add_style(element: Element, style: str) -> None:
    element.set("style", ";".join(filter(None, (element.get("style"), style))))


def add_class(element: Element, name: str) -> None:
    element.set("class", f"{element.get('class', '')} {name}".strip())


def has(element: Element, attribute: str) -> bool:
    """Whether the element, or any within it, has the attribute."""
    return any(attribute in each.attrib for each in element.iter())


def is_filled(element: Element) -> bool:
    """Whether any field within the element has a value."""
    written = (each for each in element.iter() if each.get("data-kind") in ("text", "lines"))
    return has(element, "data-checked") or any("".join(w.itertext()).strip() for w in written)


def break_huge_words(root: Element) -> None:
    """The typesetter tries a word's every hyphen on each line, which is slow for a huge one."""

    def loosened(text: str | None, holder: Element) -> str | None:
        if not text or holder.tag == "style" or not _TOO_LONG_TO_HYPHENATE.search(text):
            return text
        if not holder.get("style", "").endswith("hyphens:manual"):
            add_style(holder, "hyphens:manual")
        return _TOO_LONG_TO_MEASURE.sub("\\g<0>\u200b", text)

    for element in root.iter():
        element.text = loosened(element.text, element)
        for child in element:
            child.tail = loosened(child.tail, element)
