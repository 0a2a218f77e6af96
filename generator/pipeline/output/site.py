"""What describes an output folder: manifest.json, index.html, and how to print each paper."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from generator.documents import FONTS_FOLDER
from generator.options import PAPER_NAMES
from generator.pipeline.output.index import arrange
from generator.pipeline.output.ledger import Facts, PrintRecord, Record
from generator.resources import TEMPLATES, font_files
from generator.wording import counted

MANIFEST_FORMAT = 1
_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES / "site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def fonts() -> list[Path]:
    """Those that site.css names."""
    return [font.path for font in font_files("Fira Sans Condensed") if not font.italic]


def manifest(records: Sequence[Record], prints: Sequence[PrintRecord]) -> bytes:
    documents = [asdict(record.document(Path())) for record in records]
    print_files = [asdict(file) for record in prints for file in record.print_files(Path())]
    content = {"format": MANIFEST_FORMAT, "documents": documents, "print_files": print_files}
    text = json.dumps(content, indent=2, ensure_ascii=False, default=Path.as_posix)
    return f"{text}\n".encode()


def index(records: Sequence[Record], prints: Sequence[PrintRecord]) -> bytes:
    page = template("index.html")
    advice = {"sheets": sheets, "sides": sides, "cutting": cutting, "papers": PAPER_NAMES}
    return page.render(index=arrange(records, prints), advice=advice, counted=counted).encode()


def template(name: str) -> Template:
    return _JINJA.get_template(name, globals={"fonts": FONTS_FOLDER})


def sides(facts: Facts) -> str:
    if facts.cards and facts.card_mode == "shop":
        return "One side of a card to a page, for a print shop"
    if facts.cards and facts.card_mode == "fronts":
        return "One-sided, with nothing on the backs"
    if facts.duplex and facts.pages > 1:
        return f"Two-sided, flip on the {facts.duplex} edge"
    return "One-sided"


def sheets(facts: Facts) -> str:
    if facts.cards and facts.card_mode == "shop":
        return counted(facts.pages, "page")
    number = (facts.pages + 1) // 2 if facts.duplex else facts.pages
    turned = ", landscape" if facts.landscape else ""
    precut = f", plain or pre-cut {facts.grid[0]} × {facts.grid[1]}" if facts.grid else ""
    return f"{counted(number, 'sheet')} of {PAPER_NAMES[facts.paper]}{turned}{precut}"


def cutting(facts: Facts) -> str:
    if not facts.cards:
        return ""
    cards = counted(facts.cards, "card")
    if facts.card_mode == "shop":
        return f"{cards}, trimmed by the shop. Tell them: RGB, with 1/8 in bleed"
    to_fold = facts.card_mode == "fold" and facts.backs
    if facts.whole_sheets:
        return "Put each pair of sheets back to back" if to_fold else "Nothing to cut"
    if to_fold:
        return f"Cut at any solid marks, then fold {cards} on the dashed line and glue"
    if facts.grid:
        return f"Press out {cards}, or cut at the marks"
    return f"Cut out {cards} at the marks"
