"""Users' pictures as addresses that a page can hold."""

import re

from generator.html.drawings import data_url
from generator.model.theme import Picture

SVG = "image/svg+xml"


def picture_url(picture: Picture, colour: str) -> str:
    """The picture itself. In an SVG, `currentColor` becomes the theme's colour."""
    data = picture.data
    if picture.media_type == SVG and not re.search(rb"[\s;\"']color\s*[=:]", data):
        data = data.replace(b"currentColor", colour.encode())
    return data_url(picture.media_type, data)
