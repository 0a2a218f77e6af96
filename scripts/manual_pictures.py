"""Redraws the manual's pictures from its own examples. Name some to redraw only those."""

import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from PIL import Image, ImageDraw, ImageFont, ImageOps

import generator
from generator.authoring.starters import write_starter
from generator.model.handout import Handout
from generator.pipeline.night import build_night
from generator.pipeline.results import Progress
from generator.pipeline.settings import Settings
from generator.resources import bundled_games
from scripts.images import framed, in_rows, page_picture, save_small, top_part, trimmed
from scripts.manual_examples import DOCS, PICTURES, text_above, write_examples
from scripts.manual_screenshots import SCREENSHOTS

THEMES = ("plain", "dossier", "noir", "fantasy", "scifi", "horror", "cosy")
FAMILIES = {
    "2d6": "Gaslight",
    "pool": "Easy Money",
    "quest": "Far Errands",
    "fudge": "Long Haul",
    "d20": "Below Stairs",
}


@dataclass(frozen=True)
class Page:
    """A page of the PDF of that name, or a share of it from the top."""

    paper: str
    number: int = 1
    share: float = 1
    height: int = 1150
    """Of the whole page, in pixels."""

    def cut_from(self, out: Path) -> Image.Image:
        page = page_picture(next(out.glob(f"*/*/{self.paper}.pdf")), self.number, self.height)
        return framed(page if self.share == 1 else trimmed(top_part(page, self.share)))


@dataclass(frozen=True)
class Png:
    """A card or a handout, as `--png` saves it."""

    paper: str
    card: str = ""
    size: int = 380

    def cut_from(self, out: Path) -> Image.Image:
        name = f"{self.paper}/*{self.card}" if self.card else self.paper
        with Image.open(min(out.glob(f"*/*/png/{name}.png"))) as file:
            small = ImageOps.contain(file.convert("RGBA"), (self.size, self.size))
        flat = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("RGB")
        return framed(flat) if self.card else flat


MISSION, CARDS = "worth-their-salt.yaml", "missions-worth-their-salt"
LOOT = ("grapnel", "glow-jar", "drowned-crown")
# Each picture's source among the examples above it, and what it shows of the result.
RESULTS: dict[str, tuple[str, list[Page | Png]]] = {
    "harriers": (
        "harriers",
        [Page(x, height=640) for x in ("playbook-veteran", "roll-results", "missions-biological")],
    ),
    "mission": (MISSION, [Png(CARDS, "salt", 820), Png(CARDS, "salt_back", 820)]),
    "fork": (MISSION, [Page("overview-worth-their-salt", share=0.4)]),
    "person": (
        MISSION,
        [Png(f"npcs-worth-their-salt{copy}", "kroll", 480) for copy in ("", "-gm")],
    ),
    "telegram": ("wire.yaml", [Png("handout-wire-from-the-junction", size=700)]),
    "pins": (
        "headland.yaml",
        [Page(f"the-headland{copy}", share=0.55, height=800) for copy in ("", "-gm")],
    ),
    "random-table": ("road.yaml", [Page("on-the-road", share=0.44)]),
    "deck-plain": ("loot.csv", [Png("deck-loot", card) for card in LOOT]),
    "deck-designed": ("loot.yaml", [Png("deck-river-loot", x) for x in (*LOOT, "_back")]),
    "deck-blocks": ("oaths.yaml", [Png("deck-oaths", "ferryman")]),
    "deck-sheets": ("loot.yaml", [Page("deck-river-loot", n, height=460) for n in (1, 2)]),
    "secret": ("salvage.yaml", [Png(f"deck-salvage{copy}", "log") for copy in ("", "-gm")]),
    "house-rule": ("our-rules.yaml", [Png("briefings-biological", "seeing-double", 820)]),
    "carry-chart": ("my-carry.yaml", [Page("profile-chart", share=0.5, height=900)]),
    "own-look": ("our-look.yaml", [Page("playbook-veteran", share=0.36)]),
    "german": ("leuchtturm", [Page("roll-results", share=0.59)]),
    "game-rules": ("dunes", [Page(x, height=760) for x in ("roll-results", "blank-timers")]),
    "game-playbook": ("dunes", [Page("playbook-guide", share=0.8)]),
    "character": ("irina.yaml", [Page("character-ирина-волкова", share=0.3)]),
    "icons": ("tolls.yaml", [Png("deck-tolls", "bridge*")]),
    "picture-side": ("causeway.yaml", [Page("the-way-in", share=0.45)]),
    "spreadsheet-table": ("weather.csv", [Page("weather-gm", share=0.3)]),
    "dice": ("low-tide", [Page("roll-results", share=0.55)]),
    "blocks-to-read": ("low-tide", [Page("landings", share=0.6)]),
    "blocks-to-fill": ("low-tide", [Page("boats-log", share=0.6)]),
    "own-screen": ("low-tide", [Page("boat-screen-landscape", height=660)]),
    "one-page": ("low-tide", [Page("playbook-smuggler", height=760)]),
    "own-list": (
        "low-tide",
        [
            Page("boatyard", share=0.3, height=800),
            *(Png("deck-boats", x, 280) for x in ("skiff", "lugger")),
        ],
    ),
    "own-theme": (".", [Page("playbook-veteran", share=0.3)]),
    "own-style": (".", [Png("handout-orders", size=520)]),
    "own-block": (".", [Png("handout-orders", size=520)]),
    "own-show": (".", [Page("stores", share=0.3, height=900)]),
    "own-page": (".", [Page("overview-biological", share=0.35)]),
}


