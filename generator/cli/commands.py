"""The commands. Each imports what is slow to load only when it runs."""

import json
import os
import shlex
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from socket import SocketType
from typing import Annotated, Literal

import typer

from generator.cli.config import FILE, remember_offset
from generator.cli.options import Command, Sources, offset_from, with_settings
from generator.cli.report import Bar, name_what_to_print, report, summarise, tally
from generator.pipeline.build import build_sources
from generator.pipeline.excerpts import as_json, printable
from generator.pipeline.output.transaction import write_whole
from generator.pipeline.results import fails
from generator.pipeline.settings import Settings
from generator.problems import refusal
from generator.resources import users_folder
from generator.wording import counted, listing, path_name, quote

GameFamily = Literal["2d6", "pool", "quest", "fudge", "d20"]
StarterKind = Literal["path", "playbook", "deck", "sheet", "handout", "campaign", "game"]
Port = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="If it is in use, another is taken.")
]
Browser = Annotated[bool, typer.Option(help="Open the page in a browser.")]
OutFile = Annotated[
    Path | None,
    typer.Option(
        "--out",
        metavar="FILE",
        help="Write to this file, not the screen. Older PowerShell garbles a file made with >.",
    ),
]
Replace = Annotated[bool, typer.Option("--force", help="Replace FILE if it holds something else.")]
DEFAULT_PORT = 8642

commands = typer.Typer()


def command(*examples: str, note: str = "") -> Callable[[Command], Command]:
    """Adds a command, whose help ends with these examples."""
    heading = "Examples:" if len(examples) > 1 else "Example:"
    # \b keeps Typer from joining the lines.
    lines = "\n  ".join(("\b", *examples))
    return commands.command(epilog=f"{heading}\n\n{lines}\n\n{note}")


@command(
    "kitbag build --paper a4",
    "kitbag build my-path.yaml --only briefing",
    "kitbag build my-game/ --ink-saver --cards fold --out trial",
    note="A kitbag.yaml in the working folder remembers options, as in `paper: a4`.",
)
@with_settings()
def build(settings: Settings, sources: Sources = None) -> None:
    """Make the PDFs, and a page that says how to print them."""
    with closing(Bar()) as bar:
        result = build_sources(sources or (), settings, bar)
    summarise(result)
    name_what_to_print(result)


@command("kitbag check my-path.yaml", "kitbag check --strict --json")
@with_settings("paper", "cards", "strict")
def check(
    settings: Settings,
    sources: Sources = None,
    as_data: Annotated[bool, typer.Option("--json", help="Print the problems as JSON.")] = False,
) -> None:
    """Report every problem, and write nothing."""
    from generator.pipeline.drafting import check_sources

    drafted = check_sources(sources or (), settings)
    problems = drafted.problems
    if as_data:
        print(json.dumps({"format": 1, "problems": list(map(as_json, problems))}, indent=2))
    elif problems:
        report(problems)
        print(f"Found {tally(problems)}.")
    else:
        print(f"No problems in {counted(len(drafted.jobs), 'paper')}.")
    raise typer.Exit(1 if fails(problems, settings.strict) else 0)


