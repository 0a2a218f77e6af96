"""The options of `build`, declared once for every command that takes them."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.cli.config import parse_offset, settings_from
from generator.options import CardMode, PaperSize

Command = Callable[..., None]

# Typer's own entry for it would speak of "list[str]".
Sources = Annotated[list[str] | None, typer.Argument(metavar="SOURCE", hidden=True)]
_ABOUT_SOURCES = """

A SOURCE is a bundled game's name, a folder or a file. Without one, Kitbag takes ./content if
there is one, else the bundled games."""


def offset_from(text: str | None, option: str) -> tuple[float, float] | None:
    try:
        return None if text is None else parse_offset(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint=option) from None


def _option(kind: Any, help: str, *names: str, **more: Any) -> Any:
    return Annotated[kind | None, typer.Option(*names, help=help, show_default=False, **more)]


OPTIONS = {
    "out": _option(Path, "The output folder. Default: output.", metavar="DIR", readable=False),
    "paper": _option(PaperSize, "The paper size. Default: letter.", case_sensitive=False),
    "only": _option(list[str], "Only this kind of paper, or this one. May repeat.", metavar="WORD"),
    "ink_saver": _option(bool, "No colour and no solid fills."),
    "large_print": _option(bool, "All text at 16 pt or more."),
    "cards": _option(
        CardMode,
        "How cards' backs go on paper, if at all. Default: duplex, flipped on the long edge.",
        case_sensitive=False,
    ),
    "back_offset": _option(str, "Move card backs right and down, in millimetres.", metavar="X,Y"),
    "png": _option(bool, "Also write pictures, for chat and virtual tabletops."),
    "jobs": _option(int, "Papers to print at once. Default: one a core.", min=1, metavar="N"),
    "force": _option(bool, "Print every paper, changed or not."),
    "strict": _option(bool, "Fail on warnings."),
}


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Gives a command these options, or all, in place of its `settings` parameter."""
    names = names or tuple(OPTIONS)

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapper(**arguments: Any) -> None:
            given = {name: arguments.pop(name) for name in names}
            given["back_offset"] = offset_from(given.get("back_offset"), "--back-offset")
            given["only"] = tuple(given.get("only") or ()) or None
            command(settings=settings_from(given), **arguments)

        keyword = inspect.Parameter.KEYWORD_ONLY
        own = inspect.signature(command).parameters
        parameters = [own[name].replace(kind=keyword) for name in own if name != "settings"]
        parameters += [
            inspect.Parameter(name, keyword, default=None, annotation=OPTIONS[name])
            for name in names
        ]
        if "sources" in own:
            wrapper.__doc__ = f"{inspect.getdoc(command)}{_ABOUT_SOURCES}"
        # Typer reads both.
        vars(wrapper)["__signature__"] = inspect.Signature(parameters)
        wrapper.__annotations__ = {each.name: each.annotation for each in parameters}
        return wrapper

    return decorate
