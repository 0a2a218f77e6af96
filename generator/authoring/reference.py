"""Writes docs/look-up/reference.md from the model: `python -m generator.authoring.reference`."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from generator import shapes
from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.show import GAME_LISTS
from generator.entries import FORMAT, Entry
from generator.labels import stock_labels
from generator.model.file_kinds import KINDS
from generator.model.game import Game
from generator.resources import FONT_FAMILIES

COMMAND = "python -m generator.authoring.reference"
_HEADINGS = {"MissionPath": "Path", "Blank": "Field"}


def reference() -> str:
    models = shapes.models_under(Game, *KINDS.values())
    jinja = Environment(trim_blocks=True, undefined=StrictUndefined)
    jinja.filters.update(
        heading=_heading, link=_link, value=_value, default_of=_default, cell=_cell
    )
    template = Path(__file__).with_suffix(".md.jinja").read_text("utf-8")
    return jinja.from_string(template).render(
        command=COMMAND,
        format=FORMAT,
        models=models,
        contents=sorted(models, key=_heading),
        game_lists=GAME_LISTS,
        playbook_lists=PLAYBOOK_LISTS,
        fonts=FONT_FAMILIES,
        labels=stock_labels(),
        keys_of=shapes.keys_of,
        code=_code,
    )


def _heading(model: type[Entry]) -> str:
    return (
        _HEADINGS.get(model.__name__)
        or re.sub("(?<=[a-z])(?=[A-Z])", " ", model.__name__).capitalize()
    )


def _link(model: type[Entry]) -> str:
    return f"[{_heading(model)}](#{_heading(model).lower().replace(' ', '-')})"


def _value(shape: shapes.Shape) -> str:
    match shape:
        case shapes.Text():
            return "text"
        case shapes.Whole(least, most):
            return f"{least} to {most}"
        case shapes.Flag():
            return "yes or no"
        case shapes.OneOf(options):
            return _code(options)
        case shapes.ListOf(item, most):
            return f"list of {_value(item)}" + (f", at most {most}" if most else "")
        case shapes.ByName(value):
            return f"{_value(value)} by name"
        case shapes.Keyed(model):
            return _link(model)


def _default(key: shapes.Key) -> str:
    if key.info.is_required():
        return "required"
    default = key.info.get_default(call_default_factory=True)
    if isinstance(default, Entry):
        default = getattr(default, default.shorthand) if default.shorthand else None
    if isinstance(default, bool):
        return "yes" if default else "no"
    if isinstance(default, tuple):
        default = ", ".join(map(str, default))
    return f"`{default}`" if default else ""


def _code(names: Iterable[str], between: str = ", ") -> str:
    return between.join(f"`{name}`" for name in names)


def _cell(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")


if __name__ == "__main__":
    target = Path(sys.argv[1] if sys.argv[1:] else "docs/look-up/reference.md")
    target.write_text(reference(), encoding="utf-8", newline="\n")
