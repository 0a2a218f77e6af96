"""Lists the commands. Each is a module with a `command` and its `EXAMPLES`."""

from typing import Annotated

import typer

from generator import __version__
from generator.cli import build, calibrate, check, new, night, preview, read, schema

EXAMPLES = """Examples:

\b
  kitbag build                     every game, into output/
  kitbag new path "My Path"        a file to start from
  kitbag preview my-path.yaml      see the pages as you write
  kitbag build my-path.yaml        print-ready PDFs of it
"""

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
)
for module in (build, check, new, night, preview, read, calibrate, schema):
    app.command(module.__name__.rpartition(".")[2], epilog=module.EXAMPLES)(module.command)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"kitbag {__version__}")
        raise typer.Exit


@app.callback(epilog=EXAMPLES)
def _kitbag(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Turn YAML into printable tabletop-game materials."""
