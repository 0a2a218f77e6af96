"""Copies what can be seen of an SVG. Hidden layers, names and notes may be the GM's secrets."""

import re
from collections.abc import Mapping
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from generator.blocks.picture import LARGE_LETTERING
from generator.load.convert.pictures.drawing import Flaw
from generator.load.convert.pictures.svg_bounds import SvgPage, moved, numbers_in
from generator.load.convert.pictures.svg_size import REFERENCE
from generator.load.convert.pictures.svg_styles import PROPERTIES, refuse_outside
from generator.load.convert.pictures.svg_text import flowed_text, html_label, is_diagram_label

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_TEXTS = ("text", "tspan", "textPath")
_GROUPS = ("svg", "g", "a", "switch")
_DRAWN = (*_SHAPES, *_TEXTS, *_GROUPS, "use", "image", "flowRoot", "foreignObject")
_PAINTS = ("linearGradient", "radialGradient", "filter")
_DEFINITIONS = ("symbol", "marker", "pattern", "clipPath", "mask", *_PAINTS)
"""These show only where something refers to them."""
_PARTS_OF_PAINT = re.compile(r"stop|fe[A-Z][A-Za-z]{1,20}")
_GEOMETRY = re.compile(
    r"[cdfr]?[xy]|[xy][12]|f?r|z|d|points|width|height|viewBox|preserveAspectRatio|pathLength|rotate"
    "|textLength|lengthAdjust|startOffset|side|offset|spreadMethod|(gradient|pattern)Transform|orient"
    "|(gradient|pattern|clipPath|mask|marker|filter|primitive)(Content)?Units|ref[XY]|xml:space"
    "|marker(Width|Height)|mode|type|values|operator|k[1-4]|stdDeviation|edgeMode|radius|scale|seed"
    "|baseFrequency|numOctaves|stitchTiles|[xy]ChannelSelector|tableValues|slope|intercept|amplitude"
    "|exponent|order|kernelMatrix|divisor|bias|target[XY]|preserveAlpha|surfaceScale|azimuth"
    "|(diffuse|specular)Constant|specularExponent|elevation|pointsAt[XYZ]|limitingConeAngle"
)
_SPENT = ("display", "visibility", "white-space", "line-height", "background", "background-color")
_CSS_ONLY = ("mix-blend-mode", "isolation", "transform-box")
_NOT_PRINTED = {"vector-effect": "non-scaling-stroke", "text-transform": "capitalize"}
_INPUT = re.compile("(Source|Background)(Graphic|Alpha|Image)|(Fill|Stroke)Paint")
_CLEAR = re.compile(
    r"none|transparent|#[\da-f]{3}0|#[\da-f]{6}00|(rgb|hsl)a?\(([^,/]*/|([^,]*,){3})\s*[0.]+%?\s*\)"
)
_CHECK = "Check the page, or save it as a PNG."
_AS_PATHS = "Turn its text into paths, or save it as a PNG."

Style = Mapping[str, str]


def _is_zero(value: str) -> bool:
    return all(number <= 0 for number in numbers_in(value) or [1])


def _word(style: Style, name: str, default: str = "") -> str:
    return style.get(name, default).strip().lower()


def _is_off(element: Element) -> bool:
    return _word(element.attrib, "display") == "none" or _is_zero(element.get("opacity", "1"))


def _is_invisible(style: Style) -> bool:
    return _word(style, "visibility") in ("hidden", "collapse")


def _is_hidden(element: Element) -> bool:
    return _is_off(element) or _is_invisible(element.attrib)


def _has_paint(style: Style) -> bool:
    return any(
        not _CLEAR.fullmatch(_word(style, paint, default)[:60])
        and not _is_zero(style.get(f"{paint}-opacity", "1"))
        for paint, default in (("fill", "black"), ("stroke", "none"))
    ) or any(key.startswith("marker") and value != "none" for key, value in style.items())


def _applies(element: Element) -> bool:
    """Whether a browser in English would draw it."""
    languages = element.get("systemLanguage", "en").replace(",", " ").split()
    is_english = any(language.partition("-")[0] == "en" for language in languages)
    return is_english and "xhtml" in element.get("requiredExtensions", "xhtml")


