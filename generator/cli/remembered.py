"""kitbag.yaml: the options that a working folder remembers."""

import re
from collections.abc import Callable
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from generator.decoding import composed_text
from generator.names import closest, fold
from generator.options import CardMode, PaperSize, PrintOptions
from generator.pipeline.settings import MOST_OFFSET_MM, Settings, is_usable_offset
from generator.problems import KitbagError, Position, Problem

if TYPE_CHECKING:
    import yaml

FILE = Path("kitbag.yaml")
_SHAPE = "Write one option a line, such as `paper: a4`."


def parse_offset(text: str) -> tuple[float, float]:
    try:
        x, y = (float(part) for part in text.replace("−", "-").split(","))
    except ValueError:
        raise ValueError("give two numbers, millimetres right and down, such as 1,-0.5") from None
    if not is_usable_offset((x, y)):
        raise ValueError(f"give millimetres from -{MOST_OFFSET_MM:g} to {MOST_OFFSET_MM:g}")
    return x, y


def _one(words: list[str]) -> str:
    if len(words) > 1:
        raise ValueError("give one value, not a list")
    return words[0]


def _choice(choices: tuple[str, ...], words: list[str]) -> str:
    if (word := fold(_one(words))) not in choices:
        raise ValueError(f"choose one of {', '.join(choices)}")
    return word


def _switch(words: list[str]) -> bool:
    return _choice(("yes", "no", "true", "false", "on", "off"), words) in ("yes", "true", "on")


def _jobs(words: list[str]) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,3}", _one(words)):
        raise ValueError("give a whole number, 1 or more")
    return int(words[0])


READERS: dict[str, Callable[[list[str]], object]] = {
    "out": lambda words: Path(_one(words)).expanduser(),
    "paper": partial(_choice, get_args(PaperSize)),
    "only": tuple,
    "ink-saver": _switch,
    "large-print": _switch,
    "cards": partial(_choice, get_args(CardMode)),
    "back-offset": lambda words: parse_offset(",".join(words)),
    "png": _switch,
    "jobs": _jobs,
    "force": _switch,
    "strict": _switch,
}
SWITCHES = {name for name, reader in READERS.items() if reader is _switch}


def settings_from(given: dict[str, Any]) -> Settings:
    """From options by their fields' names. Those that are absent or None come from the file."""
    values = _remembered() | {name: value for name, value in given.items() if value is not None}
    printing = {f.name: values.pop(f.name) for f in fields(PrintOptions) if f.name in values}
    return Settings(options=PrintOptions(**printing), **values)


def _remembered() -> dict[str, Any]:
    if not FILE.is_file():
        return {}
    values: dict[str, Any] = {}
    problems = []
    for key, value in _entries():
        name = re.sub(r"[ _]", "-", fold(str(key.value))).lstrip("-")
        if (name, value.value) == ("format", "1"):
            continue
        if name not in READERS:
            meant = closest(name, READERS)
            hint = f"Did you mean '{meant}'?" if meant else f"The options: {', '.join(READERS)}."
            problems.append(Problem(f"there is no option '{name}'", _at(key.start_mark), hint))
        elif name in values:
            problems.append(Problem(f"'{name}' is set twice", _at(key.start_mark), "Remove one."))
        else:
            try:
                if words := _words(value):
                    values[name] = READERS[name](words)
            except ValueError as error:
                hint = f"{str(error).capitalize()}."
                problems.append(Problem(f"'{name}' cannot be that", _at(value.start_mark), hint))
    if problems:
        raise KitbagError(problems)
    return {name.replace("-", "_"): value for name, value in values.items()}


def _entries() -> "list[tuple[yaml.Node, yaml.Node]]":
    import yaml

    try:
        root = yaml.compose(composed_text(FILE.read_bytes()), yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        place = _at(getattr(error, "problem_mark", None))
        raise KitbagError(Problem("this is not valid YAML", place, _SHAPE)) from None
    if root and not isinstance(root, yaml.MappingNode):
        raise KitbagError(Problem("this is not a set of options", _at(root.start_mark), _SHAPE))
    return root.value if root else []


def _words(node: "yaml.Node") -> list[str]:
    """A value as typed, so that YAML's guesses at types play no part."""
    items = node.value if isinstance(node.value, list) else [node]
    if not all(isinstance(getattr(item, "value", None), str) for item in items):
        raise ValueError("give a plain value")
    return [item.value.strip() for item in items if not item.tag.endswith(":null")]


def _at(mark: Any) -> Position:
    return Position(FILE, mark.line + 1, mark.column + 1) if mark else Position(FILE)
