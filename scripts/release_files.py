"""Turns a build of the bundled games into a release's downloads, for people who only print.

python scripts/release_files.py OUTPUT PAPER DESTINATION
"""

import json
import shutil
import sys
from collections import defaultdict
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

KNOWN_FROM_THE_START = ("playbook", "rolls", "sheet")
"""A `players` folder also holds clues, briefings and people, which would spoil the story."""


def pack(out: Path, paper: str, destination: Path) -> None:
    manifest = json.loads((out / "manifest.json").read_bytes())
    destination.mkdir(parents=True, exist_ok=True)

    # One-sided files would double the list. They are in the whole kit.
    for each in manifest["print_files"]:
        stem = PurePosixPath(each["pdf"]).stem.removesuffix("-print")
        if not stem.endswith("-one-sided"):
            shutil.copy(out / each["pdf"], destination / f"{each['game']}-{paper}-gm-{stem}.pdf")

    names = (file.relative_to(out).as_posix() for file in sorted(out.rglob("*")) if file.is_file())
    whole = {name: name for name in names if not name.startswith(".")}
    _zip(destination / f"all-games-{paper}-gm.zip", out, whole)

    for_players: dict[str, dict[str, str]] = defaultdict(dict)
    for each in manifest["documents"]:
        if each["audience"] == "players" and each["kind"] in KNOWN_FROM_THE_START:
            for name in filter(None, (each["pdf"], each.get("fillable"))):
                for_players[each["game"]][name] = PurePosixPath(name).name
    for game, files in for_players.items():
        _zip(destination / f"{game}-{paper}-players.zip", out, files)


def _zip(target: Path, out: Path, files: dict[str, str]) -> None:
    """`files` gives each one's name in the archive, by its name in `out`."""
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        for name, packed in files.items():
            archive.write(out / name, packed)


if __name__ == "__main__":
    pack(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
