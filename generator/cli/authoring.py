"""kitbag new and kitbag schema"""

import json
import os
import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from generator.resources import HOMEBREW
from generator.wording import path_name

StarterKind = Literal["path", "playbook", "deck", "sheet", "campaign", "game"]

NEW_EXAMPLES = """Examples:

\b
  kitbag new path "The Long Night"
  kitbag new game "Salt and Rust"
"""


def new(
    kind: Annotated[
        StarterKind, typer.Argument(metavar="KIND", help="What to start.", case_sensitive=False)
    ],
    name: Annotated[list[str], typer.Argument(metavar="NAME", hidden=True)],
) -> None:
    """Write a commented file to start from.

    It goes in content/homebrew if there is one, else here. Nothing is overwritten.
    """
    from generator.authoring.starters import write_starter

    title = " ".join(" ".join(name).split())
    if not title:
        raise typer.BadParameter("give it a name", param_hint="NAME")
    written = path_name(write_starter(kind, title, HOMEBREW if HOMEBREW.is_dir() else Path()))
    source = shlex.quote(Path(written).as_posix())
    to_open = "its game.yaml" if kind == "game" else "it"
    print(f"Wrote {written}. Open {to_open} in a text editor, then:")
    # Whoever came through make has no `kitbag` on their PATH.
    by_make = "MAKELEVEL" in os.environ
    if kind == "campaign":
        print(f"  make night CAMPAIGN={source}" if by_make else f"  kitbag night {source}")
    else:
        preview = "make preview" if by_make else f"kitbag preview {source}"
        build = "make pdfs" if by_make else f"kitbag build {source}"
        print(f"  {preview}   to see the pages as you write")
        print(f"  {build:{len(preview)}}   to make the PDFs")


SCHEMA_EXAMPLES = """Example:

\b
  kitbag schema > kitbag.schema.json
"""


def schema() -> None:
    """Print the JSON Schema of the files, for editors."""
    from generator.authoring.schema import schema as json_schema

    print(json.dumps(json_schema(), indent=2))
