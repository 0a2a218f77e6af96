"""Finds the Pango library for WeasyPrint, and says how to get it when it is missing."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

MINIFORGE = "https://github.com/conda-forge/miniforge"
MAC_PREFIXES = ("/opt/homebrew", "/usr/local", "/opt/local")
"""Homebrew's on Apple Silicon and on Intel, and MacPorts'."""
MSYS2 = r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin"

_PANGO_FILES = (
    "libpangoft2-1.0.so.0",
    "libpangoft2-1.0.dylib",
    "pangoft2-1.0-0.dll",
    "libpangoft2-1.0-0.dll",
)
_INSTALL_PANGO = (
    "apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf install pango",
    "pacman -S pango",
    "zypper install libpango-1_0-0 libharfbuzz-subset0",
    "apk add pango harfbuzz-subset",
    "brew install pango",
    "port install pango",
)


def likely_folders(platform: str) -> list[Path]:
    """Where Pango may be that the system's loader does not look, best first."""
    prefix = Path(sys.base_prefix)
    inside = "Library/bin" if platform == "win32" else "lib"
    folders = [str(prefix / inside)] if (prefix / "conda-meta").is_dir() else []
    if platform == "win32":
        folders += os.environ.get("WEASYPRINT_DLL_DIRECTORIES", MSYS2).split(";")
    elif platform == "darwin":
        folders += os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "").split(":")
        prefixes = filter(None, (os.environ.get("HOMEBREW_PREFIX"), *MAC_PREFIXES))
        folders += [f"{each}/lib" for each in prefixes]
    return [Path(folder).absolute() for folder in folders if folder]


def find_folder(refusals: list[str]) -> Path | None:
    """The first whose Pango loads: a Mac may still hold one that was made for Intel."""
    for folder in likely_folders(sys.platform):
        for file in filter(os.path.isfile, (folder / name for name in _PANGO_FILES)):
            try:
                ctypes.CDLL(str(file))
            except OSError as error:
                refusals.append(f"{file} does not load: {error}")
            else:
                return folder
    return None


@contextmanager
def libraries_from(folder: Path | None) -> Iterator[None]:
    """While WeasyPrint is imported, makes it take every library from this one folder.

    It has no setting for that. Left alone, it tries each system's names in all the usual places,
    and so can mix one program's GLib with another's Pango, which crashes.
    """
    from cffi import FFI

    dlopen = FFI.dlopen

    def open_library(ffi: FFI, name: str, flags: int = 0) -> Any:
        if folder:
            for file in (folder / name, folder / f"{name}.dll"):
                if file.is_file():
                    return dlopen(ffi, str(file), flags)
        # Linux looks for another system's name by running a compiler and a linker, which is slow.
        elif sys.platform != "linux" or ".so" in name:
            return dlopen(ffi, name, flags)
        raise OSError(f"there is no {name}")

    with ExitStack() as undo:
        if sys.platform == "win32" and folder:
            undo.enter_context(os.add_dll_directory(str(folder)))
        FFI.dlopen = open_library
        undo.callback(setattr, FFI, "dlopen", dlopen)
        yield


def pango_advice(platform: str) -> str:
    launcher = r".\kitbag" if platform == "win32" else "./kitbag"
    own = f"Miniforge, from {MINIFORGE}, and type {launcher} in Kitbag's folder"
    if (Path(sys.base_prefix) / "conda-meta").is_dir():
        return "Install it with: conda install --channel conda-forge pango"
    if platform == "win32":
        return (
            f"Install {own}. Or install MSYS2 in C:\\msys64, and in it run: "
            "pacman -S mingw-w64-ucrt-x86_64-pango"
        )
    if command := pango_command():
        return f"Install it with: {'' if command[0] == 'brew' else 'sudo '}{' '.join(command)}"
    if platform == "darwin":
        return f"Install {own}. Or install Homebrew, and run: brew install pango"
    return f"Install the package called pango with your system's package manager, or {own}."


def pango_command() -> list[str] | None:
    """For the first package manager that this system has."""
    commands = (command.split() for command in _INSTALL_PANGO)
    return next((command for command in commands if shutil.which(command[0])), None)
