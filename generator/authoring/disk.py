"""Where the editor may write, and writing there so that a file is never left half done."""

import codecs
import os
import re
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from generator.authoring.starters import SCHEMA_FILE
from generator.decoding import decode, encoding_of
from generator.names import is_reserved
from generator.problems import KitbagError, refusal
from generator.resources import CONTENT, DATA_SUFFIXES, PICTURE_SUFFIXES, TEMPLATES
from generator.wording import CLOSE_IT, quote

SUFFIXES = (*DATA_SUFFIXES, *PICTURE_SUFFIXES, ".pdf")
ODD_IN_A_NAME = re.compile(r'[\\/:*?"<>|\x00-\x1f\x7f\ud800-\udfff]')
_SETTINGS = ("kitbag.yaml", "kitbag.yml", "manifest.json")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


def is_bundled(path: Path) -> bool:
    """Whether it came with Kitbag. Letter case is no way round that on Windows or a Mac."""

    def is_within(folder: Path) -> bool:
        return Path(str(path).casefold()).is_relative_to(str(folder.resolve()).casefold())

    return is_within(TEMPLATES) or (is_within(CONTENT) and not is_within(CONTENT / "homebrew"))


def located(root: Path, name: str) -> Path:
    """The data file or picture of this name, if it lies within `root` and no link leads to it."""
    parts = name.split("/")
    # Windows drops a name's last dots and spaces, and takes some names for devices.
    if any(
        not part
        or part.startswith(".")
        or part.endswith((".", " "))
        or (os.name == "nt" and (":" in part or is_reserved(part.split(".")[0].lower())))
        or re.search(r"[\\\x00]", part)
        for part in parts
    ):
        raise refusal(f"{quote(name)} is not the name of a file in this folder")
    path = root.joinpath(*parts)
    is_design = "templates" in map(str.lower, parts[:-1])
    if path.suffix.lower() not in SUFFIXES or path.name.lower() in _SETTINGS or is_design:
        raise refusal(f"{quote(name)} is not a data file or a picture", "Open it in a text editor.")
    check_no_link(path, name)
    return path


def check_no_link(path: Path, name: str) -> None:
    if os.path.normcase(os.path.realpath(path)) != os.path.normcase(path):
        hint = "Copy the file itself into this folder."
        raise refusal(f"{quote(name)} is reached through a link, so it is left alone", hint)


def bytes_of(path: Path, most: int) -> bytes | None:
    """None if there is no such file."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise refusal(f"{path.name} is not a file")
        if status.st_size > most:
            raise refusal(f"{path.name} is too large to open here")
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise refusal(f"{path.name} cannot be read: {error.strerror}", CLOSE_IT) from None


def staged(path: Path, data: bytes, mode: int | None) -> Path:
    """A hidden file beside `path`, safe on the disk and ready to take its place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".kitbag-{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as stream:
            if mode is not None:
                with suppress(OSError):  # A memory stick has no permissions.
                    temporary.chmod(mode)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
    except OSError:
        temporary.unlink(missing_ok=True)
        raise
    return temporary


def remove_if_empty(folder: Path, top: Path) -> None:
    """An empty folder would stand in the way of a new game of its name."""
    with suppress(OSError):
        while folder != top and folder.is_relative_to(top):
            if [path.name for path in folder.iterdir()] == [SCHEMA_FILE]:
                (folder / SCHEMA_FILE).unlink()
            folder.rmdir()
            folder = folder.parent


def mode_of(path: Path) -> int | None:
    try:
        return stat.S_IMODE(path.stat().st_mode)
    except OSError:
        return None


def text_of(data: bytes, path: Path) -> str:
    """With its own line ends, and without a BOM."""
    return decode(data, path)[0].removeprefix("\ufeff")


def encoded_like(old: bytes, text: str, path: Path) -> bytes:
    """In the old file's encoding, or in UTF-8 if the loader would not then get the text back."""
    text = text.removeprefix("\ufeff")
    mark = next((mark for mark in _MARKS if old.startswith(mark)), b"")
    encoding = _MARKS[mark] if mark else "utf-8" if old.isascii() and b"\0" not in old else None
    for start, codec in ((mark, encoding or encoding_of(old)), (b"", "utf-8")):
        with suppress(UnicodeError, KitbagError):
            data = start + text.encode(codec)
            if text_of(data, path) == text:
                return data
    return codecs.BOM_UTF8 + text.encode("utf-8", "replace")
