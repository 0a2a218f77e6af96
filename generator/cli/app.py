"""Lists the commands, runs one, and turns what goes wrong into an exit status."""

import io
import re
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from generator import __version__
from generator.cli.commands import command, commands
from generator.cli.edit import edit
from generator.cli.report import report, verdict
from generator.problems import KitbagError, Problem

EXAMPLES = """Examples:

\b
  kitbag edit                      write in a browser, beside the pages
  kitbag build                     every game, into output/
  kitbag new path "My Path"        a file to start from
  kitbag preview my-path.yaml      see the pages as you write
  kitbag build my-path.yaml        print-ready PDFs of it
"""


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> None:
        try:
            super().invoke(ctx)
        except typer.BadParameter as error:
            # Typer passes on pydantic's wording, which is for programmers.
            error.message = re.sub("^Value error, |, unable to parse.*", "", error.message)
            raise
        except KeyboardInterrupt:
            print("Stopped.", file=sys.stderr)  # Typer would end without a word.
            raise
        finally:
            # Typer ends quietly on a closed pipe, but only if that shows before it returns.
            print(end="", flush=True)


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
)
command("kitbag edit", "kitbag edit my-games/ --paper a4")(edit)
app.add_typer(commands)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"kitbag {__version__}", flush=True)
        raise typer.Exit


@app.callback(epilog=EXAMPLES)
def _kitbag(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Turn YAML into printable tabletop-game materials."""


def run(arguments: Sequence[str] | None = None) -> None:
    """Ends in SystemExit, unless it is interrupted or Kitbag has a bug."""
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a letter must not stop a build.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            # Windows would write to a file in its old code page, and so lose letters.
            if sys.platform == "win32" and not stream.isatty():
                stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments, prog_name="kitbag")
    except KitbagError as error:
        report(error.problems)
        print(verdict(error.problems), file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        report([Problem(f"{where}{error.strerror or error}")])
        sys.exit(1)
