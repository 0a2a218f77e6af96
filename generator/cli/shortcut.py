"""Recognises a plain `kitbag build`, since importing Typer takes longer than a cached build."""

import re
from collections.abc import Sequence
from typing import Any

from generator.cli.remembered import READERS, SWITCHES

# On Windows it is Typer, and not the shell, that expands these.
_TO_BE_EXPANDED = re.compile(r"[*?[%$~]")


def plain_build(arguments: Sequence[str]) -> tuple[list[str], dict[str, Any]] | None:
    """Its sources and options. None leaves the call to Typer, which explains any mistake."""
    if not arguments or arguments[0] != "build" or any(map(_TO_BE_EXPANDED.search, arguments)):
        return None
    sources = []
    given: dict[str, Any] = {}
    words = iter(arguments[1:])
    try:
        for word in words:
            name = word.removeprefix("--")
            if not word.startswith("-"):
                sources.append(word)
            elif name in SWITCHES:
                given[name] = True
            elif name == "only":
                given[name] = (*given.get(name, ()), next(words))
            else:
                given[name] = READERS[name]([next(words)])
    except (KeyError, ValueError, StopIteration):
        return None
    return sources, {name.replace("-", "_"): value for name, value in given.items()}