class VisibleCopy:
    """What anything refers to is copied into one <defs>, under a number."""

    def __init__(self, source: Element, aspect: float) -> None:
        self.flaws: list[Flaw] = []
        self._by_id = {each.get("id", ""): each for each in reversed(list(source.iter()))}
        self._by_id.pop("", None)
        self._followed = {each.get("href", "")[1:] for each in source.iter("textPath")}
        """Text may follow a path that is itself hidden."""
        self._names: dict[str, str] = {}
        self._wanted: list[str] = []
        self._results: dict[str, str] = {}
        self._page = SvgPage(source, aspect, self._by_id)
        self.root = Element("svg", self._attributes(source))
        if not _is_off(source):
            self._add_background(source)
            self._add_children(source, self.root, self._style(source, {}), self._page.matrix)
        definitions = Element("defs")
        # The list grows, as definitions refer to others.
        for name in self._wanted:
            if (copy := self._definition(self._by_id[name])) is not None:
                copy.set("id", self._names[name])
                definitions.append(copy)
        if len(definitions):
            self.root.insert(0, definitions)

    def _add_background(self, source: Element) -> None:
        colour = source.get("background-color", source.get("background", "none"))
        box = source.get("viewBox", "").replace(",", " ").split()
        if re.fullmatch(r"#?\w+|(rgb|hsl)a?\([^()]*\)", colour) and not _CLEAR.fullmatch(colour):
            place = dict(zip(("x", "y", "width", "height"), box, strict=False))
            self.root.append(Element("rect", place, fill=colour, stroke="none"))

    def _definition(self, element: Element) -> Element | None:
        # What uses it may give it a stroke.
        style = {"stroke": "inherit"}
        if element.tag in _SHAPES and element.get("id") in self._followed:
            hiding = {"display": "none"} if _is_hidden(element) else {}
            return Element(element.tag, self._attributes(element) | hiding)
        if element.tag in _SHAPES and not _is_hidden(element):
            return Element(element.tag, self._attributes(element))
        if element.tag not in _DEFINITIONS:
            return self._copy(element, style, None)
        copy = Element(element.tag, self._attributes(element))
        if element.tag in _PAINTS:
            self._add_paint(element, copy)
        else:
            style = self._style(element, style) | {"within": element.tag}
            self._add_children(element, copy, style, None)
        return copy

    def _add_paint(self, element: Element, copy: Element) -> None:
        for part in element:
            if _PARTS_OF_PAINT.fullmatch(part.tag):
                copy.append(inner := Element(part.tag, self._attributes(part)))
                self._add_paint(part, inner)

    def _style(self, element: Element, inherited: Style) -> dict[str, str]:
        own = (each for each in element.items() if each[1] != "inherit")
        return {**inherited, **{key: value for key, value in own if PROPERTIES.fullmatch(key)}}

    def _copy(self, element: Element, inherited: Style, matrix: Transform | None) -> Element | None:
        # A clipping shape needs no paint.
        clips = inherited.get("within") == "clipPath"
        is_off = _word(element.attrib, "display") == "none" if clips else _is_off(element)
        is_large_print = element.tag == "g" and element.get("id") == LARGE_LETTERING
        if element.tag not in _DRAWN or (is_off and not is_large_print) or not _applies(element):
            return None
        style, matrix = self._style(element, inherited), moved(matrix, element)
        if element.tag in ("flowRoot", "foreignObject"):
            return self._copy(self._as_text(element, style), style, matrix)
        is_seen = not _is_invisible(style)
        if element.tag in (*_SHAPES, *_TEXTS):
            is_seen &= clips or _has_paint(style) or "filter" in element.attrib
        if element.tag in _TEXTS:
            is_seen &= not _is_zero(style.get("font-size", "1"))
        if not is_seen and element.tag not in (*_GROUPS, *_TEXTS):
            return None
        if element.tag not in _GROUPS and self._page.misses(element, matrix, style):
            return None
        in_text = "in-text" in style
        tag = ("tspan" if in_text else "g") if element.tag in ("a", "switch") else element.tag
        known = len(self._wanted)
        copy = Element(tag, self._attributes(element))
        if is_large_print:
            copy.set("id", LARGE_LETTERING)
        if tag in _TEXTS:
            self._add_text(element, copy, style, is_seen)
            is_empty = not in_text and not "".join(copy.itertext()).strip()
        else:
            if tag in _GROUPS:
                self._add_children(element, copy, style, None if tag == "svg" else matrix)
            is_empty = tag in _GROUPS and not len(copy)
        if is_empty:
            for name in self._wanted[known:]:
                del self._names[name]
            del self._wanted[known:]
        return None if is_empty else copy

    def _add_children(
        self, element: Element, copy: Element, style: Style, matrix: Transform | None
    ) -> None:
        children = list(element)
        if element.tag == "switch":
            children = [each for each in children if each.tag in _DRAWN and _applies(each)]
            # What a program offers in place of its web page is better than a guess at that.
            exact = [e for e in children if e.tag != "foreignObject" or is_diagram_label(e)]
            children = (exact or children)[:1]
        copies = (self._copy(child, style, matrix) for child in children)
        copy.extend([each for each in copies if each is not None])

    def _add_text(self, element: Element, copy: Element, style: Style, is_seen: bool) -> None:
        def add(words: str | None) -> None:
            words = (words or "").replace("\n", " ") if is_seen else ""
            case = style.get("text-transform")
            words = {"uppercase": words.upper(), "lowercase": words.lower()}.get(case or "", words)
            if len(copy):
                copy[-1].tail = (copy[-1].tail or "") + words
            else:
                copy.text = (copy.text or "") + words

        add(element.text)
        for child in element:
            inner = child.tag in ("tspan", "textPath", "a")
            if inner and (part := self._copy(child, {**style, "in-text": ""}, None)) is not None:
                copy.append(part)
            add(child.tail)

    def _as_text(self, element: Element, style: Style) -> Element:
        if element.tag == "foreignObject":
            text = html_label(element, style, _is_hidden)
            has_pictures = any(each.tag in ("img", "svg") for each in element.iter())
            if has_pictures or (len(text) and not is_diagram_label(element)):
                fault = "holds part of a web page, of which only the plain words print"
                self.flaws.append(Flaw(fault, _CHECK))
        else:
            region = element.find("flowRegion/*")
            if region is not None and region.tag == "use":
                region = self._by_id.get(region.get("href", "")[1:])
            if region is None or region.tag != "rect":
                if "".join(element.itertext()).strip():
                    fault = "has text flowed into a shape, which does not print"
                    self.flaws.append(Flaw(fault, _AS_PATHS))
                return Element("g")
            text = flowed_text(element, region, style, _is_hidden)
            text.set("transform", region.get("transform", "translate(0)"))
        group = Element("g", {k: v for k, v in element.items() if k in ("transform", "opacity")})
        group.append(text)
        return group

    def _attributes(self, element: Element) -> dict[str, str]:
        kept = {}
        for key, value in element.items():
            if key == "href" and element.tag != "a":
                link = value.strip()
                kept[key] = f"#{self._name(link[1:])}" if link.startswith("#") else link
            elif key in ("in", "in2", "result"):
                number = self._results.setdefault(value, f"r{len(self._results)}")
                kept[key] = value if _INPUT.fullmatch(value) else number
            elif key not in _SPENT and (_GEOMETRY.fullmatch(key) or PROPERTIES.fullmatch(key)):
                refuse_outside(value)
                kept[key] = REFERENCE.sub(self._reference, value) if "#" in value else value
        if css := [f"{key}:{kept.pop(key)}" for key in _CSS_ONLY if key in kept]:
            kept["style"] = ";".join(css)
        if "font-family" in kept:
            # WeasyPrint would take a space after a comma as part of the name.
            kept["font-family"] = ",".join(map(str.strip, kept["font-family"].split(",")))
        for key, value in _NOT_PRINTED.items():
            if kept.get(key) == value:
                fault = f"uses `{key}: {value}`, and prints without it"
                self.flaws.append(Flaw(fault, _CHECK))
        if "pathLength" in kept and kept.get("stroke-dasharray", "none") != "none":
            fault = "measures its dashes by `pathLength`, and prints with other dashes"
            self.flaws.append(Flaw(fault, _CHECK))
        return kept

    def _reference(self, found: re.Match[str]) -> str:
        name = found[1].strip()
        element = self._by_id.get(name)
        if element is not None and element.tag in ("meshgradient", "meshGradient", "hatch"):
            fault = "is painted with a mesh or hatch, which only Inkscape draws"
            self.flaws.append(Flaw(fault, "Save it as a PNG."))
        return f"url(#{self._name(name)})"

    def _name(self, name: str) -> str:
        name = name if name in self._by_id else unquote(name)
        if name not in self._by_id:
            return "missing"
        if name not in self._names:
            self._names[name] = f"n{len(self._wanted)}"
            self._wanted.append(name)
        return self._names[name]
