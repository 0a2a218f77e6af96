"""The sandboxed Jinja environment, and where it looks for templates."""

import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.exceptions import SecurityError
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.model.base import Entry
from generator.problems import Position, Problem
from generator.resources import TEMPLATES

BENEATH = "!"
"""`{% extends "!playbook.html" %}` names the template that this one replaces."""


class LayeredLoader(BaseLoader):
    """Looks in the user's folder, then the game's, then Kitbag's."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = (*folders, TEMPLATES)

    def find(self, name: str) -> Path:
        parts = split_template_path(name.lstrip(BENEATH))
        files = [
            file
            for folder in self.folders
            if (file := folder.joinpath(*parts)).is_file()
            and file.resolve().is_relative_to(folder.resolve())
        ]
        skipped = len(name) - len(name.lstrip(BENEATH))
        if skipped >= len(files):
            raise TemplateNotFound(name)
        return files[skipped]

    def read(self, name: str) -> str:
        data = self.find(name).read_bytes()
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            return data.decode("utf-16", "replace")
        try:
            return data.decode("utf-8-sig")
        except UnicodeDecodeError:
            return data.decode("cp1252", "replace")

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        return self.read(template), str(self.find(template)), lambda: True


class _Compiled(BytecodeCache):
    """Spares the preview, and each further kit, from compiling the same template again."""

    def __init__(self) -> None:
        self._stored: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        # The bucket refuses code that was compiled from other text.
        bucket.bytecode_from_string(self._stored.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._stored[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"**"})

    def __init__(self, loader: LayeredLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self.binop_table["**"] = _refuse_power

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        # A path can read the disk, and pydantic's own methods can open files and unpickle.
        if isinstance(obj, Path | Position) or (isinstance(obj, Entry) and hasattr(Entry, attr)):
            return False
        return not isinstance(obj, type) and super().is_safe_attribute(obj, attr, value)

    def join_path(self, template: str, parent: str) -> str:
        """Each layer's `!` reaches one layer further down."""
        if template.startswith(BENEATH) and template.lstrip(BENEATH) == parent.lstrip(BENEATH):
            return BENEATH + parent
        return template


def _refuse_power(left: object, right: object) -> None:
    raise SecurityError("templates cannot use **")


def users_mistake(error: Exception, folders: Sequence[Path]) -> Problem | None:
    """The error as a problem in a user's or game's template, unless none took part in it."""
    places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, TemplateSyntaxError):
        places.append((error.filename or "", error.lineno))
    for name, line in reversed(places):
        if any(Path(name).is_relative_to(folder) for folder in folders):
            message, hint = _explain(error)
            return Problem(f"in this template: {message}", Position(Path(name), line or 1), hint)
    return None


def _explain(error: Exception) -> tuple[str, str]:
    if isinstance(error, TemplateNotFound):
        return f"there is no template called '{error.name}'", "docs/templates.md lists them."
    if isinstance(error, RecursionError):
        return "it includes itself", 'To build on the stock one, extend "!" and its name.'
    if isinstance(error, SecurityError):
        return str(error), "Templates can only read the game and print it."
    if isinstance(error, TemplateSyntaxError):
        return error.message or "", "Check that each {{, {% and block is closed."
    return str(error), "Check the names on this line against docs/templates.md."
