"""Small operations on HTML elements."""

from copy import deepcopy
from xml.etree.ElementTree import Element

CONTINUED = "data-continued"
FIT = "data-fit"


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
