"""Prepares users' pictures for the size at which they print, and warns of coarse ones."""

import re
from base64 import b64encode
from collections.abc import Collection
from io import BytesIO
from math import ceil
from xml.etree.ElementTree import Element

from PIL import Image
from weasyprint import Document

from generator.blocks.picture import ALONE
from generator.documents import Draft, DraftPicture, picture_key
from generator.layout.markup import FIT
from generator.pdf.private.pictures import Use, draw_instead, uses_of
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


def finish_pictures(
    draft: Draft, document: Document, root: Element, failed: Collection[str]
) -> list[Problem]:
    """Puts the real pictures into a finished layout, and into its HTML.

    `failed` are the addresses of SVGs that WeasyPrint has given up on.
    """
    problems, finished = [], {}

    def say(picture: DraftPicture, fault: str, hint: str, severity: Severity) -> None:
        message = f"the picture {quote(picture.name)} {fault}"
        problems.append(Problem(message, draft.sources[picture.source], hint, severity))

    all_uses = uses_of(document) if draft.pictures else {}
    for picture in draft.pictures:
        uses = all_uses.get(picture.url, [])
        width, height, _ = max(uses, key=lambda use: use[0], default=(0, 0, None))
        if picture.pixels:
            kind, data = _scaled(picture.data, width / PIXELS_PER_INCH)
            draw_instead(document, picture.url, data)
            finished[picture.url] = f"data:image/{kind};base64,{b64encode(data).decode()}"
            if severity := _coarseness(picture.pixels[0], picture.is_emblem, uses):
                # With no printed size in it, the papers that share a picture all say the same.
                fault = (
                    f"is too coarse to print sharply: its {picture.pixels[0]} pixels across are "
                    f"enough for {picture.pixels[0] / COARSEST_DPI * MM_PER_INCH:.0f} mm"
                )
                say(picture, fault, "Use a larger one or an SVG, or print it smaller.", severity)
        elif width and height and (picture.url in failed or needs_pixels(picture.data)):
            size = (ceil(side / PIXELS_PER_INCH * PRINT_DPI) for side in (width, height))
            if png := svg_as_png(picture.data, *size):
                draw_instead(document, picture.url, png)
            else:
                fault = "has effects that could not be drawn in time, and prints without them"
                say(picture, fault, "Save it as a PNG.", "warning")
    if finished:
        keys = {each.url: picture_key(each.data) for each in draft.pictures if each.pixels}
        for image in root.iter("img"):
            if key := keys.get(image.get("src", "")):
                image.set("data-picture", key)
        _replace_addresses(root, finished)
    return problems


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


def _scaled(data: bytes, inches: float) -> tuple[str, bytes]:
    """Its kind and bytes, with fewer pixels if it has far more than that width needs."""
    with Image.open(BytesIO(data)) as image:
        kind = "jpeg" if image.format == "JPEG" else "png"
        if not inches or image.width <= inches * FINEST_DPI:
            return kind, data
        image.thumbnail((ceil(inches * PRINT_DPI), image.height), Image.Resampling.LANCZOS)
        if image.mode == "RGBA":
            # Scaling leaves clear pixels black, which a PDF viewer would blend into the edges.
            image.paste((255, 255, 255, 0), mask=image.getchannel("A").point([255] + [0] * 255))
        image.save(file := BytesIO(), kind, quality=90, subsampling=0)
    # A drawing in flat colours can be smaller with all its pixels.
    return kind, min(data, file.getvalue(), key=len)
