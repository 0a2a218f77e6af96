"""The one font of all fields. It is embedded with every letter that a player may type."""

import zlib
from dataclasses import dataclass
from functools import cache
from io import BytesIO

import pikepdf
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from pikepdf import Dictionary, Name

from generator.resources import font_files

FAMILY = "Fira Sans Condensed"
POSTSCRIPT_NAME = "FiraSansCondensed-Regular"
RESOURCE = "/Field"
"""The font's name in a field's style."""

_LETTERS = (
    (0x20, 0x7E),
    (0xA0, 0x17F),  # Western and Central European
    (0x218, 0x21B),  # Romanian
    (0x2BC, 0x2BC),  # the Ukrainian apostrophe
    (0x384, 0x3CE),  # Greek
    (0x400, 0x45F),  # Cyrillic
    (0x490, 0x491),
    (0x2010, 0x203A),  # dashes and quotes
    (0x20AC, 0x20AC),
    (0x2116, 0x2116),
    (0x2190, 0x2193),
    (0x2212, 0x2212),
)
_MOST_IN_A_BLOCK = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


@dataclass(frozen=True, eq=False)
class FieldFont:
    file: bytes
    widths: dict[str, int]
    """By character, in thousandths of the type size."""
    _deflated: bytes
    _descriptor: bytes
    _glyph_widths: bytes
    _to_unicode: bytes

    def width(self, text: str) -> float:
        """In ems. A character that it lacks counts as one."""
        return sum(self.widths.get(character, 1000) for character in text) / 1000

    def embed(self, pdf: pikepdf.Pdf) -> pikepdf.Object:
        descriptor = pikepdf.Object.parse(self._descriptor)
        descriptor.FontFile2 = pdf.make_stream(
            self._deflated, Filter=Name.FlateDecode, Length1=len(self.file)
        )
        name = Name(f"/{POSTSCRIPT_NAME}")
        glyphs = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=name,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            CIDToGIDMap=Name.Identity,
            FontDescriptor=pdf.make_indirect(descriptor),
            W=pikepdf.Object.parse(self._glyph_widths),
        )
        font = Dictionary(
            Type=Name.Font,
            Subtype=Name.Type0,
            BaseFont=name,
            Encoding=Name("/Identity-H"),
            DescendantFonts=[pdf.make_indirect(glyphs)],
            ToUnicode=pdf.make_stream(self._to_unicode, Filter=Name.FlateDecode),
        )
        return pdf.make_indirect(font)


@cache
def field_font() -> FieldFont:
    font = _reduced()
    file = BytesIO()
    font.save(file)
    em = font["head"].unitsPerEm
    widths = {glyph: round(font["hmtx"][glyph][0] * 1000 / em) for glyph in font.getGlyphOrder()}
    glyphs = {chr(code): glyph for code, glyph in sorted(font.getBestCmap().items())}
    return FieldFont(
        file.getvalue(),
        {character: widths[glyph] for character, glyph in glyphs.items()},
        zlib.compress(file.getvalue()),
        _descriptor(font),
        f"[0 [{' '.join(map(str, widths.values()))}]]".encode(),
        _to_unicode({character: font.getGlyphID(glyph) for character, glyph in glyphs.items()}),
    )


def _reduced() -> TTFont:
    """Without hints or ligatures, which viewers do not use in a field."""
    font = TTFont(font_files(FAMILY)[0].path, recalcTimestamp=False, recalcBBoxes=False)
    options = Options(hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 4, 6, 13])
    # Left to the subsetter, these would be read before they are dropped, which is slow.
    for table in ("GSUB", "GPOS", "GDEF"):
        del font[table]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=[code for low, high in _LETTERS for code in range(low, high + 1)])
    subsetter.subset(font)
    return font


def _descriptor(font: TTFont) -> bytes:
    head, metrics = font["head"], font["hhea"]
    lengths = (head.xMin, head.yMin, head.xMax, head.yMax, metrics.ascent, metrics.descent)
    *box, ascent, descent = (round(length * 1000 / head.unitsPerEm) for length in lengths)
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=Name(f"/{POSTSCRIPT_NAME}"),
        Flags=4,
        FontBBox=box,
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=round(font["OS/2"].sCapHeight * 1000 / head.unitsPerEm),
        StemV=80,
    )
    return descriptor.unparse()


def _to_unicode(glyph_ids: dict[str, int]) -> bytes:
    """Viewers read this backwards, to find the glyph for each key that is pressed."""
    characters = {number: character for character, number in reversed(glyph_ids.items())}
    pairs = [f"<{number:04X}> <{ord(c):04X}>\n" for number, c in sorted(characters.items())]
    blocks = (pairs[n : n + _MOST_IN_A_BLOCK] for n in range(0, len(pairs), _MOST_IN_A_BLOCK))
    table = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
    return zlib.compress(_TO_UNICODE.format(table).encode())
