"""Runs a command, and turns what goes wrong into an exit status."""

import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from generator.cli.progress import build_aloud
from generator.cli.remembered import settings_from
from generator.cli.report import report, verdict
from generator.cli.shortcut import plain_build
from generator.problems import KitbagError, Problem


def run(arguments: Sequence[str] | None = None) -> NoReturn:
    """Ends in SystemExit, unless it is interrupted or Kitbag has a bug."""
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a letter must not stop a build.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        if call := plain_build(sys.argv[1:] if arguments is None else arguments):
            sources, given = call
            build_aloud(sources, settings_from(given))
        else:
            from generator.cli.app import app

            app(arguments, prog_name="kitbag")
    except KitbagError as error:
        report(error.problems)
        print(verdict(error.problems), file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        report([Problem(f"{where}{error.strerror or error}")])
        sys.exit(1)
    sys.exit(0)