def draw_result(name: str, folder: Path) -> Image.Image:
    source, parts = RESULTS[name]
    write_examples(text_above(name), folder)
    generator.build(
        source if source in bundled_games() else folder / source,
        out=folder / "output",
        only=[part.paper for part in parts],
        png=any(isinstance(part, Png) for part in parts),
        jobs=1,
    )
    pictures = [part.cut_from(folder / "output") for part in parts]
    are_wide = all(each.width > 700 for each in pictures)
    return in_rows(pictures, 1 if are_wide else len(pictures))


def captioned(picture: Image.Image, words: str) -> Image.Image:
    whole = ImageOps.expand(picture, (0, 34, 0, 0), "white")
    ImageDraw.Draw(whole).text((0, 2), words, "black", ImageFont.load_default(22))
    return whole


def draw_editions(folder: Path) -> Image.Image:
    pictures = []
    for edition in ({}, {"ink_saver": True}, {"large_print": True}):
        generator.build("harriers", out=folder, only="playbook-pilot", jobs=1, **edition)
        pictures.append(Page("playbook-pilot", height=560).cut_from(folder))
    return in_rows(pictures, 3)


def draw_styles(folder: Path) -> Image.Image:
    """The guide's telegram, in every style."""
    (wire,) = write_examples(text_above("styles"), folder)
    text, pictures = wire.read_text("utf-8"), []
    for style in get_args(Handout.model_fields["style"].annotation):
        wire.write_text(re.sub("(?m)^style: .*", f"style: {style}", text), "utf-8")
        part = Png("handout-wire-from-the-junction", size=310)
        generator.build(wire, out=folder / "output", only=part.paper, png=True, jobs=1)
        picture = part.cut_from(folder / "output")
        tile = Image.new("RGB", (part.size, picture.height), "white")
        tile.paste(picture)
        pictures.append(captioned(tile, style))
    return in_rows(pictures, 4)


def draw_themes(folder: Path) -> Image.Image:
    game, out, pictures = shutil.copytree(DOCS / "sampler", folder / "sampler"), folder / "out", []
    page = Page("playbook-the-stranger", height=420)
    sides = [Png("deck-lost-luggage", side, 212) for side in ("key", "key_back")]
    for theme in THEMES:
        (game / "look.yaml").write_text(f"theme: {theme}", "utf-8")
        generator.build(game, out=out, only=[page.paper, "deck"], png=True, jobs=1)
        card = in_rows([side.cut_from(out) for side in sides], 2)
        pictures.append(captioned(in_rows([page.cut_from(out), card], 1), theme))
    return in_rows(pictures, 4)


def draw_families(folder: Path) -> Image.Image:
    pictures = []
    for like, title in FAMILIES.items():
        game = write_starter("game", title, folder, like)
        result = generator.build(game, out=folder / "output", only="playbook", jobs=1)
        pictures.append(captioned(framed(page_picture(result.documents[0].pdf, 1, 480)), like))
    return in_rows(pictures, 3)


def draw_night(folder: Path) -> Image.Image:
    (campaign,) = write_examples(text_above("night-two"), folder)
    build_night(str(campaign), Settings(folder / "output", jobs=1), Progress())
    papers = ("thursday-tonight-print", "thursday-irina-volkova")
    return in_rows([Page(paper, height=780).cut_from(folder / "output") for paper in papers], 2)


DRAWINGS: dict[str, Callable[[Path], Image.Image]] = {
    **{name: partial(draw_result, name) for name in RESULTS},
    "editions": draw_editions,
    "styles": draw_styles,
    "themes": draw_themes,
    "families": draw_families,
    "night-two": draw_night,
    **SCREENSHOTS,
}

if __name__ == "__main__":
    for wanted in sys.argv[1:] or DRAWINGS:
        with TemporaryDirectory() as temporary:
            save_small(DRAWINGS[wanted](Path(temporary)), PICTURES / f"{wanted}.png")
        print(wanted)
