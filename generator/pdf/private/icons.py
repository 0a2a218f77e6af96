"""Draws icons in the colour of their text, which WeasyPrint does not pass to an image."""

from collections.abc import Sequence
from functools import partial
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import fromstring

from PIL import Image
from weasyprint import DEFAULT_OPTIONS
from weasyprint.images import RasterImage, SVGImage
from weasyprint.urls import URLFetcher

from generator.icons.icon import ADDRESS, SVG, Icon

_HEIGHT = 100
"""Each is stored at this size, and scaled at every use."""


def icon_images(icons: Sequence[Icon], context: Any, fetcher: URLFetcher) -> dict[str, Any]:
    """What WeasyPrint's picture cache should hold for these icons."""
    return {
        ADDRESS + icon.key: _Drawing(icon, context, fetcher)
        if icon.media_type == SVG
        else _raster(icon)
        for icon in icons
    }


def _raster(icon: Icon) -> Any:
    picture = Image.open(BytesIO(icon.data))
    return RasterImage(picture, icon.key, icon.data, None, {}, "none", DEFAULT_OPTIONS)


class _Drawing:
    def __init__(self, icon: Icon, context: Any, fetcher: URLFetcher) -> None:
        self._icon, self._context, self._fetcher = icon, context, fetcher

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[None, None, float]:
        return None, None, self._icon.aspect

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        icon, colour, data = self._icon, style["color"], self._icon.data
        name = f"icon-{icon.key}"
        if icon.one_colour:
            stream.set_color(colour)
            stream.set_color(colour, stroke=True)
        elif b"currentColor" in data:
            code = "".join(f"{round(255 * x):02x}" for x in colour.to("srgb").coordinates)
            name, data = f"{name}-{code}", data.replace(b"currentColor", f"#{code}".encode())
        stream.transform(a=width / icon.aspect / _HEIGHT, d=height / _HEIGHT)
        if name in stream._images:
            stream._resources["XObject"][name] = None
        else:
            add_group = partial(_colourless_group, stream) if icon.one_colour else stream.add_group
            group = add_group(0, 0, _HEIGHT * icon.aspect, _HEIGHT)
            # As a transparency group, some readers and printers would make it a bitmap.
            del group.extra["Group"]
            image = SVGImage(fromstring(data), icon.key, self._fetcher, self._context)
            image.draw(group, _HEIGHT * icon.aspect, _HEIGHT, style)
            stream._images[name] = {"x_object": group}
            name = group.id
        stream.draw_x_object(name)


def _colourless_group(stream: Any, *box: float) -> Any:
    """A group that sets no colour, and so is painted in whichever is current where it is used."""
    group = type(stream).add_group(stream, *box)
    group.set_color = lambda colour, stroke=False: group.set_alpha(colour.alpha, stroke)
    group.add_group = partial(_colourless_group, group)
    return group
