"""kitbag night"""

from typing import Annotated

import typer

from generator.cli.options import with_settings
from generator.cli.progress import Bar, summarise
from generator.pipeline.excerpts import printable
from generator.pipeline.settings import Settings
from generator.wording import listing, path_name

EXAMPLES = """Examples:

\b
  kitbag new campaign "Thursday nights"
  kitbag night thursday-nights.yaml
  kitbag night thursday-nights.yaml --paper a4 --only packet

After a night, add its mission to `done`. A character can be last week's filled-in PDF.
"""


@with_settings()
def night(
    settings: Settings,
    campaign: Annotated[str, typer.Argument(metavar="CAMPAIGN", help="The campaign's file.")],
) -> None:
    """Make tonight's packets, and a sheet for each character."""
    from generator.pipeline.night import build_night

    with Bar() as bar:
        night, result = build_night(campaign, settings, bar)
    mission = f": {night.title}" if night.title else ""
    print(printable(f"{night.campaign.name}, night {night.number}{mission}"))
    if night.house_rules:
        print(printable(f"With the house rules in {listing(map(path_name, night.house_rules))}."))
        if not night.campaign.house_rules:
            print("  To play without, write `house_rules: []` in the campaign.")
    summarise(result)
    for document in result.documents:
        if document.kind == "packet":
            print(printable(f"  Print {document.pdf}"))
    for document in result.documents:
        if document.fillable:
            print(printable(f"  Send  {document.fillable}"))
