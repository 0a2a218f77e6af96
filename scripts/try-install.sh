#!/bin/sh
# Installs Kitbag as a user would, and uses it in an empty folder outside the checkout.
#   scripts/try-install.sh [wheel|git] [pip|uv]
set -eu
origin=${1:-wheel}
installer=${2:-pip}
checkout=$(cd "$(dirname "$0")/.." && pwd -P)
python=$checkout/.venv/bin/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PIP_DISABLE_PIP_VERSION_CHECK=1

if [ "$origin" = wheel ]; then
    "$python" -m pip wheel --quiet --no-deps --wheel-dir dist "$checkout"
    package=$(echo "$scratch"/dist/kitbag-*.whl)
else
    package=git+file://$checkout
fi

cp "$checkout/constraints.txt" .
if [ "$installer" = uv ]; then
    UV_TOOL_DIR=$scratch/tools UV_TOOL_BIN_DIR=$scratch/env/bin \
        uv tool install --quiet --python "$python" --constraints constraints.txt "$package"
else
    "$python" -m venv env
    env/bin/python -m pip install --quiet --constraint constraints.txt "$package"
fi

kitbag=$scratch/env/bin/kitbag
mkdir empty
cd empty
"$kitbag" --version
"$kitbag" new path "My Path"
"$kitbag" build my-path.yaml --strict
"$kitbag" build harriers --strict
"$python" "$checkout/scripts/check_output.py" output playbook mission screen
grep -q my-path output/manifest.json
echo "Kitbag works when installed from $origin with $installer."