@command('kitbag new path "The Long Night"', 'kitbag new game "Salt and Rust" --like pool')
def new(
    kind: Annotated[
        StarterKind, typer.Argument(metavar="KIND", help="What to start.", case_sensitive=False)
    ],
    name: Annotated[list[str], typer.Argument(metavar="NAME", hidden=True)],
    like: Annotated[
        GameFamily | None,
        typer.Option(help="Start a whole game that rolls its dice this way.", case_sensitive=False),
    ] = None,
) -> None:
    """Write a commented file to start from.

    It goes in content/homebrew if there is one, else here. Nothing is overwritten.
    """
    from generator.authoring.starters import write_starter

    title = " ".join(" ".join(name).split())
    if not title:
        raise typer.BadParameter("give it a name", param_hint="NAME")
    if like and kind != "game":
        raise typer.BadParameter(f"it is only for a game, and not a {kind}", param_hint="--like")
    written = path_name(write_starter(kind, title, users_folder(), like or ""))
    # cmd knows only double quotes.
    source = subprocess.list2cmdline([written]) if os.name == "nt" else shlex.quote(written)
    print(f"Wrote {written}. Next:")
    # Whoever came through make or a launcher has no `kitbag` on their PATH.
    kitbag = os.environ.get("KITBAG_LAUNCHER", "kitbag")
    by_make = "MAKELEVEL" in os.environ
    steps = {"make edit" if by_make else f"{kitbag} edit": "to write it in your browser"}
    if kind == "campaign":
        night = f"make night CAMPAIGN={source}" if by_make else f"{kitbag} night {source}"
        steps[night] = "to make tonight's files"
    else:
        preview = "make preview" if by_make else f"{kitbag} preview {source}"
        steps[preview] = "to see the pages, if you prefer a text editor"
        steps["make pdfs" if by_make else f"{kitbag} build {source}"] = "to make the PDFs"
    for command, purpose in steps.items():
        print(f"  {command:{max(map(len, steps))}}   {purpose}")


@command(
    'kitbag new campaign "Thursday nights"',
    "kitbag night thursday-nights.yaml",
    "kitbag night thursday-nights.yaml --paper a4 --only packet",
    note="After a night, add its mission to `done`. A character can be last week's filled-in PDF.",
)
@with_settings()
def night(
    settings: Settings,
    campaign: Annotated[str, typer.Argument(metavar="CAMPAIGN", help="The campaign's file.")],
) -> None:
    """Make tonight's print file and packets, and a sheet for each character."""
    from generator.pipeline.night import build_night

    with closing(Bar()) as bar:
        night, result = build_night(campaign, settings, bar)
    title = listing((each.title for each in night.missions), "or") if night.is_fork else night.title
    mission = f": {title}" if title else ""
    print(printable(f"{night.campaign.name}, night {night.number}{mission}"))
    if night.is_fork:
        print("  The path forks, so each is prepared. For one alone, name it under `next`.")
    if night.house_rules:
        print(printable(f"With the house rules in {listing(map(path_name, night.house_rules))}."))
        if not night.campaign.house_rules:
            print("  To play without, write `house_rules: []` in the campaign.")
    summarise(result)
    for document in result.documents:
        if document.fillable:
            print(printable(f"Send {document.fillable}"))
    name_what_to_print(result)


@command("kitbag preview my-path.yaml", "kitbag preview --only playbook --paper a4")
@with_settings("paper", "only", "ink_saver", "large_print", "cards", "back_offset", "jobs")
def preview(
    settings: Settings,
    sources: Sources = None,
    port: Port = DEFAULT_PORT,
    browser: Browser = True,
) -> None:
    """Show the pages in a browser, redrawn on every save."""
    from generator.web.app import listen, serve
    from generator.web.session import Session

    with (
        suppress(KeyboardInterrupt),
        listen(port) as socket,
        Session(sources or (), settings, report) as session,
    ):
        announce("preview", socket, port, browser)
        serve(session, socket)


def announce(what: str, listener: SocketType, port: int, browser: bool, ending: str = "") -> None:
    """Prints a server's address, and opens it. `port` is the one that was asked for."""
    host, taken = listener.getsockname()
    address = f"http://{host}:{taken}/{ending}"
    if port not in (0, taken):
        print(f"Port {port} is in use.")
    print(f"The {what} is at {address} until you press Ctrl-C.", flush=True)
    if browser:
        _open(address)


def _open(address: str) -> None:
    import webbrowser

    # Without a desktop, a text browser would take over this terminal.
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(map(os.environ.get, desktop)):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


@command(
    "kitbag read playbook-pilot-fillable.pdf --out ada.yaml",
    "kitbag read playbook-pilot-fillable.pdf",
)
def read(
    file: Annotated[Path, typer.Argument(metavar="FILLED.pdf", help="A form made by Kitbag.")],
    out: OutFile = None,
    force: Replace = False,
) -> None:
    """Turn a filled-in PDF into YAML.

    A playbook becomes a character, which `build` prints and a campaign can list.
    """
    from generator.forms.reading import as_yaml, read_form

    _print_or_write(as_yaml(read_form(file)), out, force, "ada.yaml")


