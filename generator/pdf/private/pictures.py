"""Reads how large a layout draws each picture, and changes what is drawn there."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from PIL import Image
from weasyprint import Document
from weasyprint.formatting_structure.boxes import ReplacedBox
from weasyprint.images import RasterImage
from weasyprint.layout.replaced import replacedbox_layout
from weasyprint.svg import SVG

from generator.pdf.private.measuring import children

Use = tuple[float, float, Element | None]
"""A width and height in CSS pixels, and the element that shows the picture."""


def uses_of(document: Document) -> dict[str, list[Use]]:
    """By address."""
    addresses = {id(image): url for url, image in document._html.images.items()}
    uses: dict[str, list[Use]] = {}
    for page in document.pages:
        for image, use in _drawn(page._page_box):
            if id(image) in addresses:
                uses.setdefault(addresses[id(image)], []).append(use)
    return uses


def _drawn(box: Any) -> Iterator[tuple[Any, Use]]:
    if isinstance(box, ReplacedBox):
        width, height, _, _ = replacedbox_layout(box)
        yield box.replacement, (width, height, box.element)
    background = getattr(box, "background", None)
    for layer in background.layers if background else ():
        if layer.image is not None and isinstance(layer.size, tuple):
            yield layer.image, (layer.size[0], layer.size[1], box.element)
    for child in children(box):
        yield from _drawn(child)


class Pixels:
    """A raster that can be painted before its `data` is settled, until the PDF is finished."""

    width = height = 1
    _dpi = None
    draw = RasterImage.draw

    def __init__(self, name: str) -> None:
        self.id = name
        self.data = b""
        """A PNG or JPEG."""

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        image = RasterImage(Image.open(BytesIO(self.data)), self.id, self.data)
        return image.get_x_object(interpolate, dpi_ratio)


def draw_instead(document: Document, url: str, pixels: Pixels) -> None:
    """Paints these wherever the layout has the picture of that address."""
    if (image := document._html.images.get(url)) is not None:
        image.draw = pixels.draw


def draw_svg_instead(document: Document, url: str, data: bytes) -> None:
    """As `draw_instead`. It is read only if it is drawn, which is once for all the runs."""
    if (image := document._html.images.get(url)) is not None:
        stand_in = image._svg
        read = cache(lambda: SVG(fromstring(data), url, stand_in.font_config, stand_in.url_fetcher))
        stand_in.draw = lambda *how: read().draw(*how)
