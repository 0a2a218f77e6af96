"""Prints the table in docs/speed.md. Name kit, edits, cards or missions to run only those."""

import json
import os
import platform
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import inputs, peer
from benchmarks.preview import previewing
from benchmarks.timing import KITBAG, WEASYPRINT, Run, median, timed

REPEATS = 3
MOST_MEGABYTES = 400
EDITS = (
    ("mission", "paths/1-biological.yaml", "has no idea", "gm", "missions-biological"),
    ("playbook", "playbooks/1-veteran.yaml", "After a draw,", "players", "playbook-veteran"),
)


def row(work: str, ours: Run, yardstick: str, theirs: Run, target: float) -> str:
    ratio = ours.seconds / theirs.seconds
    verdict = "met" if ratio <= target else "**missed**"
    times = f"{ours.seconds:.2f} s | {yardstick} | {theirs.seconds:.2f} s"
    return f"| {work} | {times} | {ratio:.2f} | {target:g}, {verdict} |"


def memory_row(work: str, run: Run) -> str:
    verdict = "met" if run.megabytes < MOST_MEGABYTES else "**missed**"
    return (
        f"| {work}, largest process | {run.megabytes:.0f} MB | | | | {MOST_MEGABYTES}, {verdict} |"
    )


def build(source: Path, cold: bool = True) -> Run:
    if cold:
        shutil.rmtree(source.parent / "output", ignore_errors=True)
    return timed([*KITBAG, "build", source.name, "--jobs", 2], source.parent)


def weasyprint(html: Path) -> Run:
    return timed([*WEASYPRINT, html, "yardstick.pdf"], html.parent)


def kit(folder: Path) -> Iterator[str]:
    game, out = inputs.copy_of_harriers(folder), folder / "output"
    cold = median(partial(build, game), REPEATS)
    documents = json.loads((out / "manifest.json").read_text("utf-8"))["documents"]

    pdfs = [d["html"] for d in documents for key in ("pdf", "fillable") if d[key]]
    one_by_one = Run(sum(weasyprint(out / html).seconds for html in pdfs))
    yield row("Harriers, cold", cold, f"`weasyprint` for {len(pdfs)} PDFs", one_by_one, 0.25)


def edits(folder: Path) -> Iterator[str]:
    game, out = inputs.copy_of_harriers(folder), folder / "output"
    cold = build(game)
    importing = median(partial(timed, [sys.executable, "-c", "import weasyprint"], folder), 5)
    unchanged = median(partial(build, game, cold=False), 5)
    yield row("Nothing changed", unchanged, "`import weasyprint`", importing, 0.5)

    def edit_and_build() -> Run:
        inputs.edit(game / EDITS[0][1], EDITS[0][2])
        return build(game, cold=False)

    yield row("One mission edited", median(edit_and_build, REPEATS), "the cold build", cold, 0.15)

    with previewing(game) as preview:
        for what, file, after, audience, paper in EDITS:
            save = partial(inputs.edit, game / file, after)
            redrawn = median(partial(preview.save_to_picture, save, paper), 5)
            html = out / game.name / audience / "html" / f"{paper}.html"
            once = median(partial(weasyprint, html), REPEATS)
            yield row(f"Preview, one {what} saved", redrawn, "`weasyprint` on it", once, 0.75)


def cards(folder: Path) -> Iterator[str]:
    command = peer.deck_command(folder, 54)
    timed(command, folder)  # Its first run compiles it, and indexes the system's fonts.
    few = median(partial(build, inputs.deck(folder, 54)), REPEATS)
    theirs = median(partial(timed, command, folder), REPEATS)
    yield row("54 poker cards, cold", few, peer.REQUIREMENT.replace("==", " "), theirs, 1.5)
    many = build(inputs.deck(folder, 540))
    yield row("540 cards", many, "54 cards", few, 11)
    yield memory_row("540 cards", many)


def missions(folder: Path) -> Iterator[str]:
    few, many = (build(inputs.long_path(folder, count)) for count in (24, 240))
    yield row("A path of 240 missions", many, "24 missions", few, 11)
    yield memory_row("240 missions", many)


def main() -> None:
    parts = {part.__name__: part for part in (kit, edits, cards, missions)}
    system = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{system}, Python {platform.python_version()}\n")
    print("| Work | Kitbag | Yardstick | Its time | Ratio | Target |\n|---|---|---|---|---|---|")
    for name in sys.argv[1:] or parts:
        with TemporaryDirectory() as folder:
            for line in parts[name](Path(folder)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
