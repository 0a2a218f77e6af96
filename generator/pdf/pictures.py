"""Prepares users' pictures for the size at which they print, and warns of coarse ones."""

import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Collection
from io import BytesIO
from math import ceil
from xml.etree.ElementTree import Element

from PIL import Image
from weasyprint import Document

from generator.blocks.picture import ALONE
from generator.documents import Draft, DraftPicture, picture_key
from generator.layout.markup import FIT
from generator.pdf.private.pictures import Pixels, Use, draw_instead, uses_of
from generator.pdf.svg_pixels import needs_pixels, svg_as_png
from generator.problems import Problem, Severity
from generator.units import MM_PER_INCH, PIXELS_PER_INCH
from generator.wording import quote

PRINT_DPI = 300
FINEST_DPI = 450
COARSEST_DPI = 150
ENOUGH_PIXELS, ENOUGH_FOR_AN_EMBLEM = 531, 130
"""With no `size`, a picture this wide gets a note and not a warning, and so passes --strict."""

_ADDRESS = re.compile(r"data:image/[a-z+]+;base64,[A-Za-z0-9+/=]+")


class PrintedPictures:
    """A draft's pictures, each stored once, at the largest size that any run prints it."""

    def __init__(self, draft: Draft, failed: Collection[str] = ()) -> None:
        """`failed` are the addresses of SVGs that WeasyPrint has given up on."""
        self._draft, self._failed = draft, failed
        self._pictures = {picture.url: picture for picture in draft.pictures}
        self._pixels = {picture.url: Pixels(picture.url) for picture in draft.pictures}
        self._uses: dict[str, list[Use]] = defaultdict(list)
        self._undrawn: set[str] = set()

    def put_into(self, document: Document) -> None:
        """Before it is painted."""
        for url, uses in uses_of(document).items() if self._pictures else ():
            if picture := self._pictures.get(url):
                before = self._largest(url)
                self._uses[url] += uses
                if not picture.pixels and self._largest(url) != before:
                    self._draw_effects(picture)
                if picture.pixels or self._pixels[url].data:
                    draw_instead(document, url, self._pixels[url])

    def finish(self) -> list[Problem]:
        """After the last run is painted, and before the PDF is written."""
        problems = []

        def say(picture: DraftPicture, fault: str, hint: str, severity: Severity) -> None:
            message = f"the picture {quote(picture.name)} {fault}"
            problems.append(Problem(message, self._draft.sources[picture.source], hint, severity))

        for url, picture in self._pictures.items():
            if url in self._undrawn:
                fault = "has effects that could not be drawn in time, and prints without them"
                say(picture, fault, "Save it as a PNG.", "warning")
            if not picture.pixels:
                continue
            self._pixels[url].data = _scaled(picture.data, self._largest(url)[0] / PIXELS_PER_INCH)
            if severity := _coarseness(picture.pixels[0], picture.is_emblem, self._uses[url]):
                # With no printed size in it, the papers that share a picture all say the same.
                fault = (
                    f"is too coarse to print sharply: its {picture.pixels[0]} pixels across are "
                    f"enough for {picture.pixels[0] / COARSEST_DPI * MM_PER_INCH:.0f} mm"
                )
                say(picture, fault, "Use a larger one or an SVG, or print it smaller.", severity)
        return problems

    def put_into_html(self, root: Element) -> None:
        """After `finish`."""
        rasters = {url: each for url, each in self._pictures.items() if each.pixels}
        keys = {url: picture_key(each.data) for url, each in rasters.items()}
        for image in root.iter("img"):
            if key := keys.get(image.get("src", "")):
                image.set("data-picture", key)
        if rasters:
            _replace_addresses(root, {url: _address(self._pixels[url].data) for url in rasters})

    def _largest(self, url: str) -> tuple[float, float]:
        return max(self._uses[url], key=lambda use: use[0], default=(0, 0, None))[:2]

    def _draw_effects(self, picture: DraftPicture) -> None:
        url, size = picture.url, self._largest(picture.url)
        if url in self._undrawn or not all(size):
            return
        if url in self._failed or needs_pixels(picture.data):
            pixels = (ceil(side / PIXELS_PER_INCH * PRINT_DPI) for side in size)
            if png := svg_as_png(picture.data, *pixels):
                self._pixels[url].data = png
            elif not self._pixels[url].data:
                self._undrawn.add(url)


def _address(data: bytes) -> str:
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _coarseness(pixels: int, is_emblem: bool, uses: list[Use]) -> Severity | None:
    coarse = [use for use in uses if pixels < int(use[0] / PIXELS_PER_INCH * COARSEST_DPI)]
    if not coarse:
        return None
    enough = ENOUGH_FOR_AN_EMBLEM if is_emblem else ENOUGH_PIXELS
    is_sized = any(each is not None and each.get(FIT, ALONE) != ALONE for _, _, each in coarse)
    return "warning" if pixels < enough or is_sized else "note"


def _replace_addresses(root: Element, new: dict[str, str]) -> None:
    def replaced(text: str) -> str:
        return _ADDRESS.sub(lambda found: new.get(found[0], found[0]), text)

    for element in root.iter():
        element.attrib.update({k: replaced(v) for k, v in element.items() if "data:" in v})
        if element.text and str(element.tag).endswith("style"):
            element.text = replaced(element.text)


def _scaled(data: bytes, inches: float) -> bytes:
    """With fewer pixels if it has far more than that width needs."""
    with Image.open(BytesIO(data)) as image:
        kind = "jpeg" if image.format == "JPEG" else "png"
        if not inches or image.width <= inches * FINEST_DPI:
            return data
        image.thumbnail((ceil(inches * PRINT_DPI), image.height), Image.Resampling.LANCZOS)
        if image.mode == "RGBA":
            # Scaling leaves clear pixels black, which a PDF viewer would blend into the edges.
            image.paste((255, 255, 255, 0), mask=image.getchannel("A").point([255] + [0] * 255))
        image.save(file := BytesIO(), kind, quality=90, subsampling=0)
    # A drawing in flat colours can be smaller with all its pixels.
    return min(data, file.getvalue(), key=len)
