"""Bytes to text, however an editor saved them."""

import codecs
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without its mark shows in the zero beside each plain letter.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def guess_text(data: bytes) -> str:
    """Never fails, for a file that the loader refuses must be shown too."""
    encoding = unicode_encoding(data)
    try:
        return data.decode("utf-8-sig" if encoding == "utf-8" else encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")


def composed_text(data: bytes) -> str:
    """With accents composed, which is how the loader counts columns."""
    return unicodedata.normalize("NFC", guess_text(data))
