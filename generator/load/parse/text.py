"""Reads a data file as clean text, within the limits."""

import re
import unicodedata
from pathlib import Path

from generator.decoding import composed, decode, position_in, save_as_utf8, with_plain_line_ends
from generator.load import limits
from generator.load.disk import file_version
from generator.load.report import Report, Where
from generator.problems import KitbagError, Position
from generator.units import MEGABYTE
from generator.wording import CLOSE_IT, quote

NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or word-processor document",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or word-processor document",
    b"{\\rtf": "rich text (RTF)",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
TOO_MANY_ACCENTS = f"one letter here is past the limit of {limits.ACCENTS} accents"
_BEYOND_LATIN = re.compile(f"[^\\x00-\u02ff]{{{limits.ACCENTS + 1}}}")
_FENCE = re.compile(r"(\s*+)```\w*+ *+(?=\n)")
_UNSEEN = re.compile("[\u200b\u2060\ufeff\u200e\u200f\u202a-\u202e\x1a]")
# French sets a no-break space inside « » and before ; : ! ?, and means it.
_ODD_SPACE = re.compile(
    "[\x0b\x0c\x85\u2000-\u200a\u2028\u2029]|[\xa0\u202f](?<!«.)(?:(?<![^\\s:,-].)|(?![»;:!?]))"
)
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_NEGATIVE = re.compile(r"[−–]\d+")
_WORD_BEYOND_ASCII = re.compile(r"[A-Za-z]{0,20}+([^\x00-\x7f])(?:\w|[^\x00-\x7f]){0,20}+")


def read_bytes(file: Path, most: int, where: Where, report: Report) -> bytes | None:
    """A file's bytes, unless there are more than `most`."""
    file_version(file)
    try:
        # Opening a pipe or a device would wait for ever.
        if not file.is_file():
            report.error(where, f"{file.name} is not a file", "Check its name, and where it is.")
            return None
        if file.stat().st_size <= most:
            return file.read_bytes()
    except OSError as error:
        report.error(where, f"{file.name} cannot be read: {error.strerror}", CLOSE_IT)
        return None
    message = f"{file.name} is larger than the limit of {most // MEGABYTE} MB"
    report.error(where, message, "Make it smaller, or split it into several files.")
    return None


def read_text(file: Path, report: Report) -> str | None:
    """A file's text, with plain spaces, composed accents and one kind of line end."""
    data = read_bytes(file, limits.FILE_BYTES, Position(file), report)
    if data is None:
        return None
    if kind := next((kind for start, kind in NOT_TEXT.items() if data.startswith(start)), None):
        hint = "Save it as plain text, or from a spreadsheet as CSV."
        report.error(Position(file), f"this file is {kind}, not plain text", hint)
        return None
    text = _decode(data, file, report)
    if text is None:
        return None
    text = plain(text)
    if control := CONTROL.search(text):
        message = f"there is an invisible control character here (U+{ord(control[0]):04X})"
        hint = "Delete it, or type this line again. Check that the file is plain text."
        report.error(position_in(text, control.start(), file), message, hint)
        return None
    if (pile := piled_accents(text)) is not None:
        report.error(position_in(text, pile, file), TOO_MANY_ACCENTS, "Type this word again.")
        return None
    return composed(_without_fence(text))


def position_of(part: str, start: Position) -> Position:
    """Where a part of a text was written, which may be many lines after the text's start."""
    if start.worksheet:
        return start
    text = read_text(start.file, Report()) or ""
    above = sum(len(line) + 1 for line in text.split("\n", start.line)[: start.line - 1])
    index = text.find(part, above + start.column - 1)
    return position_in(text, index, start.file) if index >= 0 else start


def plain(text: str) -> str:
    """With plain spaces and line ends, and no unseen marks."""
    return _ODD_SPACE.sub(" ", _UNSEEN.sub("", with_plain_line_ends(text)))


def trimmed_value(text: str) -> str:
    """A value without stray spaces, and a negative number with a plain minus."""
    text = text.strip()
    if "\n" in text:
        return "\n".join(line.rstrip() for line in text.split("\n"))
    return "-" + text[1:] if _NEGATIVE.fullmatch(text) else text


def piled_accents(text: str) -> int | None:
    """Where accents pile up on one letter. Putting thousands in order would take minutes."""
    runs = () if text.isascii() else _BEYOND_LATIN.finditer(text)
    piles = (
        run for run in runs if all(unicodedata.category(c) in ("Mn", "Mc", "Lm") for c in run[0])
    )
    return next((run.start() for run in piles), None)


def _without_fence(text: str) -> str:
    """Text copied from a chat, without the ``` lines around it. Lines keep their numbers."""
    if (opening := _FENCE.match(text)) and text.rstrip().endswith("\n```"):
        return opening[1] + text.rstrip()[opening.end() : -3]
    return text


def _decode(data: bytes, file: Path, report: Report) -> str | None:
    try:
        text, encoding = decode(data, file)
    except KitbagError as error:
        report.extend(error.problems)
        return None
    text = with_plain_line_ends(text)
    if not encoding.lower().startswith("utf") and (word := _WORD_BEYOND_ASCII.search(text)):
        message = (
            f"this file is not Unicode, so it was read as {encoding}, which gives {quote(word[0])}"
        )
        hint = f"If that is wrong, save it as UTF-8. {save_as_utf8(file)}"
        report.note(position_in(text, word.start(1), file), message, hint)
    return text
