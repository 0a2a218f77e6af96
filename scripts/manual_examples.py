"""The manual's examples as files, for its pictures and its tests.

An example is a code block under a line that names its file. With ", continued" after the name, it
is added to the end of that file. The examples of one page are the files of one folder.
"""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
PICTURES = DOCS / "pictures"
MAP = ROOT / "content" / "starters" / "path-map.svg"
EXAMPLE = re.compile(r"(?ms)^`([\w./-]+)`(, continued)?\n\n```\w+\n(.*?)^```")


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def write_examples(text: str, folder: Path) -> list[Path]:
    files = {}
    for name, continued, body in EXAMPLE.findall(text):
        files[name] = files[name] + body if continued else body
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(body, "utf-8")
        if MAP.name in body:
            shutil.copy(MAP, folder)
    return [folder / name for name in files]


def text_above(picture: str) -> str:
    """The page that shows this picture, as far as the picture."""
    for page in pages():
        above, link, _ = page.read_text("utf-8").partition(f"../pictures/{picture}.png)")
        if link:
            return above
    raise LookupError(f"no page of the manual shows {picture}.png")
