"""Keeps constraints.txt, whose markers give some systems an older version.

check    Shows that the pins install from wheels alone, on each system and Python.
write    Pins the versions that this Python has. Other systems' lines are kept.
oldest   Prints the oldest pin of each package that has a marker.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from scripts.install import PYTHONS, ROOT

CONSTRAINTS = ROOT / "constraints.txt"
SYSTEMS = {
    "macOS 14, Apple Silicon": ("aarch64-apple-darwin", "14.0"),
    "macOS 13, Intel": ("x86_64-apple-darwin", "13.0"),
    "Windows, x64": ("x86_64-pc-windows-msvc", ""),
    "Linux, x64": ("x86_64-manylinux_2_28", ""),
    "Linux, Arm": ("aarch64-manylinux_2_28", ""),
}


def pins_in(text: str) -> list[Requirement]:
    return [Requirement(line) for line in text.splitlines() if line and not line.startswith("#")]


def _name(pin: Requirement) -> str:
    return canonicalize_name(pin.name)


def _version(pin: Requirement) -> Version:
    (only,) = pin.specifier
    return Version(only.version)


def rewritten(old: str, frozen: str) -> str:
    """The frozen versions, with the old file's comments, markers and other systems' lines."""
    marked = [pin for pin in pins_in(old) if pin.marker]
    pins = [pin for pin in marked if pin.marker and not pin.marker.evaluate()]
    here = {_name(pin): pin.marker for pin in marked if pin not in pins}
    for pin in pins_in(frozen):
        pin.marker = here.get(_name(pin))
        # One that only another system needs was installed by hand.
        if pin.marker or _name(pin) not in map(_name, marked):
            pins.append(pin)
    pins.sort(key=_version, reverse=True)
    pins.sort(key=_name)
    comments = [line for line in old.splitlines() if line.startswith("#")]
    return "".join(f"{line}\n" for line in [*comments, *pins])


def oldest(text: str) -> list[str]:
    versions: dict[str, set[Version]] = {}
    for pin in pins_in(text):
        versions.setdefault(_name(pin), set()).add(_version(pin))
    marked = {_name(pin) for pin in pins_in(text) if pin.marker}
    return [f"{name}=={min(each)}" for name, each in versions.items() if name in marked]


def trouble(constraints: Path, system: str, python: str) -> str:
    target, macos = SYSTEMS[system]
    options = ["--quiet", "--all-extras", "--only-binary", ":all:", "--no-annotate", "--no-header"]
    where = ["--python-platform", target, "--python-version", python, "--python", sys.executable]
    command = ["uv", "pip", "compile", "pyproject.toml", "--constraints", str(constraints)]
    ran = subprocess.run(
        [sys.executable, "-m", *command, *options, *where],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": macos},
        capture_output=True,
        text=True,
    )
    if ran.returncode:
        return ran.stderr.strip() or "uv failed."
    pinned = {(_name(pin), _version(pin)) for pin in pins_in(constraints.read_text("utf-8"))}
    loose = [str(pin) for pin in pins_in(ran.stdout) if (_name(pin), _version(pin)) not in pinned]
    return f"Not pinned: {', '.join(loose)}" if loose else ""


def check(constraints: Path) -> bool:
    cases = list(product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor(4) as threads:
        troubles = list(threads.map(lambda case: trouble(constraints, *case), cases))
    for (system, python), found in zip(cases, troubles, strict=True):
        print(f"{system}, Python {python}: " + (f"FAILS\n{found}\n" if found else "has wheels"))
    return not any(troubles)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["check"]:
            sys.exit(not check(CONSTRAINTS))
        case ["check", file]:
            sys.exit(not check(Path(file).resolve()))
        case ["write"]:
            freeze = [sys.executable, "-m", "pip", "freeze", "--exclude-editable"]
            frozen = subprocess.check_output(freeze, text=True)
            text = rewritten(CONSTRAINTS.read_text("utf-8"), frozen)
            CONSTRAINTS.write_text(text, "utf-8", newline="\n")
        case ["oldest"]:
            print(*oldest(CONSTRAINTS.read_text("utf-8")), sep="\n")
        case _:
            sys.exit(__doc__)
