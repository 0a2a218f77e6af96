"""Redraws the manual's pictures from freshly built PDFs."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

import generator
from generator.authoring.starters import write_starter

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
HEIGHT = 820
CARD_HEIGHT = 340
SHEET_HEIGHT = 460
GAP = 18
# Each picture is a row of pages: a game, a paper and a page number.
PICTURES = {
    "harriers": [
        ("harriers", "playbook-veteran", 1),
        ("harriers", "roll-results", 1),
        ("harriers", "missions-biological", 1),
    ],
    "props": [
        ("harriers", "props-biological", 2),
        ("harriers", "props-occult", 1),
        ("harriers", "props-necromantic", 1),
    ],
    "screens": [
        ("harriers", "screen-players-side-landscape", 1),
        ("carry", "playbook-grunt", 1),
    ],
}
STARTERS = [("Easy Money", "pool"), ("Far Errands", "quest")]
# A file of the guide to decks, the picture's name, and the cards in it.
DECK_PICTURES = [
    ("loot.csv", "deck-plain", ["*1-grapnel", "*4-glow-jar", "*9-drowned-crown"]),
    ("loot.yaml", "deck-designed", ["*1-grapnel", "*4-glow-jar", "*9-drowned-crown", "*1-*_back"]),
]
THEMES = ("plain", "dossier", "noir", "fantasy", "scifi", "horror", "cosy")
THEME_HEIGHT = 600


def page_picture(pdf: Path, number: int, height: int = HEIGHT) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        picture = page.render(scale=2 * height / page.get_height()).to_pil().reduce(2)
    return ImageOps.expand(picture.convert("RGB"), 1, "#999999")


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    width = sum(page.width + GAP for page in pages) - GAP
    row = Image.new("RGB", (width, max(page.height for page in pages)), "white")
    left = 0
    for page in pages:
        row.paste(page, (left, 0))
        left += page.width + GAP
    return row


def stacked(pictures: list[list[Image.Image]]) -> Image.Image:
    rows = [side_by_side(row) for row in pictures]
    height = sum(row.height + GAP for row in rows) - GAP
    whole = Image.new("RGB", (max(row.width for row in rows), height), "white")
    top = 0
    for row in rows:
        whole.paste(row, ((whole.width - row.width) // 2, top))
        top += row.height + GAP
    return whole


def save(picture: Image.Image, name: str, colours: int = 256) -> None:
    few = picture.quantize(colours, Image.Quantize.MAXCOVERAGE)
    few.save(FOLDER / f"{name}.png", optimize=True)


def draw_deck_guide() -> None:
    """From the guide's own examples."""
    guide = (FOLDER.parent / "decks.md").read_text("utf-8")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in re.findall(r"(?s)\n`(\S+)`\n\n```\w+\n(.*?)```", guide):
            (folder / file).write_text(text, "utf-8")
        for source, picture, wanted in DECK_PICTURES:
            out = folder / picture
            result = generator.build(folder / source, out=out, png=True)
            cards = [next(out.glob(f"*/players/**/{card}.png")) for card in wanted]
            save(side_by_side([card_picture(file) for file in cards]), picture)
        pdf = next(each.pdf for each in result.documents if each.audience == "players")
        save(side_by_side([page_picture(pdf, n, SHEET_HEIGHT) for n in (1, 2)]), "deck-sheets")


def card_picture(file: Path) -> Image.Image:
    with Image.open(file) as card:
        small = ImageOps.contain(card.convert("RGB"), (CARD_HEIGHT, CARD_HEIGHT))
    return ImageOps.expand(small, 1, "#999999")


def draw_themes() -> None:
    """The sampler's playbook, and both sides of its card, in every theme."""
    pages, fronts, backs = [], [], []
    for theme in THEMES:
        with TemporaryDirectory() as name:
            game = shutil.copytree(FOLDER.parent / "sampler", Path(name, "sampler"))
            (game / "look.yaml").write_text(f"theme: {theme}", "utf-8")
            out = Path(name, "out")
            generator.build(game, out=out, only=["playbook-the-stranger", "deck"], png=True)
            players = out / "sampler" / "players"
            pages.append(page_picture(players / "playbook-the-stranger.pdf", 1, THEME_HEIGHT))
            fronts.append(card_picture(next(players.glob("**/*brass-key.png"))))
            backs.append(card_picture(next(players.glob("**/*brass-key_back.png"))))
    # Seven palettes in one picture would lose their pale tints to `save`.
    stacked([pages[:4], pages[4:]]).save(FOLDER / "themes.png", optimize=True)
    stacked([fronts, backs]).save(FOLDER / "theme-cards.png", optimize=True)


def draw_readme() -> None:
    wanted = [page for pages in PICTURES.values() for page in pages]
    games, papers = sorted({game for game, _, _ in wanted}), [paper for _, paper, _ in wanted]
    with TemporaryDirectory() as out:
        result = generator.build(games, out=out, only=papers)
        pdfs = {(each.game, each.pdf.stem): each.pdf for each in result.documents}
        for name, pages in PICTURES.items():
            row = side_by_side([page_picture(pdfs[game, paper], n) for game, paper, n in pages])
            save(row, name, 128)


def draw_one_page() -> None:
    """From the starters."""
    with TemporaryDirectory() as name:
        games = [write_starter("game", title, Path(name), like) for title, like in STARTERS]
        result = generator.build(games, out=Path(name, "output"), only="playbook")
        save(
            side_by_side([page_picture(each.pdf, 1) for each in result.documents]), "one-page", 128
        )


if __name__ == "__main__":
    draw_readme()
    draw_deck_guide()
    draw_themes()
    draw_one_page()
