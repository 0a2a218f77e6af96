"""The files that are built, and the edits that are made to them."""

import random
import shutil
from dataclasses import dataclass
from functools import reduce
from itertools import count
from pathlib import Path

import yaml
from PIL import Image

from generator.authoring import changes
from generator.resources import bundled_games

CARD_TEXT = (
    "The night train stops at no station, and it is warm to the touch. Nobody has seen its "
    "driver, though everybody knows a man whose cousin has done so."
)
_edits = count(1)


@dataclass(frozen=True)
class Edit:
    """A text that is changed, and where it prints."""

    what: str
    folder: Path
    name: str
    at: list[str | int]
    paper: str
    page: int

    @property
    def file(self) -> Path:
        return self.folder / self.name

    def next_text(self) -> str:
        """With a word that no earlier edit used, so that nothing comes from a cache."""
        whole = yaml.load(self.file.read_text("utf-8"), yaml.BaseLoader)
        text = reduce(lambda value, step: value[step], self.at, whole)
        return f"{text.rstrip().rstrip('0123456789').rstrip()} {next(_edits)}"

    def save(self) -> None:
        text = changes.set_value(self.file.read_text("utf-8"), tuple(self.at), self.next_text())
        self.file.write_text(text, "utf-8")


def harriers(folder: Path) -> Path:
    return Path(shutil.copytree(bundled_games()["harriers"], folder / "harriers"))


def mission(game: Path) -> Edit:
    at: list[str | int] = ["missions", 0, "gm", "truth"]
    return Edit("a mission", game, "paths/1-biological.yaml", at, "missions-biological", 1)


def playbook(game: Path) -> Edit:
    at: list[str | int] = ["moves", 2, "text"]
    return Edit("a playbook", game, "playbooks/1-veteran.yaml", at, "playbook-veteran", 0)


def card_of_540(folder: Path) -> Edit:
    file = deck(folder / "cards", 540)
    at: list[str | int] = ["cards", 270, "text"]
    return Edit("one card of 540", file.parent, file.name, at, "deck-rumours", 30)


def own_path(folder: Path) -> Edit:
    """The bundled example of a homebrew path, in a folder of its own."""
    (folder := folder / "own").mkdir()
    shutil.copy(bundled_games()["harriers"].with_name("homebrew") / "hard-cheese.yaml", folder)
    at: list[str | int] = ["missions", 0, "gm", "truth"]
    return Edit("a path", folder, "hard-cheese.yaml", at, "missions-hard-cheese", 1)


def deck(folder: Path, how_many: int, back: str = "", **on_each: str) -> Path:
    cards = [
        {"title": f"Rumour {n}", "text": f"{CARD_TEXT} {n}", **on_each} for n in range(how_many)
    ]
    folder.mkdir(exist_ok=True)
    data = {"deck": "Rumours", "cards": cards} | ({"back": back} if back else {})
    (file := folder / f"deck-{how_many}.yaml").write_text(yaml.dump(data), "utf-8")
    return file


def photo(folder: Path) -> Path:
    """Twelve megapixels, as from a phone."""
    grain = Image.frombytes("RGB", (800, 600), random.Random(0).randbytes(800 * 600 * 3))
    grain.resize((4000, 3000), Image.Resampling.BICUBIC).save(folder / "photo.jpg", quality=85)
    return folder / "photo.jpg"
