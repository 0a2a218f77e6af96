"""Prepares users' pictures for the size at which they print, and warns of coarse ones."""

from collections import defaultdict
from collections.abc import Collection
from io import BytesIO
from math import ceil

from PIL import Image
from weasyprint import Document

from generator.blocks.picture import ALONE
from generator.documents import Draft, DraftPicture, picture_key
from generator.icons.icon import ADDRESS, SVG
from generator.layout.markup import FIT
from generator.pdf.private.pictures import Pixels, Use, draw_instead, draw_svg_instead, uses_of
from generator.pdf.svg_pixels import needs_pixels, svg_as_png
from generator.problems import Problem, Severity
from generator.units import MM_PER_INCH, PIXELS_PER_INCH
from generator.wording import quote

PRINT_DPI = 300
FINEST_DPI = 450
COARSEST_DPI = 150
ENOUGH_PIXELS, ENOUGH_FOR_AN_EMBLEM = 531, 130
"""With no `size`, a picture this wide gets a note and not a warning, and so passes --strict."""
LEAST_ICON_INCHES = 1.5
"""An icon keeps the pixels for this width, so that only a photo or the like loses any."""


class PrintedPictures:
    """A draft's pictures, each stored once, at the largest size that any run prints it."""

    def __init__(self, draft: Draft, failed: Collection[str] = ()) -> None:
        """`failed` are the addresses of SVGs that WeasyPrint has given up on."""
        self._draft, self._failed = draft, failed
        self._rasters = {each.url: each.data for each in draft.pictures if each.pixels}
        self._icons = {ADDRESS + x.key: x.data for x in draft.icons if x.media_type != SVG}
        self._rasters |= self._icons
        self._drawings = [each for each in draft.pictures if not each.pixels]
        # By their bytes, since one photo can be both a picture and an icon.
        every = {*self._rasters.values(), *(each.data for each in self._drawings)}
        self._pixels = {data: Pixels(picture_key(data)) for data in every}
        self._uses: dict[str, list[Use]] = defaultdict(list)
        self._undrawn: set[str] = set()

    def put_into(self, document: Document) -> None:
        """Before it is painted."""
        uses = uses_of(document) if self._pixels else {}
        for url, data in self._rasters.items():
            self._uses[url] += uses.get(url, ())
            draw_instead(document, url, self._pixels[data])
        for picture in self._drawings:
            url, before = picture.url, self._largest(picture.url)
            self._uses[url] += uses.get(url, ())
            if self._largest(url) != before:
                self._draw_effects(picture)
            if self._pixels[picture.data].data:
                draw_instead(document, url, self._pixels[picture.data])
            elif picture.has_stand_in:
                draw_svg_instead(document, url, picture.data)

    def finish(self) -> list[Problem]:
        """After the last run is painted, and before the PDF is written."""
        inches: dict[bytes, float] = defaultdict(float)
        for url, data in self._rasters.items():
            least = LEAST_ICON_INCHES if url in self._icons else 0
            inches[data] = max(inches[data], least, self._largest(url)[0] / PIXELS_PER_INCH)
        for data, width in inches.items():
            self._pixels[data].data = _scaled(data, width)
        problems = []

        def say(picture: DraftPicture, fault: str, hint: str, severity: Severity) -> None:
            message = f"the picture {quote(picture.name)} {fault}"
            problems.append(Problem(message, self._draft.sources[picture.source], hint, severity))

        for picture in self._draft.pictures:
            if (url := picture.url) in self._undrawn:
                fault = "has effects that could not be drawn in time, and prints without them"
                say(picture, fault, "Save it as a PNG.", "warning")
            if not picture.pixels:
                continue
            if severity := _coarseness(picture.pixels[0], picture.is_emblem, self._uses[url]):
                # With no printed size in it, the papers that share a picture all say the same.
                fault = (
                    f"is too coarse to print sharply: its {picture.pixels[0]} pixels across are "
                    f"enough for {picture.pixels[0] / COARSEST_DPI * MM_PER_INCH:.0f} mm"
                )
                say(picture, fault, "Use a larger one or an SVG, or print it smaller.", severity)
        return problems

    def files(self) -> dict[str, bytes]:
        """After `finish`: what a browser is to show for each address that is a stand-in."""
        files = {url: self._pixels[data].data for url, data in self._rasters.items()}
        return files | {each.url: each.data for each in self._drawings if each.has_stand_in}

    def _largest(self, url: str) -> tuple[float, float]:
        return max(self._uses[url], key=lambda use: use[0], default=(0, 0, None))[:2]

    def _draw_effects(self, picture: DraftPicture) -> None:
        url, size = picture.url, self._largest(picture.url)
        if url in self._undrawn or not all(size):
            return
        if url in self._failed or needs_pixels(picture.data):
            pixels = (ceil(side / PIXELS_PER_INCH * PRINT_DPI) for side in size)
            if png := svg_as_png(picture.data, *pixels):
                self._pixels[picture.data].data = png
            elif not self._pixels[picture.data].data:
                self._undrawn.add(url)


def _coarseness(pixels: int, is_emblem: bool, uses: list[Use]) -> Severity | None:
    coarse = [use for use in uses if pixels < int(use[0] / PIXELS_PER_INCH * COARSEST_DPI)]
    if not coarse:
        return None
    enough = ENOUGH_FOR_AN_EMBLEM if is_emblem else ENOUGH_PIXELS
    is_sized = any(each is not None and each.get(FIT, ALONE) != ALONE for _, _, each in coarse)
    return "warning" if pixels < enough or is_sized else "note"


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
