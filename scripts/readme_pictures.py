"""Redraws the README's pictures from freshly built PDFs."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import generator

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
HEIGHT = 820
GAP = 18
# Each picture is a row of pages: a game, a paper and a page number.
PICTURES = {
    "harriers": [
        ("harriers", "playbook-veteran", 1),
        ("harriers", "roll-results", 1),
        ("harriers", "missions-biological", 1),
    ],
    "screens": [
        ("harriers", "screen-players-side-landscape", 1),
        ("carry", "playbook-grunt", 1),
    ],
}


def page_picture(pdf: Path, number: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        picture = page.render(scale=2 * HEIGHT / page.get_height()).to_pil().reduce(2)
    return ImageOps.expand(picture.convert("RGB"), 1, "#999999")


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    width = sum(page.width + GAP for page in pages) - GAP
    row = Image.new("RGB", (width, max(page.height for page in pages)), "white")
    left = 0
    for page in pages:
        row.paste(page, (left, 0))
        left += page.width + GAP
    return row


def main() -> None:
    wanted = [page for pages in PICTURES.values() for page in pages]
    games, papers = sorted({game for game, _, _ in wanted}), [paper for _, paper, _ in wanted]
    with TemporaryDirectory() as out:
        result = generator.build(games, out=out, only=papers)
        pdfs = {(each.game, each.pdf.stem): each.pdf for each in result.documents}
        for name, pages in PICTURES.items():
            row = side_by_side([page_picture(pdfs[game, paper], n) for game, paper, n in pages])
            row.quantize(128, Image.Quantize.MAXCOVERAGE).save(
                FOLDER / f"{name}.png", optimize=True
            )


if __name__ == "__main__":
    main()
