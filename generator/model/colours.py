"""Colours as users write them, and how readable one is on another."""

import re

RGB = tuple[int, int, int]
WHITE: RGB = (255, 255, 255)
BLACK: RGB = (0, 0, 0)

_HEX = re.compile(r"#[0-9a-f]{3}|#?[0-9a-f]{6}")


def colour_names() -> list[str]:
    from PIL import ImageColor

    return list(ImageColor.colormap)


def rgb(text: str) -> RGB | None:
    """A hex colour or a CSS name, which may have spaces in it: `dark red`."""
    from PIL import ImageColor

    written = "".join(text.lower().split())
    if _HEX.fullmatch(written):
        written = "#" + written.lstrip("#")
    elif written not in ImageColor.colormap:
        return None
    red, green, blue, *_ = ImageColor.getrgb(written)
    return red, green, blue


def as_hex(colour: RGB) -> str:
    return f"#{bytes(colour).hex()}"


def mixed(colour: RGB, other: RGB, share: float) -> RGB:
    """With that share of the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def contrast(one: RGB, other: RGB) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: RGB) -> float:
    shares = (tone / 255 for tone in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
