"""Reads templates/editor/designs.yaml, which says how each kind of entry is laid out."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml

from generator.entries import Entry
from generator.resources import TEMPLATES

FOLDER = TEMPLATES / "editor"


@dataclass(frozen=True)
class KeyDesign:
    label: str = ""
    help: str | None = None
    """None for the key's docstring."""
    widget: str = ""
    pick: str = ""
    suggest: str = ""
    """As `pick`, for the names of a mapping."""
    design: str = ""
    known: str = ""
    noun: str = ""
    inner_noun: str = ""
    """For a list of lists."""
    empty: str = "There is nothing to pick yet."
    blank: str = ""
    """What a list of choices calls the choice of none."""
    numbered: bool = False
    quiet: bool = False
    """Whether its label is only for screen readers."""


@dataclass(frozen=True)
class Design:
    noun: str = ""
    new: Any = None
    adds: dict[str, Any] = field(default_factory=dict)
    flat: bool = False
    """Whether one is so small that it is not folded."""
    look: str = ""
    screens: list[str] = field(default_factory=list)
    """The lists whose entries each fill a screen."""
    rows: list[str] = field(default_factory=list)
    sections: list[Any] = field(default_factory=list)
    keys: dict[str, KeyDesign] = field(default_factory=dict)

    def of(self, name: str) -> KeyDesign:
        return self.keys.get(name, KeyDesign())


@cache
def written_designs() -> dict[str, dict[str, Any]]:
    return dict(yaml.safe_load((FOLDER / "designs.yaml").read_text("utf-8")))


@cache
def design_of(model: type[Entry] | None, variant: str = "") -> Design:
    """Its parent classes' designs, then its own, then the variant's."""
    names = [each.__name__ for each in reversed(model.__mro__)] if model else []
    merged: dict[str, Any] = {}
    keys: dict[str, dict[str, Any]] = {}
    for name in (*names, variant):
        written = written_designs().get(name, {})
        merged |= written
        for key, more in written.get("keys", {}).items():
            keys[key] = keys.get(key, {}) | more
    merged["keys"] = {key: KeyDesign(**each) for key, each in keys.items()}
    return Design(**merged)
