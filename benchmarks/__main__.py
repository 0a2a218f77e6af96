"""Prints the table in docs/speed.md. Name cold, rebuild, redraw, start, cards or photo for some."""

import json
import os
import platform
import shutil
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf

from benchmarks import inputs
from benchmarks.inputs import Edit
from benchmarks.servers import Editor, Preview, running
from benchmarks.timing import KITBAG, WEASYPRINT, Run, in_turn, ratios, seconds, timed
from generator.units import MEGABYTE

LONG_ROUNDS, SHORT_ROUNDS = 3, 5
MOST_MEGABYTES = 500
FEW_CARDS, MANY_CARDS = 200, 2000
ONE_CALL = "`weasyprint` on that paper"


def row(
    work: str, ours: Sequence[Run], yardstick: str, theirs: Sequence[Run], target: float | None
) -> str:
    each = ratios(ours, theirs)
    ratio = statistics.median(each)
    times = f"{seconds(ours):.2f} s | {yardstick} | {seconds(theirs):.2f} s"
    spread = f"{ratio:.2f} ({min(each):.2f} to {max(each):.2f})"
    return f"| {work} | {times} | {spread} | {verdict(ratio, target)} |"


def verdict(figure: float, target: float | None) -> str:
    return "" if target is None else f"{target:g}, {'met' if figure <= target else '**missed**'}"


def build(source: Path, *options: str, cold: bool = True) -> Run:
    if cold:
        shutil.rmtree(source.parent / "output", ignore_errors=True)
    return timed([*KITBAG, "build", source.name, "--jobs", 2, *options], source.parent)


def documents(folder: Path) -> list[dict[str, Path]]:
    out = folder / "output"
    listed = json.loads((out / "manifest.json").read_text("utf-8"))["documents"]
    return [{key: out / each[key] for key in ("html", "pdf")} for each in listed]


def weasyprint_on(edit: Edit) -> Run:
    folder = edit.folder.parent
    (html,) = (each["html"] for each in documents(folder) if each["html"].stem == edit.paper)
    return timed([*WEASYPRINT, html, "yardstick.pdf"], folder)


def cold(folder: Path) -> Iterator[str]:
    def plain(engine: str) -> Run:
        script = Path(__file__).with_name("yardsticks.py")
        return timed(
            [sys.executable, script, engine, *(x["html"] for x in documents(folder))], folder
        )

    engines = ["weasyprint", "chromium"] if shutil.which("chromium") else ["weasyprint"]
    game = inputs.harriers(folder)
    ours, *theirs = in_turn(
        LONG_ROUNDS, partial(build, game), *(partial(plain, x) for x in engines)
    )
    papers = f"{len(documents(folder))} papers"
    yield row("Harriers, cold", ours, f"One WeasyPrint, {papers}", theirs[0], 0.6)
    for runs in theirs[1:]:
        yield row("Harriers, cold", ours, f"One Chromium, {papers}", runs, None)


def rebuild(folder: Path) -> Iterator[str]:
    edit = inputs.mission(game := inputs.harriers(folder))
    build(game)

    def edit_and_build() -> Run:
        edit.save()
        return build(game, cold=False)

    ours, theirs = in_turn(SHORT_ROUNDS, edit_and_build, partial(weasyprint_on, edit))
    yield row("One mission edited, whole game built", ours, ONE_CALL, theirs, 1)
    (unchanged,) = in_turn(SHORT_ROUNDS, partial(build, game, cold=False))
    yield f"| Nothing changed | {seconds(unchanged):.2f} s | | | | |"


def redraw(folder: Path) -> Iterator[str]:
    game = inputs.harriers(folder)
    in_game = [inputs.mission(game), inputs.playbook(game)]
    for edits, rounds in ((in_game, SHORT_ROUNDS), ([inputs.card_of_540(folder)], LONG_ROUNDS)):
        source = edits[0].folder
        build(source, *(f"--only={edit.paper}" for edit in edits))
        for name, command in (("Preview", "preview"), ("Editor", "edit")):
            with running(command, source) as (address, key):
                server = Editor(address, key) if key else Preview(address)
                for edit in edits:
                    measures = partial(server.change, edit), partial(weasyprint_on, edit)
                    ours, theirs = in_turn(rounds, *measures)
                    yield row(f"{name}: {edit.what} edited", ours, ONE_CALL, theirs, 0.4)


def start(folder: Path) -> Iterator[str]:
    edit = inputs.own_path(folder)
    build(edit.folder)

    def first_picture(command: str) -> Run:
        started = time.perf_counter()
        with running(command, edit.folder) as (address, key):
            (Editor(address, key) if key else Preview(address)).first_picture(edit)
            return Run(time.perf_counter() - started)

    for name, command in (("Preview", "preview"), ("Editor", "edit")):
        measures = partial(first_picture, command), partial(weasyprint_on, edit)
        ours, theirs = in_turn(SHORT_ROUNDS, *measures)
        yield row(f"{name}: start to first picture", ours, ONE_CALL, theirs, 2)


def cards(folder: Path) -> Iterator[str]:
    decks = (inputs.deck(folder, count, back="Rumours") for count in (MANY_CARDS, FEW_CARDS))
    many, few = in_turn(LONG_ROUNDS, *(partial(build, deck, "--png") for deck in decks))
    work, most = f"{MANY_CARDS:,} cards with backs, `--png`", max(run.megabytes for run in many)
    yield row(work, many, f"{FEW_CARDS} such cards", few, MANY_CARDS / FEW_CARDS)
    yield f"| Its largest process | {most:.0f} MB | | | | {verdict(most, MOST_MEGABYTES)} |"


def photo(folder: Path) -> Iterator[str]:
    file = inputs.photo(folder)
    run = build(inputs.deck(folder, 100, picture=file.name))
    (paper,) = documents(folder)
    with pikepdf.open(paper["pdf"]) as pdf:
        streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
        in_pdf = sum(each.get("/Subtype") == "/Image" for each in streams)
    copies = max(in_pdf, paper["html"].read_text("utf-8").count("data:image/jpeg"))
    sizes = (f"{paper[key].stat().st_size / MEGABYTE:.1f} MB" for key in ("html", "pdf"))
    found = "{} copy: HTML {}, PDF {}, process {:.0f} MB".format(copies, *sizes, run.megabytes)
    work = f"One photo of {file.stat().st_size / MEGABYTE:.1f} MB on 100 cards"
    yield f"| {work} | {found} | | | | {verdict(copies, 1)} |"


def main() -> None:
    parts = {part.__name__: part for part in (cold, rebuild, redraw, start, cards, photo)}
    system = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{system}, Python {platform.python_version()}\n")
    print("| Work | Kitbag | Yardstick | Its time | Ratio | Target |\n|---|---|---|---|---|---|")
    for name in sys.argv[1:] or parts:
        with TemporaryDirectory() as folder:
            for line in parts[name](Path(folder)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
