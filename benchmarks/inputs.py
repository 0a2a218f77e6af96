"""The files that are built, and the edits that are made to them."""

import shutil
from itertools import count, cycle, islice
from pathlib import Path

import yaml

from generator.resources import bundled_games

CARD_TEXT = (
    "The night train stops at no station, and it is warm to the touch. Nobody has seen its "
    "driver, though everybody knows a man whose cousin has done so."
)
_edits = count(1)


def copy_of_harriers(folder: Path) -> Path:
    return Path(shutil.copytree(bundled_games()["harriers"], folder / "harriers"))


def edit(file: Path, after: str) -> None:
    """Adds a word that no earlier edit used, so that nothing comes from a cache."""
    text = file.read_text("utf-8")
    assert after in text, f"{file.name} no longer says '{after}'"
    file.write_text(text.replace(after, f"{after} {next(_edits)}", 1), "utf-8")


def cards(how_many: int) -> list[dict[str, str]]:
    return [{"title": f"Rumour {n}", "text": f"{CARD_TEXT} {n}"} for n in range(how_many)]


def deck(folder: Path, how_many: int) -> Path:
    return _write(folder / f"deck-{how_many}.yaml", {"deck": "Rumours", "cards": cards(how_many)})


def long_path(folder: Path, how_many: int) -> Path:
    """One path of this many missions, made from the 24 in turn, without their maps or clues."""
    files = sorted((bundled_games()["harriers"] / "paths").glob("*.yaml"))
    paths = [yaml.load(file.read_text("utf-8"), yaml.BaseLoader) for file in files]
    every = [mission for path in paths for mission in path["missions"]]
    missions = []
    for number, mission in enumerate(islice(cycle(every), how_many)):
        left_out = ("picture", "handouts", "spoiler", "npcs", "leads")
        kept = {k: v for k, v in mission.items() if k not in left_out}
        secrets = {k: v for k, v in mission["gm"].items() if k not in left_out}
        missions.append(kept | {"title": f"{mission['title']} {number}", "gm": secrets})
    bestiary = {enemy["name"]: enemy for path in paths for enemy in path.get("bestiary", ())}
    path = {"game": "harriers", "path": "Long", "bestiary": [*bestiary.values()]}
    return _write(folder / f"path-{how_many}.yaml", path | {"missions": missions})


class _WithoutAliases(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _write(file: Path, data: object) -> Path:
    file.write_text(yaml.dump(data, Dumper=_WithoutAliases, allow_unicode=True), "utf-8")
    return file
