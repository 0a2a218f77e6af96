"""Redraws the editor's pictures of prop styles, themes and starters."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

import generator
from generator.authoring.starters import write_starter
from generator.pipeline.night import build_night
from generator.pipeline.results import Progress
from generator.pipeline.settings import Settings
from generator.resources import TEMPLATES, bundled_themes
from scripts.images import framed, page_picture

FOLDER = TEMPLATES / "editor" / "pictures"
SAMPLER = Path(__file__).resolve().parent.parent / "docs" / "sampler"
DESK = "#dedacc"
TILE = (320, 240)
BANNER = (640, 256)
WORDS = "The bridge is watched. Come by the mill road, after dark, and bring the key."
PROPS = {
    "typed": {"text": f"{WORDS}\n\n{WORDS}", "to": "Section 4", "stamp": "Secret"},
    "letter": {"text": f"{WORDS}\n\n{WORDS}", "to": "Dear Margit", "from": "Ilse"},
    "note": {"text": WORDS, "scrawl": "Alone!"},
    "telegram": {"text": WORDS, "to": "Hotel Post", "stamp": "Urgent"},
    "newspaper": {"headline": "Bridge Closed", "from": "The Courier", "text": f"{WORDS} " * 4},
    "tag": {"text": "Exhibit 12: one brass key"},
    "ledger": {"text": "Item | Cost\n---|---\nRope | 4\nLamp oil | 2\nSilence | 90"},
    "menu": {"headline": "The Mill Inn", "text": "Eel soup\n\nPlum tart"},
    "poster": {"headline": "Wanted", "text": "For the theft of one brass key."},
    "card": {"headline": "Dr E. Voss", "text": "Locks opened"},
    "tape": {"text": WORDS},
    "screen": {"text": WORDS},
}
STARTERS = ("mission", "path", "playbook", "sheet", "campaign", "game", "deck")
ONLY = {"mission": "briefings-salt-road", "path": "overview-salt-road", "game": "rolls"}
NAMES = {"path": "Salt Road", "playbook": "Smuggler", "sheet": "Field Log", "campaign": "Thursday"}


def save(picture: Image.Image, name: str) -> None:
    picture.convert("RGB").save(FOLDER / f"{name}.webp", quality=80, method=6)


def on_desk(pictures: list[Image.Image], size: tuple[int, int], margin: int = 14) -> Image.Image:
    desk, room = Image.new("RGBA", size, DESK), size[0] // len(pictures)
    for index, picture in enumerate(pictures):
        small = ImageOps.contain(picture.convert("RGBA"), (room - 2 * margin, size[1] - 2 * margin))
        at = index * room + (room - small.width) // 2, (size[1] - small.height) // 2
        desk.alpha_composite(small, at)
    return desk


def top_of(pdf: Path, size: tuple[int, int], margin: int) -> Image.Image:
    """The head of a page that runs off the picture's foot."""
    page, width = framed(page_picture(pdf, 1, 1400)), size[0] - 2 * margin
    desk = Image.new("RGB", size, DESK)
    desk.paste(ImageOps.contain(page, (width, 10 * width)), (margin, margin // 2))
    return desk


def draw_props(folder: Path) -> None:
    for style, keys in PROPS.items():
        prop = {"handout": style, "style": style, "notes": "no", **keys}
        (folder / f"{style}.yaml").write_text(json.dumps(prop), "utf-8")
    generator.build(folder, out=folder / "output", png=True, jobs=1)
    props = {x: Image.open(next(folder.glob(f"output/**/handout-{x}*.png"))) for x in PROPS}
    for style, picture in props.items():
        save(on_desk([picture], TILE), f"style-{style}")
    save(on_desk([props["telegram"], props["note"]], BANNER, 22), "new-handout")


def draw_themes(folder: Path) -> None:
    game = shutil.copytree(SAMPLER, folder / "sampler")
    for theme in bundled_themes():
        (game / "look.yaml").write_text(f"theme: {theme}", "utf-8")
        result = generator.build(game, out=folder / "output", only="playbook-the-stranger", jobs=1)
        corner = page_picture(result.documents[0].pdf, 1, 640).crop(
            (16, 16, 16 + TILE[0], 16 + TILE[1])
        )
        save(corner, f"theme-{theme}")


def draw_starters(folder: Path) -> None:
    for name in STARTERS:
        kind = "path" if name == "mission" else name
        (here := folder / name).mkdir()
        file, out = write_starter(kind, NAMES.get(kind, "Far Shores"), here), here / "output"
        if kind == "campaign":
            settings = Settings(out, only=("gm",), jobs=1)
            documents = build_night(str(file), settings, Progress())[1].documents
        else:
            only = ONLY.get(name, ())
            documents = generator.build(file, out=out, only=only, png=kind == "deck").documents
        if kind == "deck":
            cards = [next(out.glob(f"**/*{x}.png")) for x in ("knife", "glasses", "dog")]
            save(on_desk([*map(Image.open, cards)], BANNER), "new-deck")
        else:
            save(top_of(documents[0].pdf, BANNER, 36), f"new-{name}")


if __name__ == "__main__":
    for draw in (draw_props, draw_themes, draw_starters):
        with TemporaryDirectory() as temporary:
            draw(Path(temporary))
