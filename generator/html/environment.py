"""The sandboxed Jinja environment."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from generator.entries import Entry
from generator.html import sandbox_limits
from generator.html.compiled import CompiledTemplates
from generator.html.layers import BENEATH, LayeredLoader
from generator.names import Translated, translated, untranslated
from generator.problems import Position

_COMPILED = CompiledTemplates()


class _Compiler(CodeGenerator):
    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:  # noqa: N802
        join = "markup_join" if frame.eval_ctx.autoescape else "str_join"
        self.write(f"environment.joined({join}, (")
        for each in node.nodes:
            self.visit(each, frame)
            self.write(", ")
        self.write("))")


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _Compiler
    intercepted_binops = frozenset({"*", "%", "**"})

    def __init__(self, folders: Sequence[Path]) -> None:
        self.layers = LayeredLoader(folders)
        super().__init__(
            loader=self.layers,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self.binop_table |= {
            "*": sandbox_limits.multiply,
            "%": sandbox_limits.modulo,
            "**": sandbox_limits.power,
        }
        sandbox_limits.guard_filters(self.filters)
        del self.globals["lipsum"]
        self._answers: dict[tuple[type, str, type], bool] = {}
        self.used: dict[str, Path] = {}
        """Each template that was asked for, by name."""

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        # Asked at every dot in every template, and decided by the types alone.
        question = (type(obj), attr, type(value))
        if (answer := self._answers.get(question)) is None:
            answer = self._answers[question] = self._is_safe(obj, attr, value)
        return answer

    def _is_safe(self, obj: object, attr: str, value: object) -> bool:
        if isinstance(obj, str):
            return attr in sandbox_limits.TEXT_METHODS
        # A path can read the disk, and pydantic's own methods can open files and unpickle.
        if isinstance(obj, Path | Position | type | bytes | int | float) or isinstance(value, Path):
            return False
        if isinstance(obj, Entry) and hasattr(Entry, attr):
            return False
        return super().is_safe_attribute(obj, attr, value)

    @staticmethod
    def joined(join: Callable[[Sequence[object]], str], parts: Sequence[object]) -> str:
        """Jinja's `~`. A label keeps its English, since templates name fields by such phrases."""
        text = join(parts)
        if Translated in map(type, parts) and not isinstance(text, Markup):
            return translated(text, join([untranslated(part) for part in parts]))
        return text

    def wrap_str_format(self, value: Any) -> None:
        """Leaves `format` to be refused like the other methods that can pad a text."""

    def join_path(self, template: str, parent: str) -> str:
        """Each layer's `!` reaches one layer further down."""
        name = template.lstrip(BENEATH)
        if name == template:
            return name
        if name == parent.lstrip(BENEATH):
            return BENEATH + parent
        return BENEATH + name if len(self.layers.files(name)) > 1 else name

    def get_template(self, *arguments: Any, **named: Any) -> Template:
        return self._noted(super().get_template(*arguments, **named))

    def select_template(self, *arguments: Any, **named: Any) -> Template:
        return self._noted(super().select_template(*arguments, **named))

    def _noted(self, template: Template) -> Template:
        if template.name and template.filename and template.name not in self.used:
            self.used[template.name] = Path(template.filename)
        return template
