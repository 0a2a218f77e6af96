"""Fails unless an output folder has each kind of paper named, and every PDF has all its pages.

python scripts/check_output.py output playbook screen
"""

import json
import sys
from pathlib import Path

import pikepdf


def check(out: Path, kinds: list[str]) -> None:
    manifest = json.loads((out / "manifest.json").read_bytes())
    if missing := set(kinds) - {each["kind"] for each in manifest["documents"]}:
        sys.exit(f"{out} has no {', '.join(sorted(missing))}.")
    for each in [*manifest["documents"], *manifest["print_files"]]:
        with pikepdf.open(out / each["pdf"]) as pdf:
            if len(pdf.pages) != each["pages"]:
                sys.exit(f"{each['pdf']} has {len(pdf.pages)} pages, and not {each['pages']}.")


if __name__ == "__main__":
    check(Path(sys.argv[1]), sys.argv[2:])
