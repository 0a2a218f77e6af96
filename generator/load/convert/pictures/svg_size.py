"""An SVG's proportions, and how much drawing it asks for."""

import math
import re
from xml.etree.ElementTree import Element

from generator.load import limits
from generator.load.convert.pictures.drawing import UnusableError

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
NUMBER = r"[+-]?(?:\d++\.?\d*+|\.\d++)(?:[eE][+-]?\d++)?"
_LENGTH = re.compile(rf"({NUMBER}) ?([a-z]{{2}})?")
REFERENCE = re.compile(r"""url\(\s*+["']?\s*+#([^)"']*+)["']?\s*+\)?""", re.IGNORECASE)


def aspect_of(root: Element) -> float:
    """Width over height. A drawing with no viewBox is given one, so that it can be scaled."""
    width, height = _pixels(root.get("width", "")), _pixels(root.get("height", ""))
    box = [_pixels(side) for side in root.get("viewBox", "").replace(",", " ").split()[2:5]]
    has_box = len(box) == 2 and all(box)
    if width and height:
        if not has_box:
            root.set("viewBox", f"0 0 {width:g} {height:g}")
        return width / height
    if has_box:
        return box[0] / box[1]
    hint = "Save it again from a drawing program, or give its <svg> a viewBox."
    raise UnusableError("does not say how wide and tall it is", hint)


def _pixels(length: str) -> float:
    return max(pixels(length) or 0, 0)


def pixels(length: str, em: float | None = None) -> float | None:
    """None for a percentage or nonsense."""
    match = _LENGTH.fullmatch(length.strip())
    unit = match and (em if match[2] == "em" else _PIXELS.get(match[2] or ""))
    if not match or unit is None:
        return None
    found = float(match[1]) * unit
    return found if math.isfinite(found) else None


def count_shapes(root: Element, embedded: dict[Element, int]) -> int:
    """Refuses a drawing whose parts repeat each other without end, or nearly so."""
    by_id: dict[str, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id", ""), []).append(element)
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if element not in counts:
            total = embedded.get(element, 1)
            used = (each for name in _references(element) for each in by_id.get(name, ()))
            for inner in (*element, *used):
                too_deep = depth > 2 * limits.NESTING
                total += limits.SVG_SHAPES if too_deep else count(inner, depth + 1)
                if total > limits.SVG_SHAPES:
                    fault = f"repeats its parts past the limit of {limits.SVG_SHAPES:,} shapes"
                    raise UnusableError(fault, "Save it as a PNG.")
            counts[element] = total
        return counts[element]

    return count(root, 0)


def _references(element: Element) -> list[str]:
    names = []
    for key, value in element.items():
        if key == "href" and element.tag != "a":
            names.append(value.strip()[1:])
        elif "(" in value:
            names += map(str.strip, REFERENCE.findall(value))
    return [name for name in names if name]
