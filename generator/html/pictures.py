"""Users' pictures as addresses that a page can hold, in each edition."""

import io
import re
from functools import lru_cache
from xml.etree import ElementTree

from generator.blocks.picture import FoundPicture, Picture
from generator.documents import LARGEST_INLINE_SVG, DraftPicture, picture_key
from generator.html.drawings import data_url
from generator.icons.icon import SVG
from generator.options import PrintOptions
from generator.problems import Position

MOST_INK = 0.12
"""In the ink-saver, the share of a photograph's area that it may darken."""
OUTLINE_SHARE = 0.01
"""An outline's width, as a share of a small drawing's."""
THICKEST_OUTLINE = 0.6
LARGE_LETTER_SHARE = 16.2 / 530
"""16 pt, in a drawing as wide as the text of an upright A4 page."""
_OF_SIZE = ("width", "height", "viewBox")
_SVG_NAMESPACE = "http://www.w3.org/2000/svg"


class PictureAddresses:
    """Gives templates their pictures, and remembers which a paper used."""

    def __init__(self, colour: str, options: PrintOptions) -> None:
        self._colour, self._options = colour, options
        self.used: dict[str, tuple[bytes, FoundPicture, bool]] = {}

    def url(self, picture: Picture, colour: str = "") -> str:
        """In an SVG, `currentColor` becomes that colour, or else the theme's."""
        found, options = picture.found, self._options
        if found and found.pixels:
            data = _pale_grey(picture.data) if options.ink_saver else picture.data
            url = _stand_in(data, found.pixels)
        else:
            colour = colour or self._colour
            data = _drawing(picture.data, colour, options.ink_saver, options.large_print)
            is_large = found and len(data) > LARGEST_INLINE_SVG
            url = _stand_in(data, None) if is_large else data_url(SVG, data)
        if found:
            self.used.setdefault(url, (data, found, picture.width not in ("", "100%")))
        return url

    def listed(self, sources: dict[Position, int]) -> tuple[DraftPicture, ...]:
        return tuple(
            DraftPicture(
                url=url,
                data=data,
                name=found.name,
                source=sources.setdefault(found.position, len(sources)),
                pixels=found.pixels,
                is_emblem=found.is_emblem,
                is_sized=is_sized,
            )
            for url, (data, found, is_sized) in self.used.items()
        )


@lru_cache(maxsize=64)
def _stand_in(data: bytes, pixels: tuple[int, int] | None) -> str:
    """It is laid out as the picture would be. pdf/pictures.py puts that in its place."""
    if pixels:
        size = {"width": str(pixels[0]), "height": str(pixels[1])}
    else:
        root = ElementTree.fromstring(data)
        size = {key: root.attrib[key] for key in _OF_SIZE if key in root.attrib}
    empty = ElementTree.Element("svg", size, id=picture_key(data), xmlns=_SVG_NAMESPACE)
    return data_url(SVG, ElementTree.tostring(empty))


@lru_cache(maxsize=64)
def _drawing(data: bytes, colour: str, ink_saver: bool, large_print: bool) -> bytes:
    if ink_saver or large_print:
        root = ElementTree.fromstring(data)
        box = root.get("viewBox", "").replace(",", " ").split()
        width = float(box[2]) if len(box) == 4 else 100.0
        if ink_saver:
            _outline(root, colour, width)
        if large_print:
            _enlarge_lettering(root, width * LARGE_LETTER_SHARE)
        data = ElementTree.tostring(root)
    if re.search(rb"[\s;\"']color\s*[=:]", data) and not ink_saver:
        return data
    return data.replace(b"currentColor", colour.encode())


def _outline(root: ElementTree.Element, colour: str, width: float) -> None:
    """Every filled shape becomes a white one with a thin edge."""
    thin = f"{min(width * OUTLINE_SHARE, max(THICKEST_OUTLINE, width / 1200)):g}"

    def visit(element: ElementTree.Element, fill: str, stroke: str) -> None:
        tag = element.tag.rpartition("}")[2]
        if tag in ("mask", "clipPath"):
            return
        # A shadow of a white shape would only cost ink.
        element.attrib.pop("filter", None)
        fill, stroke = element.get("fill", fill).strip(), element.get("stroke", stroke).strip()
        if tag in ("text", "tspan", "textPath"):
            element.attrib |= {"fill": colour, "stroke": "none"}
        elif not len(element):
            element.set("fill", "none" if fill == "none" else "#fff")
            element.set("stroke", "none" if fill == stroke == "none" else colour)
            if stroke == "none":
                element.set("stroke-width", thin)
        for child in element:
            visit(child, fill, stroke)

    visit(root, "black", "none")


def _enlarge_lettering(root: ElementTree.Element, least: float) -> None:
    for element in root.iter():
        size = re.fullmatch(r"(\d+\.?\d*)(?:px)?", element.get("font-size", ""))
        if size and float(size[1]) < least:
            element.set("font-size", f"{least:.2f}")
            # A narrower face keeps the bigger label within the room that the drawing left it.
            element.set("font-family", "Fira Sans Condensed")


@lru_cache(maxsize=16)
def _pale_grey(data: bytes) -> bytes:
    from PIL import Image, ImageStat

    with Image.open(io.BytesIO(data)) as opened:
        picture = opened.convert("RGBA")
    grey = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")
    ink = 1 - ImageStat.Stat(grey).mean[0] / 255
    if ink > MOST_INK:
        grey = grey.point([round(255 - (255 - tone) * MOST_INK / ink) for tone in range(256)])
    file = io.BytesIO()
    grey.save(file, "PNG", compress_level=3)
    return file.getvalue()
