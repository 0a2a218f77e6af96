"""A verified picture, and how a PNG or JPEG becomes one."""

import warnings
from dataclasses import dataclass
from io import BytesIO

from generator.load import limits

SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")
_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Drawing:
    data: bytes
    media_type: str
    aspect: float
    pixels_wide: int | None = None
    """None for an SVG, which is sharp at any size."""


class UnusableError(Exception):
    def __init__(self, fault: str, hint: str) -> None:
        super().__init__(fault, hint)
        self.fault = fault
        """What follows the picture's name in a message."""
        self.hint = hint


def read_raster(data: bytes) -> Drawing:
    # Imported late: most kits have no raster, and every build loads this module.
    from PIL import Image, ImageFile

    # Importing WeasyPrint turns this on for the whole process, and it would hide a cut-off file.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decoded(data)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except UnusableError:
        raise
    except Exception:  # Pillow's decoders raise many kinds of error on damaged data.
        hint = "Open it in a picture editor and save it again as PNG or JPEG."
        raise UnusableError("is damaged", hint) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _decoded(data: bytes) -> Drawing:
    from PIL import Image, ImageOps

    with Image.open(BytesIO(data), formats=("PNG", "JPEG")) as image:
        kind = "png" if image.format == "PNG" else "jpeg"
        width, height = image.size
        if width * height > limits.PICTURE_PIXELS:
            raise _too_many_pixels()
        if image.getexif().get(_ORIENTATION) in range(2, 9):
            upright = ImageOps.exif_transpose(image)
            saved = BytesIO()
            upright.save(saved, kind, quality=95, icc_profile=image.info.get("icc_profile"))
            data, (width, height) = saved.getvalue(), upright.size
        else:
            # A JPEG decoded at an eighth of its size shows any damage just as well.
            image.draft(None, (1, 1))
            image.load()
    return Drawing(data, f"image/{kind}", width / height, width)


def _too_many_pixels() -> UnusableError:
    fault = f"is larger than the limit of {limits.PICTURE_PIXELS // 10**6} million pixels"
    return UnusableError(fault, "Scale it down. 2,500 pixels across fills a whole page sharply.")
