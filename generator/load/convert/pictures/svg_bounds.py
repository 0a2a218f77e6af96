"""Tells whether a part of an SVG lies wholly off its page. In doubt, it does not."""

import re
from collections.abc import Iterator, Mapping
from math import radians
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform

from generator.load.convert.pictures.svg_size import NUMBER, pixels
from generator.load.convert.pictures.svg_text import font_size, width_of

Point = tuple[float, float]
MARKER_WIDTHS = 20
"""How far an arrowhead may reach, in widths of its line."""


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def moved(matrix: Transform | None, element: Element) -> Transform | None:
    """From the element's own coordinates to the page's, or None if that is not known."""
    if matrix is None or {"filter", "transform-origin"} & set(element.attrib):
        return None
    for name, arguments in re.findall(r"(\w++)\s*+\(([^()]*+)\)", element.get("transform", "")):
        match name, numbers_in(arguments) if "%" not in arguments else None:
            case "matrix", [a, b, c, d, e, f]:
                matrix = matrix.transform((a, b, c, d, e, f))
            case "translate", [x, *rest]:
                matrix = matrix.translate(x, rest[0] if rest else 0)
            case "scale", [x, *rest]:
                matrix = matrix.scale(x, rest[0] if rest else x)
            case "rotate", [angle, *centre] if len(centre) in (0, 2) and abs(angle) < 1e6:
                x, y = centre or (0, 0)
                matrix = matrix.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case _:
                return None
    return matrix


class SvgPage:
    def __init__(self, root: Element, aspect: float, by_id: Mapping[str, Element]) -> None:
        box = numbers_in(root.get("viewBox", ""))
        left, top, width, height = box if len(box) == 4 else (0, 0, 0, 0)
        # A page of other proportions than its viewBox shows what lies beside that.
        across, down = max(height * aspect - width, 0), max(width / aspect - height, 0)
        self._box = (left - across, top - down, left + width + across, top + height + down)
        self._by_id = by_id
        self.matrix = Identity if width and "transform" not in root.attrib else None

    def misses(self, element: Element, matrix: Transform | None, style: Mapping[str, str]) -> bool:
        """`matrix` and `style` include the element's own."""
        if matrix is None or element.tag == "svg":
            return False
        if element.tag in ("g", "use"):
            return self._all_miss(element, matrix, style)
        left, top, right, bottom = self._box
        points = []
        try:
            for x, y in _corners(element, style):
                points.append(point := matrix.transformPoint((x, y)))
                if left <= point[0] <= right and top <= point[1] <= bottom:
                    return False
        except (ValueError, IndexError, ArithmeticError):
            return False
        if not points or (line := pixels(style.get("stroke-width", "1"))) is None:
            return False
        has_markers = any(key.startswith("marker") and style[key] != "none" for key in style)
        widths = MARKER_WIDTHS if has_markers else 2 * (style.get("stroke", "none") != "none")
        reach = line * widths * max(map(abs, matrix[:4]))
        xs, ys = zip(*points, strict=True)
        return bool(
            max(xs) + reach < left
            or min(xs) - reach > right
            or max(ys) + reach < top
            or min(ys) - reach > bottom
        )

    def _all_miss(self, element: Element, matrix: Transform, style: Mapping[str, str]) -> bool:
        parts = list(element)
        if element.tag == "use":
            used = self._by_id.get(element.get("href", "").strip()[1:])
            x, y = pixels(element.get("x", "0")), pixels(element.get("y", "0"))
            if used is None or x is None or y is None:
                return False
            parts, matrix = [used], matrix.translate(x, y)
        return all(
            self.misses(each, moved(matrix, each), {**style, **each.attrib}) for each in parts
        )


def _known(length: str, em: float | None = None) -> float:
    if (found := pixels(length, em)) is None:
        raise ValueError(length)
    return found


def _length(element: Element, name: str, default: str = "0") -> float:
    return _known(element.get(name, default))


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _corners(element: Element, style: Mapping[str, str]) -> Iterator[Point]:
    """Points that enclose it."""
    match element.tag:
        case "rect" | "image":
            x, y = _length(element, "x"), _length(element, "y")
            width, height = _length(element, "width", ""), _length(element, "height", "")
            yield from _box(x, y, x + width, y + height)
        case "circle" | "ellipse":
            x, y = _length(element, "cx"), _length(element, "cy")
            radius = max(_length(element, name) for name in ("r", "rx", "ry"))
            yield from _box(x - radius, y - radius, x + radius, y + radius)
        case "line":
            yield from ((_length(element, f"x{n}"), _length(element, f"y{n}")) for n in "12")
        case "polyline" | "polygon":
            numbers = numbers_in(element.get("points", ""))
            yield from zip(numbers[::2], numbers[1::2], strict=False)
        case "path":
            yield from _path_corners(element.get("d", ""))
        case "text" if element.find(".//textPath") is None:
            yield from _text_corners(element, style)


def _path_corners(path: str) -> Iterator[Point]:
    # Most paths start on the page, and need not be read further.
    x, y = numbers_in(path[:200])[:2]
    yield x, y
    from fontTools.pens.boundsPen import ControlBoundsPen
    from fontTools.svgLib.path import parse_path

    parse_path(path, pen := ControlBoundsPen(None))
    if pen.bounds:
        yield from _box(*pen.bounds)


def _text_corners(text: Element, style: Mapping[str, str]) -> Iterator[Point]:
    """Its font is not known, so its widths are generous."""
    parts = list(text.iter())
    size = max(font_size({**style, **each.attrib}, unknown=1e6) for each in parts)
    lines = [text] if (text.text or "").strip() or any("x" not in e.attrib for e in text) else text
    letters = max(("".join(line.itertext()).strip() for line in lines), key=width_of, default="")
    spacing = abs(pixels(style.get("letter-spacing", "0"), size) or 0) * len(letters)
    width = max(
        1.25 * width_of(letters) * size + spacing, *map(_known, _words(parts, "textLength")), 0
    )
    places = {
        name: [_known(word, size) for word in _words(parts, name)]
        for name in ("x", "y", "dx", "dy")
    }
    xs, ys = places["x"] or [0], places["y"] or [0]
    across, down = (sum(map(abs, places[name])) for name in ("dx", "dy"))
    starts = {{**style, **each.attrib}.get("text-anchor", "start") for each in parts} == {"start"}
    before = 0 if starts and style.get("direction", "ltr") == "ltr" else width
    if style.get("writing-mode", "").startswith(("tb", "vertical")):
        down, before = down + width, width
    yield from _box(
        min(xs) - before - across,
        min(ys) - size - down,
        max(xs) + width + across,
        max(ys) + size + down,
    )


def _words(elements: list[Element], name: str) -> list[str]:
    return [word for each in elements for word in each.get(name, "").replace(",", " ").split()]
