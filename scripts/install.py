"""Installs the pins into the Python that runs it, and names the cause if that fails.

Each argument is a need: `run`, `pango`, or an extra of pyproject.toml. One that is met costs
nothing. It uses only the standard library, since nothing else is installed yet.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
"""Those for which `scripts/pins.py check` shows that every pin has a wheel."""

_NO_WHEEL = (
    r"No matching distribution found for ([\w.-]+)"
    r"|The user requested \(constraint\) ([\w.-]+)"
    r"|Package '([\w.-]+)' requires a different Python"
)
# In order: once pip cannot connect, it goes on to say that it found no version.
_CAUSES = (
    (
        r"No space left on device|Disk quota exceeded|not enough space on the disk|Errno 28\b",
        "The disk is full. Free about 1 GB, and try again.",
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED|certificate verify failed|TLS CA certificate bundle",
        "The download site's certificate was not trusted. A work or school network, an antivirus "
        "program or a wrong clock can cause that. Try another network, or set PIP_CERT to the "
        "file of your network's certificate.",
    ),
    (
        r"ProxyError|[Cc]annot connect to proxy|Failed to connect to proxy",
        "The proxy that this computer is set to use did not let the download through. Check "
        "HTTPS_PROXY and the system's proxy settings, or try another network.",
    ),
    (
        r"NewConnectionError|NameResolutionError|ConnectTimeoutError|ReadTimeoutError"
        r"|Connection aborted|Failed to (establish|connect)|Read timed out|incomplete-download",
        "The download site could not be reached. Check the network connection, and try again.",
    ),
    (
        r"Long Path support",
        "The path of Kitbag's folder is too long for Windows. Move it to C:\\Kitbag.",
    ),
    (
        r"Permission denied|Access is denied|Read-only file system",
        "A file could not be written. Close any Kitbag that is running, or move Kitbag's folder "
        "to one of your own, such as your home folder.",
    ),
)


def say(text: str) -> None:
    # Not on stdout, which the user may be saving to a file.
    print(text, file=sys.stderr, flush=True)


def explain(output: str) -> str:
    """What to tell the user, given all that pip printed."""
    lines = [line.rstrip() for line in output.splitlines() if line.strip()]
    # A connection that failed, and then worked, is not the cause.
    lines = [line for line in lines if not re.search(r"Retrying \(Retry\(total=[1-9]", line)]
    said = "\n".join(f"  {line}" for line in lines[-25:])
    cause = _cause("\n".join(lines)) or "pip's own words are above."
    return f"pip said:\n{said}\n\nKitbag's packages could not be installed. {cause}"


def _cause(output: str) -> str:
    for signs, cause in _CAUSES:
        if re.search(signs, output):
            return cause
    if not (missing := re.search(_NO_WHEEL, output)):
        return ""
    package = next(filter(None, missing.groups()))
    if package == "hatchling":  # It is the first to be fetched, and suits every system.
        return "The download site offered no packages at all. `pip config list` shows which it is."
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    system = platform.platform(terse=sys.platform != "linux")
    fix = (
        "Kitbag needs macOS 13 on Intel or 14 on Apple Silicon, Windows on x64, or Linux with "
        "glibc 2.28 on x64 or Arm, and a 64-bit Python."
        if version in PYTHONS
        else f"Use Python {PYTHONS[0]} to {PYTHONS[-1]}: delete .venv, and install one of those, "
        "or Miniforge as docs/install.md shows."
    )
    return (
        f"There is no ready-made {package} (no wheel) for Python {version} on {system}, "
        f"{platform.machine()}. {fix}"
    )


def install(extra: str) -> None:
    what = f"Kitbag's packages and its {extra} tools" if extra else "Kitbag's packages"
    say(f"Installing {what} into {Path(sys.prefix).name}. This takes a minute or two.")
    if not find_spec("pip"):
        _run("ensurepip", "--default-pip")
    # Without a wheel, pip would try to compile, and fail in words that hide the cause.
    options = ["--disable-pip-version-check", "--no-input", "--only-binary=:all:"]
    package = f".[{extra}]" if extra else "."
    _run("pip", "install", *options, "--constraint", "constraints.txt", "--editable", package)
    # pip compiles the other packages, but not one that it installs in place.
    subprocess.run([sys.executable, "-m", "compileall", "-q", "generator"], cwd=ROOT)


def _run(*module_and_arguments: str) -> None:
    ran = subprocess.run(
        [sys.executable, "-m", *module_and_arguments],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if ran.returncode:
        sys.exit(explain(ran.stdout.decode(errors="replace")))


def meet(needs: list[str]) -> None:
    # The folder is part of it because a moved checkout has to be installed again.
    files = (ROOT / "pyproject.toml", ROOT / "constraints.txt")
    state = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, files)])).hexdigest()
    for need in needs:
        if _mark(need).is_file() and _mark(need).read_text("ascii") == state:
            continue
        if need == "pango":
            # A new process, because this one started before Kitbag was installed.
            if subprocess.run(
                [sys.executable, ROOT / "scripts/system_packages.py", need]
            ).returncode:
                sys.exit(1)
        else:
            install("" if need == "run" else need)
            _mark("run").write_text(state, "ascii")
        _mark(need).write_text(state, "ascii")


def _mark(need: str) -> Path:
    return Path(sys.prefix, f"kitbag-{need}.ready")


if __name__ == "__main__":
    try:
        meet(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. The next start goes on from here.")
    except OSError as error:
        sys.exit(f"Kitbag could not be set up: {error}. {_cause(str(error))}")
