"""Cutting pictures out of PDFs, and laying them side by side."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps

GAP = 18
EDGE = "#999999"


def page_picture(pdf: Path, number: int, height: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        return page.render(scale=2 * height / page.get_height()).to_pil().reduce(2).convert("RGB")


def top_part(page: Image.Image, share: float) -> Image.Image:
    """About that share of the page, cut where there is least ink, so not through a line of text."""
    ink = ImageChops.invert(page.convert("L"))
    rows = ink.resize((1, page.height), Image.Resampling.BOX).tobytes()
    wanted, reach = round(page.height * share), page.height // 30
    near = range(wanted - reach, min(wanted + reach, page.height))
    cut = min(near, key=lambda y: (sum(rows[y - 3 : y + 3]), abs(y - wanted)))
    return page.crop((0, 0, page.width, cut))


def trimmed(picture: Image.Image, margin: int = 20) -> Image.Image:
    return ImageOps.expand(picture.crop(ImageChops.invert(picture).getbbox()), margin, "white")


def framed(picture: Image.Image) -> Image.Image:
    return ImageOps.expand(picture, 1, EDGE)


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = sum(each.width + GAP for each in pictures) - GAP
    row = Image.new("RGB", (width, max(each.height for each in pictures)), "white")
    left = 0
    for each in pictures:
        row.paste(each, (left, 0))
        left += each.width + GAP
    return row


def in_rows(pictures: list[Image.Image], across: int) -> Image.Image:
    rows = [side_by_side(pictures[n : n + across]) for n in range(0, len(pictures), across)]
    height = sum(row.height + GAP for row in rows) - GAP
    whole = Image.new("RGB", (max(row.width for row in rows), height), "white")
    top = 0
    for row in rows:
        whole.paste(row, ((whole.width - row.width) // 2, top))
        top += row.height + GAP
    return whole


def save_small(picture: Image.Image, file: Path) -> None:
    # This method keeps white white, and k-means then finds the pale tints.
    few = picture.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    few.save(file, optimize=True)
