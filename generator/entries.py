"""An entry is a mapping in a user's file. This is what every kind of entry shares."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from generator.names import fold
from generator.problems import Position

if TYPE_CHECKING:
    from generator.blocks.scope import Scope

FORMAT = 1
MOST_BOXES = 100
MOST_LINKED = 10
MOST_TRACKS = 100

T = TypeVar("T")
Written = Mapping[str, set[str]]
"""The fields written for an entry, each with the folded names under it if it is a mapping."""


class Secret:
    """Marks a field that players never see: `Annotated[X, Secret]`."""


class Loaded:
    """Marks a field that the loader fills in, and that users cannot write."""


class KeepBlanks:
    """Marks a list or mapping whose empty values are blanks to fill in, and are not dropped."""


class KeepPosition:
    """Marks a key whose place the loader keeps in `KEY_position`, for a problem found later."""


class OneOrMoreLists:
    """Marks a list of lists where a plain list is one list, and not many lists of one."""


class OneForAll:
    """Marks a mapping that may be one value alone, which is then kept under the name `ALL`."""

    ALL = ""


class PictureFile:
    """Marks the name of a picture's file, which the loader reads into the entry."""


class IconSource:
    """Marks a picture's file or a built-in icon's name, which the loader finds for the entry."""


class FontName:
    """Marks a bundled font's name or a font's file, which the loader finds for the entry."""


class Emblem:
    """Marks a picture that is printed small, with no caption."""


@dataclass(frozen=True)
class Mismatch:
    """Marks text that has a `pattern`, or a list, with what to say when it does not match."""

    expected: str
    hint: str


@dataclass(frozen=True)
class Numbers:
    """Marks a list of numbers that needs no brackets even inside { }, as in `{at: 30, 40}`."""


@dataclass(frozen=True)
class OrPairs:
    """Marks a list of entries that may also be written as pairs, such as `1-2: Rain`."""

    left: str
    """The key that the words before the colon stand for. The rest is the entry's shorthand."""
    accepts: Callable[[str], bool]


class OrForms:
    """Marks a mapping of texts, each of which may instead be a mapping of its plural forms."""


@dataclass(frozen=True)
class EachPair:
    """Marks a mapping whose pairs are validated one by one, so that one mistake loses only one."""

    validate: Callable[[str, Any], str]
    """Takes a name and its value, and gives the name to keep or raises InvalidValueError."""


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Many = Annotated[tuple[T, ...], BeforeValidator(_listed)]
"""A list, where one value alone is a list of one."""
Hidden = Annotated[SkipJsonSchema[T], Loaded]
Boxes = Annotated[int, Field(ge=1, le=MOST_BOXES)]
Small = Annotated[int, Field(ge=-MOST_BOXES, le=MOST_BOXES)]
Count = Annotated[int, Field(ge=0, le=MOST_BOXES)]
Slots = Annotated[int, Field(ge=0, le=MOST_LINKED)]
Width = Annotated[int, Field(ge=1, le=20)]
Name = Annotated[str, Field(min_length=1)]
Facts = Annotated[dict[str, str], KeepBlanks]
"""Labelled values of the user's own choosing."""


class Entry(BaseModel):
    """A mapping in a user's file. An unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    shorthand: ClassVar[str | None] = None
    """The key that a bare value stands for: `knife` is `{name: knife}`."""
    list_shorthand: ClassVar[str | None] = None
    """The key that a bare list stands for."""
    secret_hint: ClassVar[str] = ""
    """How to keep one from the players, for an entry that has no `gm` of its own."""
    called: ClassVar[str] = ""
    """What messages call one, with its article, where the class's name will not do."""
    naming_fields: ClassVar[tuple[str, ...]] = ("name", "title", "use", "label")
    """House rules find an entry in a list by the first of these that it has."""
    distinct_names: ClassVar[bool] = False
    """Whether a house rule that adds a name very like an old one is probably a typing slip."""

    source: Hidden[Position | None] = Field(default=None, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _expand_shorthand(cls, value: Any) -> Any:
        if cls.shorthand and isinstance(value, str | int):
            return {cls.shorthand_for(str(value)): value}
        return value

    @classmethod
    def shorthand_for(cls, text: str) -> str:
        """The key that this bare value stands for."""
        return cls.shorthand or ""

    @classmethod
    def noun(cls) -> str:
        name = cls.__name__.lower()
        return cls.called or (f"an {name}" if name[0] in "aeiou" else f"a {name}")

    @classmethod
    def outdated_fields(cls, old: Written, new: Written) -> Iterable[str]:
        """The old fields that a house rule replaces outright, since it cannot remove any."""
        return ()

    def over(self, base: "Entry") -> Self:
        """This entry, with whatever it leaves unsaid taken from `base`, fact by fact."""
        unsaid = (base.model_fields_set - self.model_fields_set) & set(type(self).model_fields)
        changes = {key: getattr(base, key) for key in unsaid}
        for key, own in vars(self).items():
            if own and isinstance(own, dict) and (inherited := getattr(base, key, None)):
                spellings = {fold(name): name for name in inherited}
                changes[key] = inherited | {spellings.get(fold(n), n): x for n, x in own.items()}
        return self.model_copy(update=changes)

    def check(self, scope: "Scope") -> None:
        """Reports whatever makes no sense in this entry. Those within it are checked apart."""

    def box_count(self) -> int:
        """The boxes, lines and cells that it prints itself, for the limit on a paper's size."""
        counted = self.model_fields_set & {"boxes", "lines", "slots", "uses"}
        counts = (getattr(self, key) for key in counted)
        return sum(count for count in counts if isinstance(count, int))


def everything_in(value: object, secrets: bool = True) -> Iterator[Entry]:
    """Every entry in an entry, list or mapping, and all those within them, nearest first."""
    found = [value]
    for each in found:
        if isinstance(each, (tuple, dict)):
            found += each.values() if isinstance(each, dict) else each
        elif isinstance(each, Entry):
            yield each
            written, values = each.model_fields_set, vars(each)
            found += [values[key] for key in _fields_of(type(each), secrets) if key in written]


@cache
def _fields_of(model: type[Entry], secrets: bool) -> tuple[str, ...]:
    fields = model.model_fields.items()
    wanted = (key for key, field in fields if secrets or Secret not in field.metadata)
    return tuple(key for key in wanted if key != "source")


Steps = tuple[str | int, ...]


def texts_in(value: object, steps: Steps) -> Iterator[tuple[str, Steps, bool]]:
    """Each text outside any inner entry, the way to it, and whether it is a mapping's key."""
    if isinstance(value, str):
        yield value, steps, False
    elif isinstance(value, tuple):
        for index, each in enumerate(value):
            yield from texts_in(each, (*steps, index))
    elif isinstance(value, dict):
        for label, each in value.items():
            yield label, (*steps, label), True
            yield from texts_in(each, (*steps, label))


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=HasName)


def find(entries: Iterable[Named], name: str) -> Named | None:
    """The entry of that name, in any letter case."""
    wanted = fold(name)
    return next((entry for entry in entries if fold(entry.name) == wanted), None)


def indexed(entries: Iterable[Named]) -> dict[str, Named]:
    """By folded name. Of two with one name the first is kept, as `find` keeps it."""
    found: dict[str, Named] = {}
    for entry in entries:
        found.setdefault(fold(entry.name), entry)
    return found


def look_up(mapping: Mapping[str, T], name: str) -> T | None:
    """The value under that name, in any letter case."""
    wanted = fold(name)
    return next((value for key, value in mapping.items() if fold(key) == wanted), None)
