"""Reads the icons that users name, and the pictures that they put within a line of text."""

import re
from dataclasses import replace
from urllib.parse import unquote

from generator.icons.colours import as_icon
from generator.icons.icon import Icon
from generator.icons.library import built_in, nearest
from generator.icons.notation import PICTURE, ticket
from generator.icons.symbols import SYMBOL, symbol_icon
from generator.load.convert.pictures.reading import PictureCache
from generator.load.find.named_files import Bounds
from generator.load.nodes import Scalar
from generator.load.parse.text import position_of
from generator.load.report import Report
from generator.wording import quote

_PICTURE_OR_CODE = re.compile(f"`[^`]*`|{PICTURE}")
_TITLE = re.compile(r"""\s+(?:"[^"]*"|'[^']*')$""")


def read_icon(name: Scalar, bounds: Bounds, cache: PictureCache, report: Report) -> Icon | None:
    """What a value under `icons:` stands for: a file, a built-in icon or a typed symbol."""
    if re.search(r"[./\\]", name.text):
        picture = _read_picture(name, bounds, cache, report)
        return as_icon(picture) if picture else None
    if re.fullmatch(SYMBOL, name.text) and (symbol := symbol_icon(name.text)):
        return symbol
    if icon := built_in(name.text.strip("{}:")):
        return icon
    guess = nearest(name.text, [])
    hint = f"Did you mean '{guess}'? " if guess else ""
    hint += "`kitbag icons WORD` lists them. A file's name needs its ending, such as .svg."
    report.error(name, f"there is no built-in icon {quote(name.text)}", hint)
    return None


def with_pictures(
    node: Scalar, found: set[Icon], bounds: Bounds, cache: PictureCache, report: Report
) -> Scalar:
    """The text with a ticket for the file of each `![alt](file)`. `found` gets the pictures."""

    def read(written: re.Match[str]) -> str:
        if not written["file"]:
            return written[0]
        file = unquote(_TITLE.sub("", written["file"].strip()).strip("<>"))
        faults = Report()
        picture = _read_picture(replace(node, text=file), bounds, cache, faults)
        if faults.problems:
            report.extend(faults.problems, position_of(written[0], node.position))
        if not picture:
            return written[0]
        found.add(picture)
        return f"![{written['alt']}]({ticket(picture.key)})"

    return replace(node, text=_PICTURE_OR_CODE.sub(read, node.text))


def _read_picture(name: Scalar, bounds: Bounds, cache: PictureCache, report: Report) -> Icon | None:
    found = cache.read(name, bounds, report)
    return Icon(found[0].data, found[0].media_type, found[0].aspect) if found else None
