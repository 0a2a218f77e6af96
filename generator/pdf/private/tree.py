"""Walking the box tree."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder


def children(box: Any) -> Iterator[Any]:
    for child in getattr(box, "children", ()):
        yield child._box if isinstance(child, AbsolutePlaceholder) else child


def is_generated(box: Any) -> bool:
    return "::" in (box.element_tag or "")


def leaves(box: Any) -> Iterator[Any]:
    for child in children(box):
        if is_generated(child):
            continue
        if getattr(child, "children", None):
            yield from leaves(child)
        elif not isinstance(child, boxes.InlineBox):
            yield child


def own_padding(box: Any, side: str) -> float:
    padding = box.style[f"padding_{side}"]
    return float(padding.value) if getattr(padding, "unit", "") == "px" else 0.0
