"""Installs what pip cannot, with the system's package manager: `pango`, or Debian's `venv`.

It asks first on a terminal. Elsewhere it goes ahead only as root, or prints the command.
"""

import os
import shlex
import shutil
import subprocess
import sys

UNASKED = {"apt-get": "-y", "dnf": "-y", "zypper": "-y", "pacman": "--noconfirm"}


def install(what: str, command: list[str]) -> None:
    is_root = os.geteuid() == 0
    sudo = [] if is_root or command[0] == "brew" else ["sudo"]
    shown = shlex.join([*sudo, *command])
    refusal = f"Kitbag needs {what}. Install it with:\n  {shown}"
    if not (_agrees(f"Kitbag needs {what}. Run `{shown}`?") if sys.stdin.isatty() else is_root):
        sys.exit(refusal)
    print(f"Installing {what}", flush=True)
    unasked = [UNASKED[command[0]]] if command[0] in UNASKED else []
    try:
        if command[0] == "apt-get":
            # A fresh system has no package lists. If this fails, older lists may still do.
            subprocess.run([*sudo, "apt-get", "update"], check=False)
        subprocess.run([*sudo, *command[:2], *unasked, *command[2:]], check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(refusal)


def _agrees(question: str) -> bool:
    try:
        return input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes")
    except (EOFError, KeyboardInterrupt):
        return False


def pango_trouble() -> str:
    """Empty if it loads. Each trial is a new process, since a failed import leaves traces."""
    trial = [sys.executable, __file__, "try-pango"]
    ran = subprocess.run(trial, capture_output=True, text=True, errors="replace")
    return (ran.stderr.strip() or "Loading Pango crashed.") if ran.returncode else ""


def try_pango() -> None:
    # Not at the top: `venv` is asked for before Kitbag is installed.
    from generator import KitbagError
    from generator.pipeline.printing.engine import import_weasyprint

    try:
        import_weasyprint()
    except KitbagError as error:
        sys.exit(f"{error.problems[0].message}. {error.problems[0].hint}")


def provide_pango() -> None:
    from generator.pipeline.printing.pango import pango_command

    if (trouble := pango_trouble()) and (command := pango_command()):
        install("the Pango library", command)
        trouble = pango_trouble()
    if trouble:
        sys.exit(trouble)


def provide_venv() -> None:
    if not shutil.which("apt-get"):
        sys.exit(f"{sys.executable} lacks the venv or ensurepip module. Install a whole Python.")
    package = f"python3.{sys.version_info.minor}-venv"
    install("Python's venv module", ["apt-get", "install", package])


if __name__ == "__main__":
    {"pango": provide_pango, "try-pango": try_pango, "venv": provide_venv}[sys.argv[1]]()
