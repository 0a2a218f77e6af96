"""Photos and scans come out as their pixels, in the colours a browser shows, and nothing else."""

import base64
import io
import re
import struct

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat, PngImagePlugin

from generator.load.convert.pictures.raster import read_raster
from generator.load.convert.pictures.svg import read_svg

SECRET = b"trapdoor"
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# The same profile under another name, with its red and blue exchanged.
SWAPPED = re.sub(b"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", SRGB).replace(
    "sRGB".encode("utf-16-be"), "Wide".encode("utf-16-be")
)


def scene():
    ramp = Image.linear_gradient("L").resize((96, 64))
    return Image.merge("RGB", (ramp, Image.radial_gradient("L").resize((96, 64)), ramp.rotate(180)))


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(read_raster(data).data))


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x010E], tags[0x0112] = SECRET.decode(), orientation
    return tags


def with_segment(marker, payload):
    jpeg = saved(scene(), "JPEG")
    return (
        jpeg[:2] + bytes((255, marker)) + struct.pack(">H", len(payload) + 2) + payload + jpeg[2:]
    )


def png_text():
    info = PngImagePlugin.PngInfo()
    info.add_text("Comment", SECRET.decode())
    info.add_itxt("parameters", SECRET.decode())
    info.add(b"prVt", SECRET)
    return info


def hidden_in_jpeg(**options):
    return saved(scene(), "JPEG", comment=SECRET, **options)


TELLING = {
    "exif": saved(scene(), "JPEG", exif=exif()),
    "turned": hidden_in_jpeg(exif=exif(6), xmp=SECRET),
    "xmp": saved(scene(), "JPEG", xmp=SECRET),
    "progressive": hidden_in_jpeg(progressive=True, restart_marker_rows=1),
    "other profile": hidden_in_jpeg(icc_profile=SWAPPED + SECRET),
    "srgb profile": saved(scene(), "JPEG", icc_profile=SRGB + SECRET),
    "iptc": with_segment(0xED, b"Photoshop 3.0\0" + SECRET),
    "thumbnail": with_segment(0xE0, b"JFXX\0\x10" + hidden_in_jpeg()),
    "after a jpeg": saved(scene(), "JPEG") + hidden_in_jpeg(),
    "png text": saved(scene(), "PNG", pnginfo=png_text(), exif=exif()),
    "after a png": saved(scene(), "PNG") + SECRET,
    "webp": saved(scene(), "WEBP", exif=exif(), xmp=SECRET),
    "avif": saved(scene(), "AVIF", exif=exif()),
    "gif": saved(scene(), "GIF", comment=SECRET),
    "tiff": saved(scene(), "TIFF", description=SECRET.decode()),
}


@pytest.mark.parametrize("case", TELLING)
def test_metadata_is_removed_even_within_an_svg(case):
    assert SECRET in TELLING[case]
    bare = read_raster(TELLING[case]).data
    assert SECRET not in bare
    assert all(key.startswith(("jfif", "progress")) for key in Image.open(io.BytesIO(bare)).info)
    link = f"data:image/png;base64,{base64.encodebytes(TELLING[case]).decode()}"
    svg = read_svg(f'<svg viewBox="0 0 9 9"><image href="{link}"/></svg>'.encode()).data
    assert base64.b64decode(re.search(rb'base64,([^"]*)', svg)[1]) == bare


@pytest.mark.parametrize("kind", ["MPO", "PNG", "GIF", "WEBP", "TIFF"])
def test_only_the_first_frame_is_kept(kind):
    first, second = (Image.new("RGB", (32, 32), colour) for colour in ("white", "black"))
    data = saved(first, kind, save_all=True, append_images=[second])
    assert opened(data).convert("L").getextrema()[0] > 250
    assert getattr(opened(data), "n_frames", 1) == 1
    assert read_raster(data).data.count(b"\xff\xd8\xff") <= 1


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"keep_rgb": True}])
def test_an_upright_jpeg_keeps_its_very_pixels(options):
    data = hidden_in_jpeg(quality=40, **options)
    assert opened(data).tobytes() == Image.open(io.BytesIO(data)).tobytes()


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_was_erased_is_gone(mode):
    def erased(colour):
        image = Image.new("RGBA", (8, 8), (0, 0, 0, 255))
        image.putpixel((0, 0), (*colour, 0))
        return saved(image.quantize() if mode == "P" else image.convert(mode), "PNG")

    assert erased((255, 0, 0)) != erased((0, 255, 0))
    assert read_raster(erased((255, 0, 0))).data == read_raster(erased((0, 255, 0))).data
    assert opened(erased((255, 0, 0))).getchannel("A").getextrema() == (0, 255)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("P", "PNG"), ("CMYK", "JPEG"), ("CMYK", "TIFF"), ("RGB", "BMP"), ("RGB", "TIFF")]
    + [("RGB", kind) for kind in ("WEBP", "GIF", "AVIF")],
)
def test_each_format_keeps_its_colours(mode, kind):
    shown = opened(saved(scene().quantize() if mode == "P" else scene().convert(mode), kind))
    assert max(ImageStat.Stat(ImageChops.difference(shown, scene())).mean) < 8


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bit_grey_keeps_its_tones(kind):
    deep = Image.frombytes("I;16", (3, 1), struct.pack("<3H", 0, 0x8080, 0xFFFF))
    assert list(opened(saved(deep, kind)).tobytes()) == [0, 128, 255]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_colour_profile_is_applied(kind):
    data = saved(Image.new("RGB", (8, 8), "red"), kind, icc_profile=SWAPPED)
    assert opened(data).getpixel((4, 4)) == pytest.approx((0, 0, 255), abs=12)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
def test_each_format_is_turned_upright_once(kind):
    shown = opened(saved(scene(), kind, exif=exif(6)))
    upright = scene().transpose(Image.Transpose.ROTATE_270)
    assert shown.size == upright.size
    assert max(ImageStat.Stat(ImageChops.difference(shown, upright)).mean) < 8
