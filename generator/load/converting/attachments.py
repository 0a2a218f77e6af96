"""Fills in the fields that come from other files: a picture's bytes, and a font's path."""

import os
from pathlib import Path, PureWindowsPath
from typing import Any

from generator.blocks.picture import Picture
from generator.entries import Entry
from generator.load import limits
from generator.load.converting.fonts import FONT_SUFFIXES, characters_of
from generator.load.gathering.finding import entries_of
from generator.load.nodes import Node, Scalar
from generator.load.parsing.text import read_bytes
from generator.load.pictures.drawing import Drawing, UnusableError
from generator.load.pictures.reading import read_picture
from generator.load.report import Report
from generator.model.theme import Font
from generator.names import fold
from generator.resources import FONT_FAMILIES
from generator.units import MEGABYTE, MM_PER_INCH
from generator.wording import meant, quote, suggest

EMBLEM_MM = 22
PICTURE_MM = 90
COARSEST_DPI = 150


def attached(
    model: type[Entry], nodes: dict[str, Node], word: str, report: Report
) -> dict[str, Any]:
    """More values for an entry of this model, which stands under the key `word`."""
    if model is Picture and isinstance(file := nodes.get("file"), Scalar):
        if word == "emblem" and (caption := nodes.get("caption")):
            report.warn(caption, "an emblem has no room for a caption", "Write it as `alt`.")
        return _picture(file, EMBLEM_MM if word == "emblem" else PICTURE_MM, report)
    if model is Font and isinstance(name := nodes.get("name"), Scalar):
        return _font(name, report)
    return {}


def named_file(name: Scalar, what: str, report: Report) -> Path | None:
    """The file that a value names, if it exists and lies in its source's folder."""
    folder = report.folders.get(name.file, name.file.parent)
    hint = f"Put the {what} beside this file or in a folder below, and write its path from here."
    if "://" in name.text or name.text.lower().startswith(("data:", "file:")):
        report.error(name, f"a {what} must be a file: Kitbag never uses the network", hint)
        return None
    relative = name.text.replace("\\", "/")
    # Resolving a network path on Windows would already contact its server.
    is_rooted = bool(PureWindowsPath(relative).anchor)
    if is_rooted and not Path(relative).is_relative_to(folder):
        path = None
    else:
        path = Path(os.path.realpath(_in_any_case(name.file.parent, relative)))
    if path is None or not path.is_relative_to(folder):
        report.error(name, f"the {what} {quote(name.text)} is outside this source's folder", hint)
        return None
    if not os.path.isfile(path):  # noqa: PTH113
        report.files[path] = None
        beside = entries_of(path.parent) if path != folder else []
        if guess := meant(path.name, (each.name for each in beside if each != name.file)):
            hint = f"Did you mean '{(Path(relative).parent / guess).as_posix()}'?"
        report.error(name, f"there is no {what} {quote(name.text)}", hint)
        return None
    return path


def _in_any_case(folder: Path, relative: str) -> Path:
    """The path as Windows and macOS would find it, so that a kit builds alike everywhere."""
    path = folder / relative
    if os.path.lexists(path) or len(Path(relative).parts) > limits.NESTING:
        return path
    for part in Path(relative).parts:
        alike = [each for each in entries_of(folder) if fold(each.name) == fold(part)]
        folder = alike[0] if len(alike) == 1 else folder / part
    return folder


def _picture(name: Scalar, millimetres: int, report: Report) -> dict[str, Any]:
    path = named_file(name, "picture", report)
    if path is None:
        return {}
    if path not in report.pictures:
        report.pictures[path] = _read_drawing(path, name, report)
    drawing = report.pictures[path]
    if isinstance(drawing, UnusableError):
        report.error(name, f"the picture {quote(name.text)} {drawing.fault}", drawing.hint)
    if not isinstance(drawing, Drawing):
        return {}
    wanted = round(millimetres / MM_PER_INCH * COARSEST_DPI)
    if drawing.pixels_wide is not None and drawing.pixels_wide < wanted:
        message = (
            f"the picture {quote(name.text)} is too coarse to print sharply: "
            f"{drawing.pixels_wide} pixels across about {millimetres} mm"
        )
        report.warn(name, message, f"Use one at least {wanted} pixels wide, or an SVG.")
    return {"data": drawing.data, "media_type": drawing.media_type, "aspect": drawing.aspect}


def _read_drawing(path: Path, name: Scalar, report: Report) -> Drawing | UnusableError | None:
    held = sum(len(each.data) for each in report.pictures.values() if isinstance(each, Drawing))
    if held > limits.ALL_PICTURE_BYTES:
        most = limits.ALL_PICTURE_BYTES // MEGABYTE
        return UnusableError(
            f"is past the limit of {most} MB for all pictures", "Use smaller ones."
        )
    data = read_bytes(path, limits.PICTURE_BYTES, name, report)
    try:
        return None if data is None else read_picture(data)
    except UnusableError as error:
        return error


def _font(name: Scalar, report: Report) -> dict[str, Any]:
    if family := next((each for each in FONT_FAMILIES if fold(each) == fold(name.text)), None):
        return {"name": family}
    if not name.text.lower().endswith(FONT_SUFFIXES):
        hint = suggest(name.text, FONT_FAMILIES, "Or name a .ttf or .otf file in this folder.")
        report.error(name, f"there is no bundled font {quote(name.text)}", hint)
        return {}
    path = named_file(name, "font", report)
    if path is None or read_bytes(path, limits.FONT_BYTES, name, report) is None:
        return {}
    if not characters_of(path):
        hint = "Use a TrueType (.ttf) or OpenType (.otf) file. Copy or download it again."
        report.error(name, f"the font {quote(name.text)} is damaged, or is not a font", hint)
        return {}
    return {"path": path}
