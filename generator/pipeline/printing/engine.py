"""Loads WeasyPrint, and says how to get the system library that it needs."""

import io
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module

from generator.documents import Draft, Printed
from generator.problems import KitbagError, Problem

_INSTALL_PANGO = (
    "apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf install pango",
    "pacman -S pango",
    "zypper install libpango-1_0-0 libharfbuzz-subset0",
    "apk add pango harfbuzz-subset",
    "brew install weasyprint",
)


def load_engine() -> None:
    if "weasyprint" not in sys.modules:
        try:
            # Without Pango, WeasyPrint prints advice of its own and raises OSError.
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                import_module("weasyprint")
        except OSError:
            message = "Kitbag needs the Pango library to set text, and cannot find it"
            raise KitbagError(Problem(message, hint=pango_advice(sys.platform))) from None
    import_module("generator.pdf.press")


def press(draft: Draft) -> Printed:
    load_engine()
    from generator.pdf import press

    return press.press(draft)


def pango_advice(platform: str) -> str:
    if platform == "darwin":
        return "Install it with: brew install weasyprint"
    if platform == "win32":
        return (
            "Install MSYS2, run `pacman -S mingw-w64-ucrt-x86_64-pango` in it, and set "
            r"WEASYPRINT_DLL_DIRECTORIES to C:\msys64\ucrt64\bin."
        )
    if command := pango_command():
        return f"Install it with: {'' if command[0] == 'brew' else 'sudo '}{' '.join(command)}"
    return "Install the package called pango with your system's package manager."


def pango_command() -> list[str] | None:
    """For the first package manager that this system has."""
    commands = (command.split() for command in _INSTALL_PANGO)
    return next((command for command in commands if shutil.which(command[0])), None)