@command("kitbag icons sword", "kitbag icons arrow left")
def icons(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="Part of a name, such as sword.")
    ] = None,
) -> None:
    """List the built-in icons whose names hold a word."""
    from generator.icons.dice import USUAL_DICE
    from generator.icons.library import matches, nearest, set_names

    wanted = " ".join(words or ()).strip()
    if not wanted:
        print(f"There are {len(set_names()):,} built-in icons. Find one with `kitbag icons sword`.")
        print(f"Any die is an icon too: {' '.join(f'{{{die}}}' for die in USUAL_DICE)} {{2d6}}")
    elif found := matches(wanted):
        print("\n".join(f"{{{name}}}" for name in found))
        print(
            f"\n{counted(len(found), 'icon')}. Type one in any text, with its braces: "
            f'text: "Take 1 {{{found[0]}}}"\nSee them at https://pictogrammers.com/library/mdi/'
        )
    else:
        guess = nearest(wanted, [])
        advice = f"Did you mean {{{guess}}}?" if guess else "Try another word, in English."
        print(f"No icon's name holds {quote(wanted)}. {advice}", file=sys.stderr)
        print("A game's or deck's `icons:` can name a picture of your own.", file=sys.stderr)
        raise typer.Exit(1)


@command(
    "kitbag calibrate --paper a4",
    "kitbag calibrate --cards duplex-short",
    "kitbag calibrate --save 1,-0.5",
)
@with_settings("out", "paper", "cards", "back_offset")
def calibrate(
    settings: Settings,
    save: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Remember the two numbers that you read, in kitbag.yaml."),
    ] = None,
    landscape: Annotated[
        bool, typer.Option("--landscape", help="For decks that print on landscape sheets.")
    ] = False,
) -> None:
    """Write a test sheet that shows how far your printer moves card backs."""
    from generator.pipeline.publish import write_calibration

    if offset := offset_from(save, "--save"):
        settings = replace(settings, options=replace(settings.options, back_offset=offset))
    file = write_calibration(settings, landscape)
    edge = "short" if settings.options.cards == "duplex-short" else "long"
    print(f"Wrote {file}. Print it at actual size, two-sided, flipped on the {edge} edge.")
    if offset is None:
        print("Read X and Y against the light, then run: kitbag calibrate --save X,Y")
    else:
        remember_offset(offset)
        print(f"{FILE} now moves card backs by {offset[0]:g},{offset[1]:g} in every build here.")
        if edge == "short":
            print("It holds for --cards duplex-short, which `cards: duplex-short` there remembers.")
        print("To check that, print the new sheet: its ring should sit on the cross.")


@command("kitbag schema --out kitbag.schema.json")
def schema(out: OutFile = None, force: Replace = False) -> None:
    """Print the JSON Schema of the files, for editors."""
    from generator.authoring.schema import schema as json_schema

    _print_or_write(json.dumps(json_schema(), indent=2) + "\n", out, force, "kitbag.schema.json")


def _print_or_write(text: str, out: Path | None, force: bool, example: str) -> None:
    data = text.encode("utf-8")
    if out is None:
        # Whatever the console's encoding, a pipe must get every letter.
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        return
    if out.is_dir() or out.suffix.lower() == ".pdf":
        kind, found = Path(example).suffix[1:].upper(), "folder" if out.is_dir() else "PDF"
        message = f"--out must name a {kind} file, and {out} is a {found}"
        raise refusal(message, f"Write it like `--out {example}`.")
    if out.exists() and not force and not (out.is_file() and out.read_bytes() == data):
        hint = "Choose another name, or replace it with --force."
        raise refusal(f"{out} already exists, and holds something else", hint)
    out.parent.mkdir(parents=True, exist_ok=True)
    write_whole(out, data)
    print(f"Wrote {out}.")
