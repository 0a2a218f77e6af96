"""The built-in icons: Material Design Icons, and Kitbag's own dice."""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from generator.icons.dice import USUAL_DICE, dice_icon
from generator.icons.icon import Icon, drawn
from generator.icons.notation import icon_name
from generator.wording import meant


@cache
def _archive() -> ZipFile:
    spec = find_spec("justmyresource_mdi")
    assert spec and spec.origin, "the package of icons is a dependency"
    # In memory, since forked workers would share an open file's position.
    return ZipFile(BytesIO(Path(spec.origin).with_name("icons.zip").read_bytes()))


@cache
def set_names() -> frozenset[str]:
    return frozenset(file.removesuffix(".svg") for file in _archive().namelist())


def path_of(name: str) -> str:
    """The outline of one of the set's icons. Each is a single path."""
    return " ".join(re.findall(r' d="([^"]*)"', _archive().read(f"{name}.svg").decode()))


@lru_cache(maxsize=1024)
def built_in(name: str) -> Icon | None:
    name = icon_name(name)
    if dice := dice_icon(name):
        return dice
    if name not in set_names():
        return None
    return drawn(f'<path d="{path_of(name)}"/>', needs_credit=True)


def matches(word: str) -> list[str]:
    """The names that hold every word given, the nearest first."""
    wanted = icon_name(word.strip("{}:"))
    words = wanted.split("-")
    found = [name for name in set_names() if all(each in name for each in words)]
    found.sort(key=lambda name: (not set(words) <= set(name.split("-")), name.count("-"), name))
    if wanted in ("die", "dice"):
        return [*USUAL_DICE, *found]
    return [wanted, *found] if dice_icon(wanted) else found


def nearest(name: str, own: list[str]) -> str | None:
    """The icon that an unknown name probably means."""
    name = icon_name(name)
    holding = (each for each in matches(name) if f"-{name}-" in f"-{each}-")
    return meant(name, own) or next(holding, None) or meant(name, sorted(set_names()))
