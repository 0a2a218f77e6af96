"""kitbag read"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from generator.pipeline.output.transaction import write_whole
from generator.problems import KitbagError, Problem


def read(
    file: Annotated[Path, typer.Argument(metavar="FILLED.pdf", help="A form made by Kitbag.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write to this file, not the screen.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace FILE if it holds something else.")
    ] = False,
) -> None:
    """Turn a filled-in PDF into YAML.

    A playbook becomes a character, which `build` prints and a campaign can list.
    """
    from generator.forms.reading import as_yaml, read_form

    text = as_yaml(read_form(file))
    if out is not None:
        _write(text.encode("utf-8"), out, force)
        print(f"Wrote {out}.")
    else:
        # Whatever the console's encoding, `> ada.yaml` must keep every letter.
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8"))


def _write(data: bytes, out: Path, force: bool) -> None:
    if out.is_dir() or out.suffix.lower() == ".pdf":
        message = (
            f"--out must name a YAML file, and {out} is a {'folder' if out.is_dir() else 'PDF'}"
        )
        raise KitbagError(Problem(message, hint="Write it like `--out ada.yaml`."))
    if out.exists() and not force and not (out.is_file() and out.read_bytes() == data):
        hint = "Choose another name, or replace it with --force."
        raise KitbagError(Problem(f"{out} already exists, and holds something else", hint=hint))
    out.parent.mkdir(parents=True, exist_ok=True)
    write_whole(out, data)
