#!/bin/sh
# Makes .venv with the system's Python, and has install.py meet each need named.
# An existing .venv is only ever added to.
set -eu
cd "$(dirname "$0")/.."

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

find_python() {
    newer='' older=''
    for candidate in python3 python3.14 python3.13 python3.12 python3.11 python; do
        candidate=${PYTHON:-$candidate}
        version=$("$candidate" -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null) ||
            continue
        case $version in
            3.1[1-4]) echo "$candidate" && return ;;
            2.* | 3.? | 3.10) older=${older:-"$candidate is Python $version, which is too old."} ;;
            # The pins may have no wheels for it yet, so it is the last resort.
            *) newer=${newer:-$candidate} ;;
        esac
    done
    [ -z "$newer" ] || { echo "$newer" && return; }
    fail "${older:-"${PYTHON:-Python} was not found."} Kitbag needs Python 3.11 or later." \
        "Install Miniforge, from https://github.com/conda-forge/miniforge, and type ./kitbag, which fetches one." \
        "If you have one under another name: make PYTHON=/path/to/python"
}

make_environment() {
    python=$(find_python)
    # Debian and Ubuntu ship Python without the part that makes environments.
    if ! "$python" -c 'import ensurepip, venv' 2>/dev/null; then
        "$python" scripts/system_packages.py venv
    fi
    echo "Making a Python environment in .venv" >&2
    # install.py adds pip. If that failed here, as on a full disk, venv would not say why.
    "$python" -m venv --without-pip .venv || fail ".venv could not be made, for the reason above."
}

if [ ! -x .venv/bin/python ]; then
    [ ! -L .venv/bin/python ] || fail "The Python that .venv was made with has gone. Delete .venv, and try again."
    make_environment
fi
exec .venv/bin/python scripts/install.py "$@"
