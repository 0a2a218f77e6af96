"""kitbag build and kitbag check"""

import json
from dataclasses import replace
from typing import Annotated

import typer

from generator.cli.options import Sources, with_settings
from generator.cli.progress import Bar, summarise
from generator.cli.report import report, tally
from generator.pipeline.build import build as build_sources
from generator.pipeline.excerpts import as_json
from generator.pipeline.results import fails
from generator.pipeline.settings import Settings
from generator.wording import counted

BUILD_EXAMPLES = """Examples:

\b
  kitbag build --paper a4
  kitbag build my-path.yaml --only briefing
  kitbag build my-game/ --ink-saver --cards fold --out draft

A kitbag.yaml in the working folder remembers options, as in `paper: a4`.
"""


@with_settings()
def build(settings: Settings, sources: Sources = None) -> None:
    """Make the PDFs, and a page that says how to print them."""
    with Bar() as bar:
        result = build_sources(sources or (), settings, bar)
    summarise(result)


CHECK_EXAMPLES = """Examples:

\b
  kitbag check my-path.yaml
  kitbag check --strict --json
"""


@with_settings("paper", "cards", "strict")
def check(
    settings: Settings,
    sources: Sources = None,
    as_data: Annotated[bool, typer.Option("--json", help="Print the problems as JSON.")] = False,
) -> None:
    """Report every problem, and write nothing."""
    from generator.pipeline.drafting import draft_sources

    drafted, _ = draft_sources(sources or (), replace(settings, only=()))
    problems = drafted.problems
    if as_data:
        print(json.dumps({"format": 1, "problems": list(map(as_json, problems))}, indent=2))
    elif problems:
        report(problems)
        print(f"Found {tally(problems)}.")
    else:
        print(f"No problems in {counted(len(drafted.jobs), 'paper')}.")
    raise typer.Exit(1 if fails(problems, settings.strict) else 0)
