"""Verifies an SVG and writes it out again with nothing but its drawing.

What comes out has no comment, DOCTYPE or editor's data, so it reads the same as XML and as HTML.
"""

import base64
import re
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from generator.load import limits
from generator.load.convert.pictures.drawing import Drawing, UnusableError, read_raster
from generator.load.convert.pictures.svg_size import aspect_of, check_shape_count
from generator.units import MEGABYTE
from generator.wording import quote

SVG = "http://www.w3.org/2000/svg"
XLINK = "http://www.w3.org/1999/xlink"
SAVE_PLAIN = "Save it as a plain SVG with its pictures embedded, or as a PNG."
_DRAWN = re.compile(
    "svg|g|a|defs|symbol|use|switch|title|desc|style|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|image|marker|pattern|clipPath|mask|linearGradient|radialGradient|stop"
    r"|filter|fe[A-Z]\w+"
)
_KEPT_PREFIXES = {"": "", XLINK: "xlink:", "http://www.w3.org/XML/1998/namespace": "xml:"}
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,", re.IGNORECASE)
# A backslash could spell any of the others.
_OUTSIDE = re.compile(r"""url\(\s*+["']?+\s*+(?!#)|@import|image-set\(|\\""", re.IGNORECASE)


class _Cleaner:
    def __init__(self) -> None:
        self.tree = TreeBuilder()
        self.depth = 0
        self.left_out = 0
        """How deep the parser is within an element that is not drawn."""
        self.count = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        if tag.lower() == "script" or any(key.lower().startswith("on") for key in attributes):
            raise UnusableError("holds a script", SAVE_PLAIN)
        if tag == "foreignObject":
            raise UnusableError("holds part of a web page, which cannot be printed", SAVE_PLAIN)
        if not self.count and (tag != "svg" or space not in ("", SVG)):
            raise UnusableError("is not a PNG, JPEG or SVG file", SAVE_PLAIN)
        self.depth += 1
        self.count += 1
        if self.depth > limits.NESTING or self.count > limits.SVG_SHAPES:
            limit = f"{limits.SVG_SHAPES:,} shapes in {limits.NESTING} levels"
            raise UnusableError(f"is past the limit of {limit}", "Save it as a PNG.")
        if self.left_out or space not in ("", SVG) or not _DRAWN.fullmatch(tag):
            self.left_out += 1
        else:
            self.tree.start(tag, _safe_attributes(attributes))

    def end(self, name: str) -> None:
        self.depth -= 1
        if self.left_out:
            self.left_out -= 1
        else:
            self.tree.end(name.rpartition(" ")[2])

    def text(self, text: str) -> None:
        if not self.left_out:
            self.tree.data(text)


def read_svg(data: bytes) -> Drawing:
    if len(data) > limits.SVG_BYTES:
        fault = f"is larger than the limit of {limits.SVG_BYTES // MEGABYTE} MB for an SVG"
        raise UnusableError(fault, "Save it as a PNG.")
    root = _parse(data)
    for style in root.iter("style"):
        _refuse_outside("".join(style.itertext()))
    check_shape_count(root)
    aspect = aspect_of(root)
    root.attrib = {"xmlns": SVG, **root.attrib}
    if any(key.startswith("xlink:") for element in root.iter() for key in element.attrib):
        root.set("xmlns:xlink", XLINK)
    return Drawing(tostring(root, encoding="unicode").encode(), "image/svg+xml", aspect)


def _parse(data: bytes) -> Element:
    cleaner = _Cleaner()
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler = cleaner.start
    parser.EndElementHandler = cleaner.end
    parser.CharacterDataHandler = cleaner.text
    parser.StartDoctypeDeclHandler = _doctype
    parser.ProcessingInstructionHandler = _instruction
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError):
        fault = f"is damaged near its line {parser.CurrentLineNumber}"
        raise UnusableError(fault, "Open it in a drawing program and save it again.") from None
    return cleaner.tree.close()


def _doctype(name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
    if has_declarations or (system and not (public or "").startswith("-//W3C//DTD SVG")):
        raise UnusableError("defines entities or names other files in its DOCTYPE", SAVE_PLAIN)


def _instruction(target: str, data: str) -> None:
    if target == "xml-stylesheet":
        raise UnusableError("refers to a stylesheet in another file", SAVE_PLAIN)


def _safe_attributes(attributes: dict[str, str]) -> dict[str, str]:
    kept = {}
    for name, value in attributes.items():
        space, _, key = name.rpartition(" ")
        if space not in _KEPT_PREFIXES or key == "base":
            continue
        if key.lower() in ("href", "src"):
            value = _checked_link(value.strip())
        elif key not in ("id", "aria-label") and not key.startswith("data-"):
            _refuse_outside(value)
        kept[_KEPT_PREFIXES[space] + key] = value
    return kept


def _checked_link(link: str) -> str:
    if embedded := _EMBEDDED.match(link):
        try:
            read_raster(base64.b64decode(link[embedded.end() :]))
        except ValueError:
            raise UnusableError("holds a damaged picture", SAVE_PLAIN) from None
    elif not link.startswith("#"):
        raise UnusableError(f"refers to {quote(link)}, which is outside it", SAVE_PLAIN)
    return link


def _refuse_outside(css: str) -> None:
    if found := _OUTSIDE.search(css):
        reference = quote(css[found.start() :].partition(";")[0])
        raise UnusableError(f"refers to {reference}, which is outside it", SAVE_PLAIN)
