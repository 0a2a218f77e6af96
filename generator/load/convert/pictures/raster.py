"""Turns a photo or scan into a PNG or JPEG of nothing but its pixels: upright, 8-bit and sRGB."""

from __future__ import annotations

import re
import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from generator.load import limits
from generator.load.convert.pictures.drawing import CleanPicture, UnusableError

# Pillow is imported late: most kits have no raster, and every build loads this module.
if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF")
SIGNATURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0\0|II[*+]\0|MM\0[*+]"
    rb"|....ftyp(?:.{4}){0,8}?avi[fs]",
    re.DOTALL,
)
_ORIENTATION = 0x0112
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"


def read_raster(data: bytes) -> CleanPicture:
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


def _too_many_pixels() -> UnusableError:
    fault = f"is larger than the limit of {limits.PICTURE_PIXELS // 10**6} million pixels"
    return UnusableError(fault, "Scale it down. 2,500 pixels across fills a whole page sharply.")


def _decoded(data: bytes) -> CleanPicture:
    from PIL import Image, ImageOps

    with Image.open(BytesIO(data), formats=FORMATS) as image:
        width, height = image.size
        if width * height > limits.PICTURE_PIXELS:
            raise _too_many_pixels()
        is_jpeg = image.format in ("JPEG", "MPO")
        is_turned = image.getexif().get(_ORIENTATION) in range(2, 9)
        in_srgb = image.mode != "CMYK" and _other_profile(image) is None
        if is_jpeg and in_srgb and not is_turned:
            # A JPEG decoded at an eighth of its size shows any damage just as well.
            image.draft(None, (1, 1))
            image.load()
            return CleanPicture(_bare_jpeg(data), "image/jpeg", width / height, (width, height))
        plain = _plain_pixels(ImageOps.exif_transpose(image))
        is_photo = is_jpeg or (image.format in ("WEBP", "AVIF") and not plain.getcolors())
    saved = BytesIO()
    if is_photo and plain.mode != "RGBA":
        plain.save(saved, kind := "jpeg", quality=95, subsampling=0)
    else:
        plain.save(saved, kind := "png", compress_level=4)
    return CleanPicture(saved.getvalue(), f"image/{kind}", plain.width / plain.height, plain.size)


def _bare_jpeg(data: bytes) -> bytes:
    """The first frame's tables and scans. Pillow could only compress the pixels again."""
    kept, position = [b"\xff\xd8"], 2
    while (marker := _JPEG_MARKER.search(data, position)) and marker[0] != b"\xff\xd9":
        start, kind = marker.start(), marker[0][1]
        position = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if kind == 0xDA:  # A scan runs on to the next marker.
            following = _JPEG_MARKER.search(data, position)
            position = following.start() if following else len(data)
        segment = data[start:position]
        # JFIF's and Adobe's headers say how the colours are coded.
        if kind == 0xE0 and segment[4:9] == b"JFIF\0":
            kept.append(_JFIF)
        elif kind == 0xEE and segment[4:9] == b"Adobe":
            kept.append(b"\xff\xee\x00\x0eAdobe\x00\x64\0\0\0\0" + segment[15:16].ljust(1, b"\1"))
        elif kind < 0xE0:
            kept.append(segment)
    return b"".join((*kept, b"\xff\xd9"))


def _other_profile(image: Image) -> bytes | None:
    """Its colour profile, unless that is sRGB by name."""
    profile: bytes | None = image.info.get("icc_profile")
    if not profile:
        return None
    from PIL import ImageCms

    try:
        name = ImageCms.getProfileDescription(BytesIO(profile))
    except ImageCms.PyCMSError:
        return None  # A browser ignores a damaged profile too.
    return None if name.startswith("sRGB") and "linear" not in name.lower() else profile


def _plain_pixels(image: Image) -> Image:
    """As grey, RGB or RGBA, with no information attached."""
    from PIL import Image

    profile = _other_profile(image)
    if image.mode.startswith(("I", "F")):
        image = _eight_bit(image)
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    mode = "L" if image.mode in ("1", "L", "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    plain = _in_srgb(image.convert(mode), profile)
    if alpha and alpha.getextrema() != (255, 255):
        plain = plain.convert("RGB")
        # An eraser leaves the colours in the file, and only makes them transparent.
        plain.paste("white", mask=alpha.point([255] + [0] * 255))
        plain = Image.merge("RGBA", (*plain.split(), alpha))
    plain.info = {}
    return plain


def _eight_bit(image: Image) -> Image:
    """Pillow's own conversion of deep grey cuts off every tone above 255."""
    if image.mode == "F":
        return image.point(lambda tone: tone * 255).convert("L")
    deep = image.convert("I")
    deep.info = {}
    grey = deep.point(lambda tone: tone / 257 + 0.5).convert("L")
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(deep.point([255 * (tone != clear) for tone in range(65536)], "L"))
    return grey


def _in_srgb(image: Image, profile: bytes | None) -> Image:
    """The PDF carries no profile for a picture, so its colours are converted."""
    if profile:
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
        except ImageCms.PyCMSError:
            pass  # The profile is for another kind of picture.
    return image.convert("RGB") if image.mode == "CMYK" else image
