"""kitbag read"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from generator.pipeline.output.transaction import write_whole
from generator.problems import refusal

OutFile = Annotated[
    Path | None,
    typer.Option(
        "--out",
        metavar="FILE",
        help="Write to this file, not the screen. Older PowerShell garbles a file made with >.",
    ),
]
Replace = Annotated[bool, typer.Option("--force", help="Replace FILE if it holds something else.")]


def read(
    file: Annotated[Path, typer.Argument(metavar="FILLED.pdf", help="A form made by Kitbag.")],
    out: OutFile = None,
    force: Replace = False,
) -> None:
    """Turn a filled-in PDF into YAML.

    A playbook becomes a character, which `build` prints and a campaign can list.
    """
    from generator.forms.reading import as_yaml, read_form

    print_or_write(as_yaml(read_form(file)), out, force, "ada.yaml")


def print_or_write(text: str, out: Path | None, force: bool, example: str) -> None:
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
