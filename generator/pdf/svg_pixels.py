"""Draws with resvg, as pixels, the SVGs that WeasyPrint would draw wrongly."""

import json
import re
import subprocess
import sys
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring

from generator.resources import FONT_FAMILIES, font_files

SECONDS = 20
# Each of these was compared with a browser. The loader has made every style an attribute.
_ELEMENTS = ("filter", "mask", "textPath", "marker", "pattern")
_ATTRIBUTES = {
    "filter": "(?!none).+",
    "style": ".*(mix-blend-mode:(?!normal)|transform-box).*",
    "paint-order": "(markers )?stroke.*",
    "clipPathUnits": "objectBoundingBox",
    "gradientTransform": ".+",
    "spreadMethod": "(?!pad).+",
    "stop-opacity": r"0?\.[0-9]+|0",
    "fill": r"url.*\).+",
    "text-decoration": "(?!none).+",
    "baseline-shift": "(?!baseline|0(px)?$).+",
    "word-spacing": "(?!normal|0(px)?$).+",
    "writing-mode": "(tb|vertical).*",
    "font-size": "[a-z-]+",
    "font-variant": "small-caps",
    "transform-origin": ".+",
}
# WeasyPrint sets an SVG's letters one by one, which parts accents and joined scripts.
_SHAPED = re.compile("[\u0300-\u036f\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefe]")
_FAMILY = re.compile(r'( font-family="(?![^"]*(?:Times|Georgia|Garamond))[^"]*)"')
_PROGRAM = (
    "import json, sys, resvg_py;"
    "sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"
)


def needs_pixels(svg: bytes) -> bool:
    root = fromstring(svg)
    symbols = {f"#{each.get('id')}" for each in root.iterfind(".//{*}symbol[@viewBox]")}
    uses = root.iterfind(".//{*}use")
    is_unsized = any("width" not in svg.attrib for svg in root.iterfind(".//{*}svg"))
    return (
        is_unsized
        or any(map(_is_drawn_wrongly, root.iter()))
        or any(use.get("href") in symbols and "width" not in use.attrib for use in uses)
    )


def _is_drawn_wrongly(element: Element) -> bool:
    tag = element.tag.rpartition("}")[2]
    if tag == "clipPath" and element.findall(".//{*}text") + element.findall(
        "*[@clip-rule='evenodd']"
    ):
        return True
    return (
        tag in _ELEMENTS
        or any(re.fullmatch(_ATTRIBUTES[k], v) for k, v in element.items() if k in _ATTRIBUTES)
        or bool(_SHAPED.search(f"{element.text}{element.tail}"))
    )


@lru_cache(maxsize=8)
def svg_as_png(svg: bytes, width: int, height: int) -> bytes | None:
    """None if it fails. Filters can take without end, and only a process can be stopped."""
    arguments = {
        # For a font that it lacks, resvg would take one with serifs.
        "svg_string": _FAMILY.sub(r'\1,sans-serif"', svg.decode()),
        "width": width,
        "height": height,
        "dpi": 96,
        "font_files": [str(file.path) for family in FONT_FAMILIES for file in font_files(family)],
        "font_family": "Fira Sans",
        "sans_serif_family": "Fira Sans",
        "serif_family": "IBM Plex Serif",
        "monospace_family": "IBM Plex Mono",
    }
    command = [sys.executable, "-P", "-c", _PROGRAM]
    given = json.dumps(arguments).encode()
    try:
        ran = subprocess.run(command, input=given, capture_output=True, timeout=SECONDS, check=True)
    except subprocess.SubprocessError:
        return None
    return ran.stdout
