#!/bin/sh
# Runs the quick tests of forms and joining, or those named, on the oldest pins that any system gets.
set -eu
cd "$(dirname "$0")/.."
python=.venv/bin/python
oldest=$(mktemp -d)
trap 'rm -rf "$oldest"' EXIT

# They go in front of .venv's own, which stay as they are.
"$python" -m scripts.pins oldest >"$oldest/pins.txt"
"$python" -m pip install --quiet --disable-pip-version-check --only-binary :all: --no-deps \
    --target "$oldest" --requirement "$oldest/pins.txt"
export PYTHONPATH="$oldest"
"$python" -c 'import pikepdf; print(f"pikepdf=={pikepdf.__version__}")' | grep -Fx -f "$oldest/pins.txt"

[ $# != 0 ] || set -- tests/forms/test_twin.py tests/forms/test_viewers.py \
    tests/night/test_print_file.py::test_backs_are_turned_to_read_like_a_book
"$python" -m pytest -q -n auto "$@"
