"""Writes docs/reference.md from the model: `python -m generator.authoring.reference`."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from generator.blocks.playbook import PLAYBOOK_LISTS
from generator.blocks.show import GAME_LISTS
from generator.entries import FORMAT, Entry
from generator.labels import stock_labels
from generator.load.parse.files import KINDS
from generator.model.game import Game
from generator.resources import FONT_FAMILIES
from generator.shapes import (
    ByName,
    Flag,
    Key,
    Keyed,
    ListOf,
    OneOf,
    Shape,
    Text,
    Whole,
    keys_of,
    models_under,
)

COMMAND = "python -m generator.authoring.reference"
_HEADINGS = {"MissionPath": "Path", "Blank": "Field"}
_INTRODUCTION = f"""\
# Reference of keys

<!-- Written by `{COMMAND}`. Edit generator/model/ or templates/labels.yaml. -->

Every key of every file. [Files](files.md) says where files go and how they are read.

- Keys and names may be in any letter case. A key with nothing after it counts as left out.
- Where a list is expected, one value alone will do.
- Prose is Markdown.

## Kinds of file

The first key in this table that a file has says what it is.

| Key | Keys of the file |
|---|---|
| `campaign` | [Campaign](#campaign) |
| `character` | [Character](#character) |
| `extends` | Any of [Game](#game), and `missions`, each a [Mission](#mission) found by its title |
| `path` | [Path](#path) |
| `playbook` | [Playbook](#playbook) |
| `deck` | [Deck](#deck) |
| `sheet` | [Sheet](#sheet) |
| none, in a game's folder | [Game](#game) |

Any file may also have these.

| Key | Meaning |
|---|---|
| `game` | The game that it belongs to. Not needed in a game's folder, or for a deck or sheet. |
| `format` | `{FORMAT}`. |
| `x-…` | Ignored: a place for anchors and notes. |
"""


def reference() -> str:
    models = models_under(Game, *KINDS.values())
    contents = " · ".join(_link(model) for model in sorted(models, key=_heading))
    parts = [_INTRODUCTION, f"## Entries\n\n{contents}\n", *map(_section, models)]
    return "\n".join([*parts, _names(), _labels()])


def _heading(model: type[Entry]) -> str:
    return (
        _HEADINGS.get(model.__name__)
        or re.sub("(?<=[a-z])(?=[A-Z])", " ", model.__name__).capitalize()
    )


def _link(model: type[Entry]) -> str:
    return f"[{_heading(model)}](#{_heading(model).lower().replace(' ', '-')})"


def _section(model: type[Entry]) -> str:
    about = _cell(model.__doc__ or "")
    if model.shorthand:
        about += f" A value alone is its `{model.shorthand}`."
    rows = "".join(_row(key) for key in keys_of(model).values())
    table = f"| Key | Value | Default | Meaning |\n|---|---|---|---|\n{rows}"
    return f"### {_heading(model)}\n\n{about}\n\n{table}"


def _row(key: Key) -> str:
    words = " or ".join(f"`{word}`" for word in key.spellings)
    meaning = _cell(key.info.description or "") + (" **Secret.**" if key.secret else "")
    return f"| {words} | {_value(key.shape)} | {_default(key)} | {meaning} |\n"


def _value(shape: Shape) -> str:
    match shape:
        case Text():
            return "text"
        case Whole(least, most):
            return f"{least} to {most}"
        case Flag():
            return "yes or no"
        case OneOf(options):
            return ", ".join(f"`{option}`" for option in options)
        case ListOf(item, most):
            return f"list of {_value(item)}" + (f", at most {most}" if most else "")
        case ByName(value):
            return f"{_value(value)} by name"
        case Keyed(model):
            return _link(model)


def _default(key: Key) -> str:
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


def _names() -> str:
    def code(names: Iterable[str]) -> str:
        return ", ".join(f"`{name}`" for name in names)

    return f"""\
## What `show` prints

| Where | Names |
|---|---|
| Anywhere | {code(GAME_LISTS)} |
| Anywhere | The name or title of one of the game's `rules` or `tracks` |
| Anywhere | NAME, for a template `templates/lists/NAME.html` of yours or the game's |
| On a sheet with `audience: gm` | The name or title of one of the game's `gm: rules` |
| In `playbook_pages` | {code(PLAYBOOK_LISTS)} |

## Bundled fonts

{code(tuple(FONT_FAMILIES))}
"""


def _labels() -> str:
    rows = "".join(f"| `{name}` | {_cell(words)} |\n" for name, words in stock_labels().items())
    return (
        "## Labels\n\nA game's `labels` replaces any of these. "
        "A word in braces is filled in, and may be moved or left out.\n\n"
        f"| Label | Default |\n|---|---|\n{rows}"
    )


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


if __name__ == "__main__":
    target = Path(sys.argv[1] if sys.argv[1:] else "docs/reference.md")
    target.write_text(reference(), encoding="utf-8", newline="\n")
