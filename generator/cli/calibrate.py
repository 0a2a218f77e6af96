"""kitbag calibrate"""

from dataclasses import replace
from typing import Annotated

import typer

from generator.cli.config import FILE, parse_offset, remember_offset
from generator.cli.options import with_settings
from generator.pipeline.settings import Settings

EXAMPLES = """Examples:

\b
  kitbag calibrate --paper a4
  kitbag calibrate --cards duplex-short
  kitbag calibrate --save 1,-0.5
"""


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

    if save is not None:
        try:
            offset = parse_offset(save)
        except ValueError as error:
            raise typer.BadParameter(str(error), param_hint="--save") from None
        settings = replace(settings, options=replace(settings.options, back_offset=offset))
    file = write_calibration(settings, landscape)
    edge = "short" if settings.options.cards == "duplex-short" else "long"
    print(f"Wrote {file}. Print it at actual size, two-sided, flipped on the {edge} edge.")
    if save is None:
        print("Read X and Y against the light, then run: kitbag calibrate --save X,Y")
    else:
        remember_offset(offset)
        print(f"{FILE} now moves card backs by {offset[0]:g},{offset[1]:g} in every build here.")
        if edge == "short":
            print("It holds for --cards duplex-short, which `cards: duplex-short` there remembers.")
        print("To check that, print the new sheet: its ring should sit on the cross.")
