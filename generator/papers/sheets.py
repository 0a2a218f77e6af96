"""Papers composed of blocks."""

from generator.documents import FieldValues, Paper, Part
from generator.model.sheet import Sheet
from generator.names import file_stem, slug
from generator.options import Stationery
from generator.papers.maker import Maker


def sheet_part(sheet: Sheet, values: FieldValues | None = None, orientation: str = "") -> Part:
    upright = "landscape" if sheet.orientation == "landscape" else "portrait"
    return Part("sheet.html", {"sheet": sheet, "orientation": orientation or upright}, values or {})


def sheet_papers(maker: Maker, sheet: Sheet) -> list[Paper]:
    both = sheet.orientation == "both"
    return [
        Paper(
            game=maker.kit.name,
            name=file_stem(slug(sheet.name) + (f"-{orientation}" if both else "")),
            kind=sheet.kind,
            title=f"{sheet.name} ({maker.label(orientation)})" if both else sheet.name,
            audience=sheet.audience,
            origin=maker.origin(sheet),
            parts=(sheet_part(sheet, orientation=orientation),),
            copies=sheet.copies or maker.label("copies_one"),
            aliases=(sheet.name,),
            stationery=Stationery(sheet.paper),
        )
        for orientation in (("landscape", "portrait") if both else (sheet.orientation,))
    ]
