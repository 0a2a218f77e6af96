"""WeasyPrint draws an SVG afresh wherever it stands. This draws each once, and refers to that.

It uses private parts of WeasyPrint's streams, the way that their raster pictures are shared.
"""

from functools import partial
from typing import Any

from weasyprint.images import SVGImage


class DrawnOnce(dict[str, Any]):
    """The picture cache of one layout."""

    def __setitem__(self, url: str, image: Any) -> None:
        if isinstance(image, SVGImage):
            image.draw = partial(_draw, image, len(self))
        super().__setitem__(url, image)


def _draw(image: Any, number: int, stream: Any, width: float, height: float, style: Any) -> None:
    if _is_tiled(style):
        # Tiles are written after all else, too late to be referred to.
        SVGImage.draw(image, stream, width, height, style)
        return
    name = f"svg{number}-{width:.3f}-{height:.3f}"
    if name in stream._images:
        stream._resources["XObject"][name] = None
    else:
        drawing = stream.add_group(0, 0, width, height)
        SVGImage.draw(image, drawing, width, height, style)
        stream._images[name] = {"x_object": drawing}
        name = drawing.id
    stream.draw_x_object(name)


def _is_tiled(style: Any) -> bool:
    has_picture = any(kind != "none" for kind, _ in style["background_image"])
    return has_picture and any(set(ways) != {"no-repeat"} for ways in style["background_repeat"])
