"""What a module here can define, and how those definitions are found."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from generator.entries import Entry

if TYPE_CHECKING:
    from generator.blocks.scope import Scope
    from generator.model.campaign import Character
    from generator.model.game import Game
    from generator.model.playbook import Playbook

F = TypeVar("F", bound=Callable[..., object])

Values = dict[str, str | bool]
"""A form's values, by field name."""
Legend = Mapping[str, Mapping[str, str]]
"""Stored in a playbook's form: for each of a character's keys, its own names by field name."""

HELPERS: dict[str, Callable[..., object]] = {}
FILTERS: dict[str, Callable[..., object]] = {}
_COMPOSED = ("block", "playbook")
"""The modules that are made from the rest."""


def template_helper(function: F) -> F:
    """Lets templates call the function."""
    HELPERS[function.__name__] = function
    return function


def template_filter(function: F) -> F:
    FILTERS[function.__name__] = function
    return function


class BlockKeys(Entry):
    """The keys that every block starts with. A subclass adds those of one kind of block."""

    order: ClassVar[int] = 0
    """Where this kind prints, among the others in one block."""

    name: str = ""
    """What `show:` and form fields call it. The default is its title."""
    title: str = ""
    """Its heading."""
    aside: str = ""
    """A few words at the right of the heading."""
    text: str = ""
    """Markdown."""

    @property
    def key(self) -> str:
        return self.name or self.title


class PlaybookPart:
    """A part of a playbook, and how a character is written on it and read back from it."""

    order: ClassVar[int]
    name: ClassVar[str] = ""
    """What `show:` calls it."""

    def has_content(self, game: Game, playbook: Playbook) -> object:
        """True if a layout that does not show it would lose something."""
        return False

    def check(self, playbook: Playbook, scope: Scope) -> None:
        pass

    def check_character(self, character: Character, playbook: Playbook, scope: Scope) -> None:
        pass

    def legend(self, game: Game, playbook: Playbook) -> Legend:
        return {}

    def fill(self, character: Character, game: Game, playbook: Playbook) -> Mapping[str, Any]:
        """The character's values for this part's fields."""
        return {}

    def read(self, unread: Values, legend: Legend) -> dict[str, Any]:
        """The character's keys. It takes the fields that it reads out of `unread`."""
        return {}

    def is_reset_each_night(self, field: str) -> bool:
        return False


Definition = TypeVar("Definition", BlockKeys, PlaybookPart)


def subclasses_of(base: type[Definition]) -> list[type[Definition]]:
    """Those that this package's modules define, in their order."""
    for module in iter_modules([str(Path(__file__).parent)]):
        if module.name not in _COMPOSED:
            import_module(f"{__package__}.{module.name}")
    return sorted(base.__subclasses__(), key=lambda each: each.order)
