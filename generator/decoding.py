"""Bytes to text, however an editor saved them."""

import codecs
import unicodedata
from contextlib import suppress
from pathlib import Path

from generator.problems import Position, refusal
from generator.resources import CSV_SUFFIXES

# With more old encodings to choose from, chardet misreads ordinary Windows-1252 files.
_ENCODINGS = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Old programs write these control characters in text, but chardet takes them for binary data.
_AS_SPACES = bytes.maketrans(b"\x0b\x0c\x1a", b"   ")


def encoding_of(data: bytes) -> str:
    # Given one bad byte, chardet would take the mark for three letters of Windows-1252.
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    # UTF-16 without a mark is valid UTF-8 too, but has zeros.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet  # Slow, and few files need it.

    data = data.translate(_AS_SPACES)
    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"  # None means binary, which the reader then explains.


def decode(data: bytes, file: Path) -> tuple[str, str]:
    """The file's text and encoding. Raises KitbagError at a byte that cannot be decoded."""
    encoding = encoding_of(data)
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        before = with_plain_line_ends(error.object[: error.start].decode(encoding, "replace"))
    message = "this character is damaged, or was saved in another encoding than the rest"
    hint = f"Type it again. {save_as_utf8(file)}"
    raise refusal(message, hint, position_in(before, len(before), file))


def save_as_utf8(file: Path) -> str:
    if file.suffix.lower() in CSV_SUFFIXES:
        return 'In your spreadsheet, choose Save As and the format "CSV UTF-8".'
    return "In your editor, choose Save As and set the encoding to UTF-8."


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def composed(text: str) -> str:
    """With accents composed, which is how the loader counts columns."""
    return unicodedata.normalize("NFC", text)


def position_in(text: str, index: int, file: Path) -> Position:
    return Position(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
