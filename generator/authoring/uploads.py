"""Checks a dropped file as the loader will, and chooses its name."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from generator.authoring.disk import ODD_IN_A_NAME
from generator.decoding import composed
from generator.load import limits
from generator.load.convert.pictures.drawing import UnusableError
from generator.load.convert.pictures.reading import clean_picture
from generator.load.parse.spreadsheets.reading import read_spreadsheet
from generator.load.report import GivenUpError, Report
from generator.names import is_reserved
from generator.problems import KitbagError, refusal
from generator.resources import PICTURE_SUFFIXES, SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES
from generator.units import MEGABYTE
from generator.wording import quote

LARGEST = 30 * MEGABYTE
"""A filled PDF's limit, and more than any other kind's."""
_LONGEST_STEM = 60
_MOST_BYTES = {
    **dict.fromkeys(SPREADSHEET_SUFFIXES, limits.FILE_BYTES),
    **dict.fromkeys(WORKBOOK_SUFFIXES, limits.WORKBOOK_BYTES),
    **dict.fromkeys((*PICTURE_SUFFIXES, ".heic"), limits.PICTURE_BYTES),
    ".pdf": LARGEST,
}


def safe_name(dropped: str) -> str:
    """As near to its own name as is safe, since a spreadsheet may name a picture by it."""
    last = PurePosixPath(composed(dropped).replace("\\", "/").strip())
    stem = ODD_IN_A_NAME.sub("-", last.stem)
    stem = "".join(c if c.isprintable() else " " for c in stem)
    stem = " ".join(stem.split()).lstrip(".~# ")[:_LONGEST_STEM].rstrip(". ") or "file"
    first = stem.split(".")[0].lower()
    is_taken = is_reserved(first) or first in ("game", "kitbag", "manifest")
    return ("my-" if is_taken else "") + stem + last.suffix.lower()


def check(name: str, data: bytes) -> None:
    """Raises KitbagError unless it is a picture, spreadsheet or filled PDF that Kitbag can use."""
    suffix = Path(name).suffix
    if suffix not in _MOST_BYTES:
        hint = "Use a PNG, JPEG or SVG picture, a CSV, .xlsx or .ods file, or a filled PDF."
        raise refusal(f"{quote(name)} is not a kind of file that Kitbag takes", hint)
    if len(data) > (most := _MOST_BYTES[suffix]):
        message = f"{name} is larger than the limit of {most // MEGABYTE} MB"
        raise refusal(message, "Make it smaller.")
    if suffix == ".pdf":
        from generator.forms.reading import read_form  # pikepdf is slow to import.

        with on_disk(name, data) as file:
            read_form(file)
    elif suffix in SPREADSHEET_SUFFIXES:
        _check_spreadsheet(name, data)
    else:
        _check_picture(name, data)


def _check_picture(name: str, data: bytes) -> None:
    try:
        clean_picture(data)
    except UnusableError as error:
        raise refusal(f"the picture {quote(name)} {error.fault}", error.hint) from None


def _check_spreadsheet(name: str, data: bytes) -> None:
    report = Report()
    with on_disk(name, data) as file, suppress(GivenUpError):
        if read_spreadsheet(file, file.parent, report):
            return
    errors = (each for each in report.problems if each.severity == "error")
    raise KitbagError(replace(x, message=f"{name}: {x.message}", position=None) for x in errors)


@contextmanager
def on_disk(name: str, data: bytes) -> Iterator[Path]:
    """Outside the user's folder, where a preview would find it."""
    with TemporaryDirectory() as folder:
        file = Path(folder, name).resolve()
        file.write_bytes(data)
        yield file
