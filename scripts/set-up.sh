#!/bin/sh
# Makes .venv ready for each need named: run, pango, or an extra of pyproject.toml.
# A need that is met costs nothing, and an existing .venv is only ever added to.
set -eu
cd "$(dirname "$0")/.."

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

find_python() {
    for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Kitbag needs Python 3.11 or later, from https://www.python.org/downloads/." \
        "If you have it under another name: make PYTHON=/path/to/python"
}

make_environment() {
    python=$(find_python)
    # Debian and Ubuntu ship Python without the part that makes environments.
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        "$python" scripts/system_packages.py venv
    fi
    echo "Making a Python environment in .venv"
    "$python" -m venv .venv
}

install() {
    echo "Installing the pinned packages of $1 into .venv"
    .venv/bin/python -m pip --version >/dev/null 2>&1 || .venv/bin/python -m ensurepip >/dev/null
    .venv/bin/python -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable "$2" ||
        fail "The packages could not be installed. Check the network connection, and try again."
    # pip compiles the other packages, but not one that it installs in place.
    .venv/bin/python -m compileall -q generator
}

if [ ! -x .venv/bin/python ]; then
    [ ! -L .venv/bin/python ] || fail "The Python that .venv was made with has gone. Delete .venv, and try again."
    make_environment
fi

# The folder is part of it because a moved checkout has to be installed again.
state=$({ pwd -P; cat pyproject.toml constraints.txt; } | cksum)
for need in "$@"; do
    mark=".venv/kitbag-$need.ready"
    [ "$(cat "$mark" 2>/dev/null)" != "$state" ] || continue
    case $need in
        run) install Kitbag . ;;
        pango) .venv/bin/python scripts/system_packages.py pango ;;
        *)
            install "Kitbag and its $need tools" ".[$need]"
            echo "$state" >.venv/kitbag-run.ready
            ;;
    esac
    echo "$state" >"$mark"
done
