"""What the model expects under each key. Reading, merging, schema and reference all follow it."""

import ast
import inspect
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import AliasChoices
from pydantic.fields import FieldInfo

from generator.entries import Entry, Loaded, Secret, T

YES = ("true", "yes", "on")
NO = ("false", "no", "off")


@dataclass(frozen=True)
class Text:
    pattern: str | None = None


@dataclass(frozen=True)
class Whole:
    least: int
    most: int


@dataclass(frozen=True)
class Flag:
    pass


@dataclass(frozen=True)
class OneOf:
    options: tuple[str, ...]


@dataclass(frozen=True)
class ListOf:
    item: "Shape"
    most: int | None = None


@dataclass(frozen=True)
class ByName:
    """A mapping whose keys are the user's own words."""

    value: "Shape"
    most: int | None = None


@dataclass(frozen=True)
class Keyed:
    """A mapping whose keys are a model's."""

    model: type[Entry]


Shape = Text | Whole | Flag | OneOf | ListOf | ByName | Keyed


@dataclass(frozen=True)
class Key:
    field: str
    spellings: tuple[str, ...]
    """What users may call it, the usual word first."""
    shape: Shape
    info: FieldInfo
    model: type[Entry]

    @property
    def word(self) -> str:
        return self.spellings[0]

    @property
    def meaning(self) -> str:
        """Its docstring. pydantic would read every one at import, which slows each command."""
        owners = (each for each in self.model.__mro__ if issubclass(each, Entry))
        found = (_docstrings(x.__module__).get((x.__name__, self.field)) for x in owners)
        return next(filter(None, found), "")

    @property
    def secret(self) -> bool:
        return self.has(Secret)

    def has(self, mark: type) -> bool:
        return mark in self.info.metadata

    def mark(self, kind: type[T]) -> T | None:
        """Its mark of a kind that holds values."""
        return next((each for each in self.info.metadata if isinstance(each, kind)), None)


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """Those of its classes' attributes."""
    found = {}
    statements = ast.parse(inspect.getsource(sys.modules[module])).body
    for owner in (each for each in statements if isinstance(each, ast.ClassDef)):
        for pair in pairwise(owner.body):
            match pair:
                case ast.AnnAssign(ast.Name(field)), ast.Expr(ast.Constant(str(text))):
                    found[owner.name, field] = inspect.cleandoc(text)
    return found


@cache
def keys_of(model: type[Entry]) -> dict[str, Key]:
    """The keys that users may write, by field."""
    keys = {}
    for field, info in model.model_fields.items():
        if Loaded in info.metadata:
            continue
        alias = info.validation_alias
        choices = alias.choices if isinstance(alias, AliasChoices) else [alias or field]
        annotation = info.annotation
        if "ForwardRef" in repr(annotation):
            annotation = get_type_hints(model, include_extras=True)[field]
        shape = _shape(annotation, info.metadata)
        keys[field] = Key(field, tuple(map(str, choices)), shape, info, model)
    return keys


@cache
def spellings_of(model: type[Entry]) -> dict[str, Key]:
    return {word: key for key in keys_of(model).values() for word in key.spellings}


def model_in(shape: Shape) -> type[Entry] | None:
    """The model at the bottom of any lists and mappings."""
    while isinstance(shape, ListOf | ByName):
        shape = shape.item if isinstance(shape, ListOf) else shape.value
    return shape.model if isinstance(shape, Keyed) else None


def models_under(*roots: type[Entry]) -> list[type[Entry]]:
    """These models, and all that can be written within them, nearest first."""
    found = list(dict.fromkeys(roots))
    for model in found:
        for key in keys_of(model).values():
            if (inner := model_in(key.shape)) and inner not in found:
                found.append(inner)
    return found


def _shape(annotation: Any, metadata: Iterable[Any] = ()) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(arguments[0], [*metadata, *arguments[1:]])
    if origin in (Union, UnionType):
        return _shape(next(each for each in arguments if each is not NoneType), metadata)
    if origin is tuple:
        return ListOf(_shape(arguments[0]), _constraint(metadata, "max_length"))
    if origin is dict:
        return ByName(_shape(arguments[1]), _constraint(metadata, "max_length"))
    if origin is Literal:
        return OneOf(arguments)
    if annotation is bool:
        return Flag()
    if annotation is int:
        return Whole(_constraint(metadata, "ge"), _constraint(metadata, "le"))
    if annotation is str:
        return Text(_constraint(metadata, "pattern"))
    assert issubclass(annotation, Entry), f"the loader cannot read a {annotation}"
    return Keyed(annotation)


def _constraint(metadata: Iterable[Any], name: str) -> Any:
    for each in metadata:
        nested = isinstance(each, FieldInfo)
        value = _constraint(each.metadata, name) if nested else getattr(each, name, None)
        if value is not None:
            return value
    return None
