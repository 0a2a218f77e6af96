"""Runs a build on Linux, and fails if it or a worker loads a text library from outside a folder.

python scripts/watch_libraries.py FOLDER COMMAND...
"""

import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

NEEDED = {"pango", "pangoft2", "harfbuzz", "fontconfig", "glib", "gobject"}
# Pillow's wheel has copies of its own, whose names end in a hash.
_LIBRARY = re.compile(
    r" (/.*/lib(pango\w*|harfbuzz|fontconfig|freetype|glib|gobject)(?:-[a-z]+|-\d\.\d)?\.so\S*)$",
    re.MULTILINE,
)


def family(pid: str) -> Iterator[str]:
    yield pid
    for children in Path("/proc", pid).glob("task/*/children"):
        for child in children.read_text("ascii").split():
            yield from family(child)


def watch(command: list[str]) -> tuple[dict[str, set[tuple[str, str]]], int]:
    """The libraries of each process, as file and name, and the exit status."""
    loaded: dict[str, set[tuple[str, str]]] = defaultdict(set)
    with subprocess.Popen(command) as process:
        while process.poll() is None:
            with suppress(OSError):  # A process has just ended.
                for pid in family(str(process.pid)):
                    folder = Path("/proc", pid)
                    role = (
                        "worker" if b".workers" in (folder / "cmdline").read_bytes() else "process"
                    )
                    for found in _LIBRARY.findall((folder / "maps").read_text("utf-8", "replace")):
                        loaded[f"{role} {pid}"].add(found)
            time.sleep(0.2)
    return loaded, process.returncode


def main(home: Path, command: list[str]) -> None:
    loaded, status = watch(command)
    for process, libraries in loaded.items():
        print(f"{process}:", *sorted(f"  {file}" for file, _ in libraries), sep="\n")
    if status:
        sys.exit(status)
    files = {Path(file) for libraries in loaded.values() for file, _ in libraries}
    if strangers := sorted(file.name for file in files if not file.is_relative_to(home)):
        sys.exit(f"From outside {home}: {', '.join(strangers)}")
    workers = [libraries for who, libraries in loaded.items() if who.startswith("worker")]
    if not any({name for _, name in libraries} >= NEEDED for libraries in workers):
        sys.exit("No worker was seen with Pango loaded, so this shows nothing.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
