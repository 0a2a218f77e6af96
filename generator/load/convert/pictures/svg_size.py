"""An SVG's proportions, and how much drawing it asks for."""

import math
import re
from xml.etree.ElementTree import Element

from generator.load import limits
from generator.load.convert.pictures.drawing import UnusableError

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_LENGTH = re.compile(r"([0-9.eE+-]{1,30}) ?([a-z]{2})?")
_REFERENCE = re.compile(r"""url\(\s*+["']?#([^)"'\s]++)""")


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
    """A length in pixels, or 0 for a percentage or nonsense."""
    match = _LENGTH.fullmatch(length.strip())
    try:
        pixels = float(match[1]) * _PIXELS.get(match[2] or "", 0) if match else 0
    except ValueError:
        return 0
    return pixels if math.isfinite(pixels) and pixels > 0 else 0


def check_shape_count(root: Element) -> None:
    """Refuses a drawing whose parts repeat each other without end, or nearly so."""
    by_id: dict[str, list[Element]] = {}
    for element in root.iter():
        by_id.setdefault(element.get("id", ""), []).append(element)
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if element not in counts:
            total = 1
            used = (each for name in _references(element) for each in by_id.get(name, ()))
            for inner in (*element, *used):
                too_deep = depth > 2 * limits.NESTING
                total += limits.SVG_SHAPES if too_deep else count(inner, depth + 1)
                if total > limits.SVG_SHAPES:
                    fault = f"repeats its parts past the limit of {limits.SVG_SHAPES:,} shapes"
                    raise UnusableError(fault, "Save it as a PNG.")
            counts[element] = total
        return counts[element]

    count(root, 0)


def _references(element: Element) -> list[str]:
    names = []
    for key, value in element.items():
        if key.endswith("href") and element.tag != "a":
            names.append(value[1:])
        elif "url(" in value:
            names += _REFERENCE.findall(value)
    return [name for name in names if name]
