"""Fills in the fields that come from other files: a picture's bytes, and a font's path."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.blocks.picture import FoundPicture
from generator.entries import Emblem, Entry, FontName, IconSource, KeepPosition, PictureFile
from generator.icons.icon import Icon
from generator.load import limits
from generator.load.convert.fonts import FONT_SUFFIXES, characters_of
from generator.load.convert.glyphs import GlyphCheck
from generator.load.convert.icons import read_icon
from generator.load.convert.pictures.reading import PictureCache
from generator.load.find.named_files import Bounds, named_file
from generator.load.nodes import Node, Scalar, pair_of
from generator.load.parse.text import read_bytes
from generator.load.report import Report
from generator.load.source_map import SourceMap
from generator.names import fold
from generator.resources import FONT_FAMILIES
from generator.shapes import Key, keys_of
from generator.wording import quote, suggest


@dataclass
class Context:
    """What converting needs, and what it collects, in one run."""

    report: Report
    bounds: Bounds
    places: SourceMap = field(default_factory=SourceMap)
    pictures: PictureCache = field(default_factory=PictureCache)
    glyphs: GlyphCheck = field(default_factory=GlyphCheck)
    inline_pictures: set[Icon] = field(default_factory=set)
    theme_folders: dict[str, tuple[Path, ...]] = field(default_factory=dict)
    """By the name of each game that has been read."""
    around: list[tuple[type[Entry], Node]] = field(default_factory=list)
    """The entries around the one that is being read, outermost first."""


def attached(
    model: type[Entry], nodes: dict[str, Node], under: Key | None, context: Context
) -> dict[str, Any]:
    """The values that come from the files which an entry names."""
    values: dict[str, Any] = {}
    is_emblem = bool(under and under.has(Emblem))
    secret = pair_of(nodes["gm"], "caption") if "gm" in nodes else None
    if is_emblem and (caption := nodes.get("caption") or (secret and secret[1])):
        context.report.warn(caption, "an emblem has no room for a caption", "Write it as `alt`.")
    for word in ("size", "side") if is_emblem else ():
        if word in nodes:
            hint = "Remove it, or write the emblem as a `picture`."
            context.report.warn(nodes[word], f"an emblem has a fixed `{word}`", hint)
    secret = pair_of(nodes["gm"], "pins") if "gm" in nodes else None
    if is_emblem and (pins := nodes.get("pins") or (secret and secret[1])):
        context.report.error(pins, "an emblem has no room for pins", "Write it as a `picture`.")
    for written, node in nodes.items():
        key = keys_of(model)[written]
        if key.has(PictureFile) and isinstance(node, Scalar) and node.text:
            values |= _picture(node, is_emblem, context)
        elif key.has(IconSource) and isinstance(node, Scalar) and node.text:
            values["drawing"] = read_icon(node, context.bounds, context.pictures, context.report)
        elif key.has(FontName) and isinstance(node, Scalar):
            values |= _font(node, context)
        elif key.has(KeepPosition):
            values[f"{written}_position"] = node.position
    return values


def _picture(name: Scalar, is_emblem: bool, context: Context) -> dict[str, Any]:
    if not (found := context.pictures.read(name, context.bounds, context.report)):
        return {}
    drawing, first = found
    return {
        "data": drawing.data,
        "media_type": drawing.media_type,
        "aspect": drawing.aspect,
        "found": FoundPicture(first.text, first.position, drawing.pixels, is_emblem),
    }


def _font(name: Scalar, context: Context) -> dict[str, Any]:
    if family := next((each for each in FONT_FAMILIES if fold(each) == fold(name.text)), None):
        return {"name": family}
    if not name.text.lower().endswith(FONT_SUFFIXES):
        hint = suggest(name.text, FONT_FAMILIES, "Or name a .ttf or .otf file in this folder.")
        context.report.error(name, f"there is no bundled font {quote(name.text)}", hint)
        return {}
    path = named_file(name, "font", context.bounds, context.report)
    if path is None or read_bytes(path, limits.FONT_BYTES, name, context.report) is None:
        return {}
    if not characters_of(path):
        hint = "Use a TrueType (.ttf) or OpenType (.otf) file. Copy or download it again."
        message = f"the font {quote(name.text)} is damaged, or is not a font"
        context.report.error(name, message, hint)
        return {}
    return {"path": path}
