"""`--png`: handouts and card faces as pictures, cut from the finished PDF."""

import io
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import compress, groupby
from math import ceil, floor
from typing import TypeVar

import pypdfium2
from PIL import Image, ImageOps

from generator.documents import Draft, Face, Printed
from generator.icons.icon import SVG
from generator.names import slug
from generator.pdf.press import press
from generator.pipeline.output.ledger import Listing
from generator.pipeline.printing.tabletop import TabletopDeck
from generator.units import MM_PER_INCH, POINTS_PER_INCH

CARD_DPI, PAGE_DPI = 300, 200
LARGEST_CARD_MM = 130
MOST_PIXELS, MOST_SHOP_PIXELS = 2400, 5400
RIM_MM = 0.3
"""The edge of a card, where its cut marks lie."""
_RASTER = re.compile(r"data:image/(?!svg)")

T = TypeVar("T")


def pictures_of(paper: Listing, draft: Draft, printed: Printed) -> Iterator[tuple[str, bytes]]:
    """Each picture's path in the output folder, and its bytes."""
    whole = paper.kind == "handout"
    faces = [face for face in printed.faces if whole or face.handout or face.card is not None]
    faces = [_only_prop(face) for face in faces]
    if not faces:
        return
    # Type and line art lose nothing to a palette, and their files are far smaller. Shops and
    # Tabletop Simulator get plain RGB.
    few_colours = not (_has_rasters(draft) or faces[0].bleed)
    folder = f"{paper.game}/{paper.audience}/png/{paper.name}"
    if len(faces) == 1 and faces[0].card is None:
        picture = next(cut_out(printed.pdf, faces))
        yield f"{folder}.png", _png(picture, _dpi(faces[0]), few_colours)
        return

    numbers = [1 + (face.page if face.card is None else face.card) for face in faces]
    digits, dpi, deck = max(len(str(max(numbers))), 2), _dpi(faces[0]), None
    if paper.kind == "deck":
        back = _plain_back(draft, printed.plain_back, faces[0])
        deck = TabletopDeck(faces, back, lambda sheet, scale: _png(sheet, dpi * scale))

    def drawn(face: Face, picture: Image.Image) -> tuple[bytes, bytes]:
        cell = deck.cell(_trimmed(picture, face)) if deck else b""
        return _png(picture, _dpi(face), few_colours), cell

    every = zip(faces, numbers, _once_a_look(printed.pdf, faces, drawn), strict=True)
    for face, number, (png, cell) in every:
        name = f"{number:0{digits}}-{slug(face.title, 'card')}{'_back' * face.back}.png"
        yield f"{folder}/{name}", png
        if deck:
            yield from ((f"{folder}/{name}", sheet) for name, sheet in deck.add(face, cell))
    if deck:
        yield f"{folder}/tabletop/back.png", _png(deck.back, dpi)
        yield f"{folder}/tabletop/import.txt", deck.guide().encode()


def _once_a_look(
    pdf: bytes, faces: Sequence[Face], make: Callable[[Face, Image.Image], T]
) -> Iterator[T]:
    """What `make` gives for each face. Of those that look alike, only the first is drawn."""
    known: dict[str, T] = {}
    last = {face.look: index for index, face in enumerate(faces) if face.look}
    first = {face.look: index for index, face in reversed([*enumerate(faces)]) if face.look}
    is_new = [first.get(face.look, index) == index for index, face in enumerate(faces)]
    with closing(cut_out(pdf, list(compress(faces, is_new)))) as pictures:
        for index, face in enumerate(faces):
            made = make(face, next(pictures)) if is_new[index] else known.pop(face.look)
            if last.get(face.look, index) > index:
                known[face.look] = made
            yield made


def _only_prop(face: Face) -> Face:
    if face.prop is None:
        return face
    x, y, width, height = face.prop
    return replace(face, x=x, y=y, width=width, height=height)


def _has_rasters(draft: Draft) -> bool:
    """The body holds only a template's own. A user's pictures and icons are kept apart from it."""
    return (
        any(picture.pixels for picture in draft.pictures)
        or any(icon.media_type != SVG for icon in draft.icons)
        or bool(_RASTER.search(draft.body))
    )


def cut_out(pdf: bytes, faces: Sequence[Face]) -> Generator[Image.Image, None, None]:
    """Each face by itself, upright and without marks, and with its bleed if it has any."""
    with pypdfium2.PdfDocument(pdf) as document:
        for (number, dpi), together in groupby(faces, lambda face: (face.page, _dpi(face))):
            yield from _cut_from(document[number], dpi, together)


def _cut_from(page: pypdfium2.PdfPage, dpi: float, faces: Iterable[Face]) -> list[Image.Image]:
    with closing(page), closing(page.render(scale=dpi / POINTS_PER_INCH)) as bitmap:
        whole = bitmap.to_pil()
    pictures, scale = [], dpi / MM_PER_INCH
    for face in faces:
        # An offset can move a back partly off its page, and that part stays white.
        picture = Image.new("RGB", _pixels(face), "white")
        left, top = (round((at - face.bleed) * scale) for at in (face.x, face.y))
        picture.paste(whole, (-left, -top))
        if face.card is not None and not face.bleed:
            picture = _without_rim(picture, ceil(RIM_MM * scale))
        pictures.append(picture.rotate(180) if face.upside_down else picture)
    return pictures


def _trimmed(picture: Image.Image, face: Face) -> Image.Image:
    bleed = face.bleed * _dpi(face) / MM_PER_INCH
    return ImageOps.crop(picture, round(bleed))


def _without_rim(picture: Image.Image, rim: int) -> Image.Image:
    """What lies just inside the rim is drawn out over it."""
    inner = picture.crop((rim, rim, picture.width - rim, picture.height - rim))
    stretched = inner.resize(picture.size, Image.Resampling.NEAREST)
    stretched.paste(inner, (rim, rim))
    return stretched


def _png(picture: Image.Image, dpi: float, few_colours: bool = False) -> bytes:
    if few_colours:
        picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
        # Each of the palette's colours is an average, and paper must stay white.
        picture.putpalette([255 if tone >= 252 else tone for tone in picture.getpalette() or ()])
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=4, dpi=(dpi, dpi))
    return file.getvalue()


def _dpi(face: Face) -> float:
    longest = max(face.width, face.height) + 2 * face.bleed
    dpi = CARD_DPI if face.bleed or longest <= LARGEST_CARD_MM else PAGE_DPI
    return min(dpi, (MOST_SHOP_PIXELS if face.bleed else MOST_PIXELS) * MM_PER_INCH / longest)


def _pixels(face: Face) -> tuple[int, int]:
    scale = _dpi(face) / MM_PER_INCH
    if not face.bleed:
        return round(face.width * scale), round(face.height * scale)
    # Shops count in inches, and bridge and tarot sizes are those rounded up to a tenth of a mm.
    width, height = (floor((n + 2 * face.bleed) * scale + 0.01) for n in (face.width, face.height))
    return width, height


def _plain_back(draft: Draft, body: str, like: Face) -> Image.Image:
    """The deck's template has one that is never printed. A user's own template may not."""
    if not body:
        return _trimmed(Image.new("RGB", _pixels(like), "white"), like)
    printed = press(replace(draft, body=body, form=None, fitted=b""))
    return _trimmed(next(cut_out(printed.pdf, printed.faces)), printed.faces[0])
