"""kitbag.yaml: the options that a working folder remembers."""

import re
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, get_args

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from generator.decoding import composed, decode
from generator.names import closest, fold
from generator.options import CardMode, PaperSize, PrintOptions
from generator.pipeline.output.transaction import write_whole
from generator.pipeline.settings import MOST_OFFSET_MM, Settings, is_usable_offset
from generator.problems import KitbagError, Position, Problem, refusal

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


def _one_of(choices: Sequence[str]) -> BeforeValidator:
    def choose(word: str) -> str:
        if fold(word) not in choices:
            raise ValueError(f"choose one of {', '.join(choices)}")
        return fold(word)

    return BeforeValidator(choose)


def _count(word: str) -> str:
    if not re.fullmatch(r"[1-9][0-9]{0,3}", word):
        raise ValueError("give a whole number, 1 or more")
    return word


Switch = Annotated[bool, _one_of(("yes", "no", "true", "false", "on", "off"))]


class Config(BaseModel, validate_assignment=True, defer_build=True):
    """The file's options, read from YAML nodes so that its guesses at types play no part."""

    out: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    paper: Annotated[PaperSize, _one_of(get_args(PaperSize))] | None = None
    only: tuple[str, ...] | None = None
    ink_saver: Switch | None = None
    large_print: Switch | None = None
    cards: Annotated[CardMode, _one_of(get_args(CardMode))] | None = None
    back_offset: Annotated[tuple[float, float], BeforeValidator(parse_offset)] | None = None
    png: Switch | None = None
    jobs: Annotated[int, BeforeValidator(_count)] | None = None
    force: Switch | None = None
    strict: Switch | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, node: yaml.Node, field: ValidationInfo) -> list[str] | str | None:
        items = node.value if isinstance(node.value, list) else [node]
        if not all(isinstance(item, yaml.ScalarNode) for item in items):
            raise ValueError("give a plain value")
        words = [item.value.strip() for item in items if not item.tag.endswith(":null")]
        if not words or field.field_name == "only":
            return words or None
        if len(words) > 1 and field.field_name != "back_offset":
            raise ValueError("give one value, not a list")
        return ",".join(words)


def settings_from(given: dict[str, Any]) -> Settings:
    """`given` are the command line's options, by field name. The file supplies the others."""
    values = {name: value for name, value in (*_read(), *given.items()) if value is not None}
    printing = {f.name: values.pop(f.name) for f in fields(PrintOptions) if f.name in values}
    return Settings(options=PrintOptions(**printing), **values)


def _read() -> Config:
    config, problems = Config.model_construct(), []
    options = [name.replace("_", "-") for name in Config.model_fields]
    # Each entry is validated alone, so that a mistake has its place even in a repeated key.
    for key, node in _entries() if FILE.is_file() else ():
        name = _option_name(str(key.value))
        field = name.replace("-", "_")
        if (name, node.value) == ("format", "1"):
            continue
        if name not in options:
            meant = closest(name, options)
            hint = f"Did you mean '{meant}'?" if meant else f"The options: {', '.join(options)}."
            problems.append(Problem(f"there is no option '{name}'", _at(key.start_mark), hint))
        elif getattr(config, field) is not None:
            problems.append(Problem(f"'{name}' is set twice", _at(key.start_mark), "Remove one."))
        else:
            try:
                setattr(config, field, node)
            except ValidationError as error:
                hint = f"{error.errors()[0]['ctx']['error']}.".capitalize()
                problems.append(Problem(f"'{name}' cannot be that", _at(node.start_mark), hint))
    if problems:
        raise KitbagError(problems)
    return config


def _option_name(key: str) -> str:
    return re.sub(r"[ _]", "-", fold(key)).lstrip("-")


def _text() -> str:
    return composed(decode(FILE.read_bytes(), FILE)[0])


def _entries() -> list[tuple[yaml.Node, yaml.Node]]:
    try:
        root = yaml.compose(_text(), yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError) as error:
        place = _at(getattr(error, "problem_mark", None))
        raise refusal("this is not valid YAML", _SHAPE, place) from None
    if root and not isinstance(root, yaml.MappingNode):
        raise refusal("this is not a set of options", _SHAPE, _at(root.start_mark))
    return root.value if root else []


def _at(mark: Any) -> Position:
    return Position(FILE, mark.line + 1, mark.column + 1) if mark else Position(FILE)


def remember_offset(offset: tuple[float, float]) -> None:
    """Leaves the rest of the file as the user wrote it. It has been read without a problem."""
    from generator.authoring import changes

    text = _text() if FILE.is_file() else ""
    written = (key for key in changes.read(text) if _option_name(key) == "back-offset")
    keys = (next(written, "back-offset"),)
    changed = changes.set_value(text, keys, f"{offset[0]:g}, {offset[1]:g}")
    write_whole(FILE.resolve(), changed.encode())
