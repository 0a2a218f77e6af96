"""Verifies an SVG and writes it out again with nothing but what is seen.

What comes out has no comment, DOCTYPE, stylesheet or editor's data.
"""

import base64
import re
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from generator.load import limits
from generator.load.convert.pictures.drawing import SAVE_PLAIN, CleanPicture, UnusableError
from generator.load.convert.pictures.raster import read_raster
from generator.load.convert.pictures.svg_size import aspect_of, count_shapes
from generator.load.convert.pictures.svg_styles import apply_styles
from generator.load.convert.pictures.svg_visible import VisibleCopy
from generator.units import MEGABYTE
from generator.wording import quote

SVG = "http://www.w3.org/2000/svg"
_KEPT_SPACES = ("", SVG, "http://www.w3.org/1999/xhtml")
_KEPT_PREFIXES = {
    "": "",
    "http://www.w3.org/1999/xlink": "",
    "http://www.w3.org/XML/1998/namespace": "xml:",
}
_EMBEDDED = re.compile(r"data:image/([\w+.-]+)(?:;[\w=-]+)*?;base64,", re.IGNORECASE)


class _Parser:
    """Builds a tree without namespaces, and without the elements of editors' own."""

    def __init__(self, data: bytes) -> None:
        self.data = data.lstrip()
        self.entity_uses = data.count(b"&")
        self.tree = TreeBuilder()
        self.depth = 0
        self.left_out = 0
        """How deep the parser is within an editor's element."""
        self.count = 0

    def parse(self) -> Element:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self.text
        parser.StartDoctypeDeclHandler = self.doctype
        parser.EntityDeclHandler = self.entity
        parser.AttlistDeclHandler = self.refuse_doctype
        parser.ProcessingInstructionHandler = self.instruction
        try:
            parser.Parse(self.data, True)
        except (expat.ExpatError, ValueError, LookupError):
            fault = f"is damaged near its line {parser.CurrentLineNumber}"
            raise UnusableError(fault, "Open it in a drawing program and save it again.") from None
        return self.tree.close()

    def start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        if tag.lower() == "script" or any(key.lower().startswith("on") for key in attributes):
            raise UnusableError("holds a script", SAVE_PLAIN)
        if not self.count and (tag != "svg" or space not in ("", SVG)):
            raise UnusableError("is not a PNG, JPEG or SVG file", SAVE_PLAIN)
        self.depth += 1
        self.count += 1
        if self.depth > limits.NESTING or self.count > limits.SVG_SHAPES:
            limit = f"{limits.SVG_SHAPES:,} shapes in {limits.NESTING} levels"
            raise UnusableError(f"is past the limit of {limit}", "Save it as a PNG.")
        if self.left_out or space not in _KEPT_SPACES:
            self.left_out += 1
            return
        kept = {}
        for attribute, value in attributes.items():
            space, _, key = attribute.rpartition(" ")
            if space in _KEPT_PREFIXES:
                kept[_KEPT_PREFIXES[space] + key] = value
        self.tree.start(tag, kept)

    def end(self, name: str) -> None:
        self.depth -= 1
        if self.left_out:
            self.left_out -= 1
        else:
            self.tree.end(name.rpartition(" ")[2])

    def text(self, text: str) -> None:
        if not self.left_out:
            self.tree.data(text)

    def doctype(self, name: str, system: str | None, public: str | None, _: bool) -> None:
        if system and not (public or "").startswith("-//W3C//DTD SVG"):
            self.refuse_doctype()

    def entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces and styles in entities of plain text."""
        if is_parameter or value is None or "&" in value or "<" in value:
            self.refuse_doctype()
        if len(value or "") * self.entity_uses > limits.SVG_EXPANDED_BYTES:
            self.refuse_doctype()

    def refuse_doctype(self, *_: object) -> None:
        fault = "names other files, or defines more than short texts, in its DOCTYPE"
        raise UnusableError(fault, SAVE_PLAIN)

    def instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            raise UnusableError("refers to a stylesheet in another file", SAVE_PLAIN)


def read_svg(data: bytes, is_embedded: bool = False) -> CleanPicture:
    if len(data) > limits.SVG_BYTES:
        fault = f"is larger than the limit of {limits.SVG_BYTES // MEGABYTE} MB for an SVG"
        raise UnusableError(fault, "Save it as a PNG.")
    source = _Parser(data).parse()
    flaws = apply_styles(source)
    count_shapes(source, {})
    aspect = aspect_of(source)
    visible = VisibleCopy(source, aspect)
    root = visible.root
    flaws += visible.flaws
    embedded: dict[str, CleanPicture] = {}
    shapes = {}
    for element in root.iter():
        if not (link := element.get("href", "#")).startswith("#"):
            inner = embedded[link] = embedded.get(link) or _embedded(link, is_embedded)
            encoded = base64.b64encode(inner.data).decode()
            element.set("href", f"data:{inner.media_type};base64,{encoded}")
            shapes[element] = inner.shapes
            flaws += inner.flaws
    root.attrib = {"xmlns": SVG, **root.attrib}
    count = count_shapes(root, shapes)
    cleaned = tostring(root, encoding="unicode").encode()
    return CleanPicture(cleaned, "image/svg+xml", aspect, None, count, tuple(dict.fromkeys(flaws)))


def _embedded(link: str, is_too_deep: bool) -> CleanPicture:
    if not (start := _EMBEDDED.match(link)):
        raise UnusableError(f"refers to {quote(link)}, which is outside it", SAVE_PLAIN)
    try:
        data = base64.b64decode(link[start.end() :])
    except ValueError:
        raise UnusableError("holds a damaged picture", SAVE_PLAIN) from None
    if start[1].lower() != "svg+xml":
        return read_raster(data)
    if is_too_deep:
        raise UnusableError("holds an SVG within an SVG within it", "Save it as a PNG.")
    return read_svg(data, is_embedded=True)
