#!/bin/sh
# Builds with ./kitbag in a fresh copy, with only micromamba and a few shell tools on the PATH, and
# shows that no process loads the system's Pango. For Linux.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd -P)
scratch=$(cd "$(mktemp -d)" && pwd -P)
trap 'rm -rf "$scratch"' EXIT

# The name is what a second download gets.
copy="$scratch/kitbag (1)"
mkdir "$scratch/bin" "$copy"
(cd "$checkout" && git ls-files -z | xargs -0 cp --parents --target-directory "$copy")
for tool in micromamba cat dirname grep mkdir mv rm uname; do
    ln -s "$(command -v "$tool")" "$scratch/bin"
done

cd "$copy"
"$checkout/.venv/bin/python" "$checkout/scripts/watch_libraries.py" "$copy/.conda-env" \
    env -u CONDA_EXE -u MAMBA_EXE PATH="$scratch/bin" ./kitbag build carry --strict --jobs 2
.conda-env/bin/python scripts/check_output.py output playbook screen
echo "Kitbag works with conda-forge's Python and Pango."
