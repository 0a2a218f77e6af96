"""Reads each picture file once, and tells its kind from its bytes."""

from hashlib import sha256
from pathlib import Path

from generator.load import limits
from generator.load.convert.pictures.drawing import CleanPicture, UnusableError
from generator.load.convert.pictures.raster import SIGNATURE, read_raster
from generator.load.convert.pictures.svg import read_svg
from generator.load.find.named_files import Bounds, named_file
from generator.load.memo import reused
from generator.load.nodes import Scalar
from generator.load.parse.text import read_bytes
from generator.load.report import Report
from generator.units import MEGABYTE
from generator.wording import quote

_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")


class PictureCache:
    """Reads each picture once in a load, since one may be named thousands of times."""

    def __init__(self) -> None:
        self._read: dict[Path, CleanPicture | UnusableError | None] = {}
        self._by_digest: dict[bytes, CleanPicture] = {}
        """The same photo under two names is held once."""
        self._held = 0
        self._first_names: dict[Path, Scalar] = {}

    def read(
        self, name: Scalar, bounds: Bounds, report: Report
    ) -> tuple[CleanPicture, Scalar] | None:
        """With where it was first named: whatever is said of a picture is said once, there."""
        if not (path := named_file(name, "picture", bounds, report)):
            return None
        if path not in self._read:
            self._first_names[path] = name
            try:
                self._read[path] = self._first_read(path, name, report)
            except UnusableError as error:
                self._read[path] = error
        if isinstance(found := self._read[path], UnusableError):
            report.error(name, f"the picture {quote(name.text)} {found.fault}", found.hint)
            return None
        return (found, self._first_names[path]) if found else None

    def _first_read(self, path: Path, name: Scalar, report: Report) -> CleanPicture | None:
        if self._held > limits.ALL_PICTURE_BYTES:
            most = limits.ALL_PICTURE_BYTES // MEGABYTE
            raise UnusableError(
                f"is past the limit of {most} MB for all pictures", "Use smaller ones."
            )
        data = read_bytes(path, limits.PICTURE_BYTES, name, report)
        if data is None:
            return None
        if not (drawing := self._by_digest.get(digest := sha256(data).digest())):
            drawing = reused("picture", path, digest, lambda: clean_picture(data), report)
            self._by_digest[digest] = drawing
            self._held += len(drawing.data)
        for flaw in drawing.flaws:
            report.warn(name, f"the picture {quote(name.text)} {flaw.fault}", flaw.hint)
        return drawing


def clean_picture(data: bytes) -> CleanPicture:
    if SIGNATURE.match(data):
        drawing = read_raster(data)
    elif data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        drawing = read_svg(data)
    elif data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        hint = "Export it as JPEG: on a Mac, open it in Preview and choose File, Export."
        raise UnusableError("is a HEIC photo, which Kitbag cannot read", hint)
    else:
        hint = "Open it in a picture editor and save it as PNG or JPEG."
        raise UnusableError("is not a PNG, JPEG, WebP, GIF, AVIF, BMP, TIFF or SVG file", hint)
    if not 1 / limits.PICTURE_ASPECT <= drawing.aspect <= limits.PICTURE_ASPECT:
        fault = f"is thinner than the limit of {limits.PICTURE_ASPECT} to 1"
        raise UnusableError(fault, "Crop it, or give it a margin.")
    return drawing
