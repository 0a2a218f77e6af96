"""Tells a picture's kind from its bytes, whatever its name says."""

from generator.load import limits
from generator.load.pictures.drawing import Drawing, UnusableError
from generator.load.pictures.rasters import SIGNATURES, read_raster
from generator.load.pictures.svg import read_svg


def read_picture(data: bytes) -> Drawing:
    if data.startswith(SIGNATURES):
        drawing = read_raster(data)
    elif data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        drawing = read_svg(data)
    else:
        hint = "Open it in a picture editor and save it as PNG or JPEG."
        raise UnusableError("is not a PNG, JPEG or SVG file", hint)
    if not 1 / limits.PICTURE_ASPECT <= drawing.aspect <= limits.PICTURE_ASPECT:
        fault = f"is thinner than the limit of {limits.PICTURE_ASPECT} to 1"
        raise UnusableError(fault, "Crop it, or give it a margin.")
    return drawing
