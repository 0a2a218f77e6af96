"""`--png`: handouts and card faces as pictures, cut from the finished PDF."""

import gc
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from math import ceil
from xml.etree.ElementTree import tostring

import pypdfium2
import tinyhtml5
from PIL import Image

from generator.documents import Draft, Face, Printed
from generator.layout.compose import MANY_SHEETS
from generator.names import slug
from generator.pdf.press import press
from generator.pipeline.output.ledger import Listing
from generator.pipeline.printing.tabletop import TabletopDeck
from generator.units import MM_PER_INCH, POINTS_PER_INCH

CARD_DPI, PAGE_DPI = 300, 200
LARGEST_CARD_MM = 130
MOST_PIXELS = 2400
RIM_MM = 0.3
"""The edge of a card, where its cut marks lie."""
_SHADED = re.compile(r"data:image/(?!svg)")


def pictures_of(paper: Listing, draft: Draft, printed: Printed) -> dict[str, bytes]:
    """Each picture's bytes, by its path in the output folder."""
    whole = paper.kind == "handout"
    faces = [face for face in printed.faces if whole or face.handout or face.card is not None]
    if not faces:
        return {}
    if printed.pages > MANY_SHEETS:
        gc.collect()
    # Type and line art lose nothing to a palette, and their files are far smaller.
    png = partial(_png, few_colours=not _SHADED.search(draft.body))
    folder = f"{paper.game}/{paper.audience}/png/{paper.name}"
    if len(faces) == 1 and faces[0].card is None:
        return {f"{folder}.png": png(next(cut_out(printed.pdf, faces)))}

    numbers = [1 + (face.page if face.card is None else face.card) for face in faces]
    digits = max(len(str(max(numbers))), 2)
    deck = TabletopDeck(faces, _plain_back(draft, faces[0])) if paper.kind == "deck" else None
    files = {}
    for face, number, picture in zip(faces, numbers, cut_out(printed.pdf, faces), strict=True):
        name = f"{number:0{digits}}-{slug(face.title, 'card')}{'_back' * face.back}.png"
        files[name] = png(picture)
        if deck:
            files |= {name: png(sheet) for name, sheet in deck.add(face, picture)}
    if deck:
        files |= {"tabletop/back.png": png(deck.back), "tabletop/import.txt": deck.guide().encode()}
    return {f"{folder}/{name}": data for name, data in files.items()}


def cut_out(pdf: bytes, faces: Sequence[Face]) -> Iterator[Image.Image]:
    """Each face by itself, upright and without marks."""
    with pypdfium2.PdfDocument(pdf) as document:
        for number, together in groupby(faces, lambda face: (face.page, _pixels_per_mm(face))):
            page, scale = document[number[0]], number[1]
            whole = page.render(scale=scale * MM_PER_INCH / POINTS_PER_INCH).to_pil()
            page.close()
            for face in together:
                # An offset can move a back partly off its page, and that part stays white.
                picture = Image.new("RGB", _pixels(face), "white")
                picture.paste(whole, (-round(face.x * scale), -round(face.y * scale)))
                if face.card is not None:
                    picture = _without_rim(picture, ceil(RIM_MM * scale))
                yield picture.rotate(180) if face.upside_down else picture


def _without_rim(picture: Image.Image, rim: int) -> Image.Image:
    """What lies just inside the rim is drawn out over it."""
    inner = picture.crop((rim, rim, picture.width - rim, picture.height - rim))
    stretched = inner.resize(picture.size, Image.Resampling.NEAREST)
    stretched.paste(inner, (rim, rim))
    return stretched


def _png(picture: Image.Image, few_colours: bool) -> bytes:
    if few_colours:
        picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
        # Each of the palette's colours is an average, and paper must stay white.
        picture.putpalette([255 if tone >= 252 else tone for tone in picture.getpalette() or ()])
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=4)
    return file.getvalue()


def _pixels_per_mm(face: Face) -> float:
    longest = max(face.width, face.height)
    return min(
        (CARD_DPI if longest <= LARGEST_CARD_MM else PAGE_DPI) / MM_PER_INCH, MOST_PIXELS / longest
    )


def _pixels(face: Face) -> tuple[int, int]:
    return round(face.width * _pixels_per_mm(face)), round(face.height * _pixels_per_mm(face))


def _plain_back(draft: Draft, like: Face) -> Image.Image:
    """The deck's template has one that is never printed. A user's own template may not."""
    body = tinyhtml5.parse(f"<body>{draft.body}", namespace_html_elements=False).find("body")
    part = body.find("section")
    card = part.find("div[@data-plain-back]")
    if card is None:
        return Image.new("RGB", _pixels(like), "white")
    card.set("data-copies", "1")
    part[:] = [*part.findall("style"), card]
    printed = press(replace(draft, body=tostring(part, "unicode", method="html"), form=None))
    return next(cut_out(printed.pdf, printed.faces))
