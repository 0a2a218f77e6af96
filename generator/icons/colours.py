"""Which of a user's drawings take the text's colour, and the others in grey."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, tostring

from generator.icons.icon import SVG, Icon

_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline", "text", "tspan", "use")
_PAINTED = {"line": ("stroke",), **dict.fromkeys(_SHAPES, ("fill", "stroke"))}
_SHADED = re.compile(rb"<(?:image|mask|filter)\b")
_PAINT = re.compile(r'( (?:fill|stroke|stop-color)=")([^"]+)')
_BLACK_AND_WHITE = {(0, 0, 0), (1, 1, 1)}

Paint = tuple[float, ...] | str


@lru_cache(maxsize=256)
def as_icon(picture: Icon) -> Icon:
    """An SVG in one colour takes the text's. So does a figure on a plain black or white square."""
    if picture.media_type != SVG or _SHADED.search(picture.data):
        return picture
    root = fromstring(picture.data)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    paints = _paints(root)
    if paints == _BLACK_AND_WHITE and _remove_backdrop(root):
        paints = _paints(root)
    if len(paints) != 1 or str(*paints).startswith("url"):
        return picture
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return replace(picture, data=tostring(root), one_colour=True)


def _paint(text: str) -> Paint | None:
    """Red, green and blue, or a word such as currentColor. None where nothing is painted."""
    from tinycss2.color4 import parse_color

    text = text.strip().lower()
    colour = parse_color(text)
    if colour is None or isinstance(colour, str):
        return None if text in ("none", "inherit", "") else text
    return tuple(round(x, 3) for x in colour.to("srgb").coordinates) if colour.alpha else None


def _paints(root: Element) -> set[Paint]:
    """The loader has already turned every style into attributes."""

    def within(element: Element, inherited: dict[str, str]) -> Iterator[str]:
        style = inherited | element.attrib
        for key in _PAINTED.get(element.tag, ()):
            if not re.fullmatch(r"[0.]+", style.get(f"{key}-opacity", "1")):
                yield style[key]
        for child in element if element.tag != "clipPath" else ():
            yield from within(child, style)

    paints = map(_paint, within(root, {"fill": "black", "stroke": "none"}))
    return {paint for paint in paints if paint is not None}


def _remove_backdrop(root: Element) -> bool:
    """Removes the first shape if it fills the picture, as in game-icons.net's downloads."""
    first = next((each for each in root.iter() if each.tag in _SHAPES), None)
    box = root.get("viewBox", "").replace(",", " ").split()
    if first is None or len(box) != 4:
        return False
    width, height = box[2:]
    is_square = first.get("d", "").replace(" ", "").lower() == f"m00h{width}v{height}h0z"
    size = (first.get("width"), first.get("height"))
    if not is_square and not (first.tag == "rect" and size in ((width, height), ("100%", "100%"))):
        return False
    next(each for each in root.iter() if first in each).remove(first)
    return True


@lru_cache(maxsize=64)
def in_grey(icon: Icon) -> Icon:
    if icon.one_colour:
        return icon
    if icon.media_type == SVG:
        return replace(icon, data=_PAINT.sub(_grey, icon.data.decode()).encode())
    from PIL import Image

    file = BytesIO()
    with Image.open(BytesIO(icon.data)) as picture:
        picture.convert("RGBA").convert("LA").save(file, "PNG")
    return replace(icon, data=file.getvalue(), media_type="image/png")


def _grey(setting: re.Match[str]) -> str:
    if not isinstance(paint := _paint(setting[2]), tuple):
        return setting[0]
    tone = round(255 * (0.3 * paint[0] + 0.59 * paint[1] + 0.11 * paint[2]))
    return f"{setting[1]}rgb({tone},{tone},{tone})"
